#include "platform/file.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cstdio>

#include "platform/posix/errors.hpp"

namespace whipcrack::platform {
namespace {

int flags_for(File::Mode mode) {
    if (mode == File::Mode::Read) return O_RDONLY;
    return mode == File::Mode::Create ? O_WRONLY | O_CREAT | O_EXCL : O_WRONLY;
}

/// Makes a system call again if a signal cut it short.
template <class Call>
auto completed(Call call) {
    for (;;) {
        if (const auto result = call(); result >= 0) return result;
        if (errno != EINTR) fail();
    }
}

}  // namespace

File::File(const std::filesystem::path& path, Mode mode)
    : handle_(completed([&] { return open(path.c_str(), flags_for(mode) | O_CLOEXEC, 0666); })) {}

File::~File() { close(static_cast<int>(handle_)); }

std::size_t File::read(std::span<char> bytes) const {
    return static_cast<std::size_t>(
        completed([&] { return ::read(static_cast<int>(handle_), bytes.data(), bytes.size()); }));
}

void File::write(std::string_view bytes) const {
    while (!bytes.empty())
        bytes.remove_prefix(static_cast<std::size_t>(
            completed([&] { return ::write(static_cast<int>(handle_), bytes.data(), bytes.size()); })));
}

void File::seek(std::uint64_t offset) const {
    completed([&] { return lseek(static_cast<int>(handle_), static_cast<off_t>(offset), SEEK_SET); });
}

void File::resize(std::uint64_t size) const {
    completed([&] { return ftruncate(static_cast<int>(handle_), static_cast<off_t>(size)); });
}

void File::sync() const {
    completed([&] { return fsync(static_cast<int>(handle_)); });
}

std::filesystem::path real_path(const std::filesystem::path& path) {
    return std::filesystem::weakly_canonical(std::filesystem::absolute(path));
}

std::filesystem::path whole_path(const std::filesystem::path& path) {
    const std::filesystem::path whole = std::filesystem::absolute(path);
    const std::filesystem::path tidy = whole.lexically_normal();
    std::error_code ignored;
    return weakly_canonical(tidy, ignored) == weakly_canonical(whole, ignored) ? tidy : whole;
}

std::filesystem::path seen_from(const std::filesystem::path& folder, const std::filesystem::path& path) {
    return folder / path;
}

bool is_stream(const std::filesystem::path& path) {
    std::error_code ignored;
    return std::filesystem::is_other(path, ignored);
}

bool is_read_only(const std::filesystem::path& path) { return access(path.c_str(), W_OK) != 0 && errno == EACCES; }

void rename(const std::filesystem::path& from, const std::filesystem::path& to) { std::filesystem::rename(from, to); }

bool rename_to_unused(const std::filesystem::path& from, const std::filesystem::path& to) {
    if (link(from.c_str(), to.c_str()) == 0) {
        unlink(from.c_str());
        return true;
    }
    // Without hard links, as on FAT or in a browser, it takes two steps.
    if (std::filesystem::exists(std::filesystem::symlink_status(to))) return false;
    std::filesystem::rename(from, to);
    return true;
}

bool exchange([[maybe_unused]] const std::filesystem::path& one, [[maybe_unused]] const std::filesystem::path& other) {
#if defined(__APPLE__)
    return renamex_np(one.c_str(), other.c_str(), RENAME_SWAP) == 0;
#elif defined(__linux__) && defined(RENAME_EXCHANGE)
    return renameat2(AT_FDCWD, one.c_str(), AT_FDCWD, other.c_str(), RENAME_EXCHANGE) == 0;
#else
    return false;
#endif
}

void remove_tree(const std::filesystem::path& path) noexcept {
    std::error_code ignored;
    std::filesystem::remove_all(path, ignored);
}

}  // namespace whipcrack::platform
