#include "cli/bench_growth.hpp"

#include <algorithm>

#include "cli/allocations.hpp"
#include "cli/stopwatch.hpp"
#include "formats/level/level.hpp"
#include "game/world/world.hpp"
#include "session/tape.hpp"

namespace whipcrack {
namespace {

/// A pen for each of six species, all in view, above a corridor in which the player walks to and fro.
Replay crowd(std::size_t monsters, int frames) {
    constexpr std::string_view species = "nhfzyH";
    constexpr std::size_t pens = species.size();
    CustomLevel level;
    level.rows.fill(std::string(CustomLevel::width, '1'));
    for (std::size_t row = 0; row <= pens; ++row) level.rows[2 * row].replace(0, 18, 18, '0');
    for (std::size_t monster = 0; monster < monsters; ++monster)
        level.rows[2 * (monster % pens)][monster / pens] = species[monster % pens];
    level.rows[2 * pens][2] = '@';
    level.door_labels = {""};

    Replay replay{.setup = {.start = Setup::Start::Custom, .custom_level = "CROWD"},
                  .files = {{level_path("CROWD"), format_level(level)}},
                  .frames = frames};
    const auto hold = [&](Action action, int from) {
        const Button key = default_keys[static_cast<std::size_t>(action)];
        replay.input.append(from, std::array{InputEvent{InputEvent::Type::Press, key}});
        replay.input.append(from + 19, std::array{InputEvent{InputEvent::Type::Release, key}});
    };
    for (int frame = 0; frame < frames; frame += 40) {
        hold(Action::Right, frame);
        hold(Action::Left, frame + 20);
    }
    return replay;
}

/// Gives the bytes that it asked for.
std::size_t play(const Replay& replay, const Pack& pack, Stopwatch& watch) {
    const std::size_t before = allocations().bytes;
    const Content content{&pack, replay.files};
    const auto world = std::make_unique<World>();
    start(*world, content, replay.setup);
    watch.time(1, [&] {
        for (int frame = 0; frame < replay.frames; ++frame) step(*world, content, replay.input.at(frame));
    });
    return allocations().bytes - before;
}

}  // namespace

Growth measure_growth(const Pack& pack) {
    const std::array replays{crowd(10, 2000), crowd(100, 2000), crowd(10, 20000)};
    std::array<Stopwatch, 3> watches;
    std::array<std::size_t, 3> bytes{};
    for (int round = 0; round < 3; ++round)
        for (std::size_t which = 0; which < replays.size(); ++which)
            bytes[which] = play(replays[which], pack, watches[which]);
    return {watches[1].seconds() / watches[0].seconds(), watches[2].seconds() / watches[0].seconds(),
            bytes[2] - bytes[0]};
}

Seeking measure_seeking(const Pack& pack) {
    constexpr int frames = 30 * 60 * frames_per_second;
    constexpr int stride = 20'627;  // A prime, so that the leaps go both ways and land anywhere.
    Tape tape(pack, crowd(50, frames));
    tape.seek(frames);
    Seeking found;
    for (int leap = 1; leap <= 100; ++leap) {
        Stopwatch watch;
        watch.time(1, [&] { tape.seek(leap * stride % frames); });
        found.slowest_seconds = std::max(found.slowest_seconds, watch.seconds());
    }
    found.resident_bytes = platform::peak_memory_bytes();
    return found;
}

}  // namespace whipcrack
