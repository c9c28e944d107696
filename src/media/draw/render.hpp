#pragma once

#include "content/pack.hpp"
#include "engine/math/box.hpp"

namespace whipcrack {

struct ControlNames;
struct World;

inline constexpr int screen_width = 320;
inline constexpr int screen_height = 240;
inline constexpr Box whole_screen{0, 0, screen_width - 1, screen_height - 1};

/// Makes `screen` the opaque 320x240 picture of the world. It allocates only if `screen` is not that size yet.
void render(const World& world, const Pack& pack, Picture& screen);
/// Its hints name these controls, and not the world's own keys.
void render(const World& world, const Pack& pack, Picture& screen, const ControlNames& names);

}  // namespace whipcrack
