// Where an entity is, to the pixel.
#pragma once

#include "engine/collision/silhouettes.hpp"
#include "engine/store/geometry.hpp"

namespace whipcrack {

/// If so, its box is all that there is to know of its Coverage.
inline bool fills_its_box(const Entity& entity) {
    return sprite_tables.fills_its_box[index_of(entity.sprite)] && !entity.is_distorted() &&
           are_whole(entity.position());
}

/// The pixels that an entity covers in one image of its animation.
class Coverage {
public:
    Coverage(const Entity& entity, int image, const Silhouettes& silhouettes);

    [[nodiscard]] bool covers_any_of(const Box& area) const;
    [[nodiscard]] bool touches(const Coverage& other) const;

    /// For a line one pixel thick, upright or level.
    [[nodiscard]] bool crosses(const Box& line) const;

private:
    [[nodiscard]] bool covers(int x, int y) const;
    [[nodiscard]] bool any_covered(const Box& area) const;

    const Entity* entity_;
    const SpriteInfo* sprite_;
    const std::uint8_t* silhouette_ = nullptr;
    int x_;
    int y_;
    bool is_upright_;  ///< At most mirrored.
    SineCosine turn_;
    Box box_;
    Box outline_;  ///< In the sprite's own pixels.
    Box reach_;    ///< It covers nothing outside this.
};

}  // namespace whipcrack
