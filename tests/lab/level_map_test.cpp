#include "media/draw/level_map.hpp"

#include <gtest/gtest.h>

#include "content/load.hpp"
#include "content/png.hpp"
#include "game/game.hpp"
#include "game/world/census.hpp"
#include "game/world/world.hpp"
#include "media/draw/pictures.hpp"
#include "media/draw/render.hpp"
#include "support/process.hpp"
#include "support/texts.hpp"

namespace whipcrack {
namespace {

class LevelMap : public testing::Test {
protected:
    void begin(int seed, int level) { start(*world, content, setup_for_level(seed, level)); }
    Picture map() const { return draw_level_map(*world, pack); }

    Pack pack = builtin_pack(Parts::All);
    Content content{&pack};
    std::unique_ptr<World> world = std::make_unique<World>();
};

TEST_F(LevelMap, HoldsWhatTheScreenShows) {
    begin(3, 1);
    for (int frame = 0; frame < 5; ++frame) step(*world, content, {});
    world->screens.shows_hud = false;
    world->screens.message = {};
    Picture screen;
    render(*world, pack, screen);
    const Picture whole = map();
    EXPECT_EQ(whole.width, world->room_width);
    EXPECT_EQ(whole.height, world->room_height);
    const View& view = world->view;
    const Box seen{view.x, view.y, view.x + screen_width - 1, view.y + screen_height - 1};
    EXPECT_TRUE(enlarged_part(whole, seen, 1).pixels == screen.pixels);
}

TEST_F(LevelMap, ShowsWhatIsAsleep) {
    begin(3, 1);
    step(*world, content, {});
    const Entity* const exit = find_anywhere(*world, Kind::Exit);
    ASSERT_TRUE(exit != nullptr && exit->asleep);
    const Picture with_exit = map();
    world->entities[exit->slot].visible = false;
    EXPECT_FALSE(map().pixels == with_exit.pixels);
}

TEST_F(LevelMap, HasNoDarkness) {
    begin(3, 2);
    const Picture before = map();
    world->level.dark = !world->level.dark;
    EXPECT_TRUE(map().pixels == before.pixels);
}

TEST_F(LevelMap, TheCommandDrawsTheLevelThatPlayWouldGive) {
    const Scratch scratch;
    const auto done =
        run_whipcrack({"map", "--seed", "-7", "--level", "6", scratch.path("a.png"), "--pack", "builtin"});
    ASSERT_EQ(done.status, 0) << done.err;
    begin(-7, 6);
    EXPECT_TRUE(decode_png(scratch.read("a.png"), "a.png").pixels == map().pixels);
}

TEST(MapCommand, DrawsACustomLevelAndNeverOverwritesIt) {
    const Scratch scratch;
    const std::string level = scratch.write("cave.lvl", sample_level());
    ASSERT_EQ(run_whipcrack({"map", level, scratch.path("a.png"), "--pack", "builtin"}).status, 0);
    EXPECT_EQ(decode_png(scratch.read("a.png"), "a.png").width, 42 * 16);

    EXPECT_TRUE(has_text(run_whipcrack({"map", level}).err, "must end in .png"));
    EXPECT_EQ(scratch.read("cave.lvl"), sample_level());
    EXPECT_TRUE(has_text(run_whipcrack({"map", level, scratch.path("b.png"), "--level", "2"}).err, "not both"));
    EXPECT_EQ(run_whipcrack({"map", scratch.path("b.png"), "--level", "17"}).status, 2);
    EXPECT_EQ(scratch.read("b.png"), "");
}

}  // namespace
}  // namespace whipcrack
