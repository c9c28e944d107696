#include "storage/pack_library.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <exception>

#include "content/builtin/released.hpp"
#include "content/folder/json_files.hpp"
#include "formats/text/text.hpp"
#include "storage/data_folder.hpp"
#include "storage/files.hpp"
#include "storage/folder_writer.hpp"
#include "storage/warn.hpp"

namespace whipcrack {
namespace {

namespace fs = std::filesystem;

constexpr const char* builtin_name = "builtin";

void add_once(std::vector<PackPlace>& places, const PackPlace& place) {
    const auto is_it = [&](const PackPlace& other) {
        return place && other ? same_file(*place, *other) : place == other;
    };
    if (std::ranges::none_of(places, is_it)) places.push_back(place);
}

/// A pack inside the data folder is listed by its path from there, so that the folder can be moved.
std::string line_for(const PackPlace& place, const fs::path& data) {
    if (!place) return builtin_name;
    const fs::path full = platform::real_path(*place);
    const fs::path inside = full.lexically_relative(platform::real_path(data));
    const std::string line = inside.generic_string().starts_with("packs/") ? inside.generic_string() : full.string();
    if (line.find_first_of("\r\n") != std::string::npos || trimmed(line) != line) {
        throw BadInput(quoted_for_message(line), "cannot remember a name with a line break, or a space at its end");
    }
    return line;
}

bool is_named(const fs::path& folder, const std::string& name) {
    try {
        Pack pack;
        read_manifest({"", read_file(folder / "pack.json", {"a manifest", 1})}, pack);
        return pack.name == name;
    } catch (const BadInput&) {
        return false;
    }
}

/// A partial pack's hash depends on the built-in pack under it, so each release of that is tried too.
std::vector<Release> releases_to_try(const PackPlace& place, std::uint64_t hash) {
    std::vector<Release> releases{std::nullopt};
    for (const std::uint64_t released : released_hashes()) {
        if (place || released == hash) releases.emplace_back(released);
    }
    return releases;
}

std::string how_to_get(const PackStamp& wanted) {
    if (wanted.hash == original_pack_hash)
        return "this replay needs the pack 'original'. Import Spelunky Classic 1.1, which is free from "
               "spelunkyworld.com: drop its zip or Spelunky.exe on the game";
    const std::string needs = fmt::format("this replay needs the pack {} ({:016x}), which is not installed. ",
                                          quoted_for_message(wanted.name), wanted.hash);
    if (wanted.name == builtin_name) return needs + "It is from a later release of Whipcrack: get that";
    if (wanted.name == "modified") return needs + "Import the modified Spelunky that it was played with";
    return needs + "Ask whoever made the replay for it";
}

}  // namespace

std::optional<Pack> first_with_hash(const std::vector<PackPlace>& places, std::uint64_t hash, Parts parts) {
    std::exception_ptr damage;
    for (const PackPlace& place : places) {
        bool has_hash = false;
        try {
            for (const Release& release : releases_to_try(place, hash)) {
                Pack rules = load_from(place, Parts::RulesOnly, release);
                has_hash = rules.hash == hash;
                if (has_hash) return parts == Parts::RulesOnly ? std::move(rules) : load_from(place, parts, release);
            }
        } catch (const BadInput&) {
            // One broken pack must not hide the others. `pack list` tells of it.
            if (has_hash) damage = std::current_exception();
        }
    }
    if (damage) std::rethrow_exception(damage);
    return std::nullopt;
}

MissingPack::MissingPack(std::string_view file, const PackStamp& wanted) : BadInput(file, how_to_get(wanted)) {}

Pack load_from(const PackPlace& place, Parts parts, Release release) {
    return place ? load_pack(*place, parts, release) : builtin_pack(parts, release);
}

std::vector<PackPlace> PackLibrary::chosen() const {
    std::vector<PackPlace> places;
    std::error_code ignored;
    if (!data_ || !fs::is_regular_file(list_file(), ignored)) return places;
    try {
        const std::string text = decode_text(read_file(list_file(), {"the list of packs", 1}));
        LineReader lines(text);
        while (const auto line = lines.next()) {
            if (line->text.empty() || line->text.starts_with('#')) continue;
            add_once(places, line->text == builtin_name ? PackPlace() : platform::seen_from(*data_, line->text));
        }
    } catch (const BadInput& error) {
        warn(error.what());
    }
    return places;
}

std::vector<PackPlace> PackLibrary::installed() const {
    if (data_) finish_replacing(folder_for(""));
    std::vector<PackPlace> places = chosen();
    std::error_code ignored;
    // One that is gone stays on the list, as it may be on a drive that is unplugged.
    const auto is_gone = [&](const PackPlace& place) { return place && !fs::exists(*place, ignored); };
    if (!places.empty()) places.erase(std::remove_if(places.begin() + 1, places.end(), is_gone), places.end());
    add_once(places, std::nullopt);
    if (!data_) return places;
    std::vector<fs::path> own;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder_for(""), ignored)) {
        if (fs::exists(entry.path() / "pack.json", ignored)) own.push_back(entry.path());
    }
    std::ranges::sort(own);
    for (const fs::path& folder : own) add_once(places, folder);
    return places;
}

