// Plays short moves at random, leaning towards the way out.
#pragma once

#include <random>

#include "search/distances.hpp"
#include "search/trail.hpp"

namespace whipcrack::search {

class Pilot {
public:
    enum class Result : std::uint8_t { Settled, Lost, Escaped };

    /// The trail must outlive it.
    Pilot(Trail& trail, const Aim& aim, unsigned seed);

    /// Plays one move, until he has a foothold again. The more `tries` have been made here, the wilder it is.
    Result move(const Distances& distances, int tries);

private:
    int roll(int least, int most) { return least + static_cast<int>(random_() % (most - least + 1)); }
    bool chance(int percent) { return roll(0, 99) < percent; }

    [[nodiscard]] bool is_settled() const;
    [[nodiscard]] HeldKeys side_towards_goal() const;
    [[nodiscard]] bool wall_is_in_the_way() const;
    HeldKeys pick_side();

    void hold(int keys, int frames);
    void press(HeldKeys key, int others, int frames);
    void follow(int others, int frames);
    void throw_rope();
    void set_bomb();
    void use_feet();
    void come_down();

    Trail* trail_;
    const World* world_;
    const Distances* distances_ = nullptr;
    Room room_;
    Aim aim_;
    std::mt19937 random_;
    Result result_ = Result::Settled;
    int loyalty_ = 0;  ///< How often in a hundred he goes the way that the distances say.
};

}  // namespace whipcrack::search
