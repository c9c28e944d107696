#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>

namespace whipcrack {

/// A new folder that lasts as long as this does. Its name has a space, to catch careless quoting.
class Scratch {
public:
    Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch();

    const std::filesystem::path& folder() const { return folder_; }
    std::string path(std::string_view name) const { return (folder_ / name).make_preferred().string(); }
    /// Makes any folders on the way, and returns the path.
    std::string write(std::string_view name, std::string_view bytes) const;
    /// Empty if there is no such file.
    std::string read(std::string_view name) const;

private:
    std::filesystem::path folder_;
};

/// Empty if there is no such file.
std::string contents_of(const std::filesystem::path& path);

/// Every file in a folder or below it, hidden ones too, by its path from there.
std::map<std::string, std::string> files_under(const std::filesystem::path& folder);

}  // namespace whipcrack