void PackLibrary::choose(const PackPlace& place) const {
    if (!data_) throw BadInput(no_data_folder);
    std::vector<PackPlace> places{place};
    for (const PackPlace& earlier : chosen()) {
        if (earlier) add_once(places, earlier);
    }
    std::error_code ignored;
    fs::create_directories(*data_, ignored);
    std::string text = "# whipcrack-packs 1\n# The first is the default; a recording may call on any.\n";
    try {
        for (const PackPlace& each : places) text += line_for(each, *data_) + '\n';
    } catch (const std::system_error& error) {
        throw BadInput(place.value_or(*data_).string(), error.code().message());
    }
    write_file(list_file(), text);
}

PackPlace PackLibrary::find(const std::string& name) const {
    if (name == builtin_name) return std::nullopt;
    std::error_code ignored;
    if (fs::exists(fs::path(name) / "pack.json", ignored)) return name;
    // An import keeps its name, whatever a mod that was made from it is called.
    if (data_ && is_named(folder_for(name), name)) return folder_for(name);
    std::vector<PackPlace> places = installed();
    std::erase_if(places, [&](const PackPlace& place) { return !place || !is_named(*place, name); });
    if (places.size() > 1)
        inform(
            fmt::format("{} packs are called {}; taking {}. For another, give its folder, from 'whipcrack pack list'",
                        places.size(), quoted_for_message(name), places.front().value_or("").string()));
    return places.empty() ? name : places.front();
}

Pack PackLibrary::open(const std::optional<std::string>& name, Parts parts) const {
    if (name) return load_from(find(*name), parts);
    try {
        return load_from(installed().front(), parts);
    } catch (const BadInput& error) {
        warn(fmt::format("{}; using the built-in pack until you choose another", error.what()));
        return builtin_pack(parts);
    }
}

Pack PackLibrary::open_exactly(const std::optional<std::string>& name, Parts parts) const {
    if (name) return open(name, parts);
    try {
        return load_from(installed().front(), parts);
    } catch (const BadInput& error) {
        throw BadInput(fmt::format("{}. This is the default pack: mend it, or choose another", error.what()));
    }
}

Pack PackLibrary::open_for(const Replay& replay, const std::string& file, const std::optional<std::string>& name,
                           Parts parts) const {
    const std::vector<PackPlace> places = name ? std::vector{find(*name)} : installed();
    std::optional<Pack> pack;
    if (replay.pack) pack = first_with_hash(places, replay.pack->hash, parts);
    // Not all of the spelunky.ai port's replays have its marks, but all start from the boot screen.
    else if (!name && replay.setup.start == Setup::Start::Boot)
        pack = first_with_hash(places, original_pack_hash, parts);
    if (!pack && replay.pack && !name) throw MissingPack(file, *replay.pack);
    if (!pack) pack = open_exactly(name, parts);
    if (const auto warning = pack_warning(replay, *pack); warning && (replay.pack || !name))
        print_warning(fmt::format("{}: {}", file, *warning));
    return std::move(*pack);
}

}  // namespace whipcrack
