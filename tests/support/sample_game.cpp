#include "support/sample_game.hpp"

#include <fmt/format.h>
#include <zlib.h>

#include <map>

#include "content/art/paint.hpp"
#include "content/hash.hpp"
#include "content/load.hpp"

namespace whipcrack {
namespace {

std::string numbers(std::initializer_list<std::int64_t> values) {
    std::string bytes;
    for (const std::int64_t value : values) bytes += little_endian(value);
    return bytes;
}

std::string counted(const std::string& bytes) { return little_endian(std::ssize(bytes)) + bytes; }

const Bytef* zlib_bytes(const std::string& bytes) { return reinterpret_cast<const Bytef*>(bytes.data()); }

std::string compressed(const std::string& plain) {
    uLongf size = compressBound(plain.size());
    std::string packed(size, '\0');
    compress2(reinterpret_cast<Bytef*>(packed.data()), &size, zlib_bytes(plain), plain.size(), Z_BEST_SPEED);
    packed.resize(size);
    return packed;
}

Picture pattern(int width, int height, std::size_t salt) {
    return painting::generate(width, height, [&](int x, int y) {
        return static_cast<std::uint32_t>(0x80402000U + (x / 5 << 16) + (y / 5 << 24) + salt);
    });
}

std::string image(const Picture& strip, int left, int width) {
    std::string pixels;
    for (int y = 0; y < strip.height; ++y) {
        for (int x = left; x < left + width; ++x) {
            for (const unsigned shift : {16U, 8U, 0U, 24U})
                pixels += static_cast<char>(painting::pixel(strip, x, y) >> shift);
        }
    }
    return numbers({800, width, strip.height}) + counted(pixels);
}

std::string sprite_body(const Pack& pack, std::size_t index) {
    const SpriteInfo& sprite = sprite_table[index];
    std::string body = numbers({sprite.origin_x, sprite.origin_y, sprite.frames});
    for (int i = 0; i < sprite.frames; ++i) body += image(pack.sprites[index], i * sprite.width, sprite.width);
    body += numbers({sprite.outline == Outline::FrameSilhouettes ? 1 : 0});
    auto solid = pack.silhouettes[index].begin();
    for (int i = 0; i < sprite.silhouette_count(); ++i) {
        const Box& box = sprite.box;
        body += numbers({800, sprite.width, sprite.height, box.left, box.right, box.bottom, box.top});
        for (int left = sprite.width * sprite.height; left > 0; --left) body += little_endian(*solid++);
    }
    return body;
}

/// The lists of backgrounds and objects start with a deleted one.
template <typename Id>
std::int64_t number_of(Id id) {
    return static_cast<std::int64_t>(id) + 1;
}

std::string room_body(const RoomLayout& room) {
    std::string body =
        counted("caption") + numbers({room.width, room.height, 30, 0, room.colour & 0xffffffU, 1}) + counted("");
    body += numbers({std::ssize(room.layers) + 1, 0, 0, -1, 0, 0, 1, 1, 0, 0, 0});  // The first is not in use.
    for (const Backdrop& it : room.layers) {
        body += numbers({1, 0, number_of(it.background), it.x, it.y, it.repeat_x ? 1 : 0, it.repeat_y ? 1 : 0,
                         it.speed_x, it.speed_y, 0});
    }
    body += numbers({1, 1}) + std::string(56, 'v') + numbers({std::ssize(room.things)});
    for (const Placement& it : room.things) body += numbers({it.x, it.y, number_of(it.kind), 100001}) + counted("");
    body += numbers({std::ssize(room.decals)});
    for (const Decal& it : room.decals) {
        body += numbers({it.x, it.y, number_of(it.background), it.left, it.top, it.width, it.height, it.depth, 1});
    }
    return body;
}

std::string generator_script(const Pack& pack, std::string_view area) {
    std::string text = "strTemp = \"blank\" strObs1=\"0\" strObs2=\"0\" strObs3=\"0\" strObs4=\"0\"\r\n";
    text += "// strTemp = \"no\"\r\n/* strObs1 = \"no\" */ if strTemp == \"no\" other = 'strTemp = \"no\"'\r\n";
    for (std::size_t i = 0; i < pool_count; ++i) {
        if (!pool_table[i].name.starts_with(area)) continue;
        const auto width = static_cast<std::size_t>(pool_table[i].width);
        for (const std::string& chunk : pack.chunks[i]) {
            if (width == 10) text += fmt::format("strTemp = \"{}\"\r\n", chunk);
            for (std::size_t row = 0; width != 10 && row * width < chunk.size(); ++row) {
                text += fmt::format("strObs{}=\"{}\"; ", row + 1, chunk.substr(row * width, width));
            }
        }
    }
    return text;
}

std::string list_of(const ResourceList& list) {
    std::string bytes = numbers({800, std::ssize(list)});
    for (const auto& [name, body] : list) {
        bytes += counted(compressed(
            name.empty() ? numbers({0}) : numbers({1}).append(counted(name)).append(numbers({800})).append(body)));
    }
    return bytes;
}

}  // namespace

const Pack& whole_sample() {
    static const Pack sample = [] {
        Pack pack = builtin_pack(Parts::RulesOnly);
        for (std::size_t i = 0; i < original_sprite_count; ++i) {
            pack.sprites[i] = pattern(sprite_table[i].width * sprite_table[i].frames, sprite_table[i].height, i);
        }
        for (std::size_t i = 0; i < background_count; ++i) {
            pack.backgrounds[i] = pattern(background_table[i].width, background_table[i].height, i);
        }
        for (RoomLayout& room : pack.rooms) {
            if (room.width == 0) room = {320, 240, 0xff102030};
            for (Placement& thing : room.things) thing.tag.clear();
        }
        pack.hash = hash_rules(pack);
        return pack;
    }();
    return sample;
}

Pack small_sample() {
    const Pack& whole = whole_sample();
    Pack pack;
    for (const Sprite sprite : {Sprite::Alien, Sprite::Blood}) {
        const auto i = static_cast<std::size_t>(sprite);
        pack.sprites[i] = whole.sprites[i];
        pack.silhouettes[i] = whole.silhouettes[i];
    }
    constexpr auto background = static_cast<std::size_t>(Background::AlienShip3);
    pack.backgrounds[background] = whole.backgrounds[background];
    pack.rooms[0] = {320,
                     240,
                     0xff102030,
                     {{Background::AlienShip3}},
                     {{Background::AlienShip3, 0, 0, 8, 8}},
                     {{Kind::Solid, 16, 32}}};
    for (std::size_t i = 0; pool_table[i].name.starts_with("mines/"); ++i) pack.chunks[i] = whole.chunks[i];
    return pack;
}

Resources resources_of(const Pack& pack, const std::string& version) {
    Resources game{
        .sprites = {{}, {"sNotOurs", "ignored"}}, .backgrounds = ResourceList(background_count + 1), .objects = {{}}};
    for (std::size_t i = 0; i < original_sprite_count; ++i) {
        if (pack.sprites[i].width != 0)
            game.sprites.push_back({std::string(sprite_table[i].name), sprite_body(pack, i)});
    }
    for (std::size_t i = 0; i < background_count; ++i) {
        const Picture& picture = pack.backgrounds[i];
        if (picture.width != 0)
            game.backgrounds[i + 1] = {std::string(background_table[i].name), image(picture, 0, picture.width)};
    }
    const std::map<std::string, std::string> scripts{{"mines/", ""},        {"jungle/", "2"}, {"ice/", "3"},
                                                     {"temple/", "4"},      {"olmec/", "5"},  {"market/", "Market"},
                                                     {"yeti-lair/", "Yeti"}};
    for (const auto& [area, ending] : scripts) {
        game.scripts.push_back({"scrRoomGen" + ending, counted(generator_script(pack, area))});
    }
    for (std::size_t i = 0; i < kind_count; ++i) {
        const std::string name(kind_table[i].name);
        game.objects.push_back({name, name == "oTitle" ? fmt::format(R"(show("VERSION", "V{} "))", version) : ""});
    }
    for (std::size_t i = 0; i < room_count; ++i) {
        if (pack.rooms[i].width != 0) game.rooms.push_back({std::string(room_names[i]), room_body(pack.rooms[i])});
    }
    return game;
}

std::string block_of(const Resources& game) {
    const std::string other = list_of({{"other", "body"}});
    const std::string constants = numbers({800, 1}) + counted("name") + counted("value");
    return numbers({2, 9, 9, 1, 5, 6, 7, 8, 9, 700, 0}) + other + constants + other + list_of(game.sprites) +
           list_of(game.backgrounds) + other + list_of(game.scripts) + other + other + list_of(game.objects) +
           list_of(game.rooms);
}

std::string executable_of(std::string block, int game_maker_version) {
    std::string key;
    for (int i = 0; i < 256; ++i) key += static_cast<char>(i * 37 + 11);
    const auto byte = [](char c) -> std::size_t { return static_cast<unsigned char>(c); };
    for (std::size_t i = 0; i < block.size(); ++i) std::swap(block[i], block[i - std::min(i, byte(key[i % 256]))]);
    for (std::size_t i = 1; i < block.size(); ++i) block[i] = key[(byte(block[i]) + byte(block[i - 1]) + i) % 256];
    return plain_program() + numbers({1234321, game_maker_version, 0, 800}) + counted("settings") + counted("a.dll") +
           counted("library") + numbers({1, 2, 7}) + key + numbers({7, 7}) + counted(block);
}

std::string plain_program() {
    constexpr int size = 10'000;
    constexpr int section_start = 1024;
    std::string bytes = "MZ" + std::string(58, '\0') + numbers({64, 0x4550, 0x1014c, 0, 0, 0, 0});
    bytes += numbers({0, 0, 0, 0, size - section_start, section_start});
    bytes.resize(size);
    return bytes;
}

std::string sample_wav() {
    return "RIFF" + numbers({40}) + "WAVEfmt " + numbers({16, 0x20001, 44100, 176400, 0x100004}) + "data" +
           numbers({4, 0x00070005});
}

std::string little_endian(std::int64_t value, unsigned size) {
    std::string bytes;
    for (unsigned i = 0; i < size; ++i) bytes += static_cast<char>(value >> (8 * i));
    return bytes;
}

std::string zip_of(const std::vector<ZipEntry>& entries) {
    std::string files;
    std::string index;
    for (const auto& [name, bytes, claimed_size] : entries) {
        const std::string wrapped = compressed(bytes);
        const std::string packed = wrapped.substr(2, wrapped.size() - 6);
        const auto checksum = static_cast<std::int64_t>(crc32_z(0, zlib_bytes(bytes), bytes.size()));
        const std::string facts =
            numbers({20}) + little_endian(8, 2) +
            numbers({0x210000, checksum, std::ssize(packed), claimed_size.value_or(bytes.size()), std::ssize(name)});
        index += fmt::format("PK\1\2{}{}{}{}{}", little_endian(20, 2), facts, std::string(10, '\0'),
                             numbers({std::ssize(files)}), name);
        files += fmt::format("PK\3\4{}{}{}", facts, name, packed);
    }
    return files + index + "PK\5\6" +
           numbers({0, std::ssize(entries) * 0x10001, std::ssize(index), std::ssize(files)}) + little_endian(0, 2);
}

}  // namespace whipcrack
