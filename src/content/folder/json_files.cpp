#include "content/folder/json_files.hpp"

#include <fmt/format.h>

#include <limits>

#include "content/checks.hpp"
#include "content/folder/json.hpp"
#include "content/names.hpp"
#include "content/text.hpp"

namespace whipcrack {
namespace {

constexpr int least_int = std::numeric_limits<int>::min();
constexpr int most_int = std::numeric_limits<int>::max();

std::int16_t coordinate(const JsonValue& value) {
    return static_cast<std::int16_t>(value.integer(-room_coordinate_limit, room_coordinate_limit));
}

void check_number(const JsonValue& value, int rule) {
    if (value.integer(least_int, most_int) != rule) {
        value.fail(fmt::format("must be {}: a sprite's measurements are the same in every pack", rule));
    }
}

void check_numbers(const std::optional<JsonValue>& list, std::initializer_list<int> rules) {
    if (!list) return;
    const int* rule = rules.begin();
    for (const JsonValue& item : list->items(static_cast<int>(rules.size()))) check_number(item, *rule++);
}

std::vector<JsonValue> optional_list(const JsonValue& object, std::string_view key) {
    const std::optional<JsonValue> list = object.find(key);
    return list ? list->items() : std::vector<JsonValue>{};
}

Background read_background(const JsonValue& object) {
    const JsonValue name = object.at("background");
    const Background background = background_named(name.text());
    if (background == Background::None) name.fail(fmt::format("there is no background called {}", name.text()));
    return background;
}

Backdrop read_layer(const JsonValue& object) {
    const auto at = object.at("at").items(2);
    const auto repeat = object.at("repeat").items(2);
    const auto speed = object.at("speed").items(2);
    return {read_background(object), coordinate(at[0]),    coordinate(at[1]),   repeat[0].boolean(),
            repeat[1].boolean(),     coordinate(speed[0]), coordinate(speed[1])};
}

Decal read_decal(const JsonValue& object) {
    const auto at = object.at("at").items(2);
    const auto part = object.at("part").items(4);
    const Decal decal{read_background(object), coordinate(part[0]),
                      coordinate(part[1]),     coordinate(part[2]),
                      coordinate(part[3]),     coordinate(at[0]),
                      coordinate(at[1]),       object.at("depth").integer(least_int, most_int)};
    if (const std::string fault = decal_fault(decal); !fault.empty()) object.fail(fault);
    return decal;
}

Placement read_thing(const JsonValue& list) {
    const auto items = list.items();
    if (items.size() != 3 && items.size() != 4) list.fail("expected an object's name, x, y and an optional tag");
    const Kind kind = kind_named(items[0].text());
    if (kind == Kind::None) items[0].fail(fmt::format("there is no object called {}", items[0].text()));
    return {kind, coordinate(items[1]), coordinate(items[2]), items.size() == 4 ? items[3].text() : ""};
}

std::string read_chunk(const JsonValue& rows, Pool pool) {
    const PoolInfo& shape = pool_table[static_cast<std::size_t>(pool)];
    std::string tiles;
    for (const JsonValue& row : rows.items(shape.height)) {
        if (std::ssize(row.text()) != shape.width) {
            row.fail(fmt::format("the row is {} tiles wide, not {}", row.text().size(), shape.width));
        }
        tiles += row.text();
    }
    if (const std::string fault = chunk_fault(pool, tiles); !fault.empty()) rows.fail(fault);
    return tiles;
}

}  // namespace

void read_manifest(const PackFile& file, Pack& pack) {
    const JsonFile json(file);
    const JsonValue format = json.root().at("format");
    if (format.integer(1, most_int) != pack_format) {
        format.fail(fmt::format("this version of Whipcrack reads only packs of format {}", pack_format));
    }
    const JsonValue name = json.root().at("name");
    pack.name = name.text();
    if (pack.name.empty() || pack.name.find_first_of("\r\n") != std::string::npos) {
        name.fail("expected one line of text");  // It goes into a line of each recording.
    }
    if (const auto credit = json.root().find("credit")) pack.credit = credit->text();
}

void check_sprite_measurements(const PackFile& file) {
    const JsonFile json(file);
    for (const auto& [name, entry] : json.root().members()) {
        if (sprite_named(name) == Sprite::None) entry.fail("there is no such sprite");
        const SpriteInfo& sprite = info(sprite_named(name));
        check_numbers(entry.find("size"), {sprite.width, sprite.height});
        check_numbers(entry.find("origin"), {sprite.origin_x, sprite.origin_y});
        check_numbers(entry.find("box"), {sprite.box.left, sprite.box.top, sprite.box.right, sprite.box.bottom});
        if (const auto frames = entry.find("frames")) check_number(*frames, sprite.frames);
        if (const auto masks = entry.find("masks")) check_number(*masks, sprite.silhouette_count());
    }
}

void read_chunks(const PackFile& file, Pack& pack) {
    const JsonFile json(file);
    for (const auto& [name, chunks] : json.root().members()) {
        const Pool pool = pool_named(name);
        if (pool == Pool::None) chunks.fail("there is no such pool of chunks");
        const auto index = static_cast<std::size_t>(pool);
        for (const JsonValue& rows : chunks.items(pool_table[index].count)) {
            pack.chunks[index].push_back(read_chunk(rows, pool));
        }
    }
}

RoomLayout read_room(const PackFile& file) {
    const JsonFile json(file);
    const JsonValue root = json.root();
    const auto size = root.at("size").items(2);
    RoomLayout room;
    room.width = size[0].integer(1, room_coordinate_limit);
    room.height = size[1].integer(1, room_coordinate_limit);
    const std::optional<std::uint32_t> colour = parse_colour(root.at("colour").text());
    if (!colour) root.at("colour").fail("expected a colour as #rrggbb");
    room.colour = *colour;
    for (const JsonValue& layer : optional_list(root, "layers")) room.layers.push_back(read_layer(layer));
    for (const JsonValue& tile : optional_list(root, "tiles")) room.decals.push_back(read_decal(tile));
    for (const JsonValue& thing : optional_list(root, "things")) room.things.push_back(read_thing(thing));
    return room;
}

}  // namespace whipcrack
