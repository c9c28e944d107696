#include "media/draw/smoother.hpp"

#include <cmath>

#include "game/world/world.hpp"

namespace whipcrack {

namespace {

/// Anything that goes further in a frame has jumped, and must not be seen to glide.
constexpr int longest_glide = 32;

double part_way(double from, double to, double between) {
    return std::fabs(to - from) > longest_glide ? to : from + ((to - from) * between);
}

bool is_too_full_to_copy(const World& world) { return world.entities.room() > least_room; }

}  // namespace

Smoother::Smoother() : blended_(std::make_unique_for_overwrite<World>()) {}

Smoother::~Smoother() = default;

void Smoother::note_before(const World& world) {
    poses_.clear();
    if (is_too_full_to_copy(world)) return;
    for (const Slot slot : world.entities.awake())
        poses_.push_back({world.entities[slot].serial, world.entities[slot].drawn});
    std::ranges::sort(poses_, {}, &Earlier::serial);
    view_x_ = world.view.x;
    view_y_ = world.view.y;
}

const World& Smoother::blend(const World& world, double between) {
    // NOLINTNEXTLINE(bugprone-return-const-ref-from-parameter): no world is ever a temporary
    if (poses_.empty() || is_too_full_to_copy(world)) return world;
    World& shown = *blended_ = world;
    const double view_x = part_way(view_x_, world.view.x, between);
    const double view_y = part_way(view_y_, world.view.y, between);
    shown.view.x = static_cast<int>(std::lround(view_x));
    shown.view.y = static_cast<int>(std::lround(view_y));
    // What moves with the view is rounded with it, or it would shiver.
    const auto along = [&](float from, float to, double view_error) {
        return from == to ? to : static_cast<float>(part_way(from, to, between) + view_error);
    };
    for (const Slot slot : shown.entities.awake()) {
        const std::uint32_t serial = shown.entities[slot].serial;
        const auto earlier = std::ranges::lower_bound(poses_, serial, {}, &Earlier::serial);
        if (earlier == poses_.end() || earlier->serial != serial || earlier->pose.sprite == Sprite::None) continue;
        const Pose& before = earlier->pose;
        Pose& pose = shown.entities[slot].drawn;
        pose.at_x = along(before.at_x, pose.at_x, shown.view.x - view_x);
        pose.at_y = along(before.at_y, pose.at_y, shown.view.y - view_y);
    }
    return shown;
}

}  // namespace whipcrack
