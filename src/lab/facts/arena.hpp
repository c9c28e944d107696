// A bare floor on which one attack is tried on one target.
#pragma once

#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "game/core/play.hpp"

namespace whipcrack {

enum class Delivery : std::uint8_t { Swing, WindUp, Drop, Shot, Blast, Warp, Hazard };

struct Attack {
    std::string_view name;
    Delivery delivery;
    Kind striker;  ///< The family that must touch the target.
    Kind holding = Kind::None;
    int frames_watched = 20;  ///< From the first touch.
    int frames_pressed = 1;
    bool spike_shoes = false;
};

/// Where the target is held, to his right, until the attack reaches it.
struct Spot {
    int gap = 0;  ///< From his middle to its near edge, or to its middle if he lands on it.
    int lift = 0;
    bool from_ledge = false;  ///< He stands a tile higher.
    bool angry = false;       ///< For a Shopkeeper.
};

/// The target and the player after one frame.
struct Sample {
    Point at;
    Real vy;
    int hit_points = 0;
    std::string_view status;
    bool gone = false;
    bool melted = false;
    bool he_is_paid = false;
    bool he_is_hurt = false;
    bool he_is_dead = false;
};

/// The same frames, from the first touch on, with the attack and without it.
struct AttackTrial {
    std::vector<Sample> attacked;
    std::vector<Sample> left_alone;
};

class Arena {
public:
    explicit Arena(const Pack& pack);

    /// The empty arena, as the player stands in it.
    Play fresh();

    /// Nothing if the attack misses.
    std::optional<AttackTrial> run(const Attack& attack, Kind target, const Spot& spot);

private:
    Content content_;
    std::unique_ptr<World> empty_;
    std::unique_ptr<World> world_;
};

}  // namespace whipcrack
