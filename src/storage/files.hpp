// Users' files on disk. Every failure is a BadInput that names the file and the cause.
#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "base/size_limit.hpp"
#include "platform/file.hpp"

namespace whipcrack {

/// Pipes work too. It never reads much past the limit.
std::string read_file(const std::filesystem::path& path, SizeLimit limit);

/// Leaves `path` either as it was or whole, whenever the program dies. A link to a file stays a link.
void write_file(const std::filesystem::path& path, std::string_view bytes);

/// As write_file, but if that name is taken, even a moment ago by another program, it changes nothing and says no.
bool write_new_file(const std::filesystem::path& path, std::string_view bytes);

/// As write_file, for a file that `make` writes at the path that it is given.
void replace_file(const std::filesystem::path& path, const std::function<void(const std::filesystem::path&)>& make);

/// A body that grows, and after it a tail that is replaced. Each change is one write to the system, so the file is
/// whole even if the program is killed.
class GrowingFile {
public:
    /// Fails as the constructor would, but changes nothing.
    static void check(const std::filesystem::path& path);

    /// Replaces any file of that name.
    GrowingFile(const std::filesystem::path& path, std::string_view body, std::string_view tail = {});
    GrowingFile(const GrowingFile&) = delete;
    GrowingFile& operator=(const GrowingFile&) = delete;
    ~GrowingFile();

    /// The file must not get shorter. If this fails, as on a full disk, the file is as it was before.
    void append(std::string_view body, std::string_view tail = {});

private:
    std::filesystem::path path_;
    std::optional<platform::File> file_;
    std::size_t body_size_;
    std::string tail_;
};

/// `path` if it exists, else the file in its folder whose name differs only in letter case.
std::optional<std::filesystem::path> find_in_any_case(const std::filesystem::path& path);

/// `name`, with each part that `folder` has in the letter case that it has there.
std::filesystem::path as_spelt_under(const std::filesystem::path& folder, const std::filesystem::path& name);
/// The file of that spelling, in full.
std::optional<std::filesystem::path> find_file_under(const std::filesystem::path& folder,
                                                     const std::filesystem::path& name);

/// Whether both names lead to one file.
bool same_file(const std::filesystem::path& a, const std::filesystem::path& b);

}  // namespace whipcrack
