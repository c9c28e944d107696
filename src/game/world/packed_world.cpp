#include "game/world/packed_world.hpp"

#include <cstring>
#include <span>

#include "game/world/world.hpp"

namespace whipcrack {

void PackedWorld::pack(const World& world) {
    stretches_.clear();
    bytes_.clear();
    const auto whole = std::as_bytes(std::span(&world, 1));
    std::vector<Stretch> gaps{{whole.size(), 0}};
    const auto leave_out_room = [&](const auto& list) {
        gaps.push_back({static_cast<std::size_t>(list.unused().data() - whole.data()), list.unused().size()});
    };
    leave_out_room(world.decals);
    world.entities.each_long_list(leave_out_room);
    std::ranges::sort(gaps, {}, &Stretch::offset);

    std::size_t at = 0;
    std::size_t total = 0;
    for (const Stretch& gap : gaps) {
        total += stretches_.emplace_back(Stretch{at, gap.offset - at}).length;
        at = gap.offset + gap.length;
    }
    bytes_.reserve(total);
    for (const auto& [offset, length] : stretches_)
        bytes_.insert(bytes_.end(), whole.data() + offset, whole.data() + offset + length);
}

void PackedWorld::unpack_into(World& world) const {
    const std::byte* from = bytes_.data();
    for (const auto& [offset, length] : stretches_) {
        std::memcpy(reinterpret_cast<std::byte*>(&world) + offset, from, length);
        from += length;
    }
}

}  // namespace whipcrack
