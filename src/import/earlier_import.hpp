// Importing again over an earlier import, which the user may have added to or changed.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "content/folder/folder.hpp"

namespace whipcrack {

struct Reimport {
    std::vector<PackFile> files;        ///< To write. All else in the folder stays, but for `replaced`.
    std::vector<std::string> kept;      ///< Pictures and sounds that the user has changed, which stay in use.
    std::vector<std::string> replaced;  ///< Changed rules and damaged files, of which `files` has a copy.
};

/// Whether an import made the folder, as far as can be told.
bool is_import(const std::filesystem::path& folder, const std::vector<PackFile>& files);

/// Whether an import left a picture, sound or rule there that `files` has another of, as a mod and the original do.
bool is_import_of_another_game(const std::filesystem::path& folder, const std::vector<PackFile>& files);

/// What to write so that `folder`, which need not exist, becomes the pack of `files` and nothing of the user's is lost.
/// It adds a list of the files' hashes, by which the next import tells the user's changes. Throws BadInput.
Reimport plan_import(const std::filesystem::path& folder, std::vector<PackFile> files);

}  // namespace whipcrack
