#include "content/builtin/builtin.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

#include "content/art/paint.hpp"
#include "content/builtin/music_text.hpp"
#include "content/builtin/text_formats.hpp"
#include "content/silhouette.hpp"

namespace whipcrack {
namespace {

std::vector<TextFile> files_ending(std::string_view ending) {
    std::vector<TextFile> files;
    std::ranges::copy_if(builtin_files(), std::back_inserter(files),
                         [&](const TextFile& file) { return file.path.ends_with(ending); });
    return files;
}

template <typename Id, typename Value>
std::map<Id, Value> parse_all(std::string_view ending, void (*parse)(const TextFile&, std::map<Id, Value>&)) {
    std::map<Id, Value> values;
    for (const TextFile& file : files_ending(ending)) parse(file, values);
    return values;
}

void fill_silhouettes(Pack& pack, Art& art) {
    for (std::size_t i = 0; i < sprite_count; ++i) {
        const SpriteInfo& sprite = sprite_table[i];
        if (sprite.silhouette_count() == 0 || !pack.silhouettes[i].empty()) continue;
        const Frames* frames = art.find(sprite.name);
        pack.silhouettes[i] =
            frames != nullptr ? silhouettes_from_frames(sprite, *frames) : silhouettes_from_box(sprite);
    }
}

void fill_picture(Picture& picture, std::string_view name, Art& art) {
    if (!picture.pixels.empty()) return;
    if (const Frames* frames = art.find(name)) picture = painting::side_by_side(*frames);
}

TextFile builtin_instruments() { return files_ending("music/instruments.txt").at(0); }

void fill_music(Pack& pack) {
    if (pack.instruments.empty()) pack.instruments = builtin_instruments().text;
    for (std::size_t i = 0; i < sound_count; ++i)
        if (sound_table[i].role == SoundRole::Music && pack.sounds[i].empty())
            add_tune(files_ending(fmt::format("/{}.music", sound_table[i].name)).at(0), static_cast<Sound>(i), pack);
}

}  // namespace

Art builtin_art() { return {files_ending("art/palette.txt").at(0), files_ending(".art")}; }

void add_tune(const TextFile& file, Sound tune, Pack& pack) {
    Instruments instruments = parse_instruments({"music/instruments.txt", pack.instruments});
    instruments.merge(parse_instruments(builtin_instruments()));
    std::map<Sound, Score> scores;
    parse_music(file, instruments, scores);
    const auto index = static_cast<std::size_t>(tune);
    if (scores.size() != 1 || !scores.contains(tune))
        throw BadInput(file.path,
                       fmt::format("it must hold one piece, which starts 'music {}'", sound_table[index].name));
    pack.sounds[index] = perform(scores[tune]);
    pack.scores[index] = file.text;
}

void fill_gaps(Pack& pack, std::map<Pool, ChunkPool> pools, std::map<Room, RoomLayout> rooms) {
    for (auto& [pool, chunks] : pools) {
        ChunkPool& own = pack.chunks[static_cast<std::size_t>(pool)];
        if (own.empty()) own = std::move(chunks);
    }
    for (auto& [room, layout] : rooms) {
        RoomLayout& own = pack.rooms[static_cast<std::size_t>(room)];
        if (own.width == 0) own = std::move(layout);
    }
}

void fill_from_builtin(Pack& pack, Parts parts) {
    fill_gaps(pack, parse_all(".chunks", parse_chunks), parse_all(".room", parse_rooms));
    Art art = builtin_art();
    fill_silhouettes(pack, art);
    if (parts == Parts::RulesOnly) return;

    for (std::size_t i = 0; i < sprite_count; ++i) fill_picture(pack.sprites[i], sprite_table[i].name, art);
    for (std::size_t i = 0; i < background_count; ++i) fill_picture(pack.backgrounds[i], background_table[i].name, art);
    if (parts == Parts::Silent) return;

    for (const auto& [sound, recipe] : parse_all(".sounds", parse_sounds)) {
        Samples& own = pack.sounds[static_cast<std::size_t>(sound)];
        if (own.empty()) own = synthesise(recipe);
    }
    fill_music(pack);
}

}  // namespace whipcrack
