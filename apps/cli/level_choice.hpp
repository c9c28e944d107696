// The level that a command is to work on, before the file that it writes.
#pragma once

#include "cli/subcommand.hpp"

namespace whipcrack {

/// The level of detail, on which a seed's caves depend.
struct DetailChoice {
    Argument detail;

    Subcommand& add_to(Subcommand& command);
    /// The usual ones, at the detail that was asked for, or else that `play` would have. Throws BadInput.
    [[nodiscard]] Settings settings(const PackChoice& choice) const;
};

struct LevelChoice : DetailChoice {
    std::vector<std::string> files;  ///< A custom level, if any, and then the output.
    Argument seed;
    Argument level;

    /// `output` says what the last file is.
    Subcommand& add_to(Subcommand& command, const std::string& output);

    /// There must be one or two files. Throws BadInput, also if the output may not be written as that kind.
    [[nodiscard]] Replay opening(const PackChoice& choice, FileKind output) const;
};

}  // namespace whipcrack
