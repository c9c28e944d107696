#include "content/folder/folder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <utility>

#include "base/bad_input.hpp"
#include "base/encoding.hpp"

namespace whipcrack {

namespace fs = std::filesystem;

PackFolder::PackFolder(fs::path root) : root_(std::move(root)) {
    try {
        if (!fs::is_directory(root_)) throw BadInput(root_.string(), "not a content pack: there is no such folder");
        survey();
    } catch (const fs::filesystem_error& error) {
        throw BadInput((error.path1().empty() ? root_ : error.path1()).string(), error.code().message());
    }
}

void PackFolder::survey() {
    std::uintmax_t total = 0;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(root_)) {
        if (entry.is_symlink() && entry.exists()) {
            // Only here, as MinGW cannot do this on a network share.
            const fs::path real_root = fs::canonical(root_);
            const fs::path target = fs::canonical(entry.path());
            if (std::ranges::mismatch(real_root, target).in1 != real_root.end()) {
                throw BadInput(entry.path().string(), "this link leaves the pack's folder");
            }
        }
        if (!entry.is_directory()) names_.insert(entry.path().lexically_relative(root_).generic_string());
        if (entry.is_regular_file()) total += entry.file_size();
        if (total > pack_byte_limit) {
            throw BadInput(root_.string(), fmt::format("the pack is past the limit of {} MiB", pack_byte_limit >> 20U));
        }
    }
    for (const std::string& name : names_) spellings_.emplace(lower_case(name), name);
}

std::optional<std::string> PackFolder::spelling_of(const std::string& name) const {
    if (names_.contains(name)) return name;
    if (const auto found = spellings_.find(lower_case(name)); found != spellings_.end()) return found->second;
    // It may lie in a folder that is a link.
    std::error_code ignored;
    return fs::exists(root_ / name, ignored) ? std::optional(name) : std::nullopt;
}

std::optional<PackFile> PackFolder::read(const std::string& name) const {
    const std::optional<std::string> spelling = spelling_of(name);
    if (!spelling) return std::nullopt;
    const fs::path path = root_ / *spelling;
    std::error_code error;
    const std::uintmax_t size = fs::file_size(path, error);
    if (error) throw BadInput(path.string(), "cannot be read as a file: " + error.message());

    PackFile file{path.string(), std::string(static_cast<std::size_t>(size), '\0')};
    if (!std::ifstream(path, std::ios::binary).read(file.bytes.data(), std::ssize(file.bytes))) {
        throw BadInput(file.path, "cannot be read");
    }
    return file;
}

}  // namespace whipcrack
