// What a search is to do: where it may start, and where it must end.
#pragma once

#include <map>
#include <memory>

#include "formats/replay/replay.hpp"
#include "game/world/packed_world.hpp"
#include "search/chart.hpp"
#include "search/playing.hpp"

namespace whipcrack::search {

/// A run that follows the given replay for a while, and then keys of its own.
struct Branch {
    int frames_kept = 0;
    Keys keys;
    std::shared_ptr<const PackedWorld> world;  ///< At its end.
    int level = 0;                             ///< That it is in, or has just left if it is a finished run.
    int milliseconds = 0;                      ///< By the game's own clock.

    [[nodiscard]] int frames() const { return frames_kept + static_cast<int>(keys.size()); }
    /// With `more` played, which led to `end`.
    [[nodiscard]] Branch with(const Keys& more, const World& end) const;
};

/// The last stretch of a finished run.
struct Finish {
    Branch from;
    Keys keys;
    int frames = 0;  ///< Of the whole run.
    int milliseconds = 0;
};

struct Quest {
    const Pack* pack;
    Replay given;
    Content content{pack, given.files};

    std::vector<Branch> starts;
    int last_level = 0;
    std::map<int, Aim> aims;  ///< By level. One that is missing takes any exit.
    int least_life = 1;
    bool ends_in_doorway = false;  ///< It stops as the player starts to go in.
    bool by_game_clock = false;
    bool by_way_of_city = false;  ///< Of Gold.
    std::optional<Finish> to_beat;

    /// The next, for a world in a level.
    [[nodiscard]] Aim aim_in(const World& world) const;
    [[nodiscard]] Replay replay_of(const Branch& from, const Keys& more) const;
};

// These throw BadInput, which says why there is nothing to search for.

/// From the end of a run, out of the level that it is in or comes to next.
Quest quest_for_exit(const Pack& pack, Replay given);

/// From the end of a run, to a win.
Quest quest_for_win(const Pack& pack, Replay given);

/// The same, through the City of Gold.
Quest quest_for_city(const Pack& pack, Replay given);

/// Makes an earlier win the run to beat, and its levels places to start from. It does nothing unless that is a win of
/// this same quest.
void resume(Quest& quest, const Replay& earlier);

/// To where a run ends, in fewer frames. It leaves the frames before `first_frame` as they are.
Quest quest_for_haste(const Pack& pack, Replay given, int first_frame = 0);

/// The boot screen, for a player who has seen the tutorial and has no shortcuts.
Replay new_game(std::int32_t seed);

}  // namespace whipcrack::search
