// The ways to begin a run. Each may throw BadInput.
#pragma once

#include <ctime>

#include "shell/run/plan.hpp"

namespace whipcrack {

class Shell;

GameFiles folder_levels(const Shell& shell);

/// A run that can reach the data folder's levels from the title.
RunPlan plan_for(Shell& shell, Setup setup, RunPlan::Purpose purpose);

/// First those of the run on top if that began in the same custom level, then `kept`, and then the data folder's.
GameFiles levels_to_go_on_to(Shell& shell, const Replay& replay, GameFiles kept = {});

/// Plays a plan whose replay is from this file, and names the file if that cannot be played to its end.
void play_from_file(Shell& shell, RunPlan plan, const std::filesystem::path& file);

/// Gives a fresh run the player's records, settings and keys, and skips its intro if it asks for that.
RunPlan prepared(Shell& shell, RunPlan plan);

void play_whole_game(Shell& shell, RunPlan::Entry entry);
/// The whole game from the title, with the levels of the run on top still in reach.
void leave_practice(Shell& shell);
/// From level 1, as practice.
void play_seed(Shell& shell, std::int32_t seed);
/// The same, with every level seeded from it.
void play_race(Shell& shell, std::int32_t seed);
/// Starts as the run on top did, which then shows as a ghost.
void race_against_replay(Shell& shell);
void play_custom_level(Shell& shell, const std::filesystem::path& file, RunPlan::Purpose purpose);
void watch_replay(Shell& shell, const std::filesystem::path& file);

/// These start the run on top again, from its first level.
void restart_on_same_seed(Shell& shell);
void restart_on_new_seed(Shell& shell);

/// The date in UTC, as a number such as 20090901, so that all players have the same one.
std::int32_t daily_seed(std::time_t now);

}  // namespace whipcrack
