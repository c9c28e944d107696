// The stage in which things that touch act on each other: pair by pair of kinds, each kind in its list's order.
#include "game/dispatch.hpp"
#include "game/frame.hpp"

namespace whipcrack {
namespace {

/// How far a rule may move an actor while it meets terrain, block after block.
constexpr int slack = cell_size;

bool has_flag(Kind kind, unsigned flag) { return (info(kind).flags & flag) != 0; }

void tell(Play& play, Body& self, Body& other) {
    const Meeting* meeting = find_meeting(self.kind, other.kind);
    if (meeting == nullptr || play.leaving()) return;
    if (meeting->with_solid != nullptr) meeting->with_solid(play, static_cast<Actor&>(self), other);
    else meeting->with_actor(play, static_cast<Actor&>(self), static_cast<Actor&>(other));
}

void step_back(Body& body) {
    if (body.is_terrain) return;
    auto& actor = static_cast<Actor&>(body);
    actor.move_to(actor.previous.x, actor.previous.y);
}

/// Both hear of it, even if the first destroys the second.
void meet(Play& play, Body& first, Body& second) {
    const bool blocked = has_flag(first.kind, kind_flag::blocking) || has_flag(second.kind, kind_flag::blocking);
    const auto back_off = [&] {
        step_back(first);
        step_back(second);
    };
    if (blocked) back_off();
    tell(play, first, second);
    tell(play, second, first);
    if (blocked && first.active() && second.active() && play.touch(first, second)) back_off();
}

/// Visits the blocks of one kind in some cells, and any of that kind that the grid does not hold.
template <class Action>
void each_block(Play& play, Kind kind, const Cells& cells, Action action) {
    KindSet only;
    only.add(kind);
    Entities<Actor>::Bodies blocks;
    play.world.entities.gather(list_of_exactly(kind), only, cells, blocks);
    for (Body* block : blocks)
        if (block->active()) action(*block);
}

bool has_any_off_grid(Play& play, Kind kind) {
    return play.world.entities.each_exactly(kind).begin() != std::default_sentinel;
}

void meet_blocks(Play& play, Body& first, Kind kind) {
    const Box box = Play::any_box(first);
    if (!play.world.entities.terrain().solid().any_in(box) && !has_any_off_grid(play, kind)) return;
    Cells near;
    near.add(grown(box, slack));
    each_block(play, kind, near, [&](Body& block) {
        if (first.active() && play.touch(first, block)) meet(play, first, block);
    });
}

void meet_partners(Play& play, Body& first) {
    auto& entities = play.world.entities;
    Box box = Play::any_box(first);
    dispatch().partners[index_of(first.kind)].each_also_in(entities.present(), [&](Kind partner) {
        if (!first.active()) return;
        if (has_flag(partner, kind_flag::terrain)) {
            meet_blocks(play, first, partner);
            box = Play::any_box(first);
            return;
        }
        if (!entities.may_be_in(partner, box)) return;
        for (Actor& second : entities.each_exactly(partner)) {
            if (!overlap(box, box_of(second)) || !play.touch(first, second)) continue;
            meet(play, first, second);
            if (!first.active()) return;
            box = Play::any_box(first);
        }
    });
}

/// Only blocks near one of the few partners can meet anything.
void meet_from_terrain(Play& play, Kind kind) {
    auto& entities = play.world.entities;
    Cells near;
    bool any = has_any_off_grid(play, kind);
    dispatch().partners[index_of(kind)].each_also_in(entities.present(), [&](Kind partner) {
        for (const Actor& actor : entities.each_exactly(partner)) {
            if (!entities.terrain().solid().any_in(box_of(actor))) continue;
            near.add(grown(box_of(actor), slack));
            any = true;
        }
    });
    if (any) each_block(play, kind, near, [&](Body& block) { meet_partners(play, block); });
}

}  // namespace

void meeting_stage(Play& play) {
    auto& entities = play.world.entities;
    const Dispatch& table = dispatch();
    if (play.leaving()) return;
    table.meeters.each_also_in(entities.present(), [&](Kind kind) {
        if (!table.partners[index_of(kind)].meets(entities.present())) return;
        if (has_flag(kind, kind_flag::terrain)) return meet_from_terrain(play, kind);
        for (Actor& first : entities.each_exactly(kind)) meet_partners(play, first);
    });
}

}  // namespace whipcrack
