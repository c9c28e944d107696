// The final score: in the desert after Olmec, or after the last of a chain of custom levels.
#include "game/effects/effects.hpp"
#include "game/levels/music.hpp"
#include "game/levels/progress.hpp"
#include "game/player/costume.hpp"
#include "game/screens/ending.hpp"
#include "game/screens/show.hpp"

namespace whipcrack {
namespace {

constexpr int winners_reward = 50000;

constexpr Timer raise_curtain{0};
constexpr Timer turn_page{1};

void show_panel(Play& play, bool shown) {
    for (Actor& piece : play.each(Kind::Menu)) piece.visible = shown;
}

void create_finale(Play& play, Actor& finale) {
    play.world.screens.show = {};
    if (play.world.room == Room::EndCustom) play.world.win = win_of(play.run, true);
    finale.start_timer(raise_curtain, 50);
    show_panel(play, false);
}

void announce_result(Play& play, Actor& finale) {
    play.world.screens.show.page = finale_page::heading;
    finale.start_timer(turn_page, 50);
    start_music(play, Sound::VictoryMusic, SoundAction::PlayIfSilent);
}

void begin_finale(Play& play, Actor& finale) {
    if (finale.kind == Kind::End3) {
        play.spawn(Kind::PDummy2, 144, -32);
        return play.sound(Sound::PlayerFall);
    }
    announce_result(play, finale);
    show_panel(play, true);
}

void reveal_more(Play& play, Actor& finale) {
    Show& show = play.world.screens.show;
    const int page = ++show.page;
    if (page == finale_page::bonus) {
        play.sound(Sound::Thump);
        play.run.money += winners_reward;
        if (play.world.win) play.world.win->money = play.run.money;
        show.money_shown += winners_reward;
    }
    if (page == finale_page::money || page == finale_page::saves) return;
    finale.start_timer(turn_page, page == finale_page::caption ? 49 : page == finale_page::bonus ? 50 : 9);
}

void leave_finale(Play& play, const Actor& finale) {
    if (finale.kind == Kind::End3) return play.go_to(Room::Credits2);
    clear_run(play);
    play.go_to(Room::Highscores);
}

void step_finale(Play& play, Actor& finale) {
    Show& show = play.world.screens.show;
    const int money = play.run.money;
    if (wants_to_skip(play) && show.page == finale_page::epitaph) return leave_finale(play, finale);
    if (wants_to_skip(play) && show.page == finale_page::saves) {
        if (show.money_shown < money) show.money_shown = money;
        else show.fade.falling = true;
    }
    if (show.page >= finale_page::money) {
        const int left = money - show.money_shown;
        show.money_shown += left > 1000 ? 1000 : std::min(left, 100);
        if (left == 0 && show.page == finale_page::money && !std::exchange(finale.armed, true))
            finale.start_timer(turn_page, 50);
    }
    if (show.fade.falling && show.fade.fall()) show.page = finale_page::epitaph;
}

constexpr Timer treasure_falls{0};
constexpr Timer get_up{1};
constexpr Timer take_a_bow{2};

bool sand_under(Play& play, const Actor& faller, int down) {
    return play.at(Kind::Desert2, faller.x, faller.y + down) != nullptr;
}

void plunge(Play& play, Actor& faller) {
    const LimpSprites& sprites = costume(play.world).limp;
    faller.show(sprites.dropping);
    faller.vy = 6;
    if (!sand_under(play, faller, 9)) return;
    faller.vy = 0;
    faller.status = Status::Stunned;
    faller.show(sprites.stunned);
    kick_up_dust(play, faller.x, faller.y);
    play.sound(Sound::Thud);
}

/// The treasure's landing throws him into the air.
void be_jolted(Play& play, Actor& faller) {
    const Costume& sprites = costume(play.world);
    faller.show(play.world.character == Character::Spelunker ? sprites.jump : sprites.limp.flung_right);
    if (faller.vy < 4) faller.vy += 0.6_r;
    if (!sand_under(play, faller, 6)) return;
    faller.vy = 0;
    faller.status = Status::Walking;
    faller.facing = Facing::Right;
    faller.show(sprites.stand);
    faller.start_timer(take_a_bow, 50);
    show_panel(play, true);
}

void step_faller(Play& play, Actor& faller) {
    faller.y += faller.vy;
    if (faller.status == Status::Idle) {
        plunge(play, faller);
    } else if (faller.status == Status::Stunned) {
        faller.start_timer(treasure_falls, 70);
        faller.start_timer(get_up, 50);
        faller.status = Status::Recovering;
    } else if (faller.status == Status::Hopping) {
        be_jolted(play, faller);
    } else if (const Actor* treasure = play.first(Kind::BigTreasure);
               faller.status == Status::Recovering && treasure != nullptr && treasure->vy == 0) {
        faller.vy = -4;
        faller.status = Status::Hopping;
    }
    if (sand_under(play, faller, 6)) faller.y -= 2;
    if (sand_under(play, faller, 7)) faller.y -= 1;
}

void drop_treasure(Play& play, Actor& /*faller*/) {
    play.spawn(Kind::BigTreasure, 160, -32);
    play.sound(Sound::TreasureFall);
}

void face_the_crowd(Play& play, Actor& /*faller*/) {
    for (Actor& finale : play.each(Kind::End3)) announce_result(play, finale);
}

void stand(Play& play, Actor& stand_in) { stand_in.show(costume(play.world).stand); }

void blow_kisses(Play& play, Actor& walrus) {
    if (walrus.image != 11) return;
    play.spawn(Kind::Heart, walrus.x, walrus.y + 16);
    if (!play.world.screens.show.fade.falling) play.sound(Sound::Kiss);
}

}  // namespace

const Behaviour behaviour::finale{.create = create_finale,
                                  .timers = {{{raise_curtain, begin_finale}, {turn_page, reveal_more}}},
                                  .step = step_finale};

const Behaviour behaviour::faller{
    .create = [](Play& play, Actor& stand_in) { stand_in.show(costume(play.world).run); },
    .timers = {{{treasure_falls, drop_treasure}, {get_up, stand}, {take_a_bow, face_the_crowd}}},
    .step = step_faller,
    .on_draw = [](Play&, Actor& stand_in) { stand_in.scale_x = static_cast<std::int8_t>(-sign(stand_in.facing)); },
};

const Behaviour behaviour::bystander{.create = stand, .on_draw = face_right};
const Behaviour behaviour::walrus{.create = [](Play&, Actor& beast) { beast.image_speed = 0.5_r; },
                                  .step = blow_kisses};

}  // namespace whipcrack
