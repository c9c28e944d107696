#include "quirk_hunt/oddities.hpp"

#include <gtest/gtest.h>

#include "content/load.hpp"
#include "formats/level/level.hpp"
#include "lab/scene/parts.hpp"
#include "quirk_hunt/footpath.hpp"
#include "search/playing.hpp"

namespace whipcrack {
namespace {

class Oddities : public testing::Test {
protected:
    using Seen = std::vector<Oddity>;

    void stage(std::string_view map) {
        CustomLevel level;
        lay_map(map, {}, level);
        content.files = {{level_path("A"), format_level(level)}};
        start(*world, content, {.start = whipcrack::Setup::Start::Custom, .custom_level = "A"});
        watch.emplace(*world, content);
    }

    Seen hold(int keys, int frames) {
        Seen seen;
        for (; frames > 0; --frames) {
            search::play_keys(*world, content, static_cast<HeldKeys>(keys));
            std::ranges::copy(watch.value().look(), std::back_inserter(seen));
        }
        return seen;
    }

    Footpath footpath(std::string_view map) {
        stage(map);
        return footpath_from(search::Chart(*world, {}), search::tile_of_player(*world));
    }

    const Pack pack = builtin_pack(Parts::RulesOnly);
    Content content{&pack, {}};
    std::unique_ptr<World> world = std::make_unique_for_overwrite<World>();
    std::optional<OddityWatch> watch;
};

TEST_F(Oddities, OrdinaryPlayHasNone) {
    using namespace search::held_key;
    stage("..........\n..........\n@....#....");
    for (const int keys : {0, right | run, right | run | jump, int{left}, int{rope}, int{up}, int{attack}}) {
        EXPECT_EQ(hold(keys, 20), Seen{}) << keys;
        for (int press = 0; press < 6; ++press) EXPECT_EQ(hold(press % 2 * key_of(Action::Item), 1), Seen{});
    }
}

TEST_F(Oddities, AWalkIntoAStuckBlockIsSeenOnceAndThenAsADeath) {
    stage("@..B");
    EXPECT_EQ(hold(search::held_key::right, 60),
              (Seen{{Oddity::Sort::InsideWall, "oPushBlock, on foot, then on foot"},
                    {Oddity::Sort::InsideWall, "crushed in oPushBlock, on foot, then on foot"}}));
}

TEST_F(Oddities, TheFirstJumpOutrunsARun) {
    stage("..........\n..........\n@.........");
    EXPECT_EQ(hold(search::held_key::right | search::held_key::jump, 12),
              (Seen{{Oddity::Sort::Outran, "faster than a run, in the air, then in the air"}}));
}

TEST_F(Oddities, AShiftWithNoSpeedIsSeen) {
    stage("@....");
    world->entities[world->player.body].x += 16;
    EXPECT_EQ(hold(0, 2), (Seen{{Oddity::Sort::Outran, "sideways, in the air, then on foot"}}));
}

TEST_F(Oddities, SuppliesFromNowhereAreSeen) {
    stage("@");
    ++world->run.ropes;
    ++world->run.life;
    EXPECT_EQ(hold(0, 2), (Seen{{Oddity::Sort::Gained, "a rope"}, {Oddity::Sort::Gained, "a heart"}}));
}

TEST_F(Oddities, ALongFallIsOddOnlyIfItDoesNoHarm) {
    const std::string shaft = "@\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n";
    stage(shaft + ".");
    EXPECT_EQ(hold(0, 60), Seen{});
    stage(shaft + "w\nw");
    EXPECT_EQ(hold(0, 60), (Seen{{Oddity::Sort::Survived, "a long fall, in water"}}));
}

TEST_F(Oddities, AFootpathClimbsTwoTilesOrALadder) {
    EXPECT_EQ(footpath("..X\n..#\n@.#"), Footpath::Open);
    EXPECT_EQ(footpath("..X\n..#\n..#\n..#\n@.#"), Footpath::TooHigh);
    EXPECT_EQ(footpath(".LX\n.L#\n.L#\n.L#\n@L#"), Footpath::Open);
    EXPECT_EQ(footpath("@.#.X"), Footpath::Walled);
}

}  // namespace
}  // namespace whipcrack
