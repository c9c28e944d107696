#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>

namespace whipcrack {

inline constexpr std::size_t pack_byte_limit = std::size_t{512} << 20U;

struct PackFile {
    std::string path;  ///< For messages.
    std::string bytes;
};

/// A pack's folder that is within the size limit and has no link that leads out of it. Throws BadInput.
class PackFolder {
public:
    explicit PackFolder(std::filesystem::path root);

    /// `name` is as in `rooms/rLevel.json`. Nothing if the pack lacks the file.
    [[nodiscard]] std::optional<PackFile> read(const std::string& name) const;

private:
    void survey();

    std::filesystem::path root_;
};

}  // namespace whipcrack
