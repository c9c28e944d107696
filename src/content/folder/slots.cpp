#include "content/folder/slots.hpp"

#include <fmt/format.h>

#include "base/encoding.hpp"
#include "base/size_limit.hpp"
#include "content/builtin/builtin.hpp"
#include "content/builtin/music_text.hpp"
#include "content/folder/json_files.hpp"
#include "content/png.hpp"
#include "content/silhouette.hpp"
#include "content/sound/decode.hpp"

namespace whipcrack {
namespace {

Picture read_strip(const PackFile& file, int width, int height, int frames) {
    Picture picture = decode_png(file.bytes, file.path);
    if (picture.width != width * frames || picture.height != height) {
        throw BadInput(file.path,
                       fmt::format("the picture is {}x{}, but must be {}x{}: {} frame(s) of {}x{}", picture.width,
                                   picture.height, width * frames, height, frames, width, height));
    }
    return picture;
}

PackSlot room_slot(std::size_t i) {
    PackSlot slot{{fmt::format("rooms/{}.json", room_names[i])},
                  Parts::RulesOnly,
                  [i](const PackFile& file, Pack& pack) { pack.rooms[i] = read_room(file); }};
    if (is_played(static_cast<Room>(i))) slot.is_lacking = [i](const Pack& pack) { return pack.rooms[i].width == 0; };
    return slot;
}

PackSlot mask_slot(std::size_t i) {
    const auto read = [i](const PackFile& file, Pack& pack) {
        const SpriteInfo& sprite = sprite_table[i];
        pack.silhouettes[i] =
            silhouettes_from_masks(sprite, read_strip(file, sprite.width, sprite.height, sprite.silhouette_count()));
    };
    return {{fmt::format("masks/{}.png", sprite_table[i].name)}, Parts::RulesOnly, read, [i](const Pack& pack) {
                return pack.silhouettes[i].empty();
            }};
}

PackSlot sprite_slot(std::size_t i) {
    const auto read = [i](const PackFile& file, Pack& pack) {
        const SpriteInfo& sprite = sprite_table[i];
        pack.sprites[i] = read_strip(file, sprite.width, sprite.height, sprite.frames);
    };
    return {{fmt::format("sprites/{}.png", sprite_table[i].name)}, Parts::Silent, read, [i](const Pack& pack) {
                return pack.sprites[i].pixels.empty();
            }};
}

PackSlot background_slot(std::size_t i) {
    const auto read = [i](const PackFile& file, Pack& pack) {
        pack.backgrounds[i] = read_strip(file, background_table[i].width, background_table[i].height, 1);
    };
    return {{fmt::format("backgrounds/{}.png", background_table[i].name)}, Parts::Silent, read, [i](const Pack& pack) {
                return pack.backgrounds[i].pixels.empty();
            }};
}

std::string music_text_of(const PackFile& file) {
    constexpr SizeLimit limit{"a text of music", 1};
    if (file.bytes.size() > limit.bytes()) throw BadInput(file.path, limit.complaint());
    return decode_text(file.bytes);
}

void read_instruments(const PackFile& file, Pack& pack) {
    const std::string text = music_text_of(file);
    parse_instruments({file.path, text});
    pack.instruments = text;
}

PackSlot sound_slot(std::size_t i) {
    const auto read = [i](const PackFile& file, Pack& pack) {
        if (lower_case(file.path).ends_with(".music"))
            add_tune({file.path, music_text_of(file)}, static_cast<Sound>(i), pack);
        else read_sound(file, static_cast<Sound>(i), pack);
    };
    const auto& [name, role] = sound_table[i];
    PackSlot slot{{fmt::format("sounds/{}.wav", name), fmt::format("sounds/{}.ogg", name)},
                  Parts::All,
                  read,
                  [i](const Pack& pack) { return pack.sounds[i].empty(); }};
    if (role == SoundRole::Music) slot.names.push_back(fmt::format("music/{}.music", name));
    return slot;
}

}  // namespace

std::optional<PackFile> PackSlot::find_in(const PackFolder& folder) const {
    for (const std::string& name : names) {
        if (std::optional<PackFile> file = folder.read(name)) return file;
    }
    return std::nullopt;
}

std::vector<PackSlot> pack_slots() {
    std::vector<PackSlot> slots{
        {{"sprites.json"}, Parts::RulesOnly, [](const PackFile& file, Pack&) { check_sprite_measurements(file); }},
        {{"chunks.json"}, Parts::RulesOnly, read_chunks},
        {{"music/instruments.txt"}, Parts::All, read_instruments},
    };
    for (std::size_t i = 0; i < room_count; ++i) slots.push_back(room_slot(i));
    for (std::size_t i = 0; i < sprite_count; ++i) {
        if (sprite_table[i].silhouette_count() > 0) slots.push_back(mask_slot(i));
    }
    for (std::size_t i = 0; i < sprite_count; ++i) slots.push_back(sprite_slot(i));
    for (std::size_t i = 0; i < background_count; ++i) slots.push_back(background_slot(i));
    for (std::size_t i = 0; i < sound_count; ++i) slots.push_back(sound_slot(i));
    return slots;
}

PackFile manifest_of(const PackFolder& folder) {
    std::optional<PackFile> manifest = folder.read("pack.json");
    if (!manifest) throw BadInput(folder.root().string(), "not a content pack: it has no pack.json");
    return std::move(*manifest);
}

void read_sound(const PackFile& file, Sound sound, Pack& pack) {
    std::size_t room = pack_byte_limit / sizeof(Samples::value_type);
    for (const Samples& samples : pack.sounds) room -= samples.size();
    const auto decode = lower_case(file.path).ends_with(".ogg") ? decode_ogg : decode_wav;
    pack.sounds[static_cast<std::size_t>(sound)] = decode(file.bytes, file.path, room);
}

}  // namespace whipcrack
