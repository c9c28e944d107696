// Playing a replay ahead of time, so as to refuse it before anything is shown or written.
#pragma once

#include <string>

#include "formats/replay/replay.hpp"

namespace whipcrack {

/// Throws BadInput, naming `file` and the frame, if the run stops by the frame `last`.
void rehearse(const Pack& pack, const Replay& replay, const std::string& file, int last);

/// The same, as far as the replay could enter a screen of the original's that Whipcrack lacks. For most that is no way.
void refuse_missing_screens(const Pack& pack, const Replay& replay, const std::string& file);

}  // namespace whipcrack
