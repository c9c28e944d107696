// What each command does, once main.cpp has read the command line. Bad input throws BadInput.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "content/load.hpp"
#include "formats/replay.hpp"

namespace whipcrack {

enum class ExitStatus : std::uint8_t { Done = 0, CheckFailed = 1, BadUsageOrInput = 2 };

using Argument = std::optional<std::string>;

struct PlayArguments {
    Argument level_file;
    Argument seed;
    Argument level;
    Argument record;
    Argument replay;
    Argument digest;
    bool full_screen = false;
};

struct ReplayArguments {
    std::string file;
    bool digest = false;
    bool state = false;
    Argument things_frame;
    std::vector<std::string> picture;  ///< Empty, or a frame and a file.
};

ExitStatus run_play(const PlayArguments& arguments, const Argument& pack, const Argument& data);
ExitStatus run_replay(const ReplayArguments& arguments, const Argument& pack);
ExitStatus run_progress(const Argument& import_from, const Argument& data);
ExitStatus run_level(const std::string& file);
ExitStatus run_bench(const std::vector<std::string>& files, const Argument& pack);

/// The pack that `--pack` names, or the usual one.
Pack open_pack(const Argument& name, Parts parts);

/// Warns if the replay was recorded with another pack.
void check_pack(const Replay& replay, const std::string& file, const Pack& pack);

/// A decimal argument, which `what` names in the complaint.
int whole_number(const std::string& text, std::string_view what, int least, int most);

/// Writes to standard output.
void print(std::string_view text);

/// Fails unless all that was printed has been written.
void finish_printing();

}  // namespace whipcrack
