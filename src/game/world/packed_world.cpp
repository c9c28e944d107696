#include "game/world/packed_world.hpp"

#include <span>

#include "game/world/world.hpp"

namespace whipcrack {

void PackedWorld::pack(const World& world) {
    stretches_.clear();
    roomy_lists_.clear();
    const auto whole = std::as_bytes(std::span(&world, 1));
    std::vector<Stretch> gaps{{whole.size(), 0}};
    const auto leave_out_room = [&](const auto& list) {
        const auto start = static_cast<std::size_t>(list.unused().data() - whole.data());
        const std::size_t rest_of_lane = -start % sizeof(Differences::Lane);
        gaps.push_back({start + rest_of_lane, list.unused().size() - rest_of_lane});
    };
    leave_out_room(world.decals);
    world.entities.each_long_list(leave_out_room);
    auto& entities = const_cast<Entities&>(world.entities);  // It is only read.
    entities.each_roomy_list([&](const auto& list) {
        gaps.push_back(
            {static_cast<std::size_t>(reinterpret_cast<const std::byte*>(&list) - whole.data()), sizeof list});
        roomy_lists_.push_back({list.scale(), list.size()});
    });
    std::ranges::sort(gaps, {}, &Stretch::offset);

    std::vector<Differences::Record> records;
    records.reserve(1024);
    std::size_t at = 0;
    for (const Stretch& gap : gaps) {
        stretches_.push_back({at, gap.offset - at});
        Differences::cut_into_records(whole.subspan(at, gap.offset - at), records);
        at = gap.offset + gap.length;
    }
    entities.each_roomy_list([&]<class Items>(const Items& list) {
        if constexpr (std::same_as<Items, Berths::Words>)
            Berths::each_in(list, [&](Differences::Record berth) { records.push_back(berth); });
        else Differences::cut_into_records(std::as_bytes(std::span(list)), records);
    });
    bytes_.keep(records);
}

void PackedWorld::unpack_into(World& world) const {
    Differences::Reader reader(bytes_);
    const auto whole = std::as_writable_bytes(std::span(&world, 1));
    for (const auto& [offset, length] : stretches_) reader.fill(whole.subspan(offset, length));
    const List* packed = roomy_lists_.data();
    world.entities.each_roomy_list([&](auto& list) {
        list.clear();
        list.set_scale(packed->scale);
        list.resize(packed++->size);
        reader.fill(std::as_writable_bytes(std::span(list)));
    });
}

}  // namespace whipcrack
