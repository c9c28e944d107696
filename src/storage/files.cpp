#include "storage/files.hpp"

#include <fmt/format.h>

#include <array>
#include <cassert>
#include <system_error>

#include "base/bad_input.hpp"
#include "formats/text/text.hpp"
#include "platform/draft.hpp"

namespace whipcrack {
namespace {

namespace fs = std::filesystem;
using platform::File;

/// Turns what the system says of a file into a BadInput.
template <class Work>
void try_to(std::string_view verb, const fs::path& path, Work work) try {
    work();
} catch (const std::system_error& error) {
    throw BadInput(path.string(), fmt::format("cannot {}: {}", verb, error.code().message()));
}

/// A rename would pass over these.
void check_replaceable(const fs::path& path) {
    const auto refuse = [](std::errc cause) { throw std::system_error(make_error_code(cause)); };
    if (std::error_code ignored; fs::is_directory(path, ignored)) refuse(std::errc::is_a_directory);
    if (!path.has_filename()) refuse(std::errc::no_such_file_or_directory);
    if (platform::is_read_only(path)) refuse(std::errc::permission_denied);
    if (platform::is_stream(path)) throw BadInput(path.string(), "cannot write: it must be an ordinary file");
}

void write_durably(const File& file, std::string_view bytes) {
    file.write(bytes);
    file.sync();
}

}  // namespace

std::string read_file(const fs::path& path, SizeLimit limit) {
    std::error_code unknown;
    if (fs::is_regular_file(path, unknown) && fs::file_size(path, unknown) > limit.bytes() && !unknown)
        throw BadInput(path.string(), limit.complaint());

    std::string bytes;
    try_to("read", path, [&] {
        const File file(path, File::Mode::Read);
        std::array<char, 16384> block{};
        while (const std::size_t count = file.read(block)) {
            bytes.append(block.data(), count);
            if (bytes.size() > limit.bytes()) throw BadInput(path.string(), limit.complaint());
        }
    });
    return bytes;
}

void write_file(const fs::path& path, std::string_view bytes) {
    if (platform::is_stream(path)) try_to("write", path, [&] { File(path, File::Mode::Update).write(bytes); });
    else replace_file(path, [&](const fs::path& draft) { write_durably(File(draft, File::Mode::Create), bytes); });
}

bool write_new_file(const fs::path& path, std::string_view bytes) {
    bool is_new = false;
    try_to("write", path, [&] {
        const platform::Draft draft(path);
        write_durably(File(draft.path(), File::Mode::Create), bytes);
        is_new = platform::rename_to_unused(draft.path(), path);
    });
    return is_new;
}

void replace_file(const fs::path& path, const std::function<void(const fs::path&)>& make) {
    try_to("write", path, [&] {
        check_replaceable(path);
        const platform::Draft draft(path);
        make(draft.path());
        draft.commit();
    });
}

void GrowingFile::check(const fs::path& path) {
    try_to("write", path, [&] {
        check_replaceable(path);
        const platform::Draft draft(path);
        const File trial(draft.path(), File::Mode::Create);
    });
}

GrowingFile::GrowingFile(const fs::path& path, std::string_view body, std::string_view tail)
    : path_(path), body_size_(body.size()), tail_(tail) {
    write_file(path, std::string(body) + tail_);
    try_to("write", path, [&] { file_.emplace(path, File::Mode::Update); });
}

GrowingFile::~GrowingFile() try { file_->sync(); } catch (const std::system_error&) {
    return;  // The file is whole, and there is nobody left to tell.
}

void GrowingFile::append(std::string_view body, std::string_view tail) {
    assert(body.size() + tail.size() >= tail_.size());
    const auto end_with = [&](std::string_view bytes) {
        file_->seek(body_size_);
        file_->write(bytes);
    };
    try_to("write", path_, [&] {
        try {
            end_with(std::string(body).append(tail));
        } catch (const std::system_error&) {
            file_->resize(body_size_ + tail_.size());
            end_with(tail_);
            throw;
        }
    });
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

fs::path as_spelt_under(const fs::path& folder, const fs::path& name) {
    fs::path spelt;
    for (const fs::path& part : name) spelt /= find_in_any_case(folder / spelt / part).value_or(part).filename();
    return spelt;
}

std::optional<fs::path> find_file_under(const fs::path& folder, const fs::path& name) {
    fs::path file = folder / as_spelt_under(folder, name);
    std::error_code ignored;
    return fs::is_regular_file(file, ignored) ? std::optional(std::move(file)) : std::nullopt;
}

bool same_file(const fs::path& a, const fs::path& b) try {
    std::error_code ignored;
    return fs::equivalent(a, b, ignored) || platform::real_path(a) == platform::real_path(b);
} catch (const std::system_error&) {
    return false;
}

}  // namespace whipcrack
