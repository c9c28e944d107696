// Staging a scene in a few lines, and reading what happened in it.
#pragma once

#include <gtest/gtest.h>

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/store/berth.hpp"
#include "formats/replay/replay.hpp"
#include "game/world/player.hpp"
#include "game/world/run.hpp"
#include "support/packs.hpp"

namespace whipcrack {

class Play;

/// A custom level's top left corner in `.lvl` tiles, with spaces for air. The first tile is at (16, 16).
using Rows = std::vector<std::string>;

/// `script` is a replay's lines, parted by semicolons: "set life 9; 5 hold X 1; frames 30".
Replay scripted(std::string script);
Replay staged(const Rows& rows, const std::string& script);

/// Does what no tile or key can, before each frame.
using Stagehand = std::function<void(Play&, int frame)>;

/// Adds something before a frame.
Stagehand adding(Kind kind, Point at, int on_frame = 0);

/// An unarmed monster to try a rule on, however it would rather move.
struct Dummy {
    static constexpr int hit_points = 50;

    Kind kind;
    Point offset;  ///< Of its top left corner, from the player's middle.
    int from_frame = 0;
    bool enraged = false;
};
/// Adds the dummy, and puts it back in its place before every frame. A fish gets a tile of water.
Stagehand holding(const Dummy& dummy);

/// How things stood after one frame.
struct Moment {
    Run run;
    Player player;
    Entity hero;
    std::vector<Berth> entities;  ///< All but terrain, asleep or awake, oldest first.

    /// The oldest of a family, or null.
    [[nodiscard]] const Entity* find(Kind family) const;
    /// The same, but it must be there.
    [[nodiscard]] const Entity& operator[](Kind family) const;
    [[nodiscard]] const Entity* find_if(const std::function<bool(const Entity&)>& test) const;
    [[nodiscard]] int count(Kind family) const;

    // These read the oldest of a family.

    [[nodiscard]] int hit_points(Kind family) const;
    [[nodiscard]] std::string_view status(Kind family) const;
};

/// Reads one thing from a moment.
using Gauge = std::function<std::string(const Moment&)>;

/// A replay, played to its end.
class Trial {
public:
    Trial(const Pack& pack, const Replay& replay, const Stagehand& stagehand = {});

    /// Frame -1 is the start.
    [[nodiscard]] const Moment& operator[](int frame) const;
    [[nodiscard]] const Moment& last() const { return moments_.back(); }

    /// The reading at the start, then each change with its frame: "1, 0 at 12, none at 13".
    [[nodiscard]] std::string history(const Gauge& gauge) const;

private:
    std::vector<Moment> moments_;
};

Gauge hearts();
/// "standing", "walking", "ducking", "jumping", "falling" or "other".
Gauge stance();
Gauge number_of(Kind family);

// These read the oldest of a family, or "none".

Gauge hit_points(Kind family);
/// "stunned", "dead", "attacking" or "calm".
Gauge mood(Kind family);
/// Pixels to the right of the player and below him: "-16/0".
Gauge offset(Kind family);

/// Each test of this suite runs with the built-in pack, and again with the original's.
class Mechanics : public testing::TestWithParam<std::string_view> {
protected:
    void SetUp() override;
    static const Pack& pack();
    static Trial play(const Rows& rows, const std::string& script, const Stagehand& stagehand = {});
};

}  // namespace whipcrack
