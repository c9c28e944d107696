// The lists of resources in a GameMaker 8.0 game.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace whipcrack {

struct Resource {
    std::string name;  ///< Empty where the author deleted one. Others are referred to by their place in the list.
    std::string body;  ///< All that follows the name and the version.
};

using ResourceList = std::vector<Resource>;

struct Resources {
    ResourceList sprites;
    ResourceList backgrounds;
    ResourceList scripts;
    ResourceList objects;
    ResourceList rooms;
};

/// Throws Unusable.
Resources read_resources(std::string_view block);

/// Null if there is none.
const Resource* find_resource(const ResourceList& list, std::string_view name);

}  // namespace whipcrack
