#include "import/importer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "base/encoding.hpp"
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
#include "storage/files.hpp"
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

std::string name_in_pack(std::size_t sound) { return "sounds/" + fs::path(sound_file_name(sound)).filename().string(); }

/// Sounds are copied as they are, once they have proved playable: a broken one would make the whole pack unusable.
/// Gives what is wrong with the others.
std::map<std::size_t, std::string> add_sounds(const ImportSource& source, std::vector<PackFile>& files) {
    std::map<std::size_t, std::string> faults;
    Pack decoded;
    for (std::size_t i = 0; i < sound_count; ++i) {
        const auto found = source.companions.find(sound_file_name(i));
        if (found == source.companions.end()) continue;
        try {
            read_sound({found->first, found->second.bytes}, static_cast<Sound>(i), decoded);
            files.push_back({name_in_pack(i), found->second.bytes});
        } catch (const BadInput& error) {
            faults[i] = error.what();
        }
    }
    return faults;
}

/// Once the pack is written.
void warn_of_sounds(const std::map<std::size_t, std::string>& faults, Imported& result) {
    std::vector<std::string>& warnings = result.warnings;
    std::vector<std::string> absent;
    for (std::size_t i = 0; i < sound_count; ++i) {
        const bool is_there = find_file_under(result.folder, name_in_pack(i)).has_value();
        if (faults.contains(i))
            warnings.push_back(fmt::format("{}; {} will play instead", faults.at(i),
                                           is_there ? "the earlier one" : "Whipcrack's own"));
        else if (!is_there) absent.push_back(sound_file_name(i));
    }
    if (absent.size() == sound_count) {
        warnings.emplace_back(
            "there are no sounds beside the executable, so Whipcrack's own sounds and music will play");
    } else if (!absent.empty()) {
        warnings.push_back(fmt::format("{} sound(s) are not there, such as {}; Whipcrack's own will play instead",
                                       absent.size(), absent.front()));
    }
}

/// A mod must not take the place of the original, or of another mod that replays need.
void choose_folder(const std::vector<PackFile>& files, const PackLibrary& library, Imported& result) {
    const fs::path first = result.folder = library.folder_for(result.name);
    for (int number = 2; is_import_of_another_game(result.folder, files); ++number)
        result.folder = library.folder_for(fmt::format("{}-{}", result.name, number));
    if (result.folder != first)
        result.warnings.push_back(
            fmt::format("your earlier import has other pictures, sounds or rules, so it stays in {}", first.string()));
}

/// A folder of the user's choosing may be a mod in the making, so nothing in it is moved.
void write_pack(std::vector<PackFile> files, bool is_chosen, Imported& result) {
    const bool is_ours = !is_chosen || is_import(result.folder, files);
    Reimport plan = plan_import(result.folder, std::move(files));
    if (is_chosen && !plan.replaced.empty())
        throw BadInput(
            result.folder.string(),
            fmt::format("it holds other files, such as {}: choose a new or empty folder", plan.replaced.front()));
    for (PackFile& file : plan.files) file.path = as_spelt_under(result.folder, file.path).generic_string();
    const auto is_set_aside = [&](const std::string& name) {
        return std::ranges::count(plan.replaced, lower_case(name), lower_case) > 0;
    };
    write_folder(result.folder, plan.files, is_ours ? OldFiles::Keep : OldFiles::Protect, is_set_aside);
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
    Imported result{pack.name, to.value_or(""), found.warnings};
    if (pack.hash != original_pack_hash) {
        result.warnings.emplace_back(
            "this is a modified Spelunky: its silhouettes, rooms or chunks are not 1.1's, so seeds and replays will "
            "differ, and no change to its code has any effect");
    }
    std::vector<PackFile> files = pack_files(pack);

    progress("checking the sounds");
    const auto broken_sounds = add_sounds(found, files);
    if (const auto licence = found.companions.find(licence_file_name); licence != found.companions.end()) {
        files.push_back({"COPYING.txt", licence->second.bytes});
    }

    progress("writing the pack");
    if (!to) choose_folder(files, library, result);
    write_pack(std::move(files), to.has_value(), result);
    warn_of_sounds(broken_sounds, result);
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
