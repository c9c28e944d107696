#include "agent/batch.hpp"
#include "bindings.hpp"

namespace whipcrack::python {
namespace {

using agent::Choice;
using agent::Episode;

struct TaskHandle {
    std::shared_ptr<const agent::Task> task;
};

/// A batch works without the GIL, so it turns away any other Python thread meanwhile.
class GuardedBatch {
public:
    GuardedBatch(const TaskHandle& task, std::size_t size, std::size_t threads, int mode, int width, int height)
        : batch_(task.task, size, threads, static_cast<agent::Autoreset>(mode), width, height) {}

    agent::Batch& idle() {
        if (busy_) throw std::runtime_error("another thread is using this vector environment");
        return batch_;
    }

    void reset(const std::vector<std::optional<Choice>>& choices, nb::handle observations, nb::handle info) {
        const agent::Report report = report_in(observations, info);
        if (choices.size() != size()) throw nb::value_error("there must be a choice for each environment");
        without_gil([&] { batch_.reset(choices, report); });
    }

    /// Says whether any episode ended.
    bool step(nb::handle buttons, nb::handle observations, nb::handle info, nb::handle rewards, nb::handle ends,
              nb::handle final_observations, nb::handle final_info) {
        const std::span held(items_of<agent::Held>(buttons, size()), size());
        bool* const terminated = items_of<bool>(ends, 2 * size());
        const agent::StepResults results{
            .now = report_in(observations, info),
            .final = final_info.is_none() ? agent::Report() : report_in(final_observations, final_info),
            .rewards = items_of<double>(rewards, size()),
            .terminated = terminated,
            .truncated = terminated + size()};
        without_gil([&] { batch_.step(held, results); });
        return std::any_of(terminated, terminated + (2 * size()), std::identity());
    }

private:
    std::size_t size() { return idle().episodes().size(); }

    agent::Report report_in(nb::handle observations, nb::handle info) {
        agent::Report report{.info = items_of<std::int64_t>(info, size() * std::tuple_size_v<agent::Info>)};
        if (batch_.bytes_per_picture() == 0) report.symbols = symbols_in(observations, size());
        else report.pixels = items_of<std::uint8_t>(observations, size() * batch_.bytes_per_picture());
        return report;
    }

    template <class Work>
    void without_gil(Work work) {
        idle();
        busy_ = true;
        const std::unique_ptr<bool, decltype([](bool* busy) { *busy = false; })> until_done(&busy_);
        const nb::gil_scoped_release unlocked;
        work();
    }

