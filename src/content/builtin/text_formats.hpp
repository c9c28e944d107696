// The text formats of sounds, chunks and rooms, which docs/packs.md describes. All throw BadInput.
#pragma once

#include <map>
#include <span>

#include "content/pack.hpp"
#include "content/sound/synth.hpp"
#include "content/text.hpp"

namespace whipcrack {

/// Each adds what the file defines, and refuses what is there already.
void parse_sounds(const TextFile& file, std::map<Sound, Recipe>& recipes);
void parse_chunks(const TextFile& file, std::map<Pool, ChunkPool>& pools);
void parse_rooms(const TextFile& file, std::map<Room, RoomLayout>& rooms);

/// From a header that has only the peak left to read, and a voice on each line of the body.
Recipe read_recipe(Words& header, std::span<const TextLine> body);

}  // namespace whipcrack
