// Finding seeds by what a level holds.
#pragma once

#include <functional>
#include <vector>

#include "content/pack.hpp"
#include "game/world/setup.hpp"

namespace whipcrack {
struct World;
}

namespace whipcrack::search {

struct Wish {
    int level = 1;
    /// Asked of the level as it begins, by several threads at once.
    std::function<bool(const World&)> holds;
    Settings settings;
};

/// Those that fulfil it, in order, of `count` seeds from `first` on. Their caves are those of `setup_for_level`.
std::vector<std::int32_t> find_seeds(const Pack& pack, const Wish& wish, std::int64_t first, int count,
                                     std::size_t threads);

}  // namespace whipcrack::search
