// Playing a Session by holding buttons.
#pragma once

#include <memory>
#include <optional>

#include "session/session.hpp"

namespace whipcrack::agent {

/// One bit for each of `held_actions`, from the lowest.
using Held = std::uint16_t;
inline constexpr std::array held_actions{Action::Up,   Action::Down,   Action::Left, Action::Right,
                                         Action::Jump, Action::Attack, Action::Item, Action::Run,
                                         Action::Bomb, Action::Rope,   Action::Pay};

/// Where runs start, but for the seed and the level's number.
struct Opening {
    std::shared_ptr<const Content> content;
    std::string custom_level;  ///< Empty for a generated level.
    std::vector<Override> overrides;

    /// Throws BadInput.
    [[nodiscard]] Setup setup(std::int32_t seed, int level) const;
};

/// SplitMix64. Users' experiments depend on its numbers, so they must not change.
std::uint64_t next_in_stream(std::uint64_t& state);

// Each of these plays on, unless the game has quit. A frame that cannot be played exactly is taken back, and they throw
// RunStopped from then on.

void play(Session& game, Input input);
/// With `reroll`, chance goes another way from this frame on, which that number alone decides.
void hold(Session& game, Held buttons, std::optional<std::int32_t> reroll = {});

/// Plays a replay's input from the next frame, until `frames` have been played in all.
void follow(Session& game, const Timeline& input, int frames);

/// He is in a level, and on his way out through a door.
bool is_leaving_level(const World& world);
/// The same, or else he was hurt a moment before and dies there.
bool is_in_doorway(const World& world);

}  // namespace whipcrack::agent
