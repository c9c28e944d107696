#pragma once

#include <memory>

#include "formats/replay.hpp"
#include "shell/run/transcript.hpp"

namespace whipcrack {

/// A run to start.
struct RunPlan {
    enum class Purpose : std::uint8_t {
        Earnest,  ///< It sets records, until it has help.
        Practice,
        Watch,  ///< The page below waits for it.
        Trial,  ///< Of a level in the editor, which waits for it.
    };
    enum class Entry : std::uint8_t {
        Afresh,   ///< With the player's records, settings and keys.
        Welcome,  ///< The same, after the list of keys.
        Title,    ///< The same, with the intro skipped.
        Resume,   ///< As the replay has them, from its end, once a key is pressed.
    };

    Replay replay;
    Purpose purpose = Purpose::Practice;
    Entry entry = Entry::Afresh;
    std::shared_ptr<const Pack> pack;  ///< Or else the shell's.
    TranscriptFiles files;
    std::string greeting;  ///< Shown as it starts.
};

}  // namespace whipcrack
