#include "game/core/physics.hpp"

namespace whipcrack {
namespace {

/// The top five pixels pass through corners.
Box leading_edge(const Entity& it, Facing side) {
    const Box line = line_beside(it, side);
    const int shoulder = rounded(it.y + it.bounds.top + 5);
    return {line.left, std::min(shoulder, line.bottom), line.right, std::max(shoulder, line.bottom)};
}

/// Says whether the way is clear, or was cleared by pushing a block.
bool clear_way(Play& play, Entity& it, Facing side) {
    const Box line = leading_edge(it, side);
    if (it.kind != Kind::Hero) return !play.solid_crosses(line, it);

    Body* const solid = play.first_solid_crossing(line, it);
    if (solid == nullptr) return true;
    if (info(solid->kind).parent != Kind::LooseBlock) return false;
    // quirk(hollow-block): the way counts as clear even if the block is stuck.
    if (play.solid_met_at(*solid, solid->x + sign(side), solid->y) == nullptr) {
        solid->x += sign(side);
        play.sound(Sound::Push, SoundAction::PlayIfSilent);
    }
    return true;
}

bool lands_on_platform(Play& play, const Entity& it) {
    return it.kind == Kind::Hero && !play.player.intent.down &&
           play.crossing(Kind::Platform, line_below(it)) != nullptr &&
           play.covering(Kind::Platform, area_of_bounds(it)) == nullptr;
}

}  // namespace

bool wall_at(Play& play, const Entity& it, Facing side, int gap) {
    return play.solid_crosses(line_beside(it, side, gap), it);
}
bool under_ceiling(Play& play, const Entity& it, int gap) { return play.solid_crosses(line_above(it, gap), it); }
bool on_floor(Play& play, const Entity& it, int gap) { return play.solid_crosses(line_below(it, gap), it); }
bool against_a_wall(Play& play, const Entity& it) {
    return play.solid_crosses(line_beside(it, Facing::Left), it) ||
           play.solid_crosses(line_beside(it, Facing::Right), it);
}

Bed resting_bed(Play& play, const Entity& it) {
    if (!it.is_still()) return Bed::Other;
    return play.near(Kind::Lava, it, 5) == nullptr ? play.bed_of(it) : Bed::Other;
}

bool at_ladder(Play& play, const Entity& it) {
    const Bounds& edge = it.bounds;
    const FineArea middle =
        fine_area_between(it.x + edge.left + 8, it.y + edge.top + 8, it.x + edge.right - 8, it.y + edge.bottom - 8);
    return play.covering(Kind::LadderTop, middle) != nullptr || play.covering(Kind::Ladder, middle) != nullptr;
}

int pixels_this_frame(const Play& play, Real speed) {
    if (speed.raw() == 0) return 0;
    int pixels = whole_part(abs(speed));
    const Real fraction = abs(speed) - pixels;
    if (fraction != 0 && play.level.frames % round_wide((1 / fraction).raw()) == 0) ++pixels;
    return speed < 0 ? -pixels : pixels;
}

Pixels move_by(Play& play, Entity& it, Real across, Real down) {
    const Pixels pixels{pixels_this_frame(play, across), pixels_this_frame(play, down)};
    const Point goal{it.x + pixels.x, it.y + pixels.y};
    // From a whole pixel it leaps as far as the way is surely clear.
    const bool may_leap = are_whole(it.position());
    if (pixels.x != 0) {
        const Facing side = pixels.x > 0 ? Facing::Right : Facing::Left;
        const int way = sign(side);
        if (may_leap && pixels.x != way) it.x += way * play.clear_run(leading_edge(it, side), way, 0, pixels.x * way);
        while ((pixels.x > 0 ? it.x < goal.x : it.x > goal.x) && clear_way(play, it, side)) it.x += way;
    }
    if (pixels.y > 0) {
        const Layer also = it.kind == Kind::Hero ? Places::layer_of(Kind::Platform) : Layer::Solids;
        if (may_leap && pixels.y > 1) it.y += play.clear_run(line_below(it), 0, 1, pixels.y, also);
        while (it.y < goal.y && !on_floor(play, it) && !lands_on_platform(play, it)) it.y += 1;
    } else if (pixels.y < 0) {
        if (may_leap && pixels.y < -1) it.y -= play.clear_run(line_above(it), 0, -1, -pixels.y);
        while (it.y > goal.y && !under_ceiling(play, it)) it.y -= 1;
    }
    return pixels;
}

void ease_out_of_floor(Play& play, Entity& it) {
    it.y -= 1;
    if (!on_floor(play, it)) it.y += 1;
}

bool sink_in_lava(Play& play, Mover& it) {
    if (play.near(Kind::Lava, it, 3) == nullptr) return false;
    it.gravity = 0;
    it.set_velocity(0, 0);
    it.y += 0.05_r;
    return true;
}

bool under_lava(Play& play, const Entity& it) { return play.at(Kind::Lava, it.x, it.y - 5) != nullptr; }

}  // namespace whipcrack
