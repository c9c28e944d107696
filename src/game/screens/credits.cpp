// He rides home: by day with the treasure after a win, or by night with nothing if he climbs out of the title.
#include "game/core/music.hpp"
#include "game/levels/progress.hpp"
#include "game/screens/records.hpp"
#include "game/screens/show.hpp"

namespace whipcrack {
namespace {

constexpr int last_page = 6;

constexpr Timer ride_in{0};
constexpr Timer extend_desert{1};
constexpr Timer next_credit{2};
constexpr Timer hide_credit{7};

struct Credits : Entity {
    bool rolling = false;
};

struct Rider : Entity {
    enum class Doing : std::uint8_t { Idle, Walking, Leaving };
    using enum Doing;

    Doing doing = Idle;
};

bool after_a_win(const Play& play) { return play.world.room == Room::DayCredits; }

void set_scrolling(Play& play, bool on) {
    for (const Kind kind :
         {Kind::DesertScroll, Kind::SandScroll, Kind::DesertTopScroll, Kind::ShrubScroll, Kind::PalmTreeScroll})
        for (Entity& scenery : play.each(kind)) scenery.vx = on ? 1 : 0;
    play.world.screens.show.scrolling = on;
}

void create_credits(Play& play, Entity& /*credits*/) {
    play.world.screens.show = {.fade = {.level = 1, .lifting = true}};
    play.world.screens.can_pause = false;
    if (!after_a_win(play)) play.spawn(Kind::IntroBG, -120, 112);
    play.music(SoundAction::StopMusic);
}

void bring_riders(Play& play, Entity& /*credits*/) {
    constexpr std::array mounts{Sprite::Camel, Sprite::CamelDamsel, Sprite::CamelTunnel};
    const Character who = play.world.character;
    play.spawn(Kind::Camel, 320, 144).show(mounts[static_cast<std::size_t>(who)]);
    if (!after_a_win(play)) return;
    Entity& caravan = play.spawn(Kind::Caravan, 384, 128);
    if (play.run.damsels_saved > 0) caravan.show(who == Character::Damsel ? Sprite::Caravan3 : Sprite::Caravan2);
}

void add_column(Play& play, Entity& credits) {
    if (!play.world.screens.show.scrolling) return;
    if (play.random.one_in(8)) play.spawn(Kind::ShrubScroll, -16, 176);
    else if (play.random.one_in(12)) play.spawn(Kind::PalmTreeScroll, -32, 64);
    for (int y = 176;
         const Kind kind : {Kind::DesertTopScroll, Kind::SandScroll, Kind::DesertScroll, Kind::DesertScroll})
        play.spawn(kind, -16, std::exchange(y, y + 16));
    set_scrolling(play, true);
    credits.start_timer(extend_desert, 16);
}

void turn_credit(Play& play, Entity& credits) {
    Show& show = play.world.screens.show;
    if (show.page == last_page) {
        set_scrolling(play, false);
        for (const Kind kind : {Kind::Camel, Kind::Caravan})
            for (Rider& rider : play.each<Rider>(kind)) rider.doing = Rider::Leaving;
        return;
    }
    const int frames = ++show.page < last_page - 1 ? 140 : 240;
    show.page_hidden = false;
    credits.start_timer(hide_credit, frames);
    credits.start_timer(next_credit, frames + 39);
}

void finish_credits(Play& play) {
    if (!after_a_win(play)) {
        play.world.quitting = true;
        return;
    }
    play.music(SoundAction::StopMusic);
    update_records(play, Outcome::Win);
    clear_run(play);
    play.go_to(Room::Highscores);
}

void step_credits(Play& play, Credits& credits) {
    Show& show = play.world.screens.show;
    if (const Entity* camel = play.first(Kind::Camel)) {
        if (wants_to_skip(play) || play.down(Action::Attack)) show.fade.falling = true;
        if (camel->x <= 160 && !std::exchange(credits.rolling, true)) {
            for (Entity& sand : play.each(Kind::DesertScroll)) sand.vx = 1;
            show.scrolling = true;
            credits.start_timer(extend_desert, 1);
            credits.start_timer(next_credit, 20);
        }
    }
    if (show.fade.lifting) {
        show.fade.lifting = !show.fade.lift();
        if (!show.fade.lifting) credits.start_timer(ride_in, 20);
    } else if (show.fade.falling && show.fade.fall()) {
        finish_credits(play);
    }
}

/// It rides to the middle, creeps on while the desert passes, and then leaves. The last one out ends the show.
void ride_camel(Play& play, Rider& rider) {
    const bool is_camel = rider.kind == Kind::Camel;
    rider.x -= rider.doing == Rider::Idle ? 1 : rider.doing == Rider::Walking ? 0.01_r : 2;
    if (rider.doing == Rider::Idle && rider.x <= (is_camel ? 160 : 224)) {
        rider.doing = Rider::Walking;
        if (is_camel) start_music(play, Sound::CreditsMusic, SoundAction::PlayIfSilent);
    }
    if (rider.x < -64 && is_camel != after_a_win(play)) play.world.screens.show.fade.falling = true;
}

/// `vx` is how far the horizon has moved.
void pan_horizon(Play& play, Entity& horizon) {
    if (!play.exists(Kind::Camel)) return;
    horizon.x = horizon.vx;
    horizon.vx += 0.02_r;
}

void create_horizon(Play& /*play*/, Entity& horizon) {
    horizon.vx = -64;
    horizon.x -= 64;
}

}  // namespace

const Behaviour behaviour::credits = Rules<Credits>{
    .create = rule<create_credits>,
    .timers = {{{ride_in, rule<bring_riders>},
                {extend_desert, rule<add_column>},
                {next_credit, rule<turn_credit>},
                {hide_credit, [](Play& play, Entity&) { play.world.screens.show.page_hidden = true; }}}},
    .step = rule<step_credits>,
};

const Behaviour behaviour::rider =
    Rules<Rider>{.create = [](Play&, Entity& beast) { beast.image_speed = 0.5_r; }, .step = rule<ride_camel>};
const Behaviour behaviour::horizon = Rules<Entity>{.create = rule<create_horizon>, .step = rule<pan_horizon>};

}  // namespace whipcrack
