#include "game/world/packed_world.hpp"

#include <cstring>
#include <numeric>
#include <span>

#include "game/world/world.hpp"

namespace whipcrack {
namespace {

std::span<const std::byte> bytes_in(const World& world) { return std::as_bytes(std::span(&world, 1)); }

template <class Action>
void read_roomy_lists(const World& world, Action action) {
    const_cast<Entities&>(world.entities).each_roomy_list([&](const auto& list) { action(list); });
}

}  // namespace

void PackedWorld::pack(const World& world) {
    find_parts(world);
    if (packing_ == WorldPacking::Small) pack_small(world);
    else pack_quick(world);
}

void PackedWorld::find_parts(const World& world) {
    stretches_.clear();
    roomy_lists_.clear();
    const auto offset_of = [&](const void* part) {
        return static_cast<std::size_t>(static_cast<const std::byte*>(part) - bytes_in(world).data());
    };
    std::vector<Stretch> gaps{{sizeof world, 0}};
    const auto leave_out_room = [&](const auto& list) {
        const std::size_t start = offset_of(list.unused().data());
        const std::size_t rest_of_lane = -start % sizeof(Deltas::Lane);
        gaps.push_back({start + rest_of_lane, list.unused().size() - rest_of_lane});
    };
    leave_out_room(world.decals);
    world.entities.each_long_list(leave_out_room);
    read_roomy_lists(world, [&](const auto& list) {
        gaps.push_back({offset_of(&list), sizeof list});
        roomy_lists_.push_back({list.scale(), list.size()});
    });
    std::ranges::sort(gaps, {}, &Stretch::offset);
    for (std::size_t at = 0; const Stretch& gap : gaps) {
        stretches_.push_back({at, gap.offset - at});
        at = gap.offset + gap.length;
    }
}

void PackedWorld::pack_small(const World& world) {
    static_assert(Berth::size <= Deltas::most_lanes * sizeof(Deltas::Lane));
    std::vector<Deltas::Record> records;
    records.reserve(1024);
    for (const auto& [offset, length] : stretches_) {
        // Decals fill most of the first, and blocks or rosters most of the rest.
        const std::size_t item_size = offset == 0 ? sizeof(Decal) : std::lcm(sizeof(Body), sizeof(Roster));
        Deltas::cut_into_records(bytes_in(world).subspan(offset, length), item_size, records);
    }
    read_roomy_lists(world, [&]<class Items>(const Items& list) {
        if constexpr (std::same_as<Items, Berths::Words>)
            Berths::each_in(list, [&](const Entity& it) {
                records.emplace_back(reinterpret_cast<const std::byte*>(&it), it.words * Berth::word);
            });
        else Deltas::cut_into_records(std::as_bytes(std::span(list)), sizeof list[0], records);
    });
    deltas_.keep(records);
}

void PackedWorld::pack_quick(const World& world) {
    const auto each_part = [&](auto action) {
        for (const auto& [offset, length] : stretches_) action(bytes_in(world).subspan(offset, length));
        read_roomy_lists(world, [&](const auto& list) { action(std::as_bytes(std::span(list))); });
    };
    std::size_t total = 0;
    each_part([&](std::span<const std::byte> part) { total += part.size(); });
    bytes_.clear();
    bytes_.reserve(total);
    each_part([&](std::span<const std::byte> part) { bytes_.insert(bytes_.end(), part.begin(), part.end()); });
}

void PackedWorld::unpack_into(World& world) const {
    Deltas::Reader reader(deltas_);
    const std::byte* from = bytes_.data();
    const auto fill = [&](std::span<std::byte> part) {
        if (packing_ == WorldPacking::Small) return reader.fill(part);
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

std::size_t PackedWorld::size() const {
    return std::span(stretches_).size_bytes() + std::span(roomy_lists_).size_bytes() + deltas_.size() + bytes_.size();
}

}  // namespace whipcrack
