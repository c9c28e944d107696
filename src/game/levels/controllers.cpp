// The two unseen things that run a level. The game's steps before the player; the level's after most monsters.
#include "game/core/behaviour.hpp"
#include "game/core/music.hpp"
#include "game/items/ball_and_chain.hpp"
#include "game/items/handling.hpp"
#include "game/levels/darkness.hpp"
#include "game/levels/generator.hpp"
#include "game/monsters/ghost.hpp"
#include "game/screens/game_over.hpp"
#include "game/terrain/liquids.hpp"
#include "game/terrain/moving_solids.hpp"

namespace whipcrack {
namespace {

constexpr int waking_margin = 96;

constexpr Timer blink_eye{2};

void start_area_music(Play& play) {
    constexpr std::array tracks{Sound::CaveMusic, Sound::LushMusic, Sound::IceMusic, Sound::TempleMusic,
                                Sound::BossMusic};
    if (play.world.room != Room::Olmec || play.player.in_control)
        start_music(play, tracks[static_cast<std::size_t>(play.run.area)]);
}

Sound track_named(std::string_view name) {
    for (const auto& [known, track] : {std::pair{"LUSH", Sound::LushMusic},
                                       {"ICE", Sound::IceMusic},
                                       {"TEMPLE", Sound::TempleMusic},
                                       {"BOSS", Sound::BossMusic}})
        if (name == known) return track;
    return Sound::CaveMusic;
}

/// The Udjat Eye blinks the faster, the nearer he is to the Black Market's door.
void feel_for_market(Play& play, Entity& game) {
    if (!play.exists(Kind::MarketExit)) {
        play.level.udjat_eye_shut = false;
        return;
    }
    const Real distance = at_least(play.distance(play.hero(), Kind::MarketExit), 4);
    if (game.frames_left(blink_eye) < 1 || distance < game.frames_left(blink_eye))
        game.start_timer(blink_eye, rounded(distance));
}

void blink(Play& play, Entity& /*game*/) {
    play.level.udjat_eye_shut = !play.level.udjat_eye_shut;
    if (play.run.has(Gear::UdjatEye)) play.sound(play.level.udjat_eye_shut ? Sound::Blink1 : Sound::Blink2);
}

void create_game(Play& play, Entity& /*game*/) {
    Level& level = play.level;
    play.world.screens.game_over = {};
    level.frames = 1;
    level.has_ghost = level.has_damsel = level.has_idol = level.has_altar = false;
    level.market_trades = 0;
    if (play.run.in_progress) generate_level(play);
}

void step_game(Play& play, Entity& game) {
    play.level.frames = play.level.frames < 100'000'000 ? play.level.frames + 1 : 0;
    move_solids(play);
    if (!play.exists(Kind::Hero)) return drain_liquids(play);
    feel_for_market(play, game);
    if (play.run.in_progress && play.world.in_level() && !play.player.dead) {
        play.run.ticks += ticks_per_frame;
        play.run.level_ticks += ticks_per_frame;
    }
    watch_for_ghost(play);
    drain_liquids(play);
    if (play.player.dead) run_game_over(play, game);
}

void toggle_music(Play& play, Entity& /*game*/, Button key) {
    if (key != music_key) return;
    play.world.screens.music_on = !play.world.screens.music_on;
    if (!play.world.screens.music_on) play.music(SoundAction::StopMusic);
    else if (play.world.in_level()) start_area_music(play);
    else if (play.world.room == Room::Title) start_music(play, Sound::TitleMusic);
}

void create_level(Play& play, Entity& /*controller*/) {
    Level& level = play.level;
    play.world.screens.shows_hud = true;
    play.run.in_progress = true;
    play.run.level_money = play.run.level_ticks = 0;
    level.frames_shaking = level.music_slowings = 0;
    level.ghost_foretold = false;
    level.has_ghost = false;
    level.darkness = level.dark ? 1 : 0;
    if (play.world.room == Room::LoadLevel) start_music(play, track_named(play.world.custom.music.view()));
    else start_area_music(play);
    if (!play.exists(Kind::Hero)) return;
    take_out(play, play.run.carried);
    if (play.run.punishments >= 2) shackle(play, play.hero());
}

void shake_view(Play& play) {
    Level& level = play.level;
    View& view = play.view;
    view.border_y = 96;
    if (level.frames_shaking <= 0) return;
    if (play.hero().y < 96 || play.hero().y > play.world.room_height - 96) view.border_y = 0;
    const bool down = level.shakes_down_next || view.y <= 0;
    view.y += down ? 3 : -3;
    level.shakes_down_next = !down;
    --level.frames_shaking;
}

void wake_surroundings(Play& play, const Entity& controller) {
    static const Summons never_asleep{Kind::Character, Kind::Rope,    Kind::ThrownRope, Kind::RopeTop,
                                      Kind::Game,      Kind::Globals, Kind::Screen,     Kind::Gamepad,
                                      Kind::Explosion, Kind::Ghost,   Kind::DoorKeeper};
    auto& entities = play.world.entities;
    const Region near_view{play.view.x - waking_margin, play.view.y - waking_margin, View::width + (2 * waking_margin),
                           View::height + (2 * waking_margin)};
    // quirk(wide-awake): his far corner is given where a size belongs, so much of the level to his lower right wakes.
    const Entity& hero = play.hero();
    entities.wake_only(near_view, controller, never_asleep, {hero.x - 16, hero.y - 16, hero.x + 16, hero.y + 16});
    entities.wake_family(Kind::Boulder);
    if (const Entity* boulder = play.first(Kind::Boulder))
        entities.wake_inside({boulder->x - 32, boulder->y - 32, 64, 64});
    entities.wake_family(Kind::Olmec);
    if (const Entity* olmec = play.first(Kind::Olmec)) entities.wake_inside({olmec->x - 16, olmec->y - 16, 96, 96});
}

void step_level(Play& play, Entity& controller) {
    Level& level = play.level;
    if (level.ghost_foretold && level.music_slowings < 100) {
        ++level.music_slowings;
        play.music(SoundAction::SlowMusic);
    }
    shake_view(play);
    wake_surroundings(play, controller);
    if (level.dark) level.darkness = darkness_around_player(play);
}

/// quirk(hasty-messages): the screen counts a message down too, so it lasts twice as long in the dark.
void age_message(Play& play, Entity& /*controller*/) {
    Message& message = play.world.screens.message;
    if (!play.level.dark && message.frames > 0) --message.frames;
}

}  // namespace

/// What the original's does is done elsewhere here, but it still sleeps and wakes.
const Behaviour behaviour::idle_controller = Rules<Entity>{.create = [](Play&, Entity& it) { it.image_speed = 0; }};

const Behaviour behaviour::game = Rules<Entity>{
    .create = rule<create_game>,
    .timers = {{{game_over_timer::caption, rule<show_game_over_caption>},
                {game_over_timer::score, rule<show_final_score>},
                {blink_eye, rule<blink>}}},
    .key_pressed = rule<toggle_music>,
    .keys = {music_key},
    .step = rule<step_game>,
    .rest = rule<keep_vigil>,
    .vigil = rule<step_game>,
};

const Behaviour behaviour::level = Rules<Entity>{.create = rule<create_level>,
                                                 .step = rule<step_level>,
                                                 .rest = rule<keep_vigil>,
                                                 .vigil = rule<step_level>,
                                                 .on_draw = rule<age_message>};

}  // namespace whipcrack
