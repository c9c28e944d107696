// Picking a file by keys, a pad or the mouse, on systems that give a program no dialog for it.
#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

namespace whipcrack {

class PagePile;

struct FileRequest {
    std::string title;
    std::vector<std::string> endings;  ///< In lower case, with their dots. Other files are not listed.
    std::string likely_name;           ///< In lower case. Names that have this in them come first.
    std::function<void(const std::filesystem::path&)> take;  ///< The chooser stays open, for another try.
};

/// It starts in the first of the host's places.
void choose_file(PagePile& pile, FileRequest request);

}  // namespace whipcrack
