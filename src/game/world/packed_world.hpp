// A World in under half of the bytes that it uses, for keeping many.
#pragma once

#include <cstddef>
#include <vector>

#include "engine/store/differences.hpp"

namespace whipcrack {

struct World;

class PackedWorld {
public:
    explicit PackedWorld(const World& world) { pack(world); }

    /// Becomes a copy of another world, in the memory that it has.
    void pack(const World& world);

    /// Makes `world`, whatever it held, a copy of the one that was packed.
    void unpack_into(World& world) const;

    [[nodiscard]] std::size_t size() const {
        return bytes_.size() + std::span(stretches_).size_bytes() + std::span(roomy_lists_).size_bytes();
    }

private:
    struct Stretch {
        std::size_t offset;
        std::size_t length;
    };

    struct List {
        std::size_t scale;
        std::size_t size;
    };

    std::vector<Stretch> stretches_;
    std::vector<List> roomy_lists_;  ///< Their items follow the stretches.
    Differences bytes_;
};

}  // namespace whipcrack
