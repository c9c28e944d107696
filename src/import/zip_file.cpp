#include "import/zip_file.hpp"

#include <fmt/format.h>
#include <zip.h>

#include <algorithm>

#include "content/bad_input.hpp"
#include "formats/text.hpp"
#include "import/bytes.hpp"

namespace whipcrack {
namespace {

constexpr const char* broken_zip = "the zip is cut off or damaged: get a whole copy";

zip* open_zip(const PackFile& file) {
    zip_source_t* source = zip_source_buffer_create(file.bytes.data(), file.bytes.size(), 0, nullptr);
    zip* archive = source == nullptr ? nullptr : zip_open_from_source(source, ZIP_RDONLY, nullptr);
    if (archive != nullptr) return archive;
    zip_source_free(source);
    throw BadInput(file.path, broken_zip);
}

bool leaves_its_folder(const std::string& name) {
    return name.starts_with('/') || name.find(':') == 1 || ('/' + name + '/').find("/../") != std::string::npos;
}

}  // namespace

ZipFile::ZipFile(const PackFile& file) : path_(file.path), archive_(open_zip(file), zip_discard) {
    std::size_t allowance = import_size_limit.bytes();
    const auto count = static_cast<std::uint64_t>(zip_get_num_entries(archive_.get(), 0));
    for (std::uint64_t index = 0; index < count; ++index) {
        zip_stat_t entry;
        if (zip_stat_index(archive_.get(), index, 0, &entry) != 0) throw BadInput(path_, broken_zip);
        if (entry.size > allowance) throw BadInput(path_, import_size_limit.complaint());
        allowance -= entry.size;
        std::string name = lower_case(entry.name);
        std::ranges::replace(name, '\\', '/');
        if (leaves_its_folder(name)) {
            throw BadInput(path_, fmt::format("the path {} leaves the zip's folder", quoted_for_message(entry.name)));
        }
        entries_.emplace(std::move(name), Entry{index, static_cast<std::size_t>(entry.size), entry.name});
    }
}

std::optional<PackFile> ZipFile::read(const std::string& name) const {
    const auto found = entries_.find(name);
    if (found == entries_.end()) return std::nullopt;
    const Entry& entry = found->second;
    PackFile file{fmt::format("{}: {}", path_, quoted_for_message(entry.name)), std::string(entry.size, '\0')};
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> stream(zip_fopen_index(archive_.get(), entry.index, 0),
                                                                    zip_fclose);
    if (!stream) throw BadInput(file.path, fmt::format("cannot unpack: {}", zip_strerror(archive_.get())));
    // Reading on to the end has the checksum tested, and catches a file that is longer than it claims.
    char extra = 0;
    if (zip_fread(stream.get(), file.bytes.data(), entry.size) != std::ssize(file.bytes) ||
        zip_fread(stream.get(), &extra, 1) != 0) {
        throw BadInput(path_, broken_zip);
    }
    return file;
}

}  // namespace whipcrack
