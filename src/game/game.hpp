// The only ways into a World. It is large: keep it on the heap, with game/world.hpp for its definition.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "catalog/sound.hpp"
#include "engine/input/input.hpp"
#include "game/world/content.hpp"
#include "game/world/setup.hpp"
#include "game/world/win.hpp"

namespace whipcrack {

struct Blame;
struct FileUse;
struct World;

inline constexpr int frames_per_second = 30;

/// Real time. The game's own clock runs slower.
constexpr int milliseconds_in(int frames) { return static_cast<int>(std::int64_t{frames} * 1000 / frames_per_second); }

/// Makes `world`, whatever it held, frame -1 of a run. `setup` must be free of problems (see game/setup.hpp).
void start(World& world, const Content& content, const Setup& setup, FileUse* file_use = nullptr);

/// Plays one frame. Both of these add to `file_use` the files that mattered.
void step(World& world, const Content& content, Input input, FileUse* file_use = nullptr);

/// Why the last frame was not the original's, or nothing if it was. After such a frame `step` does nothing more.
std::optional<std::string> stop_reason(const World& world);

/// Whether a press on the next frame would open the original's level editor, the one screen of its that we lack.
bool opens_original_editor(const World& world, Button button);

/// How a run stands.
struct Summary {
    std::string_view room;
    int level = 0;
    int life = 0;
    int bombs = 0;
    int ropes = 0;
    int money = 0;
    int kills = 0;
    int damsels_saved = 0;
    int milliseconds = 0;  ///< By the game's own clock.
    bool dead = false;
    bool paused = false;
    bool quit = false;        ///< The game has ended, and `step` does nothing more.
    bool overflowed = false;  ///< The world ran out of room for things, and has stopped.
    std::optional<Win> win;   ///< The latest since `start`.
};
Summary summary(const World& world);

/// Such as "Spikes" or "Bat", or "Surrender" for giving up. It means nothing while the player has hearts.
std::string_view cause_of_death(const World& world);
std::string_view cause_of_death(const Blame& blame);

/// What the last frame started and stopped.
std::span<const SoundEvent> sounds(const World& world);

}  // namespace whipcrack
