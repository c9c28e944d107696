#include "game/world/packed_world.hpp"

#include <cstring>
#include <span>

#include "game/world/world.hpp"

namespace whipcrack {

void PackedWorld::pack(const World& world) {
    stretches_.clear();
    roomy_lists_.clear();
    bytes_.clear();
    const auto whole = std::as_bytes(std::span(&world, 1));
    std::vector<Stretch> gaps{{whole.size(), 0}};
    const auto leave_out_room = [&](const auto& list) {
        gaps.push_back({static_cast<std::size_t>(list.unused().data() - whole.data()), list.unused().size()});
    };
    leave_out_room(world.decals);
    world.entities.each_long_list(leave_out_room);
    std::size_t total = 0;
    auto& entities = const_cast<Entities&>(world.entities);  // It is only read.
    entities.each_roomy_list([&](const auto& list) {
        gaps.push_back(
            {static_cast<std::size_t>(reinterpret_cast<const std::byte*>(&list) - whole.data()), sizeof list});
        roomy_lists_.push_back({list.scale(), list.size()});
        total += std::span(list).size_bytes();
    });
    std::ranges::sort(gaps, {}, &Stretch::offset);

    std::size_t at = 0;
    for (const Stretch& gap : gaps) {
        total += stretches_.emplace_back(Stretch{at, gap.offset - at}).length;
        at = gap.offset + gap.length;
    }
    bytes_.reserve(total);
    const auto append = [&](std::span<const std::byte> part) { bytes_.insert(bytes_.end(), part.begin(), part.end()); };
    for (const auto& [offset, length] : stretches_) append(whole.subspan(offset, length));
    entities.each_roomy_list([&](const auto& list) { append(std::as_bytes(std::span(list))); });
}

void PackedWorld::unpack_into(World& world) const {
    const std::byte* from = bytes_.data();
    const auto fill = [&](std::span<std::byte> part) {
        std::memcpy(part.data(), from, part.size());
        from += part.size();
    };
    const auto whole = std::as_writable_bytes(std::span(&world, 1));
    for (const auto& [offset, length] : stretches_) fill(whole.subspan(offset, length));
    const List* packed = roomy_lists_.data();
    world.entities.each_roomy_list([&](auto& list) {
        list.clear();
        list.set_scale(packed->scale);
        list.resize(packed++->size);
        fill(std::as_writable_bytes(std::span(list)));
    });
}

}  // namespace whipcrack
