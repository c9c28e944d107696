#pragma once

#include <functional>
#include <map>
#include <string>

#include "content/pack.hpp"

namespace whipcrack {

/// Files that the game can see, by a path such as `levels/x.lvl`. The bytes are as the original would read them.
using GameFiles = std::map<std::string, std::string, std::less<>>;

/// All that a run reads and never changes.
struct Content {
    const Pack* pack = nullptr;
    GameFiles files;
};

}  // namespace whipcrack
