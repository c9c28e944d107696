// What each command does, once main.cpp has read the command line. Bad input throws BadInput.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "storage/outputs.hpp"
#include "storage/pack_library.hpp"

namespace whipcrack {

enum class ExitStatus : std::uint8_t { Done = 0, CheckFailed = 1, BadUsageOrInput = 2 };

using Argument = std::optional<std::string>;

/// What `--pack` named, if anything, and the packs of the data folder.
struct PackChoice {
    Argument name;
    std::optional<std::filesystem::path> data;
    PackLibrary library{data};

    Pack open(Parts parts) const { return library.open_exactly(name, parts); }
    /// For a window, which should open even if the default pack is broken.
    Pack open_to_play() const { return library.open(name, Parts::All); }
    /// Throws BadInput for a replay that needs a pack or a screen that is not there.
    Pack open_for(const Replay& replay, const std::string& file, Parts parts) const;

    /// As whipcrack::check_output, and it also keeps clear of the game's own files in the data folder.
    void check_output(const std::filesystem::path& output, FileKind kind,
                      const std::vector<std::filesystem::path>& inputs = {}) const;
};

struct PlayArguments {
    Argument level_file;
    Argument seed;
    Argument level;
    Argument record;
    Argument replay;
    Argument digest;
    Argument just_imported;
    bool full_screen = false;
    bool race = false;
};

struct ReplayArguments {
    std::string file;
    bool digest = false;
    bool state = false;
    Argument things_frame;
    std::vector<std::string> picture;  ///< Empty, or a frame and a file.
};

ExitStatus run_play(const PlayArguments& arguments, const PackChoice& choice);
/// With no command: plays the game, or the level or replay in `file`. The original's program, folder or zip is imported
/// first.
ExitStatus run_open(const Argument& file, const PackChoice& choice);
ExitStatus run_replay(const ReplayArguments& arguments, const PackChoice& choice);
ExitStatus run_progress(const Argument& import_from, const Argument& data);
ExitStatus run_level(const std::string& file, const Argument& to);
ExitStatus run_bench(const std::vector<std::string>& files, const PackChoice& choice);

ExitStatus run_import(const std::string& source, const Argument& to, const PackChoice& choice);
ExitStatus run_pack_list(const PackChoice& choice);
ExitStatus run_pack_use(const std::string& name, const PackChoice& choice);
ExitStatus run_pack_install(const std::string& zip, const PackChoice& choice);
ExitStatus run_pack_export(const std::string& folder, const PackChoice& choice);
ExitStatus run_pack_check(const Argument& name, const PackChoice& choice);
ExitStatus run_pack_sheet(const std::string& file, const PackChoice& choice);
ExitStatus run_pack_freeze(const std::string& releases);

/// A decimal argument, which `what` names in the complaint.
int whole_number(const std::string& text, std::string_view what, int least, int most);

/// Writes to standard output.
void print(std::string_view text);

/// Fails unless all that was printed has been written.
void finish_printing();

}  // namespace whipcrack
