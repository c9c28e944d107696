#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <ranges>
#include <string>
#include <string_view>

#include "content/folder/folder.hpp"

namespace whipcrack {

/// A zip in memory. Its names are given in lower case, with forward slashes. Throws BadInput.
class ZipFile {
public:
    /// Refuses one that unpacks past the limit or has a path that leaves its folder. `file` must outlive this.
    explicit ZipFile(const PackFile& file);

    [[nodiscard]] auto names() const { return std::views::keys(entries_); }
    /// One of those, in the zip's own letter case.
    [[nodiscard]] const std::string& spelling_of(const std::string& name) const { return entries_.at(name).name; }

    /// Nothing if there is no such file.
    [[nodiscard]] std::optional<PackFile> read(const std::string& name) const;

private:
    struct Memory;
    struct Entry {
        std::uint64_t offset = 0;  ///< In the zip's index.
        std::size_t size = 0;
        std::string name;  ///< As the zip spells it.
        std::string_view obstacle;
    };

    std::string path_;
    std::shared_ptr<Memory> memory_;
    std::unique_ptr<void, int (*)(void*)> archive_;
    std::map<std::string, Entry> entries_;
};

}  // namespace whipcrack
