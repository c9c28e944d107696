#include "import/zipped_pack.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/fnv.hpp"
#include "content/folder/json_files.hpp"
#include "content/folder/slots.hpp"
#include "formats/text/text.hpp"
#include "import/bytes.hpp"
#include "import/zip_file.hpp"
#include "storage/data_folder.hpp"
#include "storage/folder_writer.hpp"

namespace whipcrack {
namespace {

constexpr std::string_view manifest_name = "pack.json";
constexpr auto papers = std::to_array<const char*>({"COPYING", "COPYING.txt", "CREDITS.txt", "LICENSE", "LICENSE.md",
                                                    "LICENSE.txt", "README", "README.md", "README.txt"});

/// The folders of the zip that have a manifest, and are inside no other that has.
std::vector<std::string> pack_folders_in(const ZipFile& zip) {
    std::vector<std::string> folders;
    for (const std::string& name : zip.names())
        if (('/' + name).ends_with(fmt::format("/{}", manifest_name)))
            folders.push_back(name.substr(0, name.size() - manifest_name.size()));
    std::ranges::sort(folders);
    const auto inner =
        std::ranges::unique(folders, [](const auto& outer, const auto& it) { return it.starts_with(outer); });
    folders.erase(inner.begin(), inner.end());
    return folders;
}

std::string folder_name_for(const std::string& pack_name, const std::vector<PackFile>& files) {
    constexpr std::size_t longest = 32;
    std::string name = lower_case(pack_name.substr(0, longest));
    std::ranges::replace_if(name, [](char it) { return (it < 'a' || it > 'z') && (it < '0' || it > '9'); }, '_');
    std::uint64_t hash = fnv_hash("");
    for (const PackFile& file : files) hash = fnv_hash(file.bytes, fnv_hash(file.path, hash));
    return fmt::format("{}-{:08x}", name, hash >> 32U);
}

}  // namespace

bool is_zipped_pack(const std::filesystem::path& file) {
    if (std::error_code ignored; !is_regular_file(file, ignored)) return false;
    const PackFile whole{file.string(), read_file(file, import_size_limit)};
    if (!whole.bytes.starts_with("PK")) return false;
    const ZipFile zip(whole);
    const auto is_the_original = [](const std::string& name) { return name.ends_with("spelunky.exe"); };
    return !pack_folders_in(zip).empty() && std::ranges::none_of(zip.names(), is_the_original);
}

Imported install_pack(const std::filesystem::path& zip, const PackLibrary& library) {
    if (!library.has_folder()) throw BadInput(no_data_folder);
    const PackFile whole{zip.string(), read_file(zip, import_size_limit)};
    if (!whole.bytes.starts_with("PK")) throw BadInput(whole.path, "this is not a zip");
    const ZipFile archive(whole);
    const std::vector<std::string> folders = pack_folders_in(archive);
    if (folders.empty()) throw BadInput(whole.path, "not a content pack: there is no pack.json in this zip");
    if (folders.size() > 1) throw BadInput(whole.path, "there are several packs in this zip: zip each by itself");

    // Only names that a pack can have are written, whatever the zip calls its files.
    std::vector<PackFile> files;
    const auto take = [&](const std::string& name) {
        std::optional<PackFile> file = archive.read(folders.front() + lower_case(name));
        if (!file) return file;
        files.push_back({name, file->bytes});
        file->path = fmt::format("{}: {}", whole.path, name);
        return file;
    };
    Pack pack;
    read_manifest(take(std::string(manifest_name)).value(), pack);
    for (const PackSlot& slot : pack_slots()) {
        for (const std::string& name : slot.names) {
            const std::optional<PackFile> file = take(name);
            if (!file) continue;
            slot.read(*file, pack);
            break;
        }
    }
    std::ranges::for_each(papers, take);

    const std::string name = folder_name_for(pack.name, files);
    Imported result{pack.name, library.folder_for(name)};
    // A copy that was changed since is the user's own.
    for (int number = 2; holds_other_files(result.folder, files); ++number)
        result.folder = library.folder_for(fmt::format("{}-{}", name, number));
    write_folder(result.folder, files, OldFiles::Protect);
    library.choose(result.folder);
    return result;
}

}  // namespace whipcrack
