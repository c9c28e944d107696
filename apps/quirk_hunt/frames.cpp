#include <fmt/format.h>

#include <map>

#include "hunt.hpp"
#include "quirk_hunt/oddities.hpp"
#include "search/pilot.hpp"
#include "search/quest.hpp"
#include "storage/files.hpp"

namespace whipcrack {
namespace {

constexpr int most_frames_in_a_run = 1500;

struct Sightings {
    int count = 0;
    Setup setup;  ///< Of the shortest.
    search::Keys keys;
};

/// Half of the runs get one piece of gear and one thing to hold, as random play would hardly ever find any.
Setup setup_with_kit(int seed, int level, std::mt19937& random) {
    constexpr std::array gear{"gloves", "cape", "jetpack", "spring-shoes", "spike-shoes", "mitt", "kapala", "paste"};
    constexpr std::array things{"Shotgun", "Mattock", "Bow", "Teleporter", "Web Cannon", "Rock", "Jar", "Flare", "Key"};
    Setup setup = setup_for_level(seed, level);
    if (random() % 2 == 0) return setup;
    setup.overrides.push_back({"life", "9"});
    setup.overrides.push_back({gear.at(random() % gear.size()), "1"});
    setup.overrides.push_back({"holding", things.at(random() % things.size())});
    return setup;
}

/// The pilot presses only what makes sense, and quirks lie in what does not.
void mash_keys(search::Trail& trail, std::mt19937& random) {
    constexpr std::array actions{Action::Up,     Action::Down,   Action::Down, Action::Left,
                                 Action::Right,  Action::Jump,   Action::Jump, Action::Run,
                                 Action::Attack, Action::Attack, Action::Item};
    HeldKeys keys = keys_down(trail.world());
    for (auto frames = 5 + (random() % 30); frames > 0; --frames) {
        while (random() % 2 == 0) keys ^= key_of(actions.at(random() % actions.size()));
        trail.play(random() % 50 == 0 ? keys | search::held_key::rope : keys);
    }
}

search::Keys wander(const World& start, const Content& content, std::mt19937& random) {
    search::Trail trail(content, start);
    search::Pilot pilot(trail, {}, random());
    const search::Distances distances(search::Chart(start, {}));
    while (trail.frames() < most_frames_in_a_run && trail.world().room == start.room) {
        if (pilot.move(distances, 0) != search::Pilot::Result::Settled) break;
        if (random() % 4 == 0) mash_keys(trail, random);
    }
    return trail.keys();
}

void report(const Pack& pack, const Hunt& hunt, const std::map<Oddity, Sightings>& found) {
    constexpr std::array sorts{"inside", "outran", "gained", "survived"};
    int number = 0;
    for (const auto& [oddity, sightings] : found) {
        const std::string name = fmt::format("{:03}-{}.txt", ++number, sorts.at(static_cast<std::size_t>(oddity.sort)));
        const search::Quest quest{&pack, {.setup = sightings.setup}};
        write_file(hunt.out / name, format_replay(quest.replay_of({}, sightings.keys)));
        fmt::print("{:7}  {:17} frame {:<5} {}\n", sightings.count, name, sightings.keys.size() - 1, oddity.cause);
    }
}

}  // namespace

void hunt_frames(const Pack& pack, const Hunt& hunt) {
    const Content content{&pack, {}};
    const auto world = std::make_unique_for_overwrite<World>();
    std::map<Oddity, Sightings> found;
    std::size_t frames = 0;
    for (int seed = hunt.first_seed; seed < hunt.first_seed + hunt.seeds; ++seed) {
        std::mt19937 random(static_cast<unsigned>(seed));
        const Setup setup = setup_with_kit(seed, hunt.level_for(seed, 16), random);
        start(*world, content, setup);
        OddityWatch watch(*world, content);
        search::Keys played;
        for (const HeldKeys keys : wander(*world, content, random)) {
            search::play_keys(*world, content, keys);
            if (world->stopped()) break;
            played.push_back(keys);
            for (const Oddity& oddity : watch.look()) {
                Sightings& sightings = found[oddity];
                if (++sightings.count == 1 || played.size() < sightings.keys.size())
                    sightings = {sightings.count, setup, played};
            }
        }
        frames += played.size();
    }
    report(pack, hunt, found);
    fmt::print("{} frames of {} levels\n", frames, hunt.seeds);
}

}  // namespace whipcrack
