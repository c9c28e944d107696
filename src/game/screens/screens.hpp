// The state of what is shown over and between levels.
#pragma once

#include <cstdint>

#include "engine/fixed_text.hpp"

namespace whipcrack {

using Line = FixedText<64>;

struct Message {
    Line first;
    Line second;
    int frames = 0;
};

struct GameOver {
    enum class Stage : std::uint8_t { Hidden, Heading, Caption, Score };

    Stage stage = Stage::Hidden;
    int money_shown = 0;
};

struct TallyScreen {
    enum class Stage : std::int8_t { Opening, Time, Loot, Kills, Money };

    Stage stage = Stage::Opening;
    int next_x = 100;
    int next_y = 83;
    int money_shown = 0;
    bool hurried = false;
    bool any_loot = false;
    bool any_kills = false;
};

struct Screens {
    Message message;
    GameOver game_over;
    TallyScreen tally;
    bool shows_hud = false;
    bool paused = false;
    bool music_on = true;
};

}  // namespace whipcrack
