#include "import/source.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "content/bad_input.hpp"
#include "engine/sound.hpp"
#include "formats/text.hpp"
#include "import/bytes.hpp"
#include "import/zip_file.hpp"

namespace whipcrack {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view executable_name = "spelunky.exe";

std::vector<std::string> companion_names() {
    std::vector<std::string> names{licence_file_name};
    for (std::size_t i = 0; i < sound_count; ++i) names.push_back(sound_file_name(i));
    return names;
}

/// Windows knows no letter case, so a copy from there may have any.
std::optional<fs::path> find_file(fs::path folder, const fs::path& name) {
    for (const fs::path& part : name) {
        const auto next = find_in_any_case(folder / part);
        if (!next) return std::nullopt;
        folder = *next;
    }
    std::error_code ignored;
    return fs::is_regular_file(folder, ignored) ? std::optional(folder) : std::nullopt;
}

/// In the folder, or in one of its own, as unpacking the zip leaves it.
fs::path find_executable(const fs::path& folder) {
    std::error_code error;
    std::vector<fs::path> places{folder};
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) places.push_back(entry.path());
    if (error) throw BadInput(folder.string(), "cannot read: " + error.message());
    std::sort(places.begin() + 1, places.end());
    for (const fs::path& place : places) {
        if (const auto found = find_file(place, executable_name)) return *found;
    }
    throw BadInput(folder.string(), "there is no Spelunky.exe in this folder");
}

ImportSource read_beside(PackFile executable) {
    const fs::path folder = fs::path(executable.path).parent_path();
    std::size_t total = executable.bytes.size();
    ImportSource source{std::move(executable), {}};
    for (const std::string& name : companion_names()) {
        const auto path = find_file(folder, name);
        if (!path) continue;
        PackFile file{path->string(), read_file(*path, import_size_limit)};
        total += file.bytes.size();
        if (total > import_size_limit.bytes()) throw BadInput(file.path, import_size_limit.complaint());
        source.companions.emplace(name, std::move(file));
    }
    return source;
}

ImportSource read_zip(const PackFile& file) {
    const ZipFile zip(file);
    std::optional<std::string> nearest;
    for (const std::string& name : zip.names()) {
        if (fs::path(name).filename() == executable_name && (!nearest || name.size() < nearest->size())) nearest = name;
    }
    if (!nearest) throw BadInput(file.path, "there is no Spelunky.exe in this zip");
    const std::string folder = nearest->substr(0, nearest->size() - executable_name.size());
    ImportSource source{*zip.read(*nearest), {}};
    for (const std::string& name : companion_names()) {
        if (auto companion = zip.read(folder + name)) source.companions.emplace(name, std::move(*companion));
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
    const fs::path name = fs::is_directory(path, ignored) ? find_executable(path) : path;
    PackFile file{name.string(), read_file(name, import_size_limit)};
    return file.bytes.starts_with("PK") ? read_zip(file) : read_beside(std::move(file));
}

}  // namespace whipcrack
