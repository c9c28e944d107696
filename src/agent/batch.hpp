// Many environments, stepped together. Each depends on nothing but its own input, so threads change no result.
#pragma once

#include <span>

#include "agent/episode.hpp"
#include "agent/symbols.hpp"
#include "platform/workers.hpp"

namespace whipcrack::agent {

/// As Gymnasium's modes.
enum class Autoreset : std::uint8_t { NextStep, SameStep, Disabled };

/// Room for what each environment shows.
struct Report {
    Symbols symbols;
    std::uint8_t* pixels = nullptr;  ///< Instead of the symbols.
    std::int64_t* info = nullptr;    ///< A row for each key, and a column for each environment.
};

struct StepResults {
    Report now;
    Report final;  ///< With SameStep, for those that ended, as they were before their reset.
    double* rewards = nullptr;
    bool* terminated = nullptr;
    bool* truncated = nullptr;
};

class Batch {
public:
    /// The width and height are those of the pixels, or 0 if it will be asked only for symbols.
    Batch(const std::shared_ptr<const Task>& task, std::size_t size, std::size_t threads, Autoreset mode, int width,
          int height);

    /// Resets those that have a choice, and reports on all.
    void reset(std::span<const std::optional<Choice>> choices, const Report& report);
    /// Unless the mode is NextStep, no episode may be over. If a game stops, all the others take their step, and
    /// then this throws RunStopped.
    void step(std::span<const Held> buttons, const StepResults& results);

    [[nodiscard]] std::vector<Episode>& episodes() { return episodes_; }
    [[nodiscard]] std::size_t bytes_per_picture() const { return renderers_.empty() ? 0 : renderers_[0].byte_count(); }
    void dismiss_threads() { workers_.dismiss(); }

private:
    void report_on(std::size_t thread, std::size_t index, const Report& report);

    std::shared_ptr<const Task> task_;
    Autoreset mode_;
    std::vector<Episode> episodes_;
    std::vector<std::size_t> order_;      ///< Like levels step together, as they use the same rules and pictures.
    std::vector<RgbRenderer> renderers_;  ///< One for each thread.
    platform::Workers workers_;
};

}  // namespace whipcrack::agent
