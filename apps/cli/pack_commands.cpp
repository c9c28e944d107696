#include <fmt/format.h>

#include <utility>

#include "cli/commands.hpp"
#include "content/art/sheet.hpp"
#include "content/builtin/released.hpp"
#include "content/folder/export.hpp"
#include "content/inspection.hpp"
#include "content/png.hpp"
#include "import/importer.hpp"
#include "import/zipped_pack.hpp"
#include "search/search.hpp"
#include "storage/data_folder.hpp"
#include "storage/files.hpp"
#include "storage/folder_writer.hpp"
#include "storage/warn.hpp"

namespace whipcrack {
namespace {

namespace fs = std::filesystem;

std::string describe(const Pack& pack, const PackPlace& place) {
    return fmt::format("{} {:016x}{}", pack.name, pack.hash, place ? " " + place->string() : "");
}

bool has_exit(const Pack& pack, std::int32_t seed, int level) try {
    return search::has_goal(search::quest_for_exit(pack, {.setup = setup_for_level(seed, level)}));
} catch (const BadInput&) {
    return false;
}

/// Files that are each sound may still make a level that nobody can play. Says whether there is any.
bool name_unplayable_levels(const Pack& pack) {
    constexpr std::int32_t seeds_tried = 20;
    bool has_any = false;
    for (int level = 1; level <= highest_start_level; ++level) {
        for (std::int32_t seed = 1; seed <= seeds_tried; ++seed) {
            if (has_exit(pack, seed, level)) continue;
            print(fmt::format("unplayable: level {} of seed {} has no player or no exit\n", level, seed));
            has_any = true;
            break;
        }
    }
    return has_any;
}

}  // namespace

ExitStatus run_import(const std::string& source, const Argument& to, const PackChoice& choice) {
    if (source.empty()) throw BadInput("import needs Spelunky.exe, its folder or its zip");
    const auto progress = [](std::string_view step) { fmt::print(stderr, "whipcrack: {}\n", step); };
    const Imported imported = import_original(source, to, choice.library, progress);
    for (const std::string& warning : imported.warnings) warn(warning);
    print(fmt::format("imported the pack '{}' to {}\n", imported.name, imported.folder.string()));
    if (imported.new_levels > 0)
        print(fmt::format("copied {} custom level(s) to {}\n", imported.new_levels,
                          levels_folder_in(*choice.data).string()));
    return ExitStatus::Done;
}

ExitStatus run_pack_list(const PackChoice& choice) {
    char mark = '*';
    for (const PackPlace& place : choice.library.installed()) {
        try {
            print(fmt::format("{} {}\n", mark, describe(load_from(place, Parts::RulesOnly), place)));
        } catch (const BadInput& error) {
            warn(error.what());
        }
        mark = ' ';
    }
    return ExitStatus::Done;
}

ExitStatus run_pack_use(const std::string& name, const PackChoice& choice) {
    const PackPlace place = choice.library.find(name);
    const Pack pack = load_from(place, Parts::All);
    choice.library.choose(place);
    print(fmt::format("the default pack is now {}\n", describe(pack, place)));
    return ExitStatus::Done;
}

ExitStatus run_pack_install(const std::string& zip, const PackChoice& choice) {
    return run_pack_use(install_pack(zip, choice.library).folder.string(), choice);
}

ExitStatus run_pack_export(const std::string& folder, const PackChoice& choice) {
    Pack pack = choice.open(Parts::All);
    const std::string original_name = std::exchange(pack.name, pack.name + "-mod");
    const std::vector<PackFile> files = pack_files(pack);
    write_folder(folder, files, OldFiles::Protect);
    print(fmt::format("exported the pack '{}' to {}: {} files\n", original_name, folder, files.size()));
    return ExitStatus::Done;
}

ExitStatus run_pack_check(const Argument& name, const PackChoice& choice) {
    const Argument& named = name ? name : choice.name;
    const PackPlace place = named ? choice.library.find(*named) : choice.library.installed().front();
    const Inspection found = place ? inspect_pack(*place) : inspect_builtin_pack();
    for (const std::string& file : found.missing) print(fmt::format("missing: {}\n", file));
    for (const std::string& fault : found.misshapen) print(fmt::format("misshapen: {}\n", fault));
    for (const auto& [file, winner] : found.shadowed)
        print(fmt::format("shadowed: {} never plays, as {} comes first\n", file, winner));
    for (const std::string& file : found.unused) print(fmt::format("unused: {}\n", file));
    const bool plays = found.misshapen.empty() && !name_unplayable_levels(load_from(place, Parts::RulesOnly));
    if (found.borrowed > 0) print(fmt::format("{} parts come from the built-in pack\n", found.borrowed));
    print(fmt::format("{} missing, {} misshapen\n", found.missing.size(), found.misshapen.size()));
    return found.missing.empty() && plays ? ExitStatus::Done : ExitStatus::CheckFailed;
}

ExitStatus run_pack_sheet(const std::string& file, const PackChoice& choice) {
    choice.check_output(file, FileKind::Png);
    write_file(file, encode_png(contact_sheet(choice.open(Parts::Silent))));
    return ExitStatus::Done;
}

ExitStatus run_pack_freeze(const std::string& releases) {
    const Pack pack = builtin_pack(Parts::RulesOnly);
    const fs::path folder = fs::path(releases) / fmt::format("{:016x}", pack.hash);
    write_folder(folder, freeze(pack), OldFiles::Protect);
    print(folder.string() + '\n');
    return ExitStatus::Done;
}

}  // namespace whipcrack
