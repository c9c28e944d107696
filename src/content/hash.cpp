#include "content/hash.hpp"

#include "base/fnv.hpp"

namespace whipcrack {
namespace {

/// 64-bit FNV-1a. A number is four bytes, low first; a text is its length and then its bytes.
class Hasher {
public:
    void byte(std::uint8_t value) {
        const auto letter = static_cast<char>(value);
        state_ = fnv_hash({&letter, 1}, state_);
    }

    void number(std::int64_t value) {
        for (unsigned shift = 0; shift < 32; shift += 8) {
            byte(static_cast<std::uint8_t>(static_cast<std::uint64_t>(value) >> shift));
        }
    }

    void text(std::string_view value) {
        number(std::ssize(value));
        for (const char c : value) byte(static_cast<std::uint8_t>(c));
    }

    [[nodiscard]] std::uint64_t value() const { return state_; }

private:
    std::uint64_t state_ = fnv_hash("");
};

void add_room(Hasher& hasher, std::string_view name, const RoomLayout& room) {
    hasher.text(name);
    hasher.number(room.width);
    hasher.number(room.height);
    hasher.number(std::ssize(room.things));
    for (const Placement& thing : room.things) {
        hasher.text(info(thing.kind).name);
        hasher.number(thing.x);
        hasher.number(thing.y);
        hasher.text(thing.tag);
    }
}

}  // namespace

// Everything goes in by name and what is absent is left out, so that a new row in a table changes no pack's hash.
std::uint64_t hash_rules(const Pack& pack) {
    Hasher hasher;
    for (std::size_t i = 0; i < sprite_count; ++i) {
        if (pack.silhouettes[i].empty()) continue;
        hasher.text(sprite_table[i].name);
        for (const std::uint8_t solid : pack.silhouettes[i]) hasher.byte(solid != 0 ? 1 : 0);
    }
    for (std::size_t i = 0; i < pool_count; ++i) {
        if (pack.chunks[i].empty()) continue;
        hasher.text(pool_table[i].name);
        for (const std::string& chunk : pack.chunks[i]) hasher.text(chunk);
    }
    for (std::size_t i = 0; i < room_count; ++i) {
        if (pack.rooms[i].width != 0) add_room(hasher, room_names[i], pack.rooms[i]);
    }
    return hasher.value();
}

}  // namespace whipcrack
