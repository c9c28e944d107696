// Frozen copies of the built-in pack's silhouettes, chunks and rooms, so that a release's recordings keep playing.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "content/builtin/builtin.hpp"
#include "content/folder/folder.hpp"

namespace whipcrack {

/// The files of content/released/HASH/. They hold only what differs from the most like of the releases in `files`.
std::vector<PackFile> freeze(const Pack& pack, std::span<const TextFile> files = builtin_files());

std::vector<std::uint64_t> released_hashes(std::span<const TextFile> files = builtin_files());

/// Gives `pack` that release's version of each silhouette, pool and room that it lacks.
void fill_from_release(Pack& pack, std::uint64_t hash, std::span<const TextFile> files = builtin_files());

}  // namespace whipcrack
