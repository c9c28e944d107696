// Where the best times and runs of one sort of game are kept.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>

#include "formats/replay/replay.hpp"
#include "formats/save/bests.hpp"

namespace whipcrack {

/// All of these throw BadInput, and never write over a file that they cannot read.
class Board {
public:
    /// `name` is fit to be part of a file's.
    Board(const std::filesystem::path& data, std::string name) : folder_(data / "bests"), name_(std::move(name)) {}

    [[nodiscard]] Bests read() const;
    /// It reads them afresh first, as another game may have played since.
    Bests change(const std::function<void(Bests&)>& change) const;

    /// Takes whatever is better of another's. Doing it twice adds nothing.
    void merge(const Board& other) const;

    [[nodiscard]] std::optional<Replay> best_run(std::string_view category) const;
    void keep_run(std::string_view category, const Replay& run) const;

    [[nodiscard]] std::filesystem::path run_file(std::string_view category) const;

private:
    [[nodiscard]] std::filesystem::path times_file() const { return folder_ / (name_ + ".times"); }

    std::filesystem::path folder_;
    std::string name_;
};

}  // namespace whipcrack
