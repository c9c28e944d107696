#include "search/pilot.hpp"

#include "game/core/costume.hpp"

namespace whipcrack::search {
namespace {

constexpr int frames_to_blast_and_clear = 135;
/// Enough for any fall, stun or opening scene.
constexpr int longest_unsettled = 1500;

}  // namespace

Pilot::Pilot(Trail& trail, const Aim& aim, unsigned seed)
    : trail_(&trail), world_(&trail.world()), room_(world_->room), aim_(aim), random_(seed) {}

bool Pilot::is_settled() const {
    const Player& player = world_->player;
    if (player.stunned || !player.in_control || player.frames_falling > 0) return false;
    return player.swimming || (!player.in_air() && player.stance != Stance::Flipping);
}

HeldKeys Pilot::side_towards_goal() const {
    constexpr int tiles_ahead = 4;
    const int here = tile_of_player(*world_);
    int ahead = distances_->after(here);
    const bool climbs = ahead == here - Chart::side;
    if (climbs && world_->player.stance != Stance::Climbing)
        for (int count = 1; count < tiles_ahead && (ahead - here) % Chart::side == 0; ++count)
            ahead = distances_->after(ahead);
    const int off = (ahead % Chart::side * cell_size) + 8 - rounded(world_->hero().x);
    return off < -2 ? held_key::left : off > 2 ? held_key::right : 0;
}

bool Pilot::wall_is_in_the_way() const {
    const int next = distances_->after(tile_of_player(*world_));
    return distances_->is_wall(next) || distances_->is_wall(distances_->after(next));
}

HeldKeys Pilot::pick_side() {
    if (chance(loyalty_)) return side_towards_goal();
    return chance(15) ? 0 : chance(50) ? held_key::left : held_key::right;
}

/// Once he is lost or out, this plays nothing more. At a door he goes in, whatever the keys were to be.
void Pilot::hold(int keys, int frames) {
    for (; frames > 0 && result_ == Result::Settled; --frames) {
        const bool leaving = is_exiting(*world_);
        const bool at_door =
            aim_.is_door && world_->player.on_ground() && distances_->from(tile_of_player(*world_)) == 0;
        trail_->play(static_cast<HeldKeys>(leaving ? 0 : at_door ? held_key::up | side_towards_goal() : keys));
        if (is_lost(*world_) || aim_.rules_out(*world_)) result_ = Result::Lost;
        else if (!aim_.is_door && tile_of_player(*world_) == aim_.tile) result_ = Result::Escaped;
        else if (world_->room != room_) result_ = leaving ? Result::Escaped : Result::Lost;
    }
}

/// Lets go of the key first, if need be.
void Pilot::press(HeldKeys key, int others, int frames) {
    if ((keys_down(*world_) & key) != 0) hold(others, 1);
    hold(key | others, frames);
}

void Pilot::follow(int others, int frames) {
    for (; frames > 0 && result_ == Result::Settled; --frames) hold(side_towards_goal() | others, 1);
}

void Pilot::throw_rope() {
    using namespace held_key;
    if (chance(15)) {
        hold(down, 2);
        press(rope, down, 1);
        return hold(down | (world_->player.facing == Facing::Left ? left : right), roll(20, 50));
    }
    hold(0, 4);
    if (chance(50)) press(jump, 0, 8);
    press(rope, 0, 1);
    hold(up, 30);
    if (world_->player.stance != Stance::Climbing) press(jump, up, 10);
    hold(up, roll(20, 150));
}

void Pilot::set_bomb() {
    using namespace held_key;
    const HeldKeys side = pick_side();
    hold(side, roll(1, 8));
    const int aim = chance(80) ? down : chance(70) ? 0 : up;
    hold(aim, 2);
    press(bomb, aim, 1);
    const int lit = trail_->frames();
    const int away = (side != 0 && chance(80) ? side ^ sides : chance(50) ? left : right) | run;
    for (int strides = roll(1, 3); strides > 0; --strides) {
        if (chance(40)) press(jump, away, 12);
        else hold(away, roll(8, 14));
    }
    hold(0, lit + frames_to_blast_and_clear - trail_->frames());
}

void Pilot::use_feet() {
    using namespace held_key;
    const Stance stance = world_->player.stance;
    const int here = tile_of_player(*world_);
    const int onward = distances_->after(here) - here;
    const bool loyal = chance(loyalty_);
    const int pace = chance(60) ? run : 0;
    const HeldKeys side = pick_side();
    const bool downward = loyal ? onward == Chart::side : chance(30);
    const bool upward = loyal ? onward == -Chart::side || distances_->is_wall(here + onward) : chance(50);

    if (stance == Stance::Climbing && (upward || downward) && chance(80))
        return hold(downward ? down : up, roll(8, 30));
    if (stance == Stance::Hanging && downward) return press(jump, down, 1);
    if (stance == Stance::Hanging || stance == Stance::Climbing || chance(upward ? 70 : 20)) {
        const int reach = chance(upward ? 60 : 20) ? up : 0;
        // With no speed at first, so as to clear what is overhead or beside him.
        if (chance(25)) {
            press(jump, reach, roll(2, 8));
            return hold(jump | reach | side, roll(2, 8));
        }
        return press(jump, side | pace | reach, chance(65) ? 12 : roll(1, 8));
    }
    if (chance(downward ? 25 : 5)) return hold(down | side, roll(6, 24));
    if (chance(6)) {
        const int frames = roll(4, 16);
        return press(attack, chance(20) ? down : 0, frames);
    }
    if (chance(4)) return hold(0, roll(4, 30));
    if (loyal) follow(pace | (upward ? up : 0), roll(4, 16));
    else hold(side | pace, roll(3, 16));
}

void Pilot::come_down() {
    using namespace held_key;
    const int give_up = trail_->frames() + longest_unsettled;
    int keys = keys_down(*world_) & (sides | run | up);
    while (result_ == Result::Settled && !is_settled()) {
        if (trail_->frames() > give_up) result_ = Result::Lost;
        if (world_->player.stunned || !world_->player.in_control) {
            keys = 0;
        } else if (chance(20)) {
            keys = pick_side() | (keys & run);
            if (chance(30)) keys |= up;
        } else if (chance(4)) {
            keys ^= jump;  // For a cape, a jetpack or a web.
        }
        for (int frame = 0; frame < 3 && !is_settled(); ++frame) {
            hold(keys, 1);
            if (result_ != Result::Settled) return;
        }
    }
}

Pilot::Result Pilot::move(const Distances& distances, int tries) {
    distances_ = &distances;
    result_ = Result::Settled;
    loyalty_ = std::max(35, 85 - (3 * tries));
    const int here = tile_of_player(*world_);
    const int stuck = std::min(tries / 8, 4);
    const bool high_climb = distances.from(here) - distances.from(distances.after(here)) >= 2 &&
                            distances.after(here) == here - Chart::side;
    if (world_->run.bombs > 0 && chance(wall_is_in_the_way() ? 20 : stuck)) set_bomb();
    else if (world_->run.ropes > 0 && chance(high_climb ? 4 * stuck : stuck)) throw_rope();
    else use_feet();
    come_down();
    return result_;
}

}  // namespace whipcrack::search
