#pragma once

#include <map>
#include <span>

#include "content/art/art.hpp"
#include "content/load.hpp"
#include "content/text.hpp"

namespace whipcrack {

/// The files under content/, sorted by path. embed.cmake writes the definition.
std::span<const TextFile> builtin_files();

Art builtin_art();

/// Performs the score in a `.music` file, on the pack's instruments or else the built-in ones. Throws BadInput.
void add_tune(const TextFile& file, Sound tune, Pack& pack);

/// Gives `pack` those of the pools and rooms that it lacks.
void fill_gaps(Pack& pack, std::map<Pool, ChunkPool> pools, std::map<Room, RoomLayout> rooms);

/// Gives `pack` the built-in version of whatever it lacks, and compiles nothing else.
void fill_from_builtin(Pack& pack, Parts parts);

}  // namespace whipcrack
