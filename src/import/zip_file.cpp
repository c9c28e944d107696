#include "import/zip_file.hpp"

#include <fmt/format.h>
#include <unzip.h>

#include <algorithm>

#include "base/bad_input.hpp"
#include "formats/text/text.hpp"
#include "import/bytes.hpp"

namespace whipcrack {

/// What MiniZip reads, in place of a file.
struct ZipFile::Memory {
    std::string_view bytes;
    std::uint64_t place = 0;

    static Memory& of(void* stream) { return *static_cast<Memory*>(stream); }

    unzFile open() {
        zlib_filefunc64_def calls{};
        calls.opaque = this;
        calls.zopen64_file = [](void* self, const void*, int) { return self; };
        calls.zclose_file = calls.zerror_file = [](void*, void*) { return 0; };
        calls.ztell64_file = [](void* self, void*) -> ZPOS64_T { return of(self).place; };
        calls.zread_file = [](void* self, void*, void* to, uLong size) {
            auto& [bytes, place] = of(self);
            const std::size_t count = bytes.copy(static_cast<char*>(to), size, static_cast<std::size_t>(place));
            place += count;
            return static_cast<uLong>(count);
        };
        calls.zseek64_file = [](void* self, void*, ZPOS64_T offset, int origin) {
            auto& [bytes, place] = of(self);
            if (origin != ZLIB_FILEFUNC_SEEK_SET) offset += origin == ZLIB_FILEFUNC_SEEK_CUR ? place : bytes.size();
            if (offset > bytes.size()) return -1L;
            place = offset;
            return 0L;
        };
        return unzOpen2_64("", &calls);
    }
};

namespace {

constexpr const char* broken_zip = "the zip is cut off or damaged: get a whole copy";

bool leaves_its_folder(const std::string& name) {
    return name.starts_with('/') || name.find(':') == 1 || ('/' + name + '/').find("/../") != std::string::npos;
}

/// Many tools write UTF-8 without saying so. All else is in the format's own code page, which is that of DOS.
std::string name_from(std::string_view bytes) {
    std::string name = is_utf8(bytes) ? std::string(bytes) : from_code_page_437(bytes);
    std::ranges::replace(name, '\\', '/');
    return name;
}

/// Why a file cannot be unpacked. Empty if it can.
std::string_view obstacle_in(const unz_file_info64& facts) {
    if ((facts.flag & 1U) != 0) return "it has a password";
    return facts.compression_method == 0 || facts.compression_method == Z_DEFLATED ? "" : "its compression is unusual";
}

}  // namespace

ZipFile::ZipFile(const PackFile& file)
    : path_(file.path), memory_(std::make_shared<Memory>(Memory{file.bytes})), archive_(memory_->open(), unzClose) {
    unz_global_info64 whole{};
    if (unzGetGlobalInfo64(archive_.get(), &whole) != UNZ_OK) throw BadInput(path_, broken_zip);
    std::size_t allowance = import_size_limit.bytes();
    std::string buffer(0x10000, '\0');  // The format allows no longer name.
    for (std::uint64_t index = 0; index < whole.number_entry; ++index) {
        unz_file_info64 facts{};
        if ((index == 0 ? unzGoToFirstFile : unzGoToNextFile)(archive_.get()) != UNZ_OK ||
            unzGetCurrentFileInfo64(archive_.get(), &facts, buffer.data(), buffer.size(), nullptr, 0, nullptr, 0) !=
                UNZ_OK)
            throw BadInput(path_, broken_zip);
        if (facts.uncompressed_size > allowance) throw BadInput(path_, import_size_limit.complaint());
        Entry entry{unzGetOffset64(archive_.get()), static_cast<std::size_t>(facts.uncompressed_size),
                    name_from(std::string_view(buffer).substr(0, buffer.find('\0'))), obstacle_in(facts)};
        allowance -= entry.size;
        std::string name = lower_case(entry.name);
        if (leaves_its_folder(name)) {
            throw BadInput(path_, fmt::format("the path {} leaves the zip's folder", quoted_for_message(entry.name)));
        }
        entries_.emplace(std::move(name), std::move(entry));
    }
}

std::optional<PackFile> ZipFile::read(const std::string& name) const {
    const auto found = entries_.find(name);
    if (found == entries_.end()) return std::nullopt;
    const Entry& entry = found->second;
    PackFile file{fmt::format("{}: {}", path_, quoted_for_message(entry.name)), std::string(entry.size, '\0')};
    if (!entry.obstacle.empty())
        throw BadInput(file.path, fmt::format("cannot unpack, as {}: unpack the zip yourself", entry.obstacle));
    // Closing tests the checksum.
    if (unzSetOffset64(archive_.get(), entry.offset) != UNZ_OK || unzOpenCurrentFile(archive_.get()) != UNZ_OK ||
        unzReadCurrentFile(archive_.get(), file.bytes.data(), static_cast<unsigned>(entry.size)) !=
            std::ssize(file.bytes) ||
        unzCloseCurrentFile(archive_.get()) != UNZ_OK)
        throw BadInput(path_, broken_zip);
    return file;
}

}  // namespace whipcrack
