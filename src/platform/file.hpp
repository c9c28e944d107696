// Files, where the standard library falls short. Every failure is a std::system_error.
#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string_view>

namespace whipcrack::platform {

/// It has no buffer. While it is open, other programs may still read, rename or remove the file.
class File {
public:
    enum class Mode : std::uint8_t {
        Read,
        Create,  ///< To write a file that must not exist yet.
        Update,  ///< To write over one that exists, from its start.
    };

    File(const std::filesystem::path& path, Mode mode);
    File(const File&) = delete;
    File& operator=(const File&) = delete;
    ~File();

    /// Gives how many bytes it read, which is 0 only at the end.
    std::size_t read(std::span<char> bytes) const;
    void write(std::string_view bytes) const;
    void seek(std::uint64_t offset) const;
    void resize(std::uint64_t size) const;
    /// Waits until the disk has all that was written.
    void sync() const;

private:
    std::intptr_t handle_;
};

/// In full, with the links in it followed. The file need not exist.
std::filesystem::path real_path(const std::filesystem::path& path);

// The standard library's own would take Windows' \\server\share for a folder on the current drive.

/// In full, and tidy where that leads to the same place. It follows no link.
std::filesystem::path whole_path(const std::filesystem::path& path);
/// `path`, which starts from `folder` unless it is whole.
std::filesystem::path seen_from(const std::filesystem::path& folder, const std::filesystem::path& path);

/// A pipe or a device, which a rename would destroy.
bool is_stream(const std::filesystem::path& path);

bool is_read_only(const std::filesystem::path& path);

/// Whether Windows keeps this file name for a device, as it does CON and aux.lvl. The answer is the same on any system.
bool is_reserved_name(std::string_view name);

/// Replaces any file called `to`, in one step.
void rename(const std::filesystem::path& from, const std::filesystem::path& to);

/// Says no, and changes nothing, if there is a file called `to`.
bool rename_to_unused(const std::filesystem::path& from, const std::filesystem::path& to);

/// Swaps two folders in one step, or says that it could not: Windows and some file systems never can.
bool exchange(const std::filesystem::path& one, const std::filesystem::path& other);

/// Removes what it can of a file or a whole folder. It follows no link.
void remove_tree(const std::filesystem::path& path) noexcept;

}  // namespace whipcrack::platform
