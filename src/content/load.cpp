#include "content/load.hpp"

#include "content/builtin/builtin.hpp"
#include "content/builtin/released.hpp"
#include "content/folder/json_files.hpp"
#include "content/folder/slots.hpp"
#include "content/hash.hpp"

namespace whipcrack {
namespace {

void complete(Pack& pack, Parts parts, Release release) {
    if (release) {
        // Hashed before today's pack fills in, as it may have a room or a silhouette that the release had not.
        fill_from_release(pack, *release);
        pack.hash = hash_rules(pack);
    }
    fill_from_builtin(pack, parts);
    if (!release) pack.hash = hash_rules(pack);
}

}  // namespace

Pack builtin_pack(Parts parts, Release release) {
    Pack pack;
    pack.name = "builtin";
    pack.credit = "Whipcrack's own pictures, sounds and levels. Spelunky is by Derek Yu and Mossmouth.";
    complete(pack, parts, release);
    return pack;
}

Pack load_pack(const std::filesystem::path& folder, Parts parts, Release release) {
    const PackFolder files(folder);
    Pack pack;
    pack.folder = folder;
    read_manifest(manifest_of(files), pack);
    for (const PackSlot& slot : pack_slots()) {
        if (slot.parts > parts) continue;
        if (const auto file = slot.find_in(files)) slot.read(*file, pack);
    }
    complete(pack, parts, release);
    return pack;
}

}  // namespace whipcrack
