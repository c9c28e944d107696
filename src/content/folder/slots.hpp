// Every file that a pack's folder can hold, and how each is read.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "content/folder/folder.hpp"
#include "content/load.hpp"

namespace whipcrack {

struct PackSlot {
    std::vector<std::string> names;  ///< The first that the folder has is the one that counts.
    Parts parts = Parts::RulesOnly;  ///< The least that includes it.
    std::function<void(const PackFile&, Pack&)> read;
    /// Whether a pack in memory lacks what the file gives. Null if no pack needs it.
    std::function<bool(const Pack&)> is_lacking;

    [[nodiscard]] std::optional<PackFile> find_in(const PackFolder& folder) const;
};

/// All but pack.json.
std::vector<PackSlot> pack_slots();

/// Throws BadInput if the folder has none.
PackFile manifest_of(const PackFolder& folder);

/// A WAV or Ogg file, by its ending. Throws BadInput if it is damaged, or takes the pack past its limit.
void read_sound(const PackFile& file, Sound sound, Pack& pack);

}  // namespace whipcrack
