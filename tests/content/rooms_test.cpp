#include <gtest/gtest.h>

#include <algorithm>
#include <sstream>
#include <string>

#include "content/builtin/builtin.hpp"
#include "content/builtin/text_formats.hpp"
#include "support/packs.hpp"

namespace whipcrack {
namespace {

const RoomLayout& layout(Room room) { return builtin_rules().rooms[static_cast<std::size_t>(room)]; }

/// The thing whose corner is exactly there, or None.
Kind kind_at(Room room, int x, int y) {
    const auto& things = layout(room).things;
    const auto found = std::ranges::find_if(things, [&](const Placement& it) { return it.x == x && it.y == y; });
    return found == things.end() ? Kind::None : found->kind;
}

TEST(RoomText, APanelIsAFrameAroundBlack) {
    std::map<Room, RoomLayout> rooms;
    parse_rooms({"f", "room rSun 9 9 #000000\npanel 16 32 3 3"}, rooms);
    const auto& things = rooms.at(Room::Sun).things;
    std::string names;
    for (const Placement& thing : things) names += info(thing.kind).name;
    EXPECT_EQ(names, "oMenuULoMenuTopoMenuURoMenuLeftoBlackoMenuRightoMenuLLoMenuBottomoMenuLR");
    EXPECT_EQ(things.back().x, 48);
    EXPECT_EQ(things.back().y, 64);
}

TEST(BuiltinRooms, EveryRoomThatIsPlayedExists) {
    for (std::size_t i = 0; i < room_count; ++i) {
        const auto room = static_cast<Room>(i);
        if (is_played(room)) {
            EXPECT_FALSE(layout(room).things.empty()) << room_names[i];
        }
    }
}

TEST(BuiltinRooms, EveryTallyHasAFloorFromDoorToDoor) {
    for (std::size_t i = 0; i < room_count; ++i) {
        if (!room_names[i].starts_with("rTransition")) continue;
        for (int x = 32; x <= 272; x += 16) EXPECT_NE(kind_at(static_cast<Room>(i), x, 192), Kind::None) << x;
    }
}

TEST(BuiltinRooms, ShaftsThatTheRulesDropThingsDownAreClear) {
    for (int y = 0; y < 192; y += 16) {
        EXPECT_EQ(kind_at(Room::Title, 592, y), y < 176 ? Kind::Rope : Kind::None) << y;
        for (int x = 432; x < 512; x += 16) EXPECT_EQ(kind_at(Room::Vault, x, y), Kind::None) << x << ' ' << y;
    }
    for (int y = 176; y < 240; y += 16) EXPECT_EQ(kind_at(Room::Intro, 912, y), Kind::None) << y;
    for (int x = 32; x <= 272; x += 80) {
        EXPECT_EQ(kind_at(Room::Stars, x, 0), Kind::None) << x;
        EXPECT_EQ(kind_at(Room::Stars, x, 16), Kind::None) << x;
    }
}

TEST(BuiltinRooms, TutorialSignsFitTheScreenAndNameOnlyRealKeys) {
    int signs = 0;
    for (const Placement& thing : layout(Room::Tutorial).things) {
        if (thing.kind != Kind::MessageSign) continue;
        ++signs;
        EXPECT_FALSE(thing.tag.empty());
        EXPECT_LE(std::ranges::count(thing.tag, '|'), 1) << thing.tag;
        std::istringstream lines(thing.tag);
        for (std::string line; std::getline(lines, line, '|');) {
            for (const std::string_view key :
                 {"{UP}", "{DOWN}", "{LEFT}", "{RIGHT}", "{JUMP}", "{ATTACK}", "{ITEM}", "{RUN}", "{BOMB}", "{ROPE}"}) {
                if (const std::size_t at = line.find(key); at != std::string::npos)
                    line.replace(at, key.size(), "SHIFT");
            }
            EXPECT_LE(line.size(), 40) << line;
            EXPECT_TRUE(std::ranges::all_of(line, [](char c) { return c >= ' ' && c <= 'Z'; })) << line;
        }
    }
    EXPECT_GT(signs, 0);
}

}  // namespace
}  // namespace whipcrack
