// The final score: in the desert after Olmec, or after the last of a chain of custom levels.
#include "game/core/costume.hpp"
#include "game/core/music.hpp"
#include "game/effects/effects.hpp"
#include "game/levels/progress.hpp"
#include "game/screens/ending.hpp"
#include "game/screens/show.hpp"

namespace whipcrack {
namespace {

constexpr int winners_reward = 50000;

constexpr Timer raise_curtain{0};
constexpr Timer turn_page{1};

struct Finale : Entity {
    bool has_counted = false;
};

void show_panel(Play& play, bool shown) {
    for (Entity& piece : play.each(Kind::Menu)) piece.visible = shown;
}

void create_finale(Play& play, Entity& finale) {
    play.world.screens.show = {};
    if (play.world.room == Room::CustomFinale) play.world.win = win_of(play.run, true);
    finale.start_timer(raise_curtain, 50);
    show_panel(play, false);
}

void announce_result(Play& play, Entity& finale) {
    play.world.screens.show.page = finale_page::heading;
    finale.start_timer(turn_page, 50);
    start_music(play, Sound::VictoryMusic, SoundAction::PlayIfSilent);
}

void begin_finale(Play& play, Entity& finale) {
    if (finale.kind == Kind::Finale) {
        play.spawn(Kind::Faller, 144, -32);
        return play.sound(Sound::PlayerFall);
    }
    announce_result(play, finale);
    show_panel(play, true);
}

void reveal_more(Play& play, Entity& finale) {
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

void leave_finale(Play& play, const Entity& finale) {
    if (finale.kind == Kind::Finale) return play.go_to(Room::DayCredits);
    clear_run(play);
    play.go_to(Room::Highscores);
}

void step_finale(Play& play, Finale& finale) {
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
        if (left == 0 && show.page == finale_page::money && !std::exchange(finale.has_counted, true))
            finale.start_timer(turn_page, 50);
    }
    if (show.fade.falling && show.fade.fall()) show.page = finale_page::epitaph;
}

constexpr Timer treasure_falls{0};
constexpr Timer get_up{1};
constexpr Timer take_a_bow{2};

/// The player's stand-in, who is Idle on the way down.
struct Faller : Entity {
    enum class Doing : std::uint8_t { Idle, Stunned, Recovering, Hopping, Walking };
    using enum Doing;

    Doing doing = Idle;
    Facing facing = Facing::Left;

    void list(Fields& fields) const { fields.add("facing", facing); }
};

bool sand_under(Play& play, const Faller& faller, int down) {
    return play.at(Kind::Sand, faller.x, faller.y + down) != nullptr;
}

void plunge(Play& play, Faller& faller) {
    const LimpSprites& sprites = costume(play.world).limp;
    faller.show(sprites.dropping);
    faller.vy = 6;
    if (!sand_under(play, faller, 9)) return;
    faller.vy = 0;
    faller.doing = Faller::Stunned;
    faller.show(sprites.stunned);
    kick_up_dust(play, faller.x, faller.y);
    play.sound(Sound::Thud);
}

/// The treasure's landing throws him into the air.
void be_jolted(Play& play, Faller& faller) {
    const Costume& sprites = costume(play.world);
    faller.show(play.world.character == Character::Spelunker ? sprites.jump : sprites.limp.flung_right);
    if (faller.vy < 4) faller.vy += 0.6_r;
    if (!sand_under(play, faller, 6)) return;
    faller.vy = 0;
    faller.doing = Faller::Walking;
    faller.facing = Facing::Right;
    faller.show(sprites.stand);
    faller.start_timer(take_a_bow, 50);
    show_panel(play, true);
}

void step_faller(Play& play, Faller& faller) {
    faller.y += faller.vy;
    if (faller.doing == Faller::Idle) {
        plunge(play, faller);
    } else if (faller.doing == Faller::Stunned) {
        faller.start_timer(treasure_falls, 70);
        faller.start_timer(get_up, 50);
        faller.doing = Faller::Recovering;
    } else if (faller.doing == Faller::Hopping) {
        be_jolted(play, faller);
    } else if (const Entity* treasure = play.first(Kind::BigTreasure);
               faller.doing == Faller::Recovering && treasure != nullptr && treasure->vy == 0) {
        faller.vy = -4;
        faller.doing = Faller::Hopping;
    }
    if (sand_under(play, faller, 6)) faller.y -= 2;
    if (sand_under(play, faller, 7)) faller.y -= 1;
}

void drop_treasure(Play& play, Faller& /*faller*/) {
    play.spawn(Kind::BigTreasure, 160, -32);
    play.sound(Sound::TreasureFall);
}

void face_the_crowd(Play& play, Faller& /*faller*/) {
    for (Entity& finale : play.each(Kind::Finale)) announce_result(play, finale);
}

void stand(Play& play, Entity& stand_in) { stand_in.show(costume(play.world).stand); }

void blow_kisses(Play& play, Entity& walrus) {
    if (walrus.image != 11) return;
    play.spawn(Kind::Heart, walrus.x, walrus.y + 16);
    if (!play.world.screens.show.fade.falling) play.sound(Sound::Kiss);
}

}  // namespace

const Behaviour behaviour::finale =
    Rules<Finale>{.create = rule<create_finale>,
                  .timers = {{{raise_curtain, rule<begin_finale>}, {turn_page, rule<reveal_more>}}},
                  .step = rule<step_finale>};

const Behaviour behaviour::faller = Rules<Faller>{
    .create = [](Play& play, Entity& stand_in) { stand_in.show(costume(play.world).run); },
    .timers = {{{treasure_falls, rule<drop_treasure>}, {get_up, rule<stand>}, {take_a_bow, rule<face_the_crowd>}}},
    .step = rule<step_faller>,
    .on_draw = [](Play&, Faller& stand_in) { stand_in.scale_x = static_cast<std::int8_t>(-sign(stand_in.facing)); },
};

const Behaviour behaviour::bystander = Rules<Entity>{.create = rule<stand>, .on_draw = rule<face_right>};
const Behaviour behaviour::walrus =
    Rules<Entity>{.create = [](Play&, Entity& beast) { beast.image_speed = 0.5_r; }, .step = rule<blow_kisses>};

}  // namespace whipcrack
