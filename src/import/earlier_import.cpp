#include "import/earlier_import.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "base/fnv.hpp"
#include "content/folder/json.hpp"
#include "content/folder/json_files.hpp"
#include "content/folder/slots.hpp"
#include "content/png.hpp"
#include "formats/text/text.hpp"
#include "storage/files.hpp"

namespace whipcrack {
namespace {

namespace fs = std::filesystem;

constexpr const char* list_name = "imported.txt";
constexpr std::string_view list_heading = "# whipcrack-import 1";

/// By each file's path in the pack.
using Hashes = std::map<std::string, std::string>;

std::string hash_of(const PackFile& file) { return fmt::format("{:016x}", fnv_hash(file.bytes)); }

std::optional<PackFile> old_file(const fs::path& folder, const std::string& name) {
    const auto path = find_file_under(folder, name);
    if (!path) return std::nullopt;
    return PackFile{name, read_file(*path, {"a pack", pack_byte_limit >> 20U})};
}

Hashes read_hashes(const fs::path& folder) {
    const std::string text = old_file(folder, list_name).value_or(PackFile{}).bytes;
    Hashes hashes;
    if (!text.starts_with(list_heading)) return hashes;
    for (LineReader lines(text); auto line = lines.next();) {
        const std::string_view hash = take_word(line->text);
        if (hash != "#") hashes.emplace(line->text, hash);
    }
    return hashes;
}

std::string format_list(const Hashes& hashes) {
    std::string text = fmt::format("{}\n# What was imported. The next import keeps what has changed.\n", list_heading);
    for (const auto& [name, hash] : hashes) text += fmt::format("{} {}\n", hash, name);
    return text;
}

/// Another release may write the same content in other bytes.
bool mean_the_same(const PackFile& old, const PackFile& fresh) {
    if (old.bytes == fresh.bytes) return true;
    if (fresh.path.ends_with(".json")) return is_same_json(old.bytes, fresh.bytes);
    try {
        return fresh.path.ends_with(".png") &&
               decode_png(old.bytes, old.path).pixels == decode_png(fresh.bytes, fresh.path).pixels;
    } catch (const BadInput&) {
        return false;
    }
}

const PackSlot* slot_of(const std::string& name, const std::vector<PackSlot>& slots) {
    const auto slot =
        std::ranges::find_if(slots, [&](const PackSlot& it) { return std::ranges::count(it.names, name) > 0; });
    return slot != slots.end() ? &*slot : nullptr;
}

bool is_readable(const PackFile& old, const PackSlot* slot) try {
    Pack pack;
    if (old.path == "pack.json") read_manifest(old, pack);
    if (slot != nullptr) slot->read(old, pack);
    return true;
} catch (const BadInput&) {
    return false;
}

/// A changed rule may not, or the pack would not be the game that was imported. Nor may a damaged file.
bool may_stay(const PackFile& old, const std::vector<PackSlot>& slots) {
    const PackSlot* const slot = slot_of(old.path, slots);
    return (slot == nullptr || slot->parts != Parts::RulesOnly) && is_readable(old, slot);
}

/// The user's file that stands in for a missing one, as an Ogg does for a WAV.
std::optional<PackFile> stand_in_for(const std::string& name, const fs::path& folder, const Hashes& imported,
                                     const std::vector<PackSlot>& slots) {
    const PackSlot* const slot = slot_of(name, slots);
    if (slot == nullptr) return std::nullopt;
    for (const std::string& other : slot->names) {
        std::optional<PackFile> file = old_file(folder, other);
        if (!file) continue;
        const bool is_ours = imported.contains(other) && imported.at(other) == hash_of(*file);
        return !is_ours && may_stay(*file, slots) ? file : std::nullopt;
    }
    return std::nullopt;
}

std::string unused_folder_for_replaced(const fs::path& folder) {
    std::error_code ignored;
    for (int number = 1;; ++number)
        if (std::string name = fmt::format("{}/{}", replaced_folder, number); !fs::exists(folder / name, ignored))
            return name;
}

}  // namespace

bool is_import(const fs::path& folder, const std::vector<PackFile>& files) {
    const auto manifest = old_file(folder, "pack.json");
    return manifest && (!read_hashes(folder).empty() || mean_the_same(*manifest, files.front()));
}

bool is_import_of_another_game(const fs::path& folder, const std::vector<PackFile>& files) {
    const std::vector<PackSlot> slots = pack_slots();
    const Hashes hashes = read_hashes(folder);
    return std::ranges::any_of(files, [&](const PackFile& file) {
        const PackSlot* const slot = slot_of(file.path, slots);
        const auto old = slot != nullptr ? old_file(folder, file.path) : std::nullopt;
        if (!old || mean_the_same(*old, file)) return false;
        // With no list, a mod cannot be told from the user's changes, and either is safe where it is.
        if (hashes.empty()) return is_readable(*old, slot);
        return hashes.contains(file.path) && hashes.at(file.path) == hash_of(*old);
    });
}

Reimport plan_import(const fs::path& folder, std::vector<PackFile> files) {
    const std::vector<PackSlot> slots = pack_slots();
    const std::string aside = unused_folder_for_replaced(folder);
    Hashes hashes = read_hashes(folder);
    Reimport plan;
    const auto set_aside = [&](const PackFile& old) {
        plan.replaced.push_back(old.path);
        plan.files.push_back({aside + '/' + old.path, old.bytes});
    };
    for (const PackSlot& slot : slots) {
        for (const std::string& name : slot.names) {
            if (std::ranges::count(files, name, &PackFile::path) > 0) continue;
            if (const auto old = old_file(folder, name); old && !may_stay(*old, slots)) set_aside(*old);
        }
    }
    for (PackFile& file : files) {
        const auto old = old_file(folder, file.path);
        if (const auto stand_in = old ? std::nullopt : stand_in_for(file.path, folder, hashes, slots)) {
            plan.kept.push_back(stand_in->path);
            continue;
        }
        const std::string as_imported = std::exchange(hashes[file.path], hash_of(file));
        const bool is_users = old && hash_of(*old) != as_imported && !mean_the_same(*old, file);
        if (is_users && may_stay(*old, slots)) {
            plan.kept.push_back(file.path);
            continue;
        }
        plan.files.push_back(std::move(file));
        if (is_users) set_aside(*old);
    }
    plan.files.push_back({list_name, format_list(hashes)});
    if (const auto old = old_file(folder, list_name); old && !old->bytes.starts_with(list_heading)) set_aside(*old);
    return plan;
}

}  // namespace whipcrack
