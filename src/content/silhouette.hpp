// Makes a sprite's entry in Silhouettes. Only pixels inside the sprite's box can collide, so only they are kept.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "content/pack.hpp"

namespace whipcrack {

/// `masks` holds the silhouettes side by side, light where solid.
std::vector<std::uint8_t> silhouettes_from_masks(const SpriteInfo& sprite, const Picture& masks);

/// Solid wherever the frame is not clear. A sprite with one silhouette gets all its frames laid over each other.
std::vector<std::uint8_t> silhouettes_from_frames(const SpriteInfo& sprite, std::span<const Picture> frames);

std::vector<std::uint8_t> silhouettes_from_box(const SpriteInfo& sprite);

}  // namespace whipcrack
