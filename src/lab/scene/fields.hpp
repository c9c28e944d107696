// The names by which a scene reads the world.
#pragma once

#include <string_view>

#include "game/world/world.hpp"
#include "lab/scene/sight.hpp"

namespace whipcrack {

using EntityField = std::function<Value(const Sight&, const Entity&)>;
using WorldField = Value (*)(const World&);

/// These give null for an unknown name. A group is `player`, `level`, `game` or `stats`.
EntityField entity_field(std::string_view name);
Term world_field(std::string_view group, std::string_view name);

/// Of a known field. With no group, it is one of any entity.
Nature nature_of(std::string_view group, std::string_view name);

/// Of a group, or with no group those of any entity.
std::vector<std::string_view> field_names(std::string_view group = {});

std::optional<Cause> cause_named(std::string_view name);

/// Its place in KeyBindings.
std::optional<std::size_t> action_named(std::string_view name);
/// A complaint that lists the actions.
std::string no_such_action(std::string_view what, std::string_view name);

/// A paragraph for each group.
std::string list_fields();

}  // namespace whipcrack
