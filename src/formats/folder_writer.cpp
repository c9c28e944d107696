#include "formats/folder_writer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <random>
#include <ranges>

#include "content/bad_input.hpp"
#include "formats/files.hpp"

namespace whipcrack {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view draft_prefix = ".whipcrack-";

/// A hidden folder that goes, with whatever is still in it, when this does.
class Draft {
public:
    explicit Draft(const fs::path& parent)
        : path_(parent / fmt::format("{}{:08x}.tmp", draft_prefix, std::random_device{}())) {
        fs::create_directories(path_);
    }
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    ~Draft() {
        std::error_code ignored;
        fs::remove_all(path_, ignored);
    }

    const fs::path& path() const { return path_; }

private:
    fs::path path_;
};

void write_all(const fs::path& folder, std::span<const PackFile> files) {
    for (const PackFile& file : files) {
        fs::create_directories((folder / file.path).parent_path());
        std::ofstream out(folder / file.path, std::ios::binary);
        out << file.bytes;
        out.close();
        if (!out) throw fs::filesystem_error("write", std::error_code(errno, std::generic_category()));
    }
}

void check_nothing_is_lost(const fs::path& folder, std::span<const PackFile> files) {
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
        const std::string name = entry.path().lexically_relative(folder).generic_string();
        if (name.starts_with(draft_prefix) || (entry.is_directory() && !entry.is_symlink())) continue;
        const auto file = std::ranges::find(files, name, &PackFile::path);
        const bool same = file != files.end() && entry.is_regular_file() && entry.file_size() == file->bytes.size() &&
                          read_file(entry.path(), {"a pack", pack_byte_limit >> 20U}) == file->bytes;
        if (!same) {
            throw BadInput(folder.string(),
                           fmt::format("it holds other files, such as {}: choose a new or empty folder", name));
        }
    }
}

/// The folder itself stays, as it may be someone's current one. The first file, a pack's manifest, arrives last.
void add_to_folder(const fs::path& folder, std::span<const PackFile> files) {
    check_nothing_is_lost(folder, files);
    const Draft draft(folder);
    write_all(draft.path(), files);
    for (const PackFile& file : std::views::reverse(files)) {
        fs::create_directories((folder / file.path).parent_path());
        fs::rename(draft.path() / file.path, folder / file.path);
    }
}

void swap_in_folder(const fs::path& folder, std::span<const PackFile> files) {
    const Draft draft(folder.parent_path());
    write_all(draft.path() / "new", files);
    const bool replacing = fs::exists(folder);
    if (replacing) fs::rename(folder, draft.path() / "old");
    try {
        fs::rename(draft.path() / "new", folder);
    } catch (const fs::filesystem_error&) {
        if (replacing) fs::rename(draft.path() / "old", folder);
        throw;
    }
}

}  // namespace

void write_folder(const fs::path& folder, std::span<const PackFile> files, OldFiles old_files) {
    if (folder.empty()) throw BadInput("the name of the folder to write is empty");
    try {
        fs::path target = fs::weakly_canonical(fs::absolute(folder));
        if (!target.has_filename()) target = target.parent_path();
        const bool exists = fs::exists(target);
        if (exists && !fs::is_directory(target)) throw BadInput(folder.string(), "cannot write: it is not a folder");
        if (exists && old_files == OldFiles::Protect) add_to_folder(target, files);
        else swap_in_folder(target, files);
    } catch (const fs::filesystem_error& error) {
        throw BadInput(folder.string(), "cannot write: " + error.code().message());
    }
}

}  // namespace whipcrack
