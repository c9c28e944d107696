// Notices when a maker changes a pack's files.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace whipcrack {

class PackWatch {
public:
    explicit PackWatch(std::filesystem::path folder);

    /// Looks at a few more files, so as not to hold up a frame. Says whether some have changed and then been left
    /// alone for a whole round, as a program may save in several steps.
    bool look();

private:
    [[nodiscard]] std::uint64_t stamp_of(const std::string& name) const;

    std::filesystem::path folder_;
    std::vector<std::string> names_{"pack.json"};
    std::vector<std::uint64_t> stamps_;
    std::size_t next_ = 0;
    std::optional<std::size_t> unchanged_;  ///< How many in a row, since one that had changed.
};

}  // namespace whipcrack
