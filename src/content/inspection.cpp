#include "content/inspection.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/encoding.hpp"
#include "content/builtin/builtin.hpp"
#include "content/folder/json_files.hpp"
#include "content/folder/slots.hpp"

namespace whipcrack {
namespace {

namespace fs = std::filesystem;

std::vector<std::string> parts_lacking(const Pack& pack, const std::vector<PackSlot>& slots) {
    std::vector<std::string> lacking;
    for (std::size_t i = 0; i < pool_count; ++i) {
        if (pack.chunks[i].empty()) lacking.push_back(fmt::format("chunks.json: {}", pool_table[i].name));
    }
    for (const PackSlot& slot : slots) {
        if (slot.is_lacking && slot.is_lacking(pack)) lacking.push_back(slot.names.front());
    }
    return lacking;
}

void note_shadowed(const PackFolder& files, const PackSlot& slot, Inspection& found) {
    std::optional<std::string> winner;
    for (const std::string& name : slot.names) {
        const std::optional<std::string> spelling = files.spelling_of(name);
        if (!winner) winner = spelling;
        else if (spelling) found.shadowed.push_back({*spelling, *winner});
    }
}

template <typename Read>
void attempt(Inspection& found, Read read) {
    try {
        read();
    } catch (const BadInput& error) {
        found.misshapen.emplace_back(error.what());
    }
}

/// Those in the pack's own folders, and those elsewhere that are named like a part of it.
std::vector<std::string> unused_files(const PackFolder& files, const std::vector<PackSlot>& slots) {
    std::set<std::string> used;
    std::set<std::string> parts;
    for (const PackSlot& slot : slots) {
        for (const std::string& name : slot.names) {
            used.insert(files.spelling_of(name).value_or(name));
            parts.insert(lower_case(fs::path(name).filename().string()));
        }
    }
    const std::set<fs::path> folders{"backgrounds", "masks", "music", "rooms", "sounds", "sprites"};
    std::vector<std::string> unused;
    for (const std::string& name : files.names()) {
        const fs::path path = lower_case(name);
        if (used.contains(name) || *path.begin() == replaced_folder || name.starts_with('.')) continue;
        if (folders.contains(*path.begin()) || parts.contains(path.filename().string()) ||
            parts.contains(path.stem().string()))
            unused.push_back(name);
    }
    return unused;
}

}  // namespace

Inspection inspect_pack(const fs::path& folder) {
    const PackFolder files(folder);
    const PackFile manifest = manifest_of(files);
    const std::vector<PackSlot> slots = pack_slots();
    Inspection found{.unused = unused_files(files, slots)};
    Pack pack;
    attempt(found, [&] { read_manifest(manifest, pack); });
    for (const PackSlot& slot : slots) {
        attempt(found, [&] {
            if (const auto file = slot.find_in(files)) slot.read(*file, pack);
        });
        note_shadowed(files, slot, found);
    }
    found.borrowed = static_cast<int>(parts_lacking(pack, slots).size());
    return found;
}

Inspection inspect_builtin_pack() {
    Inspection found{.missing = parts_lacking(builtin_pack(), pack_slots())};
    Art art = builtin_art();
    for (const std::string_view name : art.names()) art.find(name);
    found.misshapen = art.errors();
    return found;
}

}  // namespace whipcrack
