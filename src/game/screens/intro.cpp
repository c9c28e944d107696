// Three lines of a story, and then his walk across the desert and down into the cave.
#include "game/items/rope.hpp"
#include "game/screens/records.hpp"
#include "game/screens/show.hpp"

namespace whipcrack {
namespace {

constexpr Timer next_line{7};
constexpr Timer drop_rope{0};

void create_intro(Play& play, Entity& intro) {
    Show& show = play.world.screens.show = {.fade = {1}};
    for (int& line : show.lines) line = play.random.roll(0, 7);
    intro.start_timer(next_line, 20);
}

void tell_story(Play& play, Entity& intro) {
    Show& show = play.world.screens.show;
    if (show.fade.lifting) return;
    if (++show.page <= std::ssize(show.lines)) intro.start_timer(next_line, 80);
    else show.fade.lifting = true;
}

void step_intro(Play& play, Entity& /*intro*/) {
    Show& show = play.world.screens.show;
    Fade& fade = show.fade;
    const bool has_set_out = play.exists(Kind::Traveller);
    if (wants_to_skip(play)) {
        fade.lifting = !has_set_out;
        fade.falling = fade.falling || has_set_out;
    }
    if (fade.lifting) {
        show.page_hidden = true;
        fade.lifting = !fade.lift();
        if (!fade.lifting && !has_set_out) play.spawn(Kind::Traveller, -32, 184);
    } else if (fade.falling && fade.fall()) {
        play.go_to(Room::Title);
    }
}

struct Traveller : Climber {
    enum class Doing : std::uint8_t { Idle, Crawling, Throwing, Running, Climbing };
    using enum Doing;

    Doing doing = Idle;
};

void let_rope_down(Play& play, Traveller& traveller) {
    auto& rope = play.spawn<ThrownRope>(Kind::ThrownRope, traveller.x + 16, traveller.y);
    rope.tossed = rope.unrolling = true;
    traveller.doing = Traveller::Running;
    play.sound(Sound::Throw);
}

void step_traveller(Play& play, Traveller& traveller) {
    const auto walk_to = [&](int x, Sprite there, Traveller::Doing next) {
        if (traveller.x < x) {
            traveller.x += 2;
            return;
        }
        traveller.show(there);
        traveller.doing = next;
    };
    switch (traveller.doing) {
        case Traveller::Idle: return walk_to(904, Sprite::DuckLeft, Traveller::Crawling);
        case Traveller::Crawling: traveller.doing = Traveller::Throwing; return traveller.start_timer(drop_rope, 20);
        case Traveller::Running:
            traveller.show(Sprite::RunLeft);
            return walk_to(920, Sprite::ClimbUp3, Traveller::Climbing);
        case Traveller::Climbing:
            if (traveller.y >= 256) play.world.screens.show.fade.falling = true;
            else traveller.y += 2;
            return keep_creaking(traveller);
        case Traveller::Throwing: return;
    }
}

struct RoostingBat : Entity {
    enum class Doing : std::uint8_t { Idle, Flying };
    using enum Doing;

    Doing doing = Idle;
};

void startle(Play& play, RoostingBat& bat) {
    drift_along(play, bat);
    if (bat.doing != RoostingBat::Idle || bat.x >= play.view.x + View::width + 16) return;
    bat.doing = RoostingBat::Flying;
    bat.vx = -play.random.below(3) - 2;
    bat.vy = -play.random.below(1);
    play.random.below(1);  // An acceleration that the original never applies.
    play.sound(Sound::Bat);
}

/// The moon and the dunes move with the view, and lag a little. `vx` is how far.
void lag_behind(Play& play, Entity& scenery) {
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
    if (play.world.room != Room::Intro && play.world.room != Room::NightCredits) return;
    scenery.sprite = std::ranges::find(night_looks, scenery.sprite, &std::pair<Sprite, Sprite>::first)->second;
}

void scroll(Play& play, Entity& scenery) {
    scenery.x += scenery.vx;
    if (scenery.x > View::width) play.destroy(scenery);
}

}  // namespace

const Behaviour behaviour::intro =
    Rules<Entity>{.create = rule<create_intro>, .timers = {{{next_line, rule<tell_story>}}}, .step = rule<step_intro>};

const Behaviour behaviour::traveller = Rules<Traveller>{
    .create = [](Play&, Entity& stand_in) { stand_in.image_speed = 0.6_r; },
    .timers = {{{drop_rope, rule<let_rope_down>}, {rope_creak, rule<creak>}}},
    .step = rule<step_traveller>,
    .on_draw = rule<face_right>,
};

const Behaviour behaviour::roosting_bat = Rules<RoostingBat>{.step = rule<startle>};
const Behaviour behaviour::far_scenery = Rules<Entity>{.step = rule<lag_behind>};
const Behaviour behaviour::desert = Rules<Body>{.create = rule<darken_by_night>};
const Behaviour behaviour::passing_desert = Rules<Entity>{.create = rule<darken_by_night>, .step = rule<scroll>};

}  // namespace whipcrack
