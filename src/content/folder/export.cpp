#include "content/folder/export.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>

#include "content/art/paint.hpp"
#include "content/folder/json.hpp"
#include "content/folder/json_files.hpp"
#include "content/png.hpp"
#include "content/text.hpp"

namespace whipcrack {
namespace {

using Texts = std::vector<std::string>;

std::string list(const Texts& items) { return fmt::format("[{}]", fmt::join(items, ", ")); }

std::string list_of_lines(const Texts& items) {
    return items.empty() ? "[]" : fmt::format("[\n  {}\n]", fmt::join(items, ",\n  "));
}

std::string object(const Texts& members) { return fmt::format("{{\n{}\n}}\n", fmt::join(members, ",\n")); }

std::string manifest_json(const Pack& pack) {
    return object({fmt::format(R"("format": {})", pack_format), R"("name": )" + json_string(pack.name),
                   R"("credit": )" + json_string(pack.credit)});
}

std::string frame_boxes_json(Sprite sprite) {
    static const std::map<Sprite, std::vector<int>> all{
#define FRAME_BOXES(id, ...) {Sprite::id, {__VA_ARGS__}},
#include "engine/frame_boxes.def"
#undef FRAME_BOXES
    };
    const std::vector<int>& numbers = all.at(sprite);
    Texts boxes;
    for (auto box = numbers.begin(); box != numbers.end(); box += 4) {
        boxes.push_back(fmt::format("[{}]", fmt::join(box, box + 4, ", ")));
    }
    return fmt::format(R"("boxes": {}, )", list(boxes));
}

std::string sprites_json() {
    Texts members;
    for (std::size_t i = 0; i < sprite_count; ++i) {
        const SpriteInfo& sprite = sprite_table[i];
        const Box& box = sprite.box;
        members.push_back(fmt::format(
            R"("{}": {{"size": [{}, {}], "origin": [{}, {}], "frames": {}, "box": [{}, {}, {}, {}], {}"masks": {}}})",
            sprite.name, sprite.width, sprite.height, sprite.origin_x, sprite.origin_y, sprite.frames, box.left,
            box.top, box.right, box.bottom,
            sprite.outline == Outline::FrameBoxes ? frame_boxes_json(static_cast<Sprite>(i)) : "",
            sprite.silhouette_count()));
    }
    return object(members);
}

std::string chunks_json(const Pack& pack) {
    Texts members;
    for (std::size_t i = 0; i < pool_count; ++i) {
        const auto width = static_cast<std::size_t>(pool_table[i].width);
        Texts chunks;
        for (const std::string& tiles : pack.chunks[i]) {
            Texts rows;
            for (std::size_t at = 0; at < tiles.size(); at += width)
                rows.push_back(json_string(tiles.substr(at, width)));
            chunks.push_back(list(rows));
        }
        if (!chunks.empty()) members.push_back(fmt::format(R"("{}": {})", pool_table[i].name, list_of_lines(chunks)));
    }
    return object(members);
}

std::string room_json(const RoomLayout& room) {
    const auto name = [](Background background) { return background_table[static_cast<std::size_t>(background)].name; };
    Texts layers;
    for (const Layer& layer : room.layers) {
        layers.push_back(fmt::format(R"({{"background": "{}", "at": [{}, {}], "repeat": [{}, {}], "speed": [{}, {}]}})",
                                     name(layer.background), layer.x, layer.y, layer.repeat_x, layer.repeat_y,
                                     layer.speed_x, layer.speed_y));
    }
    Texts tiles;
    for (const Decal& decal : room.decals) {
        tiles.push_back(fmt::format(R"({{"background": "{}", "at": [{}, {}], "part": [{}, {}, {}, {}], "depth": {}}})",
                                    name(decal.background), decal.x, decal.y, decal.left, decal.top, decal.width,
                                    decal.height, decal.depth));
    }
    Texts things;
    for (const Placement& thing : room.things) {
        things.push_back(fmt::format(R"(["{}", {}, {}{}])", info(thing.kind).name, thing.x, thing.y,
                                     thing.tag.empty() ? "" : ", " + json_string(thing.tag)));
    }
    return object({fmt::format(R"("size": [{}, {}])", room.width, room.height),
                   R"("colour": )" + json_string(format_colour(room.colour)), R"("layers": )" + list_of_lines(layers),
                   R"("tiles": )" + list_of_lines(tiles), R"("things": )" + list_of_lines(things)});
}

Picture mask_strip(const SpriteInfo& sprite, const std::vector<std::uint8_t>& solid) {
    return paint::generate(sprite.width * sprite.silhouette_count(), sprite.height, [&](int x, int y) {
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
        if (pack.sounds[i].empty()) continue;
        files.push_back({fmt::format("sounds/{}.wav", sound_table[i].name), wav_file(pack.sounds[i])});
    }
    return files;
}

}  // namespace whipcrack
