#include "lab/route/trail.hpp"

#include <ranges>

#include "game/game.hpp"
#include "game/world/run_stopped.hpp"
#include "game/world/world.hpp"

namespace whipcrack {
namespace {

constexpr std::size_t most_shelves = 256;

using KeyChanges = FixedVector<InputEvent, std::tuple_size_v<KeyBindings>>;

KeyChanges key_changes(const KeyBindings& buttons, HeldKeys before, HeldKeys after) {
    KeyChanges events;
    for (std::size_t action = 0; action < buttons.size(); ++action) {
        const HeldKeys key = key_of(static_cast<Action>(action));
        if (((before ^ after) & key) != 0)
            events.push_back(
                {(after & key) != 0 ? InputEvent::Type::Press : InputEvent::Type::Release, buttons[action]});
    }
    return events;
}

}  // namespace

Trail::Trail(const Content& content, const Setup& setup)
    : content_(&content), world_(std::make_unique_for_overwrite<World>()), legs_(1) {
    start(*world_, content, setup);
    throw_if_stopped(*world_);
    shelve(0);
}

Trail::~Trail() = default;

void Trail::advance(HeldKeys keys) {
    const KeyChanges events = key_changes(world_->keys, std::exchange(held_, keys), keys);
    step(*world_, *content_, {events.begin(), events.end()});
    ++frames_played_;
}

void Trail::play(HeldKeys keys) {
    advance(keys);
    since_stop_.push_back(keys);
}

Trail::Stop Trail::mark() {
    if (since_stop_.empty()) return last_stop_;
    legs_.push_back({last_stop_, frames(), since_stop_});
    since_stop_.clear();
    last_stop_ = static_cast<Stop>(legs_.size() - 1);
    shelve(last_stop_);
    return last_stop_;
}

void Trail::shelve(Stop stop) {
    Shelf* shelf = nullptr;
    if (shelves_.size() < most_shelves) {
        shelf = &shelves_.emplace_back(Shelf{std::make_unique_for_overwrite<World>()});
    } else {
        // The first keeps the start.
        shelf = &*std::ranges::min_element(shelves_.begin() + 1, shelves_.end(), {}, &Shelf::last_used);
        legs_[shelf->stop].shelf = -1;
    }
    *shelf->world = *world_;
    shelf->stop = stop;
    shelf->last_used = frames_played_;
    legs_[stop].shelf = static_cast<int>(shelf - shelves_.data());
}

void Trail::go_back(Stop stop) {
    std::vector<Stop> lost;
    Stop kept = stop;
    for (; legs_[kept].shelf < 0; kept = legs_[kept].from) lost.push_back(kept);
    Shelf& shelf = shelves_[legs_[kept].shelf];
    shelf.last_used = frames_played_;
    *world_ = *shelf.world;
    held_ = kept == 0 ? 0 : legs_[kept].keys.back();
    for (std::size_t left = lost.size(); left-- > 0;) {
        for (const HeldKeys keys : legs_[lost[left]].keys) advance(keys);
        // Some on the way too, for the branches nearby.
        if (left == 0 || left == 2 || left == 8) shelve(lost[left]);
    }
    last_stop_ = stop;
    since_stop_.clear();
}

void Trail::clear() {
    go_back(0);
    legs_.resize(1);
    shelves_.resize(1);
}

Timeline Trail::input() const {
    std::vector<HeldKeys> backwards(since_stop_.rbegin(), since_stop_.rend());
    for (Stop stop = last_stop_; stop != 0; stop = legs_[stop].from)
        backwards.insert(backwards.end(), legs_[stop].keys.rbegin(), legs_[stop].keys.rend());
    Timeline input;
    HeldKeys before = 0;
    int frame = 0;
    for (const HeldKeys keys : std::views::reverse(backwards)) {
        const KeyChanges events = key_changes(world_->keys, std::exchange(before, keys), keys);
        input.append(frame++, {events.begin(), events.end()});
    }
    return input;
}

}  // namespace whipcrack
