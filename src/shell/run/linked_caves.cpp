#include "shell/run/linked_caves.hpp"

#include "base/bad_input.hpp"
#include "game/world/world.hpp"

namespace whipcrack {

Replay way_to_caves(const Tape& tape) {
    if (!tape.world().in_generated_level()) throw BadInput("there are no caves on the screen");
    return tape.up_to(tape.session_at(tape.splits().level_start()));
}

RunPlan plan_to_go_on_from(Replay way) {
    // With no frames it is only a seed, and all the play will be his own.
    if (way.frames == 0) way.tools = {};
    else way.tools.add(Tool::Slots);
    return {std::move(way), RunPlan::Purpose::Practice, RunPlan::Entry::Resume};
}

}  // namespace whipcrack
