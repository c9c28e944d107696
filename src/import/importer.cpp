#include "import/importer.hpp"

#include <fmt/format.h>

#include "content/folder/export.hpp"
#include "content/folder/slots.hpp"
#include "formats/folder_writer.hpp"
#include "import/bytes.hpp"
#include "import/container.hpp"
#include "import/convert.hpp"
#include "import/source.hpp"
#include "shell/data_folder.hpp"

namespace whipcrack {
namespace {

Pack pack_from(const PackFile& executable) {
    try {
        Pack pack = convert_game(read_resources(resource_block(executable.bytes)));
        pack.name = pack.hash == original_pack_hash ? "original" : "modified";
        pack.credit =
            "Spelunky Classic 1.1, (c) 2008, 2009 Derek Yu and Mossmouth, LLC. Music by George Buzinkai and Jonathan "
            "Perry. Not for sale.";
        return pack;
    } catch (const Unusable& error) {
        throw BadInput(executable.path, error.what());
    }
}

/// Sounds are copied as they are, once they have proved playable: a broken one would make the whole pack unusable.
void add_sounds(const ImportSource& source, std::vector<PackFile>& files, std::vector<std::string>& warnings) {
    Pack decoded;
    std::vector<std::string> absent;
    for (std::size_t i = 0; i < sound_count; ++i) {
        const std::string name = sound_file_name(i);
        const auto found = source.companions.find(name);
        if (found == source.companions.end()) {
            absent.push_back(name);
            continue;
        }
        try {
            const PackFile file{name, found->second.bytes};
            read_sound(file, static_cast<Sound>(i), decoded);
            files.push_back({"sounds/" + std::filesystem::path(name).filename().string(), file.bytes});
        } catch (const BadInput& error) {
            warnings.push_back(fmt::format("{}; Whipcrack's own will play instead", error.what()));
        }
    }
    if (absent.size() == sound_count) {
        warnings.emplace_back(
            "there are no sounds beside the executable, so Whipcrack's own sounds and music will play");
    } else if (!absent.empty()) {
        warnings.push_back(fmt::format("{} sound(s) are not there, such as {}; Whipcrack's own will play instead",
                                       absent.size(), absent.front()));
    }
}

}  // namespace

Imported import_original(const std::filesystem::path& source, const std::optional<std::filesystem::path>& to,
                         const PackLibrary& library, const Progress& progress) {
    if (!to && !library.has_folder()) throw BadInput(no_data_folder);
    progress("reading the files");
    const ImportSource found = read_source(source);
    progress("unpacking the pictures, rooms and chunks");
    const Pack pack = pack_from(found.executable);
    Imported result{pack.name, to ? *to : library.folder_for(pack.name), {}};
    if (pack.hash != original_pack_hash) {
        result.warnings.emplace_back(
            "this is a modified Spelunky: its silhouettes, rooms or chunks are not 1.1's, so seeds and replays will "
            "differ, and no change to its code has any effect");
    }
    std::vector<PackFile> files = pack_files(pack);

    progress("checking the sounds");
    add_sounds(found, files, result.warnings);
    if (const auto licence = found.companions.find(licence_file_name); licence != found.companions.end()) {
        files.push_back({"COPYING.txt", licence->second.bytes});
    }

    progress("writing the pack");
    write_folder(result.folder, files, to ? OldFiles::Protect : OldFiles::Replace);
    try {
        library.choose(result.folder);
    } catch (const BadInput& error) {
        if (!to) throw;
        result.warnings.push_back(fmt::format("{}; to use the pack, name it with --pack", error.what()));
    }
    return result;
}

}  // namespace whipcrack
