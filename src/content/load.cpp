#include "content/load.hpp"

#include <fmt/core.h>

#include "content/builtin/builtin.hpp"
#include "content/folder/folder.hpp"
#include "content/folder/json_files.hpp"
#include "content/hash.hpp"
#include "content/png.hpp"
#include "content/silhouette.hpp"
#include "content/sound/decode.hpp"

namespace whipcrack {
namespace {

/// Empty if the folder lacks it.
Picture read_strip(const PackFolder& folder, const std::string& name, int width, int height, int frames) {
    const std::optional<PackFile> file = folder.read(name);
    if (!file) return {};
    Picture picture = decode_png(file->bytes, file->path);
    if (picture.width != width * frames || picture.height != height) {
        throw BadInput(file->path,
                       fmt::format("the picture is {}x{}, but must be {}x{}: {} frame(s) of {}x{}", picture.width,
                                   picture.height, width * frames, height, frames, width, height));
    }
    return picture;
}

void read_masks(const PackFolder& folder, Pack& pack) {
    for (std::size_t i = 0; i < sprite_count; ++i) {
        const SpriteInfo& sprite = sprite_table[i];
        if (sprite.silhouette_count() == 0) continue;
        const Picture masks = read_strip(folder, fmt::format("masks/{}.png", sprite.name), sprite.width, sprite.height,
                                         sprite.silhouette_count());
        if (!masks.pixels.empty()) pack.silhouettes[i] = silhouettes_from_masks(sprite, masks);
    }
}

void read_pictures(const PackFolder& folder, Pack& pack) {
    for (std::size_t i = 0; i < sprite_count; ++i) {
        const SpriteInfo& sprite = sprite_table[i];
        pack.sprites[i] =
            read_strip(folder, fmt::format("sprites/{}.png", sprite.name), sprite.width, sprite.height, sprite.frames);
    }
    for (std::size_t i = 0; i < background_count; ++i) {
        const auto& [name, width, height] = background_table[i];
        pack.backgrounds[i] = read_strip(folder, fmt::format("backgrounds/{}.png", name), width, height, 1);
    }
}

void read_sounds(const PackFolder& folder, Pack& pack) {
    std::size_t room = pack_byte_limit / sizeof(Samples::value_type);
    for (std::size_t i = 0; i < sound_count; ++i) {
        if (const auto wav = folder.read(fmt::format("sounds/{}.wav", sound_table[i].name))) {
            pack.sounds[i] = decode_wav(wav->bytes, wav->path, room);
        } else if (const auto ogg = folder.read(fmt::format("sounds/{}.ogg", sound_table[i].name))) {
            pack.sounds[i] = decode_ogg(ogg->bytes, ogg->path, room);
        }
        room -= pack.sounds[i].size();
    }
}

void complete(Pack& pack, Parts parts) {
    fill_from_builtin(pack, parts);
    pack.hash = hash_rules(pack);
}

}  // namespace

Pack builtin_pack(Parts parts) {
    Pack pack;
    pack.name = "builtin";
    pack.credit = "Whipcrack's own pictures, sounds and levels. Spelunky is by Derek Yu and Mossmouth.";
    complete(pack, parts);
    return pack;
}

Pack load_pack(const std::filesystem::path& folder, Parts parts) {
    const PackFolder files(folder);
    const std::optional<PackFile> manifest = files.read("pack.json");
    if (!manifest) throw BadInput(folder.string(), "not a content pack: it has no pack.json");

    Pack pack;
    read_manifest(*manifest, pack);
    if (const auto file = files.read("sprites.json")) check_sprite_measurements(*file);
    if (const auto file = files.read("chunks.json")) read_chunks(*file, pack);
    for (std::size_t i = 0; i < room_count; ++i) {
        if (const auto file = files.read(fmt::format("rooms/{}.json", room_names[i]))) pack.rooms[i] = read_room(*file);
    }
    read_masks(files, pack);
    if (parts != Parts::RulesOnly) read_pictures(files, pack);
    if (parts == Parts::All) read_sounds(files, pack);
    complete(pack, parts);
    return pack;
}

}  // namespace whipcrack
