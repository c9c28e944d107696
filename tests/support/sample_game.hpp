// GameMaker executables and zips, built from our own content, to import.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "content/pack.hpp"
#include "import/resources.hpp"

namespace whipcrack {

/// All that an import needs: the built-in silhouettes, chunks and rooms, and a pattern for every picture.
const Pack& whole_sample();
/// A few parts of each sort, which are quick to convert but too few to import.
Pack small_sample();

// Each wraps the one before.
Resources resources_of(const Pack& pack, const std::string& version = "1.1");
std::string block_of(const Resources& game);
std::string executable_of(std::string block, int game_maker_version = 800);

/// A Windows program with no game in it.
std::string plain_program();
std::string sample_wav();
std::string little_endian(std::int64_t value, unsigned size = 4);

struct ZipEntry {
    std::string name;
    std::string bytes;
    std::optional<std::uint32_t> claimed_size;
};

std::string zip_of(const std::vector<ZipEntry>& entries);

}  // namespace whipcrack
