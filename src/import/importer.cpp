#include "import/importer.hpp"

#include <fmt/format.h>

#include "content/folder/export.hpp"
#include "content/folder/slots.hpp"
#include "import/bytes.hpp"
#include "import/container.hpp"
#include "import/convert.hpp"
#include "import/custom_levels.hpp"
#include "import/earlier_import.hpp"
#include "import/source.hpp"
#include "import/zipped_pack.hpp"
#include "storage/data_folder.hpp"
#include "storage/folder_writer.hpp"

namespace whipcrack {
namespace {

namespace fs = std::filesystem;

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
void add_sounds(const ImportSource& source, std::vector<PackFile>& files, Imported& result) {
    std::vector<std::string>& warnings = result.warnings;
    Pack decoded;
    std::vector<std::string> absent;
    for (std::size_t i = 0; i < sound_count; ++i) {
        const std::string name = sound_file_name(i);
        const auto found = source.companions.find(name);
        const std::string in_pack = "sounds/" + fs::path(name).filename().string();
        if (found == source.companions.end()) {
            if (std::error_code ignored; !fs::exists(result.folder / in_pack, ignored)) absent.push_back(name);
            continue;
        }
        try {
            const PackFile file{name, found->second.bytes};
            read_sound(file, static_cast<Sound>(i), decoded);
            files.push_back({in_pack, file.bytes});
        } catch (const BadInput& error) {
            std::error_code ignored;
            const char* instead = fs::exists(result.folder / in_pack, ignored) ? "the earlier one" : "Whipcrack's own";
            warnings.push_back(fmt::format("{}; {} will play instead", error.what(), instead));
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

/// A folder of the user's choosing may be a mod in the making, so nothing in it is moved.
void write_pack(std::vector<PackFile> files, bool is_chosen, Imported& result) {
    const bool is_ours = !is_chosen || is_import(result.folder, files);
    const Reimport plan = plan_import(result.folder, std::move(files));
    if (is_chosen && !plan.replaced.empty())
        throw BadInput(
            result.folder.string(),
            fmt::format("it holds other files, such as {}: choose a new or empty folder", plan.replaced.front()));
    write_folder(result.folder, plan.files, is_ours ? OldFiles::Keep : OldFiles::Protect);
    if (!plan.kept.empty())
        result.warnings.push_back(
            fmt::format("{} file(s) that you changed stay in use, such as {}; delete one and import again to undo that",
                        plan.kept.size(), plan.kept.front()));
    if (!plan.replaced.empty())
        result.warnings.push_back(
            fmt::format("{} file(s) were damaged or changed the game, such as {}; they are now in {}",
                        plan.replaced.size(), plan.replaced.front(), (result.folder / replaced_folder).string()));
}

void add_levels(const ImportSource& source, const PackLibrary& library, Imported& result) {
    if (!library.has_folder()) return;
    try {
        result.new_levels = copy_levels(source.levels, levels_folder_in(*library.data_folder()), result.warnings);
    } catch (const BadInput& error) {
        result.warnings.push_back(fmt::format("{}; not all of the custom levels were copied", error.what()));
    }
}

}  // namespace

Imported import_original(const std::filesystem::path& source, const std::optional<std::filesystem::path>& to,
                         const PackLibrary& library, const Progress& progress) {
    if (!to && !library.has_folder()) throw BadInput(no_data_folder);
    progress("reading the files");
    if (!to && is_zipped_pack(source)) return install_pack(source, library);
    const ImportSource found = read_source(source);
    progress("unpacking the pictures, rooms and chunks");
    const Pack pack = pack_from(found.executable);
    Imported result{pack.name, to ? *to : library.folder_for(pack.name), found.warnings};
    if (pack.hash != original_pack_hash) {
        result.warnings.emplace_back(
            "this is a modified Spelunky: its silhouettes, rooms or chunks are not 1.1's, so seeds and replays will "
            "differ, and no change to its code has any effect");
    }
    std::vector<PackFile> files = pack_files(pack);

    progress("checking the sounds");
    add_sounds(found, files, result);
    if (const auto licence = found.companions.find(licence_file_name); licence != found.companions.end()) {
        files.push_back({"COPYING.txt", licence->second.bytes});
    }

    progress("writing the pack");
    write_pack(std::move(files), to.has_value(), result);
    add_levels(found, library, result);
    try {
        library.choose(result.folder);
    } catch (const BadInput& error) {
        if (!to) throw;
        result.warnings.push_back(fmt::format("{}; to use the pack, name it with --pack", error.what()));
    }
    return result;
}

}  // namespace whipcrack
