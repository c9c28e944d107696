// The stage in which things that touch act on each other: pair by pair of kinds, each kind in its list's order.
#include "game/core/dispatch.hpp"
#include "game/frame/stages.hpp"
#include "game/frame/survey.hpp"

namespace whipcrack {
namespace {

/// How far a rule may move an entity while it meets terrain, block after block.
constexpr int slack = cell_size;

void tell(Play& play, Body& self, Body& other) {
    const Meeting* meeting = find_meeting(self.kind, other.kind);
    if (meeting != nullptr && !play.leaving()) meeting->call(play, self, other);
}

void step_back(Body& body) {
    if (body.is_terrain) return;
    auto& entity = static_cast<Entity&>(body);
    entity.move_to(entity.previous.x, entity.previous.y);
}

/// Both hear of it, even if the first destroys the second.
void meet(Play& play, Body& first, Body& second) {
    const bool blocked = has_flag(first.kind, kind_flag::blocking) || has_flag(second.kind, kind_flag::blocking);
    play.world.entities.stir(first);
    play.world.entities.stir(second);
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
    Entities::Bodies blocks;
    play.world.entities.gather(list_of_exactly(kind), only, &cells, blocks);
    for (Body* block : blocks)
        if (block->active()) action(*block);
}

class MeetingStage {
public:
    explicit MeetingStage(Play& play) : play_(play), entities_(play.world.entities), survey_(entities_) {}

    void run() {
        candidates_ = survey_.kinds_that_may_meet();
        table_.meeters.each_also_in(candidates_, [&](Kind kind) {
            if (has_flag(kind, kind_flag::terrain)) meet_from_terrain(kind);
            else
                for (Entity& first : entities_.peek_at_exactly(kind)) meet_partners(first);
            if (std::exchange(any_met_, false)) candidates_ = survey_.kinds_that_may_meet();
        });
    }

private:
    template <class Action>
    void each_partner(Kind kind, Action action) {
        table_.partners[index_of(kind)].each_also_in(candidates_, action);
    }

    void meet_if_touching(Body& first, Body& second) {
        if (!first.active() || !play_.touch(first, second)) return;
        meet(play_, first, second);
        // Anything may have moved, come or gone.
        any_met_ = true;
        candidates_ = entities_.present();
    }

    void meet_blocks(Body& first, const Box& box, Kind kind) {
        if (!entities_.terrain().filled_like(kind).any_in(box) && !entities_.has_awake(list_of_exactly(kind))) return;
        Cells near;
        near.add(grown(box, slack));
        each_block(play_, kind, near, [&](Body& block) { meet_if_touching(first, block); });
    }

    void meet_partners(Body& first) {
        each_partner(first.kind, [&](Kind partner) {
            if (!first.active()) return;
            if (has_flag(partner, kind_flag::terrain)) return meet_blocks(first, Play::any_box(first), partner);
            Probe probe(Play::any_box(first));
            for (Entity& second : entities_.peek_at_exactly(partner)) {
                if (!probe.meets(second)) continue;
                meet_if_touching(first, second);
                if (!first.active()) return;
                probe = Probe(Play::any_box(first));
            }
        });
    }

    /// Only blocks near one of the few partners can meet anything.
    void meet_from_terrain(Kind kind) {
        Cells near;
        each_partner(kind, [&](Kind partner) {
            for (const Entity& entity : entities_.peek_at_exactly(partner))
                if (entities_.terrain().filled_like(kind).any_in(box_of(entity)))
                    near.add(grown(box_of(entity), slack));
        });
        each_block(play_, kind, near, [&](Body& block) { meet_partners(block); });
    }

    const Dispatch& table_ = dispatch();
    Play& play_;
    Entities& entities_;
    Survey survey_;
    KindSet candidates_;
    bool any_met_ = false;
};

}  // namespace

void hold_meetings(Play& play) {
    if (!play.leaving()) MeetingStage(play).run();
}

}  // namespace whipcrack
