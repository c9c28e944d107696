// The Megamouth patrols the bed of a lake, and rushes him if he swims. The entity is only its head.
#include "game/effects/effects.hpp"
#include "game/monsters/monster.hpp"

namespace whipcrack {
namespace {

constexpr int body_length = 48;

constexpr Species megamouth_species{.hit_points = 40,
                                    .bounds = {0, 0, 48, 32},
                                    .image_speed = 0.5_r,
                                    .cause = Cause::Megamouth,
                                    .tallied = Tallied::Megamouth,
                                    .nameless = true,
                                    .tile = '{'};

struct Megamouth : Monster {
    enum class Doing : std::uint8_t { Idle, Attacking, Turning, Recovering };
    using enum Doing;

    Doing doing = Idle;
    int frames_to_bubble = 0;
    Real direction = 180;
};

void create_megamouth(Play& play, Megamouth& fish) {
    create_monster(play, fish);
    fish.can_pick_up = false;
}

void disgorge(Play& play, Megamouth& fish) {
    count_kill(play, fish);
    const Point wound = play.random.beyond(fish.x + 22, fish.y + 14, 0, 4);
    spill_blood(play, wound.x, wound.y, 4);
    scatter_big_bones(play, fish.x + 22, fish.y + 14);
    for (int crate = 0; crate < 4; ++crate) toss_out(play, play.spawn(Kind::Crate, fish.x + 16, fish.y + 16));
    play.destroy(fish);
}

bool is_open_water(Play& play, Real x, Real y) { return play.liquid_at(x, y) && !play.solid_at(x, y); }

bool has_room_to_turn_left(Play& play, const Megamouth& fish) {
    return !play.solid_within(fish.x - 32, fish.y, fish.x, fish.y + 32);
}

void start_turning(Megamouth& fish, Facing to) {
    switch_to(fish, Megamouth::Turning);
    fish.direction = by_side(to, 180, 0);
    if (to == Facing::Left) fish.x -= body_length;
    fish.show(by_side(to, Sprite::MegamouthTurnL, Sprite::MegamouthTurnR));
    fish.image = 0;
}

void level_out(Megamouth& fish) {
    fish.direction = fish.direction > 90 && fish.direction < 270 ? 180 : 0;
    switch_to(fish, Megamouth::Idle);
}

bool is_in_the_lake(const Player& player) { return player.swimming && !player.dead; }

void patrol_lake(Play& play, Megamouth& fish) {
    const bool right = fish.direction == 0;
    if (is_open_water(play, fish.x + (right ? 18 : -2), fish.y + 16)) move_by(play, fish, right ? 2 : -2, 0);
    else if (right && has_room_to_turn_left(play, fish)) start_turning(fish, Facing::Left);
    else if (!right && !play.solid_within(fish.x + 16, fish.y, fish.x + 48, fish.y + 32))
        start_turning(fish, Facing::Right);
    if (!on_floor(play, fish, 2)) fish.y += 1;
    if (is_in_the_lake(play.player)) switch_to(fish, Megamouth::Attacking);
}

void surge(Play& play, Megamouth& fish) {
    if (!is_in_the_lake(play.player)) return level_out(fish);
    const Entity& hero = play.hero();
    if (fish.sprite == Sprite::MegamouthLeft || fish.sprite == Sprite::MegamouthRight)
        fish.direction = direction_of(hero.x - (fish.x + 8), hero.y - 8 - (fish.y + 16));
    const bool he_is_left = hero.x < fish.x + 8;
    if (he_is_left && fish.sprite == Sprite::MegamouthRight && has_room_to_turn_left(play, fish))
        return start_turning(fish, Facing::Left);
    if (!he_is_left && fish.sprite == Sprite::MegamouthLeft && !play.solid_at(fish.x - 2, fish.y + 16))
        return start_turning(fish, Facing::Right);
    const Point unit = heading(fish.direction, 1);
    if (is_open_water(play, fish.x + unit.x, fish.y + unit.y)) move_by(play, fish, 3 * unit.x, 3 * unit.y);
}

void step_megamouth(Play& play, Megamouth& fish) {
    if (!play.view.sees(fish, 48, 48)) return;
    if (!play.liquid_at(fish.x + 8, fish.y + 16)) --fish.hit_points;
    if (fish.hit_points < 1) disgorge(play, fish);
    if (is_doing(fish, Megamouth::Idle)) patrol_lake(play, fish);
    else if (is_doing(fish, Megamouth::Attacking)) surge(play, fish);
    else if (is_doing(fish, Megamouth::Recovering) && fish.frames_to_go-- <= 0) level_out(fish);
    if (fish.frames_to_bubble-- <= 0) {
        play.spawn(Kind::Bubble, fish.x, fish.y + 16);
        fish.frames_to_bubble = 40;
    }
    if (fish.sprite == Sprite::MegamouthLeft) fish.bounds = {0, 0, 16 + body_length, 32};
    if (fish.sprite == Sprite::MegamouthRight) fish.bounds = {-body_length, 0, 16, 32};
}

void finish_turning(Play& /*play*/, Megamouth& fish) {
    if (fish.sprite != Sprite::MegamouthTurnL && fish.sprite != Sprite::MegamouthTurnR) return;
    if (fish.sprite == Sprite::MegamouthTurnR) fish.x += body_length;
    fish.show(fish.sprite == Sprite::MegamouthTurnL ? Sprite::MegamouthLeft : Sprite::MegamouthRight);
    switch_to(fish, Megamouth::Recovering);
    fish.frames_to_go = 40;
}

}  // namespace

const MonsterBehaviour behaviour::megamouth{megamouth_species, Rules<Megamouth>{.create = rule<create_megamouth>,
                                                                                .step = rule<step_megamouth>,
                                                                                .animation_end = rule<finish_turning>}};

}  // namespace whipcrack
