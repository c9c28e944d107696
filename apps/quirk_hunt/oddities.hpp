// Watches a run for frames on which the player does what should not be possible.
#pragma once

#include <string>
#include <vector>

#include "game/core/play.hpp"

namespace whipcrack {

struct Oddity {
    enum class Sort : std::uint8_t { InsideWall, Outran, Gained, Survived };

    Sort sort;
    std::string cause;  ///< The circumstances, with no numbers, so that like cases read alike.

    auto operator<=>(const Oddity&) const = default;
};

/// It knows nothing of the rules' reasons, so it also reports what they mean to happen, such as a teleport.
class OddityWatch {
public:
    /// Both must outlive it. It changes nothing in the world.
    OddityWatch(World& world, const Content& content);

    /// Call it after every frame. What lasts is reported on its first frame only.
    std::vector<Oddity> look();

private:
    struct Glimpse {
        Point at;
        Point velocity;
        Player player;
        Run run;
        Kind held = Kind::None;
        Kind wall = Kind::None;  ///< That the player is deep in.
        int bombs = 0;           ///< In the bag and in hand.
        int ropes = 0;
    };

    Glimpse glimpse();
    void note(Oddity::Sort sort, std::string cause) { seen_.push_back({sort, std::move(cause)}); }
    [[nodiscard]] bool heard(Sound sound) const;
    [[nodiscard]] std::string bearing() const;
    void look_at_walls();
    void look_at_motion();
    void look_at_supplies();
    void look_at_hands();
    void look_at_fall();
    void look_at_perils();

    Play play_;
    Glimpse before_;
    Glimpse now_;
    Kind stowed_ = Kind::None;  ///< What the item key has put away.
    Real fall_began_at_;
    int frames_in_peril_ = 0;
    std::vector<Oddity> seen_;
};

}  // namespace whipcrack
