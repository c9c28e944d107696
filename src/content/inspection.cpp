#include "content/inspection.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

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

void note_shadowed(const fs::path& root, const PackSlot& slot, Inspection& found) {
    const std::string* winner = nullptr;
    for (const std::string& name : slot.names) {
        if (std::error_code ignored; !fs::exists(root / name, ignored)) continue;
        if (winner == nullptr) winner = &name;
        else found.shadowed.push_back({name, *winner});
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

std::vector<std::string> unused_files(const fs::path& root, const std::vector<PackSlot>& slots) {
    std::set<std::string> known;
    for (const PackSlot& slot : slots) known.insert(slot.names.begin(), slot.names.end());
    std::vector<std::string> unused;
    for (const std::string folder : {"backgrounds/", "masks/", "music/", "rooms/", "sounds/", "sprites/"}) {
        std::error_code absent;
        for (const fs::directory_entry& entry : fs::directory_iterator(root / folder, absent)) {
            const std::string name = folder + entry.path().filename().string();
            if (!known.contains(name)) unused.push_back(name);
        }
    }
    std::ranges::sort(unused);
    return unused;
}

}  // namespace

Inspection inspect_pack(const fs::path& folder) {
    const PackFolder files(folder);
    const PackFile manifest = manifest_of(files);
    const std::vector<PackSlot> slots = pack_slots();
    Inspection found{.unused = unused_files(folder, slots)};
    Pack pack;
    attempt(found, [&] { read_manifest(manifest, pack); });
    for (const PackSlot& slot : slots) {
        attempt(found, [&] {
            if (const auto file = slot.find_in(files)) slot.read(*file, pack);
        });
        note_shadowed(folder, slot, found);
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
