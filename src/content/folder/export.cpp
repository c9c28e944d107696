#include "content/folder/export.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>
#include <nlohmann/json.hpp>

#include "content/art/paint.hpp"
#include "content/folder/json_files.hpp"
#include "content/png.hpp"
#include "content/text.hpp"

namespace whipcrack {
namespace {

using Json = nlohmann::ordered_json;

std::string one_line(const Json& value) { return value.dump(-1, ' ', false, Json::error_handler_t::replace); }

/// A line for each member, and for each item of a list of lists or objects, as people edit these files by hand.
std::string laid_out(const Json& object) {
    std::vector<std::string> members;
    for (const auto& [key, value] : object.items()) {
        std::vector<std::string> items;
        if (value.is_array() && !value.empty() && value.front().is_structured())
            for (const Json& item : value) items.push_back(one_line(item));
        members.push_back(one_line(key) + ": " +
                          (items.empty() ? one_line(value) : fmt::format("[\n  {}\n]", fmt::join(items, ",\n  "))));
    }
    return fmt::format("{{\n{}\n}}\n", fmt::join(members, ",\n"));
}

std::string manifest_json(const Pack& pack) {
    return laid_out({{"format", pack_format}, {"name", pack.name}, {"credit", pack.credit}});
}

Json frame_boxes_json(Sprite sprite) {
    static const std::map<Sprite, std::vector<int>> all{
#define FRAME_BOXES(id, ...) {Sprite::id, {__VA_ARGS__}},
#include "catalog/frame_boxes.def"
#undef FRAME_BOXES
    };
    const std::vector<int>& numbers = all.at(sprite);
    Json boxes = Json::array();
    for (auto box = numbers.begin(); box != numbers.end(); box += 4) boxes.push_back(std::vector<int>(box, box + 4));
    return boxes;
}

std::string sprites_json() {
    Json sprites = Json::object();
    for (std::size_t i = 0; i < sprite_count; ++i) {
        const SpriteInfo& sprite = sprite_table[i];
        Json& entry = sprites[std::string(sprite.name)] = {
            {"size", {sprite.width, sprite.height}},
            {"origin", {sprite.origin_x, sprite.origin_y}},
            {"frames", sprite.frames},
            {"box", {sprite.box.left, sprite.box.top, sprite.box.right, sprite.box.bottom}}};
        if (sprite.outline == Outline::FrameBoxes) entry["boxes"] = frame_boxes_json(static_cast<Sprite>(i));
        entry["masks"] = sprite.silhouette_count();
    }
    return laid_out(sprites);
}

std::string chunks_json(const Pack& pack) {
    Json pools = Json::object();
    for (std::size_t i = 0; i < pool_count; ++i) {
        const auto width = static_cast<std::size_t>(pool_table[i].width);
        for (const std::string& tiles : pack.chunks[i]) {
            Json& rows = pools[std::string(pool_table[i].name)].emplace_back();
            for (std::size_t at = 0; at < tiles.size(); at += width) rows.push_back(tiles.substr(at, width));
        }
    }
    return laid_out(pools);
}

std::string room_json(const RoomLayout& room) {
    const auto name = [](Background background) { return background_table[static_cast<std::size_t>(background)].name; };
    Json layers = Json::array();
    for (const Backdrop& layer : room.layers) {
        layers.push_back({{"background", name(layer.background)},
                          {"at", {layer.x, layer.y}},
                          {"repeat", {layer.repeat_x, layer.repeat_y}},
                          {"speed", {layer.speed_x, layer.speed_y}}});
    }
    Json tiles = Json::array();
    for (const Decal& decal : room.decals) {
        tiles.push_back({{"background", name(decal.background)},
                         {"at", {decal.x, decal.y}},
                         {"part", {decal.left, decal.top, decal.width, decal.height}},
                         {"depth", decal.depth}});
    }
    Json things = Json::array();
    for (const Placement& thing : room.things) {
        things.push_back({info(thing.kind).name, thing.x, thing.y});
        if (!thing.tag.empty()) things.back().push_back(thing.tag);
    }
    return laid_out({{"size", {room.width, room.height}},
                     {"colour", format_colour(room.colour)},
                     {"layers", layers},
                     {"tiles", tiles},
                     {"things", things}});
}

Picture mask_strip(const SpriteInfo& sprite, const std::vector<std::uint8_t>& solid) {
    return painting::generate(sprite.width * sprite.silhouette_count(), sprite.height, [&](int x, int y) {
        const int at = (x / sprite.width * sprite.height + y) * sprite.width + x % sprite.width;
        return solid[static_cast<std::size_t>(at)] != 0 ? 0xffffffffU : 0xff000000U;
    });
}

std::string wav_file(const Samples& samples) {
    std::string bytes;
    const auto put = [&](std::size_t value, unsigned size) {
        for (unsigned i = 0; i < size; ++i) bytes += static_cast<char>(value >> (8 * i));
    };
    constexpr unsigned channels = 2;
    constexpr unsigned frame_size = channels * sizeof(Samples::value_type);
    const std::size_t data_size = samples.size() * sizeof(Samples::value_type);
    bytes += "RIFF";
    put(36 + data_size, 4);
    bytes += "WAVEfmt ";
    put(16, 4);
    put(1, 2);  // PCM
    put(channels, 2);
    put(sample_rate, 4);
    put(sample_rate * frame_size, 4);
    put(frame_size, 2);
    put(16, 2);  // Bits in a sample.
    bytes += "data";
    put(data_size, 4);
    // Little-endian already: png.cpp asserts it.
    return bytes.append(reinterpret_cast<const char*>(samples.data()), data_size);
}

}  // namespace

std::vector<PackFile> pack_files(const Pack& pack) {
    std::vector<PackFile> files{
        {"pack.json", manifest_json(pack)}, {"sprites.json", sprites_json()}, {"chunks.json", chunks_json(pack)}};
    const auto add_picture = [&](std::string_view folder, std::string_view name, const Picture& picture) {
        if (!picture.pixels.empty()) files.push_back({fmt::format("{}/{}.png", folder, name), encode_png(picture)});
    };
    for (std::size_t i = 0; i < sprite_count; ++i) {
        const SpriteInfo& sprite = sprite_table[i];
        add_picture("sprites", sprite.name, pack.sprites[i]);
        if (!pack.silhouettes[i].empty()) add_picture("masks", sprite.name, mask_strip(sprite, pack.silhouettes[i]));
    }
    for (std::size_t i = 0; i < background_count; ++i) {
        add_picture("backgrounds", background_table[i].name, pack.backgrounds[i]);
    }
    for (std::size_t i = 0; i < room_count; ++i) {
        if (pack.rooms[i].width == 0) continue;
        files.push_back({fmt::format("rooms/{}.json", room_names[i]), room_json(pack.rooms[i])});
    }
    for (std::size_t i = 0; i < sound_count; ++i) {
        const std::string_view name = sound_table[i].name;
        if (!pack.scores[i].empty()) files.push_back({fmt::format("music/{}.music", name), pack.scores[i]});
        else if (!pack.sounds[i].empty())
            files.push_back({fmt::format("sounds/{}.wav", name), wav_file(pack.sounds[i])});
    }
    if (!pack.instruments.empty()) files.push_back({"music/instruments.txt", pack.instruments});
    return files;
}

}  // namespace whipcrack