    agent::Batch batch_;
    bool busy_ = false;
};

void make_task(TaskHandle* handle, const agent::Opening& opening, std::vector<int> levels,
               std::vector<std::int32_t> listed_seeds, const std::array<std::int64_t, 3>& seed_range,
               const std::array<double, 10>& weights, bool counts_achievements, const std::array<int, 4>& limits) {
    const auto [first, stride, count] = seed_range;
    const auto [frame_skip, max_levels, max_frames, max_steps] = limits;
    new (handle) TaskHandle{std::make_shared<const agent::Task>(agent::Task{
        opening, std::move(levels),
        agent::Seeds{std::move(listed_seeds), first, stride, static_cast<std::uint64_t>(count)},
        std::bit_cast<agent::Rewards>(weights), counts_achievements, frame_skip, max_levels, max_frames, max_steps})};
}

void make_choice(Choice* choice, const TaskHandle& task, std::optional<std::uint64_t> stream,
                 std::optional<std::int32_t> seed, std::optional<int> level, const Session* state) {
    if (state != nullptr) agent::check_start(*task.task, *Opened(*state));
    new (choice) Choice{stream, seed, level,
                        state != nullptr ? std::make_shared<const Session>(*state, WorldPacking::Quick) : nullptr};
}

/// The quick way for the usual array. False if anything is unusual or wrong, which Python then looks into.
bool look_up_actions(nb::handle actions, const std::vector<agent::Held>& table, nb::handle buttons, std::size_t count) {
    nb::ndarray<const std::int64_t, nb::ndim<1>, nb::c_contig, nb::device::cpu> places;
    if (!nb::try_cast(actions, places, false) || places.size() != count) return false;
    auto* const held = items_of<agent::Held>(buttons, count);
    for (std::size_t index = 0; index < count; ++index) {
        const auto place = static_cast<std::size_t>(places.data()[index]);
        if (place >= table.size()) return false;
        held[index] = table[place];
    }
    return true;
}

void bind_batch(nb::module_& module) {
    nb::class_<GuardedBatch>(module, "Batch")
        .def(nb::init<const TaskHandle&, std::size_t, std::size_t, int, int, int>())
        .def("reset", &GuardedBatch::reset)
        .def("step", &GuardedBatch::step, nb::arg(), nb::arg(), nb::arg(), nb::arg(), nb::arg(), nb::arg().none(),
             nb::arg().none())
        .def("ended",
             [](GuardedBatch& batch) {
                 std::vector<std::size_t> indices;
                 for (std::size_t index = 0; index < batch.idle().episodes().size(); ++index)
                     if (batch.idle().episodes()[index].over()) indices.push_back(index);
                 return indices;
             })
        .def("copy_episode",
             [](GuardedBatch& batch, std::size_t index) { return new Episode(batch.idle().episodes().at(index)); })
        .def("restore_episode", [](GuardedBatch& batch, std::size_t index,
                                   const Episode& episode) { batch.idle().episodes().at(index).restore(episode); })
        .def("reroll", [](GuardedBatch& batch, std::size_t index,
                          std::int32_t seed) { batch.idle().episodes().at(index).reroll(seed); })
        .def("dismiss_threads", [](GuardedBatch& batch) { batch.idle().dismiss_threads(); });
}

}  // namespace

void bind_episodes(nb::module_& module) {
    nb::class_<TaskHandle>(module, "Task").def("__init__", make_task);
    nb::class_<Choice>(module, "Choice")
        .def("__init__", make_choice, nb::arg(), nb::arg().none(), nb::arg().none(), nb::arg().none(),
             nb::arg().none());

    nb::class_<Episode>(module, "Episode")
        .def_static("start", [](const TaskHandle& task) { return new Episode(task.task); })
        .def_static(
            "from_replay",
            [](const TaskHandle& task, const Replay& run, std::uint64_t stream, int first_frame, int steps, bool over,
               std::optional<std::int32_t> reroll) {
                return new Episode(task.task, run, {stream, first_frame, steps, over, reroll});
            },
            nb::arg(), nb::arg(), nb::arg(), nb::arg(), nb::arg(), nb::arg(), nb::arg("reroll") = nb::none())
        .def("copy", [](const Episode& episode) { return new Episode(episode); })
        .def("restore", &Episode::restore)
        .def("reset", &Episode::reset)
        .def("step",
             [](Episode& episode, agent::Held buttons) {
                 const auto [reward, terminated, truncated] = episode.step(buttons);
                 return nb::make_tuple(reward, terminated, truncated);
             })
        .def("reroll", &Episode::reroll)
        .def("observe", [](Episode& episode, nb::handle to) { episode.observe(symbols_in(to, 1)); })
        .def("draw",
             [](Episode& episode, RendererHandle& it, nb::handle to) {
                 episode.draw(it.renderer, items_of<std::uint8_t>(to, it.renderer.byte_count()));
             })
        .def("info", &Episode::info)
        .def("bookmark",
             [](const Episode& episode) {
                 const auto [stream, first_frame, steps, over, reroll] = episode.bookmark();
                 return reroll ? nb::make_tuple(stream, first_frame, steps, over, *reroll)
                               : nb::make_tuple(stream, first_frame, steps, over);
             })
        .def_prop_ro("over", &Episode::over)
        .def_prop_ro("game", &Episode::game);

    module.attr("ACHIEVEMENTS") = nb::tuple(nb::cast(agent::achievement_names()));
    module.def("achievements_in", [](const Session& game, int first_frame) {
        return agent::achievements_in(*game.pack(), game.replay(), first_frame);
    });
    module.def("name_of_death", agent::name_of_death);
    module.def("look_up_actions", look_up_actions);
    bind_batch(module);
}

}  // namespace whipcrack::python
