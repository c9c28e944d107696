#pragma once

#include <cstddef>
#include <filesystem>
#include <map>
#include <optional>
#include <set>
#include <string>

namespace whipcrack {

inline constexpr std::size_t pack_byte_limit = std::size_t{512} << 20U;

/// Where a file of the user's goes, inside the pack, when an import has to take its place.
inline constexpr const char* replaced_folder = "replaced";

struct PackFile {
    std::string path;  ///< In full for a file that was read; from the pack's folder for one to write.
    std::string bytes;
};

/// A pack's folder that is within the size limit and has no link that leads out of it. Throws BadInput.
class PackFolder {
public:
    explicit PackFolder(std::filesystem::path root);

    /// `name` is as in `rooms/rLevel.json`. Nothing if the pack lacks the file in any letter case, as on Windows.
    [[nodiscard]] std::optional<PackFile> read(const std::string& name) const;
    /// What the file that `read` would give is called here.
    [[nodiscard]] std::optional<std::string> spelling_of(const std::string& name) const;
    /// Of all its files.
    [[nodiscard]] const std::set<std::string>& names() const { return names_; }
    [[nodiscard]] const std::filesystem::path& root() const { return root_; }

private:
    void survey();

    std::filesystem::path root_;
    std::set<std::string> names_;
    std::map<std::string, std::string> spellings_;  ///< By the name in lower case.
};

}  // namespace whipcrack
