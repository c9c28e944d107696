#include "formats/digest/digest.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/fnv.hpp"
#include "game/monsters/monster.hpp"
#include "game/world/census.hpp"

namespace whipcrack {
namespace {

using ThingLine = FixedText<128>;

ThingLine line_of(const Body& body, int frame, int hit_points) {
    return {info(body.kind).name,
            " ",
            info(body.sprite).name,
            " ",
            rounded(body.x * 64),
            " ",
            rounded(body.y * 64),
            " ",
            frame,
            " ",
            hit_points};
}

template <class Action>
void each_thing(const World& world, Action action) {
    for (const Body& block : world.entities.terrain().all())
        if (!block.destroyed) action(line_of(block, 0, 0).view(), 1U);
    each_entity(world, [&](const Entity& entity, std::uint32_t head_count) {
        if (!entity.visible || entity.sprite == Sprite::None) return;
        const int frame = frame_of(info(entity.sprite), floored(entity.image));
        action(line_of(entity, frame, entity.is(Kind::Monster) ? as<Monster>(entity).hit_points : 0).view(),
               head_count);
    });
}

/// FNV-1a, folded so that nearly equal lines cannot cancel in a sum.
std::uint32_t hash_of(std::string_view line) {
    const std::uint64_t hash = fnv_hash(line);
    return static_cast<std::uint32_t>(((hash ^ (hash >> 32)) * 0x9e3779b97f4a7c15) >> 32);
}

}  // namespace

std::string digest_line(const World& world, int frame) {
    std::uint32_t count = 0;
    std::uint32_t sum = 0;
    each_thing(world, [&](std::string_view line, std::uint32_t times) {
        count += times;
        sum += times * hash_of(line);
    });
    const Run& run = world.run;
    return fmt::format("{} {} {:08x} {} {} {} {} {} {} {} {:08x}", frame,
                       room_names[static_cast<std::size_t>(world.room)], world.random.state(), world.view.x,
                       world.view.y, run.life, run.bombs, run.ropes, run.money, count, sum);
}

std::vector<std::string> thing_lines(const World& world) {
    std::vector<std::string> lines;
    each_thing(world, [&](std::string_view line, std::uint32_t times) {
        lines.insert(lines.end(), times, std::string(line));
    });
    std::ranges::sort(lines);
    return lines;
}

}  // namespace whipcrack
