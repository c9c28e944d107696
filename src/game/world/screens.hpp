// The state of what is shown over and between levels.
#pragma once

#include <algorithm>
#include <cstdint>

#include "base/fixed_text.hpp"
#include "content/rooms.hpp"
#include "engine/math/real.hpp"

namespace whipcrack {

using Line = FixedText<80>;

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

/// The Tunnel Man, between areas.
struct Appeal {
    enum class Stage : std::uint8_t { Waiting, Greeting, Asking, Thanking, Sulking, Digging };
    Stage stage = Stage::Waiting;
    int gift = 0;
    int frames_held = 0;  ///< Of up, or below 0 of down.
};

/// A black veil over the screen.
struct Fade {
    Real level;
    bool lifting = false;
    bool falling = false;

    /// Each of these moves it a tenth, and says whether it had already arrived.
    bool lift() {
        if (level <= 0) return true;
        level -= 0.1_r;
        return false;
    }
    bool fall() {
        if (level >= 1) return true;
        level += 0.1_r;
        return false;
    }
};

/// The intro, the title, the ending and the credits: each goes through numbered pages.
struct Show {
    Fade fade;
    int page = 0;
    std::array<int, 3> lines{};  ///< The intro's.
    int money_shown = 0;
    bool page_hidden = false;
    bool scrolling = false;
    bool jolts_next = false;
};

struct ChallengeScreen {
    static constexpr int best_score = 99;

    int countdown = 3;
    int score = 0;
    int seconds_left = 60;
    bool is_record = false;

    void add_point() { score = std::min(score + 1, best_score); }
};

struct LevelMenu {
    static constexpr int rows = 10;

    bool open = false;
    FixedText<255> typed;
    std::array<FixedText<56>, rows> names;
    int page = 1;
    int pages = 0;
    int frames_complaining = 0;
};

struct Screens {
    Message message;
    GameOver game_over;
    TallyScreen tally;
    Appeal appeal;
    Show show;
    ChallengeScreen challenge;
    LevelMenu menu;
    Room came_from = Room::None;  ///< Decides where he appears at the title and the high scores.
    bool can_pause = true;
    bool shows_hud = false;
    bool paused = false;
    bool music_on = true;
};

}  // namespace whipcrack
