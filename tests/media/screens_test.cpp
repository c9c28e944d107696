// Things on a screen must keep out of each other's way.
#include <gtest/gtest.h>

#include <algorithm>

#include "media/draw/parts.hpp"
#include "media/draw/render.hpp"
#include "session/session.hpp"
#include "storage/replay_file.hpp"
#include "support/packs.hpp"

namespace whipcrack {
namespace {

Session played(const std::string& name, int frames) {
    const Replay replay = read_replay(WHIPCRACK_SOURCE_DIR "/tests/replays/" + name + ".txt");
    Session session(silent_pack(), replay);
    session.follow(replay.input, frames);
    return session;
}

Picture blank_screen() {
    return {screen_width, screen_height, std::vector<Colour>(std::size_t{screen_width} * screen_height)};
}

template <class Wanted>
int count_in(const Picture& screen, const Box& box, Wanted wanted) {
    int count = 0;
    for (int y = box.top; y <= box.bottom; ++y) {
        const auto row = screen.pixels.begin() + (std::ptrdiff_t{y} * screen.width);
        count += static_cast<int>(std::count_if(row + box.left, row + box.right + 1, wanted));
    }
    return count;
}

bool is_drawn(Colour pixel) { return pixel != 0; }
bool is_white(Colour pixel) { return pixel == colour::white; }

Box rows(int top, int bottom) { return {0, top, screen_width - 1, bottom}; }

Picture only(const World& world, Kind kind) {
    Picture screen = blank_screen();
    Canvas canvas(silent_pack(), screen);
    for (const Slot slot : world.entities.awake())
        if (world.entities[slot].kind == kind) draw_entity(canvas, world, world.entities[slot]);
    return screen;
}

TEST(Screens, GiantsKeepBetweenTheRowsOfTheTally) {
    for (const char* name : {"tally-kills-1", "tally-kills-2", "tally-kills-3", "tally-kills-5"}) {
        SCOPED_TRACE(name);
        const Picture kills = only(played(name, 890).world(), Kind::TallyPicture);
        const int between = count_in(kills, rows(tally_row::found + letter_size, tally_row::earned - 1), is_drawn);
        EXPECT_GT(between, 0);
        EXPECT_EQ(count_in(kills, rows(0, screen_height - 1), is_drawn), between);
    }
}

TEST(Screens, TwoRowsOfPixelsPartTheNamesOfLevels) {
    Picture screen;
    render(played("level-menu", 560).world(), silent_pack(), screen);
    for (int top = 112; top < 192; top += letter_size) {
        EXPECT_GT(count_in(screen, {40, top + 1, 247, top + 6}, is_white), 0);
        EXPECT_EQ(count_in(screen, {40, top - 1, 247, top}, is_white), 0);
    }
}

TEST(Screens, AHeldSkullIsUnderHisHatAndOverTheFloor) {
    const Session session = played("door-with-crystal-skull", 21);
    const int middle = rounded(session.world().hero().y);
    const Picture skull = only(session.world(), Kind::CrystalSkull);
    const int in_arms = count_in(skull, rows(middle - 3, middle + 6), is_drawn);
    EXPECT_GT(in_arms, 0);
    EXPECT_EQ(count_in(skull, rows(0, screen_height - 1), is_drawn), in_arms);
}

TEST(Screens, TheCreditsLeaveTheSkyClear) {
    const Session session = played("title-rope-0", 1000);
    Picture screen = blank_screen();
    Canvas canvas(silent_pack(), screen);
    draw_screen_text(canvas, session.world(), {});
    EXPECT_GT(count_in(screen, rows(192, screen_height - 1), is_white), 0);
    EXPECT_EQ(count_in(screen, rows(0, 191), is_white), 0);
}

TEST(Screens, TheDesertsCragHasNoSnow) {
    Session session(silent_pack(), Replay{});
    session.follow({}, 710);
    Picture screen;
    render(session.world(), silent_pack(), screen);
    const auto is_pale = [](Colour pixel) { return (pixel >> 16 & 255) > 200; };
    ASSERT_EQ(session.world().room, Room::Intro);
    int rocks = 0;
    for (const Placement& rock : silent_pack().rooms[static_cast<std::size_t>(Room::Intro)].things) {
        if (rock.kind != Kind::Dark) continue;
        const int x = rock.x - session.world().view.x;
        ASSERT_LE(x + 16, screen_width);
        ++rocks;
        EXPECT_EQ(count_in(screen, {x, std::max(rock.y - 1, 0), x + 15, rock.y + 15}, is_pale), 0)
            << x << ", " << rock.y;
    }
    EXPECT_GT(rocks, 0);
}

}  // namespace
}  // namespace whipcrack
