// A guess at how many frames a fast player needs from each place to the goal.
#pragma once

#include <vector>

#include "search/chart.hpp"

namespace whipcrack::search {

class Times {
public:
    explicit Times(const Chart& chart);

    [[nodiscard]] float from(int tile) const { return at(tile).frames; }
    /// To the pixel, and minding which way the player is moving.
    [[nodiscard]] float from(const Entity& hero) const;

    /// The neighbour that is on the way. A goal's is itself.
    [[nodiscard]] int after(int tile) const { return tile + at(tile).onward; }
    [[nodiscard]] int height(int tile) const { return at(tile).height; }
    [[nodiscard]] bool has(int tile, int mark) const { return (at(tile).marks & mark) != 0; }

private:
    struct Place {
        float frames = 30'000;
        std::int8_t onward = 0;
        std::uint8_t height = 0;
        std::uint8_t marks = 0;
    };

    [[nodiscard]] const Place& at(int tile) const {
        return places_[static_cast<std::size_t>(std::clamp(tile, 0, tile_count - 1))];
    }

    std::vector<Place> places_;
};

}  // namespace whipcrack::search
