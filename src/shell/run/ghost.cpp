#include "shell/run/ghost.hpp"

#include <fmt/format.h>

#include "search/beam.hpp"
#include "session/session.hpp"

namespace whipcrack {
namespace {

bool shows_ghosts(const World& world) { return world.in_level() && world.player.present; }

std::string caves_of(const World& world) {
    if (world.room == Room::LoadLevel) return std::string(world.custom.name.view());
    std::string name =
        fmt::format("{} {} {}", static_cast<int>(world.run.area), world.level.exit_x, world.level.exit_y);
    for (const auto& row : world.level.plan.rows)
        for (const Role role : row) name += static_cast<char>('a' + static_cast<int>(role));
    return name;
}

std::size_t frames_into_level(const World& world) {
    return static_cast<std::size_t>(world.run.level_ticks / ticks_per_frame);
}

}  // namespace

void GhostRunner::note(const World& world, Track& track) {
    if (frames_into_level(world) >= track.size())
        track.resize(frames_into_level(world) + 1, {world.hero().drawn, world.hero().scale_x < 0});
}

void GhostRunner::learn(const Pack& pack, const Replay& replay) {
    std::map<std::string, Track> found;
    for (Session run(pack, replay); run.frames_played() < replay.frames && !run.has_quit();) {
        run.advance(replay.input.at(run.frames_played()));
        if (shows_ghosts(run.world())) note(run.world(), found[caves_of(run.world())]);
    }
    tracks_.merge(found);
}

void GhostRunner::learn_from_machine(const World& world, const Content& content) {
    constexpr int most_frames_tried = 120'000;
    if (!shows_ghosts(world) || world.room == Room::Olmec || tracks_.contains(caves_of(world))) return;
    Track& track = tracks_[caves_of(world)];
    int tried = 0;
    const std::vector<search::Keys> ways =
        search::find_ways(world, content, {}, {.width = 24, .seed = 1, .prices = {25, 20, 10}},
                          [&](int frames) { return (tried += frames) < most_frames_tried; });
    if (ways.empty()) return;
    const auto copy = std::make_unique<World>(world);
    for (const HeldKeys keys : ways.front()) {
        note(*copy, track);
        search::play_keys(*copy, content, keys);
    }
}

void GhostRunner::draw(const World& world, Canvas& canvas) const {
    const auto track = shows_ghosts(world) && !tracks_.empty() ? tracks_.find(caves_of(world)) : tracks_.end();
    if (track == tracks_.end() || frames_into_level(world) >= track->second.size() || world.screens.paused) return;
    const auto& [pose, mirrored] = track->second[frames_into_level(world)];
    if (pose.sprite == Sprite::None) return;
    canvas.sprite(pose.sprite, pose.image, pose.x() - world.view.x, pose.y() - world.view.y,
                  {.mirrored = mirrored, .tint = rgb(160, 224, 255), .opacity = 0.55});
}

}  // namespace whipcrack
