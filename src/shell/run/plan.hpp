#pragma once

#include <filesystem>
#include <memory>
#include <set>

#include "formats/replay/replay.hpp"
#include "shell/run/transcript.hpp"

namespace whipcrack {

/// The hashes of the slots that one run has saved or was loaded from. Two runs can start alike, so nothing in the files
/// tells them apart.
using OwnSlots = std::set<std::uint64_t>;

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
        Again,    ///< The same, but with the replay's level of detail, on which its caves depend.
        Resume,   ///< As the replay has them, from its end, once a key is pressed.
    };

    Replay replay;
    Purpose purpose = Purpose::Practice;
    Entry entry = Entry::Afresh;
    std::shared_ptr<const Pack> pack;             ///< Or else the shell's.
    TranscriptFiles files;                        ///< They follow the runs after this one too.
    std::string greeting;                         ///< Shown as it starts.
    GameFiles other_levels;                       ///< To go on to. A slot or a watched replay finds more.
    std::shared_ptr<const Replay> rival;          ///< To race as a ghost.
    std::optional<std::filesystem::path> source;  ///< A watched replay is read again whenever this changes.
    std::shared_ptr<OwnSlots> own_slots;          ///< Of the run that this goes on with, if any.
    bool is_slot = false;
    bool keeps_pace = false;  ///< It is frozen if the run on top is, and as slow or fast unless it counts.
};

}  // namespace whipcrack
