// The title: a cave with doors to the game, the tutorial, the high scores and the shortcuts.
#include "game/screens/title.hpp"

#include "game/core/grip.hpp"
#include "game/core/music.hpp"
#include "game/screens/scores.hpp"
#include "game/screens/show.hpp"

namespace whipcrack {
namespace {

constexpr int rope_x = 600;
constexpr int floor_y = 184;
constexpr Button custom_levels_key = key::f1 + 2;

constexpr Timer show_author{0};
constexpr Timer hide_author{1};
constexpr Timer drop_flare{2};
constexpr Timer send_climber{3};

void open_shortcut_house(Play& play) {
    const Career& career = play.world.career;
    if (career.odd_tunnel != 0 && (career.odd_tunnel < 0 || career.even_tunnel != 0)) {
        for (const int x : {320, 336}) play.place(Kind::Brick, x, 96);
        return;
    }
    for (int y = 96; y <= 176; y += 16) play.spawn(y == 112 ? Kind::LadderTop : Kind::PlainLadder, 352, y);
    if (career.even_tunnel != 0) return;
    play.spawn(Kind::Level9Sign, 128, 112);
    play.spawn(Kind::IceShortcut, 144, 128);
    if (career.odd_tunnel != 0) return;
    play.spawn(Kind::Level13Sign, 192, 112);
    play.spawn(Kind::TempleShortcut, 208, 128);
}

/// At the door that he came by, or else under the rope.
void let_in(Play& play, Room from) {
    const int x = from == Room::Highscores ? 440 : from == Room::Tutorial ? 344 : rope_x;
    play.spawn(Kind::Hero, x, floor_y);
    if (x == rope_x) play.player.facing = Facing::Left;
    play.spawn(Kind::Flare, rope_x, floor_y + 4);
    start_music(play, Sound::TitleMusic);
    if (play.world.career.first_time) play.spawn(Kind::HintHand, 384, 144).image_speed = 0.5_r;
}

void create_title(Play& play, Entity& title) {
    World& world = play.world;
    const Room from = std::exchange(world.screens.came_from, Room::None);
    play.level.lake = play.level.cemetery = false;
    world.career.keeps_score = true;
    world.career.just_beaten = {};
    world.custom.playing = false;
    world.custom.previous = {};
    world.screens.show = {.fade = {.level = from == Room::None ? 1 : 0, .lifting = true}};
    world.screens.can_pause = from != Room::None;
    play.view.x = View::width;
    open_shortcut_house(play);
    if (has_every_gold_trophy(world)) {
        play.spawn(Kind::MultiTrophy, 32, 112);
        play.spawn(Kind::TunnelManDoor, 32, 128);
    } else {
        play.spawn(Kind::TunnelMan, 40, 136).show(Sprite::TunnelManRight);
    }
    if (from == Room::None) title.start_timer(show_author, 50);
    else let_in(play, from);
    if (!world.career.first_time) return;
    for (const auto& [x, y] : {std::pair{320, 160}, {336, 160}, {336, 176}}) play.place(Kind::Brick, x, y);
}

void name_author(Play& play, Entity& title) {
    play.world.screens.show.page = 1;
    title.start_timer(hide_author, 100);
}

void fall_silent(Play& play, Entity& title) {
    play.world.screens.show.page = 2;
    title.start_timer(drop_flare, 70);
}

void light_the_way(Play& play, Entity& title) {
    play.spawn(Kind::Flare, rope_x, -8);
    play.sound(Sound::Ignite);
    title.start_timer(send_climber, 50);
}

void start_descent(Play& play, Entity& /*title*/) {
    play.spawn(Kind::ArrivingClimber, rope_x, -32).image_speed = 0.6_r;
    play.world.screens.can_pause = true;
    // quirk(title-plays-once): this first time, it does not loop and cannot be turned off beforehand.
    play.sound(Sound::TitleMusic);
}

void step_title(Play& play, Entity& /*title*/) {
    Screens& screens = play.world.screens;
    if (wants_to_skip(play) && !screens.can_pause) {
        screens.came_from = Room::Title;
        play.go_to(Room::Title);
    }
    if (play.exists(Kind::Hero)) {
        if (play.hero().x <= View::width && play.view.x > 0) play.view.x -= 8;
        if (play.hero().x > View::width && play.view.x < View::width) play.view.x += 8;
    }
    if (screens.show.fade.falling && screens.show.fade.fall()) play.go_to(Room::NightCredits);
}

/// The cave brightens as the flare falls.
void follow_flare(Play& play, Entity& /*title*/) {
    Fade& fade = play.world.screens.show.fade;
    const Entity* flare = play.first(Kind::Flare);
    if (flare == nullptr || !fade.lifting) return;
    fade.level = at_least(160 - flare->y, 0) / 160;
    fade.lifting = fade.level != 0;
}

void take_title_key(Play& play, Entity& /*title*/, Button key) {
    if (key == editor_key) play.world.in_original_editor = true;
    if (key != custom_levels_key) return;
    play.music(SoundAction::StopMusic);
    play.run.in_progress = true;
    play.world.custom.first = {};
    play.go_to(Room::LoadLevel);
}

void slide_down(Play& play, Entity& climber) {
    climber.y += climber.vy;
    const bool on_rope = climber.y < 160;
    climber.show(on_rope ? Sprite::ClimbUp3 : Sprite::FallLeft);
    climber.vy = on_rope ? 2 : 4 + 0.2_r;
    if (on_rope) keep_creaking(climber);
    if (climber.y < floor_y) return;
    play.spawn(Kind::Hero, climber.x, floor_y);
    play.player.facing = Facing::Left;
    play.destroy(climber);
}

void climb_out(Play& play, Entity& climber) {
    climber.y -= 1;
    if (climber.y < -32) play.world.screens.show.fade.falling = true;
}

}  // namespace

void mind_lobby(Play& play, Entity& hero) {
    const World& world = play.world;
    if (world.room != Room::Title && world.room != Room::Highscores) return;
    const bool is_tunnel_man = world.character == Character::TunnelMan;
    play.run.life = is_tunnel_man ? 2 : 4;
    if (world.room != Room::Title || play.player.stance != Stance::Climbing || hero.y >= 32) return;
    release_held(play);
    empty_hands(play);
    // quirk(changed-on-the-rope): the Damsel climbs out as the Spelunker.
    Entity& climber = play.spawn(Kind::LeavingClimber, hero.x, hero.y);
    climber.show(is_tunnel_man ? Sprite::TunnelClimb2 : Sprite::ClimbUp2);
    climber.image_speed = 0.6_r;
    play.destroy(hero);
    play.player.present = false;
}

const Behaviour behaviour::title = Rules<Entity>{
    .create = rule<create_title>,
    .timers = {{{show_author, rule<name_author>},
                {hide_author, rule<fall_silent>},
                {drop_flare, rule<light_the_way>},
                {send_climber, rule<start_descent>}}},
    .key_pressed = rule<take_title_key>,
    .step = rule<step_title>,
    .on_draw = rule<follow_flare>,
};

const Behaviour behaviour::arriving_climber =
    Rules<Climber>{.timers = {{{rope_creak, rule<creak>}}}, .step = rule<slide_down>};
const Behaviour behaviour::leaving_climber = Rules<Entity>{.step = rule<climb_out>};

}  // namespace whipcrack
