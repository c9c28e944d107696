#include "agent/batch.hpp"

#include <atomic>
#include <numeric>

#include "base/prefetch.hpp"
#include "game/world/world.hpp"

namespace whipcrack::agent {
namespace {

/// The others have pushed each world out of the cache. So while one steps, the next few are fetched, each a stage
/// further than the one behind it, as a stage must read what the one before has fetched.
void warm_up(const Episode& episode, std::size_t turns_ahead, bool for_drawing) {
    if (turns_ahead == 4) return prefetch(&episode, &episode + 1);
    const World& world = episode.game().world();
    if (turns_ahead == 3) {
        prefetch(&world, &world.sounds);
        world.entities.prefetch_fields();
    } else if (turns_ahead == 2) {
        world.entities.prefetch_lists();
    } else {
        world.entities.prefetch_waking();
        if (for_drawing) prefetch(world.decals.begin(), world.decals.end());
    }
}

}  // namespace

Batch::Batch(const std::shared_ptr<const Task>& task, std::size_t size, std::size_t threads, Autoreset mode, int width,
             int height)
    : task_(task), mode_(mode), episodes_(size, Episode(task)), order_(size), threads_(threads), workers_(threads) {
    std::iota(order_.begin(), order_.end(), 0);
    while (width > 0 && renderers_.size() < threads)
        renderers_.emplace_back(*task->opening.content->pack, width, height);
}

void Batch::report_on(std::size_t thread, std::size_t index, const Report& report) {
    Episode& episode = episodes_[index];
    if (report.pixels == nullptr) episode.observe(report.symbols.at(index));
    else renderers_[thread].draw(episode.game().world(), report.pixels + (index * bytes_per_picture()));
    for (std::size_t key = 0; const std::int64_t value : episode.info())
        report.info[(key++ * episodes_.size()) + index] = value;
}

void Batch::reset(std::span<const std::optional<Choice>> choices, const Report& report) {
    workers_.run(episodes_.size(), [&](std::size_t thread, std::size_t index) {
        if (choices[index]) episodes_[index].reset(*choices[index]);
        report_on(thread, index, report);
    });
}

void Batch::step(std::span<const Held> buttons, const StepResults& results) {
    const auto by_level = [&](std::size_t index) { return std::pair(episodes_[index].level(), index); };
    if (!std::ranges::is_sorted(order_, {}, by_level)) std::ranges::sort(order_, {}, by_level);
    std::atomic<bool> any_stopped = false;
    const auto step_one = [&](std::size_t thread, std::size_t index) {
        Episode& episode = episodes_[index];
        Outcome outcome;
        try {
            if (episode.over()) episode.reset();
            else outcome = episode.step(buttons[index]);
        } catch (const RunStopped&) {
            if (episode.game().stop() == nullptr) throw;
            any_stopped = true;
            return;
        }
        if (mode_ == Autoreset::SameStep && episode.over()) {
            report_on(thread, index, results.final);
            episode.reset();
        }
        results.rewards[index] = outcome.reward;
        results.terminated[index] = outcome.terminated;
        results.truncated[index] = outcome.truncated;
        report_on(thread, index, results.now);
    };
    // A thread looks ahead only within its own stint, as another may be stepping the worlds beyond.
    const std::size_t stint =
        threads_ == 1 ? order_.size() : std::clamp<std::size_t>(order_.size() / (4 * threads_), 1, 64);
    workers_.run((order_.size() + stint - 1) / stint, [&](std::size_t thread, std::size_t number) {
        const std::size_t first = number * stint;
        const std::size_t end = std::min(first + stint, order_.size());
        for (std::size_t turn = first; turn < end; ++turn) {
            for (std::size_t ahead = 4; ahead > 0; --ahead)
                if (turn + ahead < end) warm_up(episodes_[order_[turn + ahead]], ahead, results.now.pixels != nullptr);
            step_one(thread, order_[turn]);
        }
    });
    for (std::size_t index = 0; any_stopped && index < episodes_.size(); ++index)
        if (const RunStopped* stop = episodes_[index].game().stop())
            throw RunStopped("environment " + std::to_string(index), *stop);
}

}  // namespace whipcrack::agent
