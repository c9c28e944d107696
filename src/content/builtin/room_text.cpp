#include <array>
#include <limits>

#include "content/builtin/sections.hpp"
#include "content/builtin/text_formats.hpp"
#include "content/checks.hpp"
#include "content/names.hpp"

namespace whipcrack {
namespace {

constexpr int cell = 16;

std::int16_t room_coordinate(Words& words, std::string_view what) {
    return static_cast<std::int16_t>(words.integer(what, -room_coordinate_limit, room_coordinate_limit));
}

Kind read_kind(Words& words) {
    const std::string_view name = words.word("an object");
    const Kind kind = kind_named(name);
    if (kind == Kind::None) words.line().fail(fmt::format("there is no object called {}", name));
    return kind;
}

Background read_background_line(Words& words) {
    const std::string_view name = words.word("a background");
    const Background background = background_named(name);
    if (background == Background::None) words.line().fail(fmt::format("there is no background called {}", name));
    return background;
}

class RoomReader {
public:
    RoomLayout read(Words& header, std::span<const TextLine> body) {
        room_.width = header.integer("a width", 1, room_coordinate_limit);
        room_.height = header.integer("a height", 1, room_coordinate_limit);
        room_.colour = header.colour();
        header.finish();
        for (const TextLine& line : body) {
            if (line.text.empty()) in_map_ = false;
            else if (in_map_) map_row(line);
            else statement(line);
        }
        return std::move(room_);
    }

private:
    void statement(const TextLine& line) {
        Words words(line);
        const std::string_view name = words.word("a statement");
        if (name == "layer") layer(words);
        else if (name == "tile") tile(words);
        else if (name == "thing") thing(words);
        else if (name == "grid") grid(words);
        else if (name == "panel") panel(words);
        else if (name == "key") key(words);
        else if (name == "map") start_map(words);
        else line.fail(fmt::format("unknown statement '{}'", name));
        words.finish();
    }

    void layer(Words& words) {
        Backdrop layer{read_background_line(words), room_coordinate(words, "X"), room_coordinate(words, "Y")};
        layer.repeat_x = words.accept("repeat-x");
        layer.repeat_y = words.accept("repeat-y");
        if (words.accept("speed")) {
            layer.speed_x = room_coordinate(words, "a speed");
            layer.speed_y = room_coordinate(words, "a speed");
        }
        room_.layers.push_back(layer);
    }

    void tile(Words& words) {
        Decal decal{read_background_line(words), room_coordinate(words, "LEFT"), room_coordinate(words, "TOP"),
                    room_coordinate(words, "W"), room_coordinate(words, "H"),    room_coordinate(words, "X"),
                    room_coordinate(words, "Y")};
        decal.depth = words.integer("a depth", std::numeric_limits<int>::min(), std::numeric_limits<int>::max());
        if (const std::string fault = decal_fault(decal); !fault.empty()) words.line().fail(fault);
        room_.decals.push_back(decal);
    }

    void thing(Words& words) {
        room_.things.push_back(
            {read_kind(words), room_coordinate(words, "X"), room_coordinate(words, "Y"), std::string(words.rest())});
    }

    void grid(Words& words) {
        const Kind kind = read_kind(words);
        const int left = room_coordinate(words, "X");
        const int top = room_coordinate(words, "Y");
        const int columns = words.integer("a number of columns", 1, 256);
        const int rows = words.integer("a number of rows", 1, 256);
        const bool spaced = words.accept("every");
        const int across = spaced ? room_coordinate(words, "a step across") : cell;
        const int down = spaced ? room_coordinate(words, "a step down") : cell;
        for (int i = 0; i < columns * rows; ++i) {
            room_.things.push_back({kind, left + i % columns * across, top + i / columns * down, ""});
        }
    }

    void panel(Words& words) {
        static constexpr std::array<std::array<Kind, 3>, 3> pieces{{
            {Kind::MenuUL, Kind::MenuTop, Kind::MenuUR},
            {Kind::MenuLeft, Kind::Black, Kind::MenuRight},
            {Kind::MenuLL, Kind::MenuBottom, Kind::MenuLR},
        }};
        const auto third = [](int index, int count) -> std::size_t {
            if (index == 0) return 0;
            return index == count - 1 ? 2 : 1;
        };
        const int left = room_coordinate(words, "X");
        const int top = room_coordinate(words, "Y");
        const int columns = words.integer("a number of columns", 2, 256);
        const int rows = words.integer("a number of rows", 2, 256);
        for (int row = 0; row < rows; ++row) {
            for (int column = 0; column < columns; ++column) {
                const Kind piece = pieces[third(row, rows)][third(column, columns)];
                room_.things.push_back({piece, left + column * cell, top + row * cell, ""});
            }
        }
    }

    void key(Words& words) {
        do {
            const std::string_view symbol = words.word("a character");
            if (symbol.size() != 1 || symbol == ".") {
                words.line().fail(fmt::format("expected one character other than a dot, but found '{}'", symbol));
            }
            keys_[symbol.front()] = read_kind(words);
        } while (!words.done());
    }

    void start_map(Words& words) {
        map_x_ = room_coordinate(words, "X");
        map_y_ = room_coordinate(words, "Y");
        in_map_ = true;
    }

    void map_row(const TextLine& line) {
        int x = map_x_;
        for (const char symbol : line.text) {
            if (symbol != '.') {
                if (!keys_.contains(symbol)) line.fail(fmt::format("'{}' has no key", symbol));
                room_.things.push_back({keys_[symbol], x, map_y_, ""});
            }
            x += cell;
        }
        map_y_ += cell;
    }

    RoomLayout room_;
    std::map<char, Kind> keys_;
    bool in_map_ = false;
    int map_x_ = 0;
    int map_y_ = 0;
};

}  // namespace

void parse_rooms(const TextFile& file, std::map<Room, RoomLayout>& rooms) {
    parse_sections(file, "room", room_named, rooms, [](Room /*room*/, Words& header, std::span<const TextLine> body) {
        return RoomReader().read(header, body);
    });
}

}  // namespace whipcrack
