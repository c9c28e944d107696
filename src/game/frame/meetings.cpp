// The stage in which things that touch act on each other: pair by pair of kinds, each kind in its list's order.
#include "game/core/dispatch.hpp"
#include "game/frame/stages.hpp"
#include "game/frame/survey.hpp"

namespace whipcrack {
namespace {

/// How far a rule may move an entity while it meets terrain, block after block.
constexpr int slack = cell_size;

void tell(Play& play, Body& self, Body& other) {
    const Meeting* meeting = play.table.meeting_of(self.kind, other.kind);
    if (meeting != nullptr && !meeting->is_idle_in(play.run) && !play.leaving()) meeting->call(play, self, other);
}

void step_back(Body& body) {
    if (body.is_terrain) return;
    auto& entity = static_cast<Entity&>(body);
    entity.move_to(entity.previous.x, entity.previous.y);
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

/// Visits the blocks of one kind near an area, and any of that kind that the grid does not hold.
template <class Action>
void each_block(Play& play, Kind kind, const Box& area, Action action) {
    KindSet only;
    only.add(kind);
    const Cells::Span cells = Cells::span_of(grown(area, slack));
    Entities::Bodies blocks;
    play.world.entities.gather(list_of_exactly(kind), only, &cells, blocks);
    for (Body* block : blocks)
        if (block->active()) action(*block);
}

class MeetingStage {
public:
    MeetingStage(Play& play, Survey& survey) : play_(play), entities_(play.world.entities), survey_(survey) {}

    void run() {
        table_.meeters.each_also_in(survey_.kinds(), [&](Kind kind) {
            if (!table_.partners[index_of(kind)].meets(survey_.kinds())) return;
            if (has_flag(kind, kind_flag::terrain)) meet_from_terrain(kind);
            else
                for (Entity& first : entities_.peek_at_exactly(kind))
                    if (survey_.may_meet(corners_of(first))) meet_partners(first);
            if (survey_.holds()) return;
            survey_.measure();
            survey_.look();
        });
    }

private:
    template <class Action>
    void each_partner(Kind kind, Action action) {
        table_.partners[index_of(kind)].each_also_in(survey_.kinds(), action);
    }

    void meet_if_touching(Body& first, Body& second) {
        if (!first.active() || !play_.touch(first, second)) return;
        for (Body* const body : {&first, &second}) {
            entities_.stir(*body);
            body->restless = true;  // They are likely to meet again.
        }
        survey_.during(first, second, [&] { meet(play_, first, second); });
    }

    void meet_blocks(Body& first, const Box& box, Kind kind) {
        if (!entities_.terrain().filled_like(kind).any_in(box) && !entities_.has_awake(list_of_exactly(kind))) return;
        each_block(play_, kind, box, [&](Body& block) { meet_if_touching(first, block); });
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
        Box near = no_pixels;
        each_partner(kind, [&](Kind partner) {
            for (const Entity& entity : entities_.peek_at_exactly(partner))
                if (entities_.terrain().filled_like(kind).any_in(box_of(entity)))
                    near = around_both(near, box_of(entity));
        });
        each_block(play_, kind, near, [&](Body& block) {
            if (survey_.may_meet(corners_of(cell_of(block)))) meet_partners(block);
        });
    }

    Play& play_;
    const Dispatch& table_ = play_.table;
    Entities& entities_;
    Survey& survey_;
};

}  // namespace

void hold_meetings(Play& play, Survey& survey) {
    if (play.leaving()) return;
    survey.look();
    if (!survey.kinds().empty()) MeetingStage(play, survey).run();
}

}  // namespace whipcrack
