#include "game/items/rope.hpp"

#include "game/core/behaviour.hpp"
#include "game/core/physics.hpp"
#include "game/items/handling.hpp"
#include "game/items/item.hpp"

namespace whipcrack {
namespace {

constexpr int most_pieces = 16;

void toss_up(const Entity& hero, ThrownRope& rope) {
    rope.tossed = rope.is_players = true;
    rope.x = hero.x;
    rope.set_velocity(0, -12);
    rope.thrown_from_x = hero.x;
}

void snap_between_columns(ThrownRope& rope) { rope.move_to(snapped(rope.x, 16), snapped(rope.y, 1)); }

void anchor(Play& play, ThrownRope& rope) {
    play.spawn(Kind::RopeTop, rope.x, rope.y);
    rope.tossed = false;
    rope.set_velocity(0, 0);
    rope.unrolling = true;
}

ThrownRope& reach_over_edge(Play& play, const Entity& hero) {
    auto& rope = play.spawn<ThrownRope>(Kind::ThrownRope, hero.x + (16 * sign(play.player.facing)), hero.y);
    snap_between_columns(rope);
    return rope;
}

/// Moves it into the column on one side, or else the other. Says whether either is free.
bool find_column(Play& play, ThrownRope& rope, int first_side) {
    for (const int side : {first_side, -first_side}) {
        if (play.solid_within(rope.x + (7 * side), rope.y, rope.x + (8 * side), rope.y + 16)) continue;
        rope.x += 8 * side;
        return true;
    }
    return false;
}

/// Says whether there was room.
bool let_down_from_bag(Play& play, const Entity& hero) {
    ThrownRope& rope = reach_over_edge(play, hero);
    const int outward = hero.x < rope.x ? 1 : -1;
    const bool has_room = !play.solid_at(hero.x + (8 * outward), hero.y) && find_column(play, rope, -outward);
    if (has_room) anchor(play, rope);
    else play.destroy(rope);
    return has_room;
}

void let_down_from_hand(Play& play, const Entity& hero, const Entity& in_hand) {
    ThrownRope& rope = reach_over_edge(play, hero);
    bool has_room = true;
    if (hero.x < rope.x && !play.solid_at(hero.x + 2, hero.y)) has_room = find_column(play, rope, -1);
    else if (!play.solid_at(hero.x - 2, hero.y)) has_room = find_column(play, rope, 1);
    if (has_room) return anchor(play, rope);
    auto& lobbed = play.spawn<ThrownRope>(Kind::ThrownRope, in_hand.x, in_hand.y);
    lobbed.is_players = true;
    lobbed.set_velocity(3.2_r * sign(play.player.facing), 0.5_r);
    play.destroy(rope);
}

void catch_at_top(Play& play, ThrownRope& rope) {
    snap_between_columns(rope);
    const int back = rope.thrown_from_x < rope.x ? -8 : 8;
    rope.x += play.solid_at(rope.x + back, rope.y) ? -back : back;
    anchor(play, rope);
}

void unroll(Play& play, ThrownRope& rope) {
    rope.set_velocity(0, 0);
    rope.y += 8;
    if (++rope.pieces > most_pieces || on_floor(play, rope)) play.destroy(rope);
    else play.spawn(Kind::Rope, rope.x - 8, rope.y);
}

void step_rope(Play& play, ThrownRope& rope) {
    step_item(play, rope);
    if (rope.tossed && rope.vy >= 0) catch_at_top(play, rope);
    if (rope.unrolling) unroll(play, rope);
}

}  // namespace

void use_rope_key(Play& play, const Entity& hero) {
    if (play.player.intent.down) {
        if (!let_down_from_bag(play, hero)) return;
    } else {
        if (play.player.under_ceiling) return;
        toss_up(hero, play.spawn<ThrownRope>(Kind::ThrownRope, hero.x, hero.y));
    }
    --play.run.ropes;
    play.sound(Sound::Throw);
}

void use_held_rope(Play& play, const Entity& hero, ThrownRope& rope) {
    if (!play.player.intent.down && play.player.under_ceiling) return;
    rope.held = false;
    if (play.player.intent.down) {
        let_down_from_hand(play, hero, rope);
        play.destroy(rope);
    } else {
        toss_up(hero, rope);
    }
    take_out(play, play.player.favourite);
    play.sound(Sound::Throw);
}

const Behaviour behaviour::thrown_rope = Rules<ThrownRope>{.step = rule<step_rope>};

}  // namespace whipcrack
