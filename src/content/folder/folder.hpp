#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>

namespace whipcrack {

inline constexpr std::size_t pack_byte_limit = std::size_t{512} << 20U;

struct PackFile {
    std::string path;  ///< In full for a file that was read; from the pack's folder for one to write.
    std::string bytes;
};

/// A pack's folder that is within the size limit and has no link that leads out of it. Throws BadInput.
class PackFolder {
public:
    explicit PackFolder(std::filesystem::path root);

    /// `name` is as in `rooms/rLevel.json`. Nothing if the pack lacks the file.
    [[nodiscard]] std::optional<PackFile> read(const std::string& name) const;
    [[nodiscard]] const std::filesystem::path& root() const { return root_; }

private:
    void survey();

    std::filesystem::path root_;
};

}  // namespace whipcrack
