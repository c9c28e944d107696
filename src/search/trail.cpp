#include "search/trail.hpp"

namespace whipcrack::search {
namespace {

constexpr std::size_t most_shelves = 256;

}  // namespace

Trail::Trail(const Content& content, const World& start)
    : content_(&content), world_(std::make_unique<World>(start)), legs_(1) {
    shelve(0);
}

Trail::~Trail() = default;

void Trail::advance(HeldKeys keys) {
    play_keys(*world_, *content_, keys);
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

Keys Trail::keys() const {
    Keys backwards(since_stop_.rbegin(), since_stop_.rend());
    for (Stop stop = last_stop_; stop != 0; stop = legs_[stop].from)
        backwards.insert(backwards.end(), legs_[stop].keys.rbegin(), legs_[stop].keys.rend());
    return {backwards.rbegin(), backwards.rend()};
}

}  // namespace whipcrack::search
