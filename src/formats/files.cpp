#include "formats/files.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <array>
#include <cassert>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <random>
#include <system_error>

#include "content/bad_input.hpp"
#include "formats/text.hpp"

namespace whipcrack {
namespace {

namespace fs = std::filesystem;

struct CloseFile {
    void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
};
using OpenFile = std::unique_ptr<std::FILE, CloseFile>;

[[noreturn]] void cannot(std::string_view verb, const fs::path& path, int error = errno) {
    throw BadInput(path.string(), fmt::format("cannot {}: {}", verb, std::generic_category().message(error)));
}

bool put(std::FILE* file, std::string_view bytes) {
    return (bytes.empty() || std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size()) &&
           std::fflush(file) == 0;
}

/// A new file beside the one that it is to replace. Unless committed, it leaves no trace.
class Replacement {
public:
    explicit Replacement(const fs::path& path) : name_(path) {
        std::error_code error;
        if (fs::is_directory(path, error)) cannot("write", name_, EISDIR);
        if (!path.has_filename()) cannot("write", name_, ENOENT);
        target_ = fs::weakly_canonical(fs::absolute(path), error);
        if (error) cannot("write", name_, error.value());
        if (fs::exists(target_, error) && access(target_.c_str(), W_OK) != 0) cannot("write", name_);
        draft_ = target_.parent_path() / fmt::format(".whipcrack-{:08x}.tmp", std::random_device{}());
        file_.reset(std::fopen(draft_.c_str(), "wbx"));
        if (!file_) cannot("write", name_);
    }
    Replacement(const Replacement&) = delete;
    Replacement& operator=(const Replacement&) = delete;
    ~Replacement() {
        std::error_code ignored;
        fs::remove(draft_, ignored);
    }

    void commit(std::string_view bytes) {
        if (!put(file_.get(), bytes) || fsync(fileno(file_.get())) != 0) cannot("write", name_);
        std::error_code error;
        if (const auto old = fs::status(target_, error); !error) fs::permissions(draft_, old.permissions(), error);
        fs::rename(draft_, target_, error);
        if (error) cannot("write", name_, error.value());
    }

private:
    fs::path name_;
    fs::path target_;
    fs::path draft_;
    OpenFile file_;
};

/// A pipe or a device, which a rename would destroy.
bool is_stream(const fs::path& path) {
    std::error_code ignored;
    return fs::is_other(path, ignored);
}

bool put_at(int descriptor, std::size_t offset, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t count = pwrite(descriptor, bytes.data(), bytes.size(), static_cast<off_t>(offset));
        if (count <= 0) return false;
        bytes.remove_prefix(static_cast<std::size_t>(count));
        offset += static_cast<std::size_t>(count);
    }
    return true;
}

}  // namespace

std::string SizeLimit::complaint() const {
    return fmt::format("too large: the limit for {} is {} MiB", what, mebibytes);
}

std::string read_file(const fs::path& path, SizeLimit limit) {
    std::error_code unknown;
    if (const auto size = fs::file_size(path, unknown); !unknown && size > limit.bytes())
        throw BadInput(path.string(), limit.complaint());

    const OpenFile file(std::fopen(path.c_str(), "rb"));
    if (!file) cannot("read", path);
    std::string bytes;
    std::array<char, 16384> block{};
    while (std::feof(file.get()) == 0) {
        const std::size_t count = std::fread(block.data(), 1, block.size(), file.get());
        if (std::ferror(file.get()) != 0) cannot("read", path);
        bytes.append(block.data(), count);
        if (bytes.size() > limit.bytes()) throw BadInput(path.string(), limit.complaint());
    }
    return bytes;
}

void write_file(const fs::path& path, std::string_view bytes) {
    if (is_stream(path)) {
        const OpenFile file(std::fopen(path.c_str(), "wb"));
        if (!file || !put(file.get(), bytes)) cannot("write", path);
    } else {
        Replacement(path).commit(bytes);
    }
}

void GrowingFile::check(const fs::path& path) {
    if (is_stream(path)) throw BadInput(path.string(), "cannot write: it must be an ordinary file");
    const Replacement trial(path);
}

GrowingFile::GrowingFile(const fs::path& path, std::string_view body, std::string_view tail)
    : path_(path), body_size_(body.size()), tail_(tail) {
    write_file(path, std::string(body) + tail_);
    descriptor_ = open(path.c_str(), O_WRONLY | O_CLOEXEC);
    if (descriptor_ < 0) cannot("write", path);
}

GrowingFile::~GrowingFile() {
    fsync(descriptor_);
    close(descriptor_);
}

void GrowingFile::append(std::string_view body, std::string_view tail) {
    assert(body.size() + tail.size() >= tail_.size());
    if (!put_at(descriptor_, body_size_, std::string(body).append(tail))) {
        const int error = errno;
        if (ftruncate(descriptor_, static_cast<off_t>(body_size_ + tail_.size())) == 0)
            put_at(descriptor_, body_size_, tail_);
        cannot("write", path_, error);
    }
    body_size_ += body.size();
    tail_ = tail;
}

std::optional<fs::path> find_in_any_case(const fs::path& path) {
    std::error_code ignored;
    if (fs::exists(path, ignored)) return path;
    const fs::path folder = path.parent_path();
    const std::string wanted = lower_case(path.filename().string());
    std::optional<fs::path> first;
    for (const auto& entry : fs::directory_iterator(folder.empty() ? "." : folder, ignored)) {
        const fs::path name = entry.path().filename();
        if (lower_case(name.string()) == wanted && (!first || folder / name < *first)) first = folder / name;
    }
    return first;
}

bool same_file(const fs::path& a, const fs::path& b) {
    std::error_code ignored;
    const auto full = [&](const fs::path& path) { return fs::weakly_canonical(fs::absolute(path, ignored), ignored); };
    return fs::equivalent(a, b, ignored) || (!full(a).empty() && full(a) == full(b));
}

}  // namespace whipcrack
