#include "storage/folder_writer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>
#include <vector>

#include "base/bad_input.hpp"
#include "platform/draft.hpp"
#include "platform/file_lock.hpp"
#include "storage/files.hpp"

namespace whipcrack {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view aside_prefix = ".whipcrack-old-";

bool is_aside(const fs::path& path) { return path.filename().string().starts_with(aside_prefix); }

/// The folders in `parent` that a writer is using, or that a killed one left.
std::vector<fs::path> working_folders(const fs::path& parent) {
    std::vector<fs::path> found;
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(parent, ignored))
        if ((is_aside(entry.path()) || platform::Draft::is_draft(entry.path())) && entry.is_directory(ignored))
            found.push_back(entry.path());
    return found;
}

/// It takes a draft's name first, so that half of it is never put back.
void discard(const fs::path& folder) {
    const platform::Draft bin(folder);
    platform::rename(folder, bin.path());
}

/// The right to have working folders in a folder. Any that it finds there are a killed writer's, and it settles them.
class Workplace {
public:
    explicit Workplace(const fs::path& parent) : lock_(parent) {
        if (!lock_.try_lock_for(std::chrono::seconds(60)))
            throw BadInput(parent.string(), "another program has this folder locked");
        for (const fs::path& left : working_folders(parent)) {
            if (!is_aside(left)) {
                platform::remove_tree(left);
                continue;
            }
            const fs::path home = parent / left.filename().string().substr(aside_prefix.size());
            if (fs::exists(home)) discard(left);
            else platform::rename(left, home);
        }
    }

private:
    platform::FileLock lock_;
};

void write_all(const fs::path& folder, std::span<const PackFile> files) {
    fs::create_directory(folder);
    for (const PackFile& file : files) {
        platform::stop_if_interrupted();
        fs::create_directories((folder / file.path).parent_path());
        platform::File(folder / file.path, platform::File::Mode::Create).write(file.bytes);
    }
}

/// By hard links where there are any, which are quick and keep the files' dates.
void carry_over(const fs::path& old, const fs::path& fresh, const StaleTest& is_stale) {
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(old)) {
        const fs::path name = entry.path().lexically_relative(old);
        const fs::path copy = fresh / name;
        std::error_code error;
        if (fs::exists(fs::symlink_status(copy, error)) || (is_stale && is_stale(name.generic_string()))) continue;
        fs::create_directories(copy.parent_path());
        if (entry.is_symlink()) fs::copy_symlink(entry.path(), copy);
        else if (entry.is_directory()) fs::create_directory(copy);
        else if (fs::create_hard_link(entry.path(), copy, error); error) fs::copy_file(entry.path(), copy);
    }
}

/// The first that is not one of these.
std::optional<std::string> other_file_in(const fs::path& folder, std::span<const PackFile> files) {
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
        std::string name = entry.path().lexically_relative(folder).generic_string();
        if (platform::Draft::is_draft(entry.path()) || (entry.is_directory() && !entry.is_symlink())) continue;
        const auto file = std::ranges::find(files, name, &PackFile::path);
        const bool same = file != files.end() && entry.is_regular_file() && entry.file_size() == file->bytes.size() &&
                          read_file(entry.path(), {"a pack", pack_byte_limit >> 20U}) == file->bytes;
        if (!same) return name;
    }
    return std::nullopt;
}

/// The folder itself stays, as it may be someone's current one. The first file, a pack's manifest, arrives last.
void add_to_folder(const fs::path& folder, std::span<const PackFile> files) {
    const Workplace workplace(folder);
    if (const auto other = other_file_in(folder, files))
        throw BadInput(folder.string(),
                       fmt::format("it holds other files, such as {}: choose a new or empty folder", *other));
    const platform::Draft draft(folder / "new");
    write_all(draft.path(), files);
    for (const PackFile& file : std::views::reverse(files)) {
        fs::create_directories((folder / file.path).parent_path());
        platform::rename(draft.path() / file.path, folder / file.path);
    }
}

void swap_in_two_steps(const fs::path& fresh, const fs::path& folder) {
    const fs::path aside = folder.parent_path() / (std::string(aside_prefix) + folder.filename().string());
    platform::rename(folder, aside);
    try {
        platform::rename(fresh, folder);
    } catch (const std::system_error&) {
        platform::rename(aside, folder);
        throw;
    }
    platform::rename(aside, fresh);
}

/// Says whether it wrote the folder, which it does not if there is one to protect.
bool swap_in_folder(const fs::path& folder, std::span<const PackFile> files, OldFiles old_files,
                    const StaleTest& is_stale) {
    fs::create_directories(folder.parent_path());
    const Workplace workplace(folder.parent_path());
    const bool replacing = fs::exists(folder);
    if (replacing && old_files == OldFiles::Protect) return false;
    const platform::Draft draft(folder);
    write_all(draft.path(), files);
    if (replacing && old_files == OldFiles::Keep) carry_over(folder, draft.path(), is_stale);
    if (!replacing) draft.commit();
    else if (!platform::exchange(draft.path(), folder)) swap_in_two_steps(draft.path(), folder);
    return true;
}

}  // namespace

void write_folder(const fs::path& folder, std::span<const PackFile> files, OldFiles old_files,
                  const StaleTest& is_stale) {
    if (folder.empty()) throw BadInput("the name of the folder to write is empty");
    try {
        fs::path target = platform::real_path(folder);
        if (!target.has_filename()) target = target.parent_path();
        const bool exists = fs::exists(target);
        if (exists && !fs::is_directory(target)) throw BadInput(folder.string(), "cannot write: it is not a folder");
        if ((exists && old_files == OldFiles::Protect) || !swap_in_folder(target, files, old_files, is_stale))
            add_to_folder(target, files);
    } catch (const std::system_error& error) {
        throw BadInput(folder.string(), "cannot write: " + error.code().message());
    }
}

bool holds_other_files(const fs::path& folder, std::span<const PackFile> files) try {
    return fs::exists(folder) && other_file_in(folder, files);
} catch (const std::system_error& error) {
    throw BadInput(folder.string(), "cannot read: " + error.code().message());
}

void finish_replacing(const fs::path& parent) try {
    if (std::ranges::any_of(working_folders(parent), is_aside)) const Workplace settled(parent);
} catch (const std::system_error&) {
    return;  // One who may only read the folder can still use the rest of it.
}

}  // namespace whipcrack
