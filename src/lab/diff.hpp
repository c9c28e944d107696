// Where two replays part.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "formats/replay/replay.hpp"

namespace whipcrack {

struct Difference {
    std::string field;
    std::string a;
    std::string b;

    bool operator==(const Difference&) const = default;
};

struct Parting {
    int frame = 0;
    std::vector<Difference> differences;  ///< The most telling first.
};

struct ReplayDiff {
    std::vector<Difference> setup;
    std::optional<Parting> input;  ///< Among the frames that both have.
    std::optional<Parting> play;   ///< One that ends before the other parts from it there.
    int frames_alike = 0;
};

ReplayDiff diff_replays(const Replay& a, const Pack& pack_of_a, const Replay& b, const Pack& pack_of_b);

}  // namespace whipcrack
