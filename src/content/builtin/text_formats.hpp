// The text formats of sounds, chunks and rooms, which docs/packs.md describes. All throw BadInput.
#pragma once

#include <map>

#include "content/pack.hpp"
#include "content/sound/synth.hpp"
#include "content/text.hpp"

namespace whipcrack {

/// Each adds what the file defines, and refuses what is there already.
void parse_sounds(const TextFile& file, std::map<Sound, Recipe>& recipes);
void parse_chunks(const TextFile& file, std::map<Pool, ChunkPool>& pools);
void parse_rooms(const TextFile& file, std::map<Room, RoomLayout>& rooms);

}  // namespace whipcrack
