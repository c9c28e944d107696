// A pack as the files of a folder, which load_pack reads back as the same pack.
#pragma once

#include <vector>

#include "content/folder/folder.hpp"
#include "content/pack.hpp"

namespace whipcrack {

/// What the pack lacks gets no file. Sounds become WAV, but music that was made from text stays text.
std::vector<PackFile> pack_files(const Pack& pack);

}  // namespace whipcrack
