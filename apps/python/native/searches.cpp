#include <chrono>
#include <thread>

#include "bindings.hpp"
#include "search/search.hpp"

namespace whipcrack::python {
namespace {

search::Quest quest_for(std::string_view goal, const Session& game) {
    if (goal == "exit") return search::quest_for_exit(*game.pack(), game.replay());
    if (goal == "win") return search::quest_for_win(*game.pack(), game.replay());
    return search::quest_for_haste(*game.pack(), game.replay());
}

/// Null if it finds nothing.
Session* search_from(const Session& game, std::string_view goal, double seconds, std::int64_t most_frames,
                     std::size_t threads, unsigned seed) {
    using Clock = std::chrono::steady_clock;
    const search::Quest quest = quest_for(goal, game);
    const std::shared_ptr<const Pack> pack = game.pack();
    if (!search::has_goal(quest)) return nullptr;
    bool is_interrupted = false;
    const auto go_on = [&, began = Clock::now(), caller = std::this_thread::get_id()](const search::Progress& now) {
        if (std::this_thread::get_id() == caller) {
            const nb::gil_scoped_acquire locked;
            is_interrupted = PyErr_CheckSignals() != 0;
        }
        return !is_interrupted && now.frames_played < most_frames &&
               std::chrono::duration<double>(Clock::now() - began).count() < seconds;
    };
    std::optional<search::Found> found;
    {
        const nb::gil_scoped_release unlocked;
        // Any way is found far sooner than a fast one, and is better than none.
        if (goal == "exit") found = search::find_any(quest, {go_on});
        auto fast = is_interrupted ? std::nullopt : search::find_fastest(quest, {go_on}, threads, seed);
        if (fast && (!found || fast->replay.frames < found->replay.frames)) found = std::move(fast);
    }
    if (is_interrupted) throw nb::python_error();
    if (!found) return nullptr;
    auto played = std::make_unique<Session>(shared_content(pack, found->replay.files), found->replay.setup);
    follow_replay(*played, found->replay, found->replay.frames);
    return played.release();
}

/// As an agent would hold them, frame by frame.
std::vector<agent::Held> buttons_of(const Session& game) {
    const Replay run = game.replay();
    std::vector<agent::Held> all;
    agent::Held held = 0;
    for (int frame = 0; frame < run.frames; ++frame) {
        for (const InputEvent& event : run.input.at(frame)) {
            for (std::size_t bit = 0; bit < agent::held_actions.size(); ++bit) {
                if (event.button != run.setup.keys[static_cast<std::size_t>(agent::held_actions[bit])]) continue;
                if (event.type == InputEvent::Type::Press) held |= 1U << bit;
                if (event.type == InputEvent::Type::Release) held &= ~(1U << bit);
            }
        }
        all.push_back(held);
    }
    return all;
}

}  // namespace

void bind_searches(nb::module_& module) {
    module.def("search", search_from);
    module.def("buttons_of", buttons_of);
}

}  // namespace whipcrack::python
