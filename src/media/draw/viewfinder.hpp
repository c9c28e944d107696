// Which things can be on the screen.
#pragma once

#include "catalog/kind.hpp"
#include "content/rooms.hpp"
#include "engine/store/geometry.hpp"

namespace whipcrack {

class Viewfinder {
public:
    explicit Viewfinder(const Box& seen)
        : seen_(seen),
          edges_(__builtin_convertvector(FourInts{seen.left, seen.top, -seen.right, -seen.bottom}, FourFloats)) {}

    /// With what it wears or trails.
    [[nodiscard, gnu::always_inline]] bool may_show(const Entity& entity) const {
        const Pose& pose = entity.drawn;
        const FourFloats at{pose.at_x, pose.at_y, -pose.at_x, -pose.at_y};
        const float reach = reaches[index_of(pose.sprite)];
        return !any_lane(at + (entity.kind == Kind::Megamouth ? reach + 56 : reach) < edges_);
    }

    [[nodiscard, gnu::always_inline]] bool may_show(const Decal& decal) const {
        return decal.y <= seen_.bottom && decal.y + decal.height > seen_.top && decal.x <= seen_.right &&
               decal.x + decal.width > seen_.left;
    }

private:
    using FourFloats = float __attribute__((vector_size(16)));

    /// By sprite. With none, it is nowhere near.
    static constexpr auto reaches = [] {
        std::array<float, most_sprites> table{};
        table.fill(-1e9F);
        for (std::size_t index = 0; index < sprite_count; ++index)
            table[index] = static_cast<float>(std::max(sprite_table[index].width, sprite_table[index].height) + 9);
        return table;
    }();

    Box seen_;
    FourFloats edges_;
};

}  // namespace whipcrack
