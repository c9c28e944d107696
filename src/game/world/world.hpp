// The whole state of a game as one value. A copy is a save state.
#pragma once

#include <optional>

#include "catalog/kind.hpp"
#include "catalog/sound.hpp"
#include "content/rooms.hpp"
#include "engine/input/buttons.hpp"
#include "engine/math/random.hpp"
#include "engine/store/entities.hpp"
#include "engine/store/view.hpp"
#include "game/world/career.hpp"
#include "game/world/deeds.hpp"
#include "game/world/level.hpp"
#include "game/world/player.hpp"
#include "game/world/run.hpp"
#include "game/world/screens.hpp"
#include "game/world/setup.hpp"
#include "game/world/statistics.hpp"
#include "game/world/win.hpp"

namespace whipcrack {

/// Some 23 days. Not far past it, the clock and the depth of an endless fall would outgrow their numbers.
inline constexpr int most_frames_played = 60'000'000;

struct World {
    // Compiled with the rules, so that a copy is fast in code that is not optimised.
    World();
    World(const World& other);
    World& operator=(const World& other);
    ~World();

    Settings settings;
    KeyBindings keys = default_keys;
    Buttons buttons;
    Random random;
    std::optional<std::int32_t> race_seed;

    Room room = Room::None;
    Room next_room = Room::None;
    bool quitting = false;
    int room_width = 0;
    int room_height = 0;
    View view;
    int frames_played = 0;
    bool quit = false;
    bool lost_a_decal = false;
    bool in_original_editor = false;

    Character character = Character::Spelunker;
    Career career;
    Run run;
    std::optional<Win> win;  ///< The latest since `start`.
    Level level;
    CustomLevels custom;
    Player player;
    Screens screens;
    Statistics statistics;  ///< Since `start`.
    Deeds deeds;            ///< Likewise.
    HighScores high_scores{};

    FixedVector<SoundEvent, 128> sounds;
    FixedVector<Decal, 2048> decals;
    Berth spare;  ///< Stands in for an entity that there is no room for.
    Entities entities;

    [[nodiscard]] Box area() const { return {0, 0, room_width, room_height}; }
    [[nodiscard]] bool overflowed() const { return lost_a_decal || entities.overflowed(); }
    /// It has met what it cannot play as the original does.
    [[nodiscard]] bool stopped() const {
        return overflowed() || in_original_editor || frames_played > most_frames_played;
    }
    /// A level of any sort, as against a menu or the tally.
    [[nodiscard]] bool in_level() const {
        return in_generated_level() || room == Room::LoadLevel || room == Room::Tutorial;
    }
    [[nodiscard]] bool in_generated_level() const {
        return room == Room::Level || room == Room::IceLevel || room == Room::LakeLevel || room == Room::Olmec;
    }
    [[nodiscard]] bool in_challenge() const { return room == Room::Sun || room == Room::Moon || room == Room::Stars; }
    [[nodiscard]] const Entity& hero() const { return entities[player.body]; }
};

}  // namespace whipcrack
