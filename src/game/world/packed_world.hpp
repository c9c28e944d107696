// A World without its unused room, for keeping many.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "engine/store/deltas.hpp"

namespace whipcrack {

struct World;

enum class WorldPacking : std::uint8_t {
    Small,
    Quick,  ///< Over twice the size, for one that is soon unpacked and dropped.
};

class PackedWorld {
public:
    explicit PackedWorld(const World& world, WorldPacking packing = WorldPacking::Small) : packing_(packing) {
        pack(world);
    }

    /// Becomes a copy of another world, in the memory that it has.
    void pack(const World& world);

    /// Makes `world`, whatever it held, a copy of the one that was packed.
    void unpack_into(World& world) const;

    [[nodiscard]] std::size_t size() const;

private:
    struct Stretch {
        std::size_t offset;
        std::size_t length;
    };

    struct List {
        std::size_t scale;
        std::size_t size;
    };

    void find_parts(const World& world);
    void pack_small(const World& world);
    void pack_quick(const World& world);

    WorldPacking packing_;
    std::vector<Stretch> stretches_;
    std::vector<List> roomy_lists_;  ///< Their items follow the stretches.
    // One of these is empty.
    Deltas deltas_;
    std::vector<std::byte> bytes_;
};

}  // namespace whipcrack
