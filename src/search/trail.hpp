// The tree of all that a search has played, and the means to go back to any point of it.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "search/playing.hpp"

namespace whipcrack::search {

class Trail {
public:
    /// A point in the tree. The start is 0.
    using Stop = int;

    /// The content must outlive it.
    Trail(const Content& content, const World& start);
    Trail(const Trail&) = delete;
    Trail& operator=(const Trail&) = delete;
    ~Trail();

    void play(HeldKeys keys);
    /// Makes the present a point to go back to.
    Stop mark();
    void go_back(Stop stop);
    /// Goes back to the start, and forgets every other stop.
    void clear();

    [[nodiscard]] const World& world() const { return *world_; }
    /// From the start to the present.
    [[nodiscard]] int frames() const { return legs_[last_stop_].frames + static_cast<int>(since_stop_.size()); }
    [[nodiscard]] Keys keys() const;
    /// On all branches.
    [[nodiscard]] std::int64_t frames_played() const { return frames_played_; }

private:
    struct Leg {
        Stop from = 0;
        int frames = 0;  ///< From the start to its end.
        Keys keys;
        int shelf = -1;
    };
    /// Worlds are large, so only those last used are kept. The rest are played again from an earlier stop.
    struct Shelf {
        std::unique_ptr<World> world;
        Stop stop = 0;
        std::int64_t last_used = 0;
    };

    void advance(HeldKeys keys);
    void shelve(Stop stop);

    const Content* content_;
    std::unique_ptr<World> world_;
    std::vector<Leg> legs_;
    std::vector<Shelf> shelves_;
    Stop last_stop_ = 0;
    Keys since_stop_;
    std::int64_t frames_played_ = 0;
};

}  // namespace whipcrack::search
