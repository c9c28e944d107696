#include "storage/recordings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>

#include "platform/file.hpp"
#include "storage/data_folder.hpp"

namespace whipcrack {

namespace fs = std::filesystem;

std::string recording_mark(const fs::path& file, Worth worth) {
    if (worth == Worth::Win) return "# recording of a win\n";
    if (worth == Worth::Record) return "# recording of a record\n";
    return fmt::format("# recording {}\n", file.filename().string());
}

Worth worth_of(const fs::path& file) {
    std::string head(256, '\0');
    try {
        head.resize(platform::File(file, platform::File::Mode::Read).read(head));
    } catch (const std::system_error&) {
        return Worth::Kept;
    }
    for (const Worth worth : {Worth::Win, Worth::Record, Worth::Recent})
        if (head.find('\n' + recording_mark(file, worth)) != std::string::npos) return worth;
    return Worth::Kept;
}

void prune_recordings(const fs::path& folder) {
    constexpr std::uintmax_t disk_block = 4096;
    const auto long_ago = fs::file_time_type::clock::now() - std::chrono::days(days_to_keep_recordings);
    std::uintmax_t size = 0;
    for (const fs::path& file : newest_files(folder, ".txt")) {
        std::error_code error;
        const std::uintmax_t bytes = fs::file_size(file, error);
        if (error) continue;
        size += std::max(bytes, disk_block);
        if (size <= room_for_recordings) continue;
        const bool is_old = fs::last_write_time(file, error) < long_ago && !error;
        if (is_old && worth_of(file) == Worth::Recent) fs::remove(file, error);
    }
}

}  // namespace whipcrack
