// A pack folder's JSON files. All throw BadInput.
#pragma once

#include "content/folder/folder.hpp"
#include "content/pack.hpp"

namespace whipcrack {

inline constexpr int pack_format = 1;

void read_manifest(const PackFile& file, Pack& pack);

/// Measurements are rules, so sprites.json can only agree with the table.
void check_sprite_measurements(const PackFile& file);

void read_chunks(const PackFile& file, Pack& pack);
RoomLayout read_room(const PackFile& file);

}  // namespace whipcrack
