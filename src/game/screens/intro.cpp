// Three lines of a story, and then his walk across the desert and down into the cave.
#include "game/screens/records.hpp"
#include "game/screens/show.hpp"

namespace whipcrack {
namespace {

constexpr Timer next_line{7};
constexpr Timer drop_rope{0};

void create_intro(Play& play, Actor& intro) {
    Show& show = play.world.screens.show = {.fade = {1}};
    for (int& line : show.lines) line = play.random.roll(0, 7);
    intro.start_timer(next_line, 20);
}

void tell_story(Play& play, Actor& intro) {
    Show& show = play.world.screens.show;
    if (show.fade.lifting) return;
    if (++show.page <= std::ssize(show.lines)) intro.start_timer(next_line, 80);
    else show.fade.lifting = true;
}

void step_intro(Play& play, Actor& /*intro*/) {
    Show& show = play.world.screens.show;
    Fade& fade = show.fade;
    const bool has_set_out = play.exists(Kind::PDummy3);
    if (wants_to_skip(play)) {
        fade.lifting = !has_set_out;
        fade.falling = fade.falling || has_set_out;
    }
    if (fade.lifting) {
        show.page_hidden = true;
        fade.lifting = !fade.lift();
        if (!fade.lifting && !has_set_out) play.spawn(Kind::PDummy3, -32, 184);
    } else if (fade.falling && fade.fall()) {
        play.go_to(Room::Title);
    }
}

void let_rope_down(Play& play, Actor& traveller) {
    Actor& rope = play.spawn(Kind::RopeThrow, traveller.x + 16, traveller.y);
    rope.armed = rope.as<own::Rope>().unrolling = true;
    traveller.status = Status::Running;
    play.sound(Sound::Throw);
}

void step_traveller(Play& play, Actor& traveller) {
    const auto walk_to = [&](int x, Sprite there, Status next) {
        if (traveller.x < x) {
            traveller.x += 2;
            return;
        }
        traveller.show(there);
        traveller.status = next;
    };
    switch (traveller.status) {
        case Status::Idle: return walk_to(904, Sprite::DuckLeft, Status::Crawling);
        case Status::Crawling: traveller.status = Status::Throwing; return traveller.start_timer(drop_rope, 20);
        case Status::Running: traveller.show(Sprite::RunLeft); return walk_to(920, Sprite::ClimbUp3, Status::Climbing);
        case Status::Climbing:
            if (traveller.y >= 256) play.world.screens.show.fade.falling = true;
            else traveller.y += 2;
            return keep_creaking(traveller);
        default: return;
    }
}

void startle(Play& play, Actor& bat) {
    drift_along(play, bat);
    if (bat.status != Status::Idle || bat.x >= play.view.x + View::width + 16) return;
    bat.status = Status::Flying;
    bat.vx = -play.random.below(3) - 2;
    bat.vy = -play.random.below(1);
    play.random.below(1);  // An acceleration that the original never applies.
    play.sound(Sound::Bat);
}

/// The moon and the dunes move with the view, and lag a little. `vx` is how far.
void lag_behind(Play& play, Actor& scenery) {
    const bool is_moon = scenery.kind == Kind::Moon;
    if (play.view.x != 0) scenery.vx -= is_moon ? 0.01_r : 0.02_r;
    scenery.x = play.view.x + (is_moon ? 208 : 0) + scenery.vx;
}

/// The intro and the title's own credits are by night.
void darken_by_night(Play& play, Body& scenery) {
    constexpr auto night_looks = std::to_array<std::pair<Sprite, Sprite>>({
        {Sprite::Desert, Sprite::DesertNight},
        {Sprite::Desert2, Sprite::DesertNight2},
        {Sprite::DesertTop, Sprite::DesertTopNight},
        {Sprite::Shrub, Sprite::ShrubDark},
        {Sprite::PalmTree, Sprite::PalmTreeDark},
    });
    if (play.world.room != Room::Intro && play.world.room != Room::Credits1) return;
    scenery.sprite = std::ranges::find(night_looks, scenery.sprite, &std::pair<Sprite, Sprite>::first)->second;
}

void scroll(Play& play, Actor& scenery) {
    scenery.x += scenery.vx;
    if (scenery.x > View::width) play.destroy(scenery);
}

}  // namespace

const Behaviour behaviour::intro{.create = create_intro, .timers = {{{next_line, tell_story}}}, .step = step_intro};

const Behaviour behaviour::traveller{
    .create = [](Play&, Actor& stand_in) { stand_in.image_speed = 0.6_r; },
    .timers = {{{drop_rope, let_rope_down}, {rope_creak, creak}}},
    .step = step_traveller,
    .on_draw = face_right,
};

const Behaviour behaviour::roosting_bat{.step = startle};
const Behaviour behaviour::far_scenery{.step = lag_behind};
const Behaviour behaviour::desert{.lay = darken_by_night};
const Behaviour behaviour::passing_desert{.lay = darken_by_night, .step = scroll};

}  // namespace whipcrack
