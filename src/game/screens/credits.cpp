// He rides home: by day with the treasure after a win, or by night with nothing if he climbs out of the title.
#include "game/levels/music.hpp"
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

bool after_a_win(const Play& play) { return play.world.room == Room::Credits2; }

void set_scrolling(Play& play, bool on) {
    for (const Kind kind :
         {Kind::DesertScroll, Kind::DesertScroll2, Kind::DesertTopScroll, Kind::ShrubScroll, Kind::PalmTreeScroll})
        for (Actor& scenery : play.each(kind)) scenery.vx = on ? 1 : 0;
    play.world.screens.show.scrolling = on;
}

void create_credits(Play& play, Actor& /*credits*/) {
    play.world.screens.show = {.fade = {.level = 1, .lifting = true}};
    play.world.screens.can_pause = false;
    if (!after_a_win(play)) play.spawn(Kind::IntroBG, -120, 112);
    play.music(SoundAction::StopMusic);
}

void bring_riders(Play& play, Actor& /*credits*/) {
    constexpr std::array mounts{Sprite::Camel, Sprite::CamelDamsel, Sprite::CamelTunnel};
    const Character who = play.world.character;
    play.spawn(Kind::Camel, 320, 144).show(mounts[static_cast<std::size_t>(who)]);
    if (!after_a_win(play)) return;
    Actor& caravan = play.spawn(Kind::Caravan, 384, 128);
    if (play.run.damsels_saved > 0) caravan.show(who == Character::Damsel ? Sprite::Caravan3 : Sprite::Caravan2);
}

void add_column(Play& play, Actor& credits) {
    if (!play.world.screens.show.scrolling) return;
    if (play.random.one_in(8)) play.spawn(Kind::ShrubScroll, -16, 176);
    else if (play.random.one_in(12)) play.spawn(Kind::PalmTreeScroll, -32, 64);
    for (int y = 176;
         const Kind kind : {Kind::DesertTopScroll, Kind::DesertScroll2, Kind::DesertScroll, Kind::DesertScroll})
        play.spawn(kind, -16, std::exchange(y, y + 16));
    set_scrolling(play, true);
    credits.start_timer(extend_desert, 16);
}

void turn_credit(Play& play, Actor& credits) {
    Show& show = play.world.screens.show;
    if (show.page == last_page) {
        set_scrolling(play, false);
        for (const Kind kind : {Kind::Camel, Kind::Caravan})
            for (Actor& rider : play.each(kind)) rider.status = Status::Leaving;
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

void step_credits(Play& play, Actor& credits) {
    Show& show = play.world.screens.show;
    if (const Actor* camel = play.first(Kind::Camel)) {
        if (wants_to_skip(play) || play.down(Action::Attack)) show.fade.falling = true;
        if (camel->x <= 160 && !std::exchange(credits.armed, true)) {
            for (Actor& sand : play.each(Kind::DesertScroll)) sand.vx = 1;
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
void ride_camel(Play& play, Actor& rider) {
    const bool is_camel = rider.kind == Kind::Camel;
    rider.x -= rider.status == Status::Idle ? 1 : rider.status == Status::Walking ? 0.01_r : 2;
    if (rider.status == Status::Idle && rider.x <= (is_camel ? 160 : 224)) {
        rider.status = Status::Walking;
        if (is_camel) start_music(play, Sound::CreditsMusic, SoundAction::PlayIfSilent);
    }
    if (rider.x < -64 && is_camel != after_a_win(play)) play.world.screens.show.fade.falling = true;
}

/// `vx` is how far the horizon has moved.
void pan_horizon(Play& play, Actor& horizon) {
    if (!play.exists(Kind::Camel)) return;
    horizon.x = horizon.vx;
    horizon.vx += 0.02_r;
}

void create_horizon(Play& /*play*/, Actor& horizon) {
    horizon.vx = -64;
    horizon.x -= 64;
}

}  // namespace

const Behaviour behaviour::credits{
    .create = create_credits,
    .timers = {{{ride_in, bring_riders},
                {extend_desert, add_column},
                {next_credit, turn_credit},
                {hide_credit, [](Play& play, Actor&) { play.world.screens.show.page_hidden = true; }}}},
    .step = step_credits,
};

const Behaviour behaviour::rider{.create = [](Play&, Actor& beast) { beast.image_speed = 0.5_r; }, .step = ride_camel};
const Behaviour behaviour::horizon{.create = create_horizon, .step = pan_horizon};

}  // namespace whipcrack
