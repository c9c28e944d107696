#include "game/world/world.hpp"

namespace whipcrack {

World::World() = default;
World::~World() = default;
World::World(const World& other) = default;
World& World::operator=(const World& other) = default;

}  // namespace whipcrack
