#include "import/source.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "base/bad_input.hpp"
#include "catalog/sound.hpp"
#include "formats/level/level.hpp"
#include "formats/text/text.hpp"
#include "import/bytes.hpp"
#include "import/zip_file.hpp"
#include "storage/files.hpp"
#include "storage/original_files.hpp"

namespace whipcrack {
namespace {

namespace fs = std::filesystem;

std::vector<std::string> companion_names() {
    std::vector<std::string> names{licence_file_name};
    for (std::size_t i = 0; i < sound_count; ++i) names.push_back(sound_file_name(i));
    return names;
}

/// A Mac leaves a hidden file beside each one that it zips or copies.
bool is_level(const fs::path& name) {
    return lower_case(name.extension().string()) == ".lvl" && !name.filename().string().starts_with("._");
}

/// A level that cannot be read is no reason to go without the game.
template <class Read>
void add_level(ImportSource& source, std::string name, Read read) {
    try {
        PackFile level{std::move(name), read()};
        if (level.bytes.size() > level_size_limit.bytes()) throw BadInput(level.path, level_size_limit.complaint());
        source.levels.push_back(std::move(level));
    } catch (const BadInput& error) {
        source.warnings.push_back(fmt::format("{}; this level is left out", error.what()));
    }
}

std::vector<fs::path> levels_in(const fs::path& folder) {
    std::vector<fs::path> files;
    std::error_code ignored;
    for (const auto& entry :
         fs::recursive_directory_iterator(folder, fs::directory_options::skip_permission_denied, ignored))
        if (is_level(entry.path()) && entry.is_regular_file(ignored)) files.push_back(entry.path());
    std::ranges::sort(files);
    return files;
}

ImportSource read_beside(PackFile executable) {
    const fs::path folder = fs::path(executable.path).parent_path();
    std::size_t total = executable.bytes.size();
    const auto read = [&](const fs::path& path, SizeLimit limit) {
        std::string bytes = read_file(path, limit);
        total += bytes.size();
        return bytes;
    };
    const auto check_total = [&](const fs::path& path) {
        if (total > import_size_limit.bytes()) throw BadInput(path.string(), import_size_limit.complaint());
    };
    ImportSource source{.executable = std::move(executable)};
    for (const std::string& name : companion_names()) {
        const auto path = find_file_under(folder, name);
        if (!path) continue;
        source.companions.emplace(name, PackFile{path->string(), read(*path, import_size_limit)});
        check_total(*path);
    }
    const fs::path levels = find_in_any_case(folder / "levels").value_or(folder / "levels");
    for (const fs::path& path : levels_in(levels)) {
        add_level(source, path.lexically_relative(levels).generic_string(),
                  [&] { return read(path, level_size_limit); });
        check_total(path);
    }
    return source;
}

ImportSource read_zip(const PackFile& file) {
    const ZipFile zip(file);
    std::optional<std::string> nearest;
    for (const std::string& name : zip.names()) {
        if (fs::path(name).filename() == original_executable_name && (!nearest || name.size() < nearest->size()))
            nearest = name;
    }
    if (!nearest) throw BadInput(file.path, "there is no Spelunky.exe in this zip");
    const std::string folder = nearest->substr(0, nearest->size() - original_executable_name.size());
    ImportSource source{.executable = *zip.read(*nearest)};
    for (const std::string& name : companion_names()) {
        if (auto companion = zip.read(folder + name)) source.companions.emplace(name, std::move(*companion));
    }
    const std::string levels = folder + "levels/";
    for (const std::string& name : zip.names()) {
        if (!name.starts_with(levels) || !is_level(name)) continue;
        const fs::path inside =
            fs::path(zip.spelling_of(name).substr(levels.size())).lexically_normal().relative_path();
        add_level(source, inside.generic_string(), [&] { return zip.read(name)->bytes; });
    }
    return source;
}

}  // namespace

std::string sound_file_name(std::size_t sound) {
    const auto& [name, role] = sound_table[sound];
    return fmt::format("sound/{}.{}", name, role == SoundRole::Music ? "ogg" : "wav");
}

ImportSource read_source(const fs::path& path) {
    std::error_code ignored;
    const std::optional<fs::path> found = fs::is_directory(path, ignored) ? find_original_executable(path) : path;
    if (!found) throw BadInput(path.string(), "there is no Spelunky.exe in this folder");
    const fs::path& name = *found;
    PackFile file{name.string(), read_file(name, import_size_limit)};
    return file.bytes.starts_with("PK") ? read_zip(file) : read_beside(std::move(file));
}

}  // namespace whipcrack
