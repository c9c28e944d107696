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

void note_missing_pools(const Pack& pack, Inspection& found) {
    for (std::size_t i = 0; i < pool_count; ++i) {
        if (pack.chunks[i].empty()) found.missing.push_back(fmt::format("chunks.json: {}", pool_table[i].name));
    }
}

/// Whether `read` went without complaint.
template <typename Read>
bool attempt(Inspection& found, Read read) {
    try {
        read();
        return true;
    } catch (const BadInput& error) {
        found.misshapen.emplace_back(error.what());
        return false;
    }
}

std::vector<std::string> unused_files(const fs::path& root, const std::vector<Slot>& slots) {
    std::set<std::string> known;
    for (const Slot& slot : slots) known.insert(slot.names.begin(), slot.names.end());
    std::vector<std::string> unused;
    for (const std::string folder : {"backgrounds/", "masks/", "rooms/", "sounds/", "sprites/"}) {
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
    const std::vector<Slot> slots = pack_slots();
    Inspection found{.unused = unused_files(folder, slots)};
    Pack pack;
    attempt(found, [&] { read_manifest(manifest, pack); });
    for (const Slot& slot : slots) {
        const bool well_formed = attempt(found, [&] {
            if (const auto file = slot.find_in(files)) slot.read(*file, pack);
        });
        if (!well_formed) continue;
        if (slot.is_lacking && slot.is_lacking(pack)) found.missing.push_back(slot.names.front());
        if (slot.names.front() == "chunks.json") note_missing_pools(pack, found);
    }
    return found;
}

Inspection inspect_builtin_pack() {
    const Pack pack = builtin_pack();
    Inspection found;
    note_missing_pools(pack, found);
    for (const Slot& slot : pack_slots()) {
        if (slot.is_lacking && slot.is_lacking(pack)) found.missing.push_back(slot.names.front());
    }
    Art art = builtin_art();
    for (const std::string_view name : art.names()) art.find(name);
    found.misshapen = art.errors();
    return found;
}

}  // namespace whipcrack
