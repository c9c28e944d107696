// MP4 and WebM, by running ffmpeg.
#pragma once

#include <filesystem>

#include "lab/clip/film.hpp"

namespace whipcrack {

/// By the path's ending. It leaves the file as it was or whole. Throws BadInput, also if ffmpeg is missing.
void write_video(const Film& film, const std::filesystem::path& path, const std::function<void(int index)>& progress);

}  // namespace whipcrack
