// Changes to the input of a run, each of which can be undone. They throw RunStopped, and then change nothing.
#pragma once

#include <deque>

#include "shell/run/live_game.hpp"

namespace whipcrack {

class Splicer {
public:
    /// Both must outlive it.
    Splicer(LiveGame& game, const Pack& pack) : game_(&game), pack_(&pack) {}

    /// Past the end, it makes the run longer. With `goes_on`, it is undone together with the change before.
    void paint(int first, int last, Button button, bool held, bool goes_on = false);
    /// After the frame last played, with the same keys down.
    void insert_frame();
    /// The frame last played.
    void delete_frame();
    /// With the input of a replay that starts in the same way.
    void replace(const Replay& other);
    /// Searches for a moment for a quicker way from some seconds ago to here. Gives how many frames that saved.
    int improve_stretch(int frames);

    /// Says whether there was anything to undo.
    bool undo();
    /// For when the player has played on, which undoing would take back.
    void forget() { earlier_.clear(); }

private:
    struct Version {
        Timeline input;
        int frames;
    };

    using Author = LiveGame::Author;

    void apply(Version next, bool goes_on = false, Author author = Author::Player);
    void put_in_place(Version next, Author author = Author::Player);
    [[nodiscard]] Version current() const;

    LiveGame* game_;
    const Pack* pack_;
    std::deque<Version> earlier_;
};

}  // namespace whipcrack
