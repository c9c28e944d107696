#include "agent/batch.hpp"

#include <atomic>
#include <numeric>

#include "base/warm_up.hpp"
#include "game/world/world.hpp"

namespace whipcrack::agent {
namespace {

/// With more than this, the others push a world out of the processor's caches between its steps.
constexpr std::size_t most_kept_warm = 256;

/// Fetching it all at once beats waiting for each part in turn.
void warm(const Episode& episode) {
    warm_up(&episode, &episode + 1);
    const World& world = episode.game().world();
    warm_up(&world, world.sounds.begin());
    world.entities.warm();
}

}  // namespace

Batch::Batch(const std::shared_ptr<const Task>& task, std::size_t size, std::size_t threads, Autoreset mode, int width,
             int height)
    : task_(task), mode_(mode), episodes_(size, Episode(task)), order_(size), workers_(threads) {
    std::iota(order_.begin(), order_.end(), 0);
    while (width > 0 && renderers_.size() < threads)
        renderers_.emplace_back(*task->opening.content->pack, width, height);
}

void Batch::report_on(std::size_t thread, std::size_t index, const Report& report) {
    Episode& episode = episodes_[index];
    if (report.pixels == nullptr) episode.observe(report.symbols.at(index));
    else episode.draw(renderers_[thread], report.pixels + (index * bytes_per_picture()));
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
    workers_.run(episodes_.size(), [&](std::size_t thread, std::size_t turn) {
        const std::size_t index = order_[turn];
        Episode& episode = episodes_[index];
        if (episodes_.size() > most_kept_warm) warm(episode);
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
    });
    for (std::size_t index = 0; any_stopped && index < episodes_.size(); ++index)
        if (const RunStopped* stop = episodes_[index].game().stop())
            throw RunStopped("environment " + std::to_string(index), *stop);
}

}  // namespace whipcrack::agent
