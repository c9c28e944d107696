// What holds for a World whatever is played in it.
#include <fmt/format.h>

#include <cstdlib>
#include <map>
#include <memory>
#include <new>
#include <set>

#include "formats/digest/digest.hpp"
#include "game/core/dispatch.hpp"
#include "game/core/play.hpp"
#include "game/game.hpp"
#include "game/items/item.hpp"
#include "game/stage.hpp"
#include "game/terrain/ice.hpp"
#include "shell/demo.hpp"
#include "storage/replay_file.hpp"
#include "support/scratch.hpp"
#include "support/texts.hpp"

// NOLINTBEGIN(cppcoreguidelines-*): counting allocations takes a global and malloc
namespace {
std::size_t allocations = 0;
}

void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    ++allocations;
    return std::malloc(size == 0 ? 1 : size);
}
[[gnu::noinline]] void* operator new(std::size_t size) {
    if (void* memory = operator new(size, std::nothrow)) return memory;
    throw std::bad_alloc();
}
[[gnu::noinline]] void operator delete(void* memory) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }
// NOLINTEND(cppcoreguidelines-*)

namespace whipcrack {
namespace {

using Digest = std::vector<std::string>;

struct Game {
    Game(const Pack& pack, Replay played) : replay(std::move(played)), content{&pack, replay.files} {
        start(*world, content, replay.setup);
    }
    void play(int frame) const { step(*world, content, replay.input.at(frame)); }

    Replay replay;
    Content content;
    std::unique_ptr<World> world = std::make_unique<World>();
};

/// Restless play with plenty of bombs, on any level.
Replay random_play(int seed, int frames) {
    constexpr std::array keys{"left", "right", "left", "right", "Z", "Z",     "X",
                              "X",    "down",  "up",   "A",     "S", "shift", "C"};
    constexpr std::array weapons{"Shotgun", "Mattock", "Bow", "Jar", "Web Cannon", "Teleporter", "Machete"};
    std::string script = fmt::format(
        "seed {}; start level {}; frames {}; set life {}; set bombs 50; set no-dark-level 0; set holding {}", seed,
        1 + (seed % 16), frames, seed % 3 == 0 ? 1 : 99, weapons.at(static_cast<std::size_t>(seed) % weapons.size()));
    Random dice(seed);
    for (int frame = 0; frame < frames; frame += dice.roll(1, 8)) {
        const char* key = keys.at(static_cast<std::size_t>(dice.roll(0, keys.size() - 1)));
        script += fmt::format("; {} hold {} {}", frame, key, dice.roll(1, 20));
    }
    return scripted(script);
}

Digest straight_through(const Pack& pack, const Replay& replay) {
    Game game(pack, replay);
    Digest digest{digest_line(*game.world, -1)};
    for (int frame = 0; frame < replay.frames; ++frame) {
        game.play(frame);
        digest.push_back(digest_line(*game.world, frame));
    }
    return digest;
}

/// Plays each frame in a copy: by turns a new World, and one that another game has just been played in.
void expect_from_copies(const Pack& pack, const Replay& replay, const Digest& expected) {
    Game game(pack, replay);
    Game other(pack, random_play(1, replay.frames));
    for (int frame = 0; frame + 1 < std::ssize(expected); ++frame) {
        auto copy = std::make_unique<World>(frame % 2 == 0 ? *game.world : *other.world);
        if (frame % 2 != 0) {
            step(*copy, other.content, {});
            *copy = *game.world;
        }
        *game.world = *other.world;  // The copy must not depend on it.
        game.world.swap(copy);
        other.play(frame);
        game.play(frame);
        ASSERT_EQ(digest_line(*game.world, frame), expected[static_cast<std::size_t>(frame) + 1]);
    }
}

/// Its keys fit one level, so it must be played afresh when the built-in Mines change.
TEST(World, TheDemoShowsTheGameOff) {
    const Trial demo(builtin_rules(), demo_replay());
    const auto& run = demo.last().run;
    EXPECT_EQ(demo.history(hearts()), "4");
    EXPECT_GE(run.money, 5000);
    EXPECT_GE(run.kills, 2);
    EXPECT_LT(run.bombs, 4);
    EXPECT_LT(run.ropes, 4);
}

TEST(World, ACopyPlaysTheDemoLikeTheFirst) {
    expect_from_copies(builtin_rules(), demo_replay(), straight_through(builtin_rules(), demo_replay()));
}

TEST(World, ACopyPlaysRandomKeysLikeTheFirst) {
    for (int seed = 2; seed < 18; seed += 2) {
        const Replay replay = random_play(seed, 300);
        expect_from_copies(builtin_rules(), replay, straight_through(builtin_rules(), replay));
    }
}

TEST(World, ACopyPlaysLikeTheOriginalGame) {
    if (original_rules() == nullptr) GTEST_SKIP() << "there is no ../shared";
    for (const std::string set :
         {"mines", "jungle", "ice", "temple", "olmec", "arena", "staged-deeper", "exits-deeper"}) {
        std::vector<std::filesystem::path> files;
        for (const auto& entry : std::filesystem::directory_iterator(WHIPCRACK_SHARED_DIR "/replays/" + set))
            if (entry.path().extension() == ".txt") files.push_back(entry.path());
        std::ranges::sort(files);
        for (auto file : {files.at(0), files.back()}) {
            SCOPED_TRACE(file);
            const Replay replay = read_replay(file);
            expect_from_copies(*original_rules(), replay, split_lines(contents_of(file.replace_extension(".digest"))));
        }
    }
}

TEST(World, StartingForgetsWhatItHeld) {
    Game used(builtin_rules(), random_play(2, 300));
    for (int frame = 0; frame < 300; ++frame) used.play(frame);
    used.replay = random_play(5, 200);
    const Digest expected = straight_through(builtin_rules(), used.replay);
    start(*used.world, used.content, used.replay.setup);
    for (int frame = 0; frame < 200; ++frame) {
        used.play(frame);
        ASSERT_EQ(digest_line(*used.world, frame), expected.at(static_cast<std::size_t>(frame) + 1));
    }
}

TEST(World, AStepTakesNothingFromTheHeap) {
    std::vector<Replay> replays{
        demo_replay(),
        staged({"@I X", "1111"}, "0 hold right 6; 10 hold up 2; 20 hold escape 1; 25 hold escape 1; frames 60")};
    for (int seed = 0; seed < 40; ++seed) replays.push_back(random_play(seed, 900));
    for (const Replay& replay : replays) {
        const std::size_t at_first = allocations;
        Game game(builtin_rules(), replay);
        const std::size_t once_started = allocations;
        ASSERT_GT(once_started, at_first) << "nothing is being counted";
        for (int frame = 0; frame < replay.frames; ++frame) game.play(frame);
        ASSERT_EQ(allocations, once_started) << "seed " << replay.setup.seed;
    }
}

/// Of all that are awake, by age.
auto looks_of(const World& world) {
    using Frames = std::array<std::int16_t, timer_count>;
    std::map<std::uint32_t, std::tuple<Pose, int, double, double, double, Frames, int, int>> looks;
    for (const Slot slot : world.entities.awake()) {
        const Entity& it = world.entities[slot];
        const Item* const item = if_a<Item>(it);
        looks[it.serial] = {it.drawn,
                            it.depth,
                            it.vx.raw(),
                            it.vy.raw(),
                            it.image.raw(),
                            std::bit_cast<Frames>(it.timers),
                            item != nullptr ? item->cost : 0,
                            item != nullptr ? item->sparkle : 0};
    }
    return looks;
}

TEST(World, PlaysTheSameIfNothingIsLeftToRest) {
    std::size_t awake = 0;
    std::size_t lively = 0;
    std::set<std::string_view> sorts_of_rest;
    for (int seed = 0; seed < 32; ++seed) {
        const Game game(builtin_rules(), random_play(seed, 400));
        const Game restless(builtin_rules(), game.replay);
        for (int frame = 0; frame < game.replay.frames; ++frame) {
            // None rests whose pose is out of date.
            for (const Slot slot : restless.world->entities.awake()) restless.world->entities[slot].drawn.at_x = -1e9F;
            game.play(frame);
            restless.play(frame);
            ASSERT_EQ(restless.world->entities.lively_count(), restless.world->entities.awake().size());
            ASSERT_EQ(game.world->random.state(), restless.world->random.state()) << seed << ", " << frame;
            ASSERT_TRUE(looks_of(*game.world) == looks_of(*restless.world)) << seed << ", " << frame;
            awake += game.world->entities.awake().size();
            lively += game.world->entities.lively_count();
            for (const Slot slot : game.world->entities.awake()) {
                const Entity& it = game.world->entities[slot];
                if (it.rest == Rest::None) continue;
                if (it.rest == Rest::WhileAlone) sorts_of_rest.insert("alone");
                if (it.is(Kind::Monster)) sorts_of_rest.insert("monster");
                if (it.keeps_vigil && it.is(Kind::Item)) sorts_of_rest.insert("for sale");
                if (it.keeps_vigil && it.is(Kind::Solid)) sorts_of_rest.insert("totem");
                if (it.is_animated()) sorts_of_rest.insert("animated");
                if (it.timers.any_runs()) sorts_of_rest.insert("counting down");
            }
        }
        EXPECT_EQ(digest_line(*game.world, 0), digest_line(*restless.world, 0));
    }
    EXPECT_LT(lively, awake / 2);
    EXPECT_EQ(sorts_of_rest,
              (std::set<std::string_view>{"alone", "animated", "counting down", "for sale", "monster", "totem"}));
}

TEST(World, ATotemIgnoresWhatIsLevelWithItButTooFarToBeTheNearest) {
    const Game game(builtin_rules(), scripted("seed 3; start level 1; frames 90"));
    Play play(*game.world, game.content);
    Entity& totem = play.spawn(Kind::SpearTrapBottom, play.hero().x - 8, play.hero().y - 48);
    play.destroy_all(Kind::Monster);
    play.spawn(Kind::Snake, 200'000, totem.y);
    play.table.of[index_of(totem.kind)].vigil(play, totem);
    EXPECT_FALSE(play.exists(Kind::Spears));
}

TEST(World, WhatIsCaughtInThinIceMovesAsItThinsWhetherOrNotItRested) {
    int freed = 0;
    for (const Kind kind : {Kind::Rock, Kind::Emerald, Kind::GoldBar, Kind::Crate, Kind::Chest}) {
        for (int down = 0; down < cell_size; ++down) {
            const auto path_of_thing = [&](bool may_rest) {
                const Game game(builtin_rules(), scripted("seed 3; start level 1; frames 90"));
                Play play(*game.world, game.content);
                const Point corner{play.hero().x - 8, play.hero().y - 8};
                play.hero().x += 64;
                play.spawn(Kind::ThinIce, corner);
                const Ref thing = play.spawn(kind, corner.x + 8, corner.y + down).ref();
                std::vector<double> heights;
                for (int frame = 0; frame < game.replay.frames; ++frame) {
                    if (!may_rest) play.find(thing)->drawn.at_x = -1e9F;
                    if (frame > 40 && frame < 66) crack_thin_ice(play);
                    game.play(frame);
                    heights.push_back(game.world->entities.find_anywhere(thing)->y.raw());
                }
                return heights;
            };
            const std::vector<double> path = path_of_thing(false);
            EXPECT_EQ(path_of_thing(true), path) << info(kind).name << ", " << down;
            freed += path[39] == path[40] && path[40] != path.back() ? 1 : 0;
        }
    }
    EXPECT_GT(freed, 0);
}

TEST(World, OutOfRoomItSaysSoAndStops) {
    for (int seed = 1; seed < 30; seed += 13) {
        SCOPED_TRACE(seed);
        Game game(builtin_rules(), random_play(seed, 400));
        for (int frame = 0; frame < seed; ++frame) game.play(frame);
        std::size_t added = 0;
        while (!Play(*game.world, game.content).spawn(Kind::Rock, 5000, -5000).destroyed) ++added;
        EXPECT_GT(added, least_room / 2);
        EXPECT_TRUE(summary(*game.world).overflowed);
        const int frames_played = game.world->level.frames;
        game.play(seed);
        EXPECT_EQ(game.world->level.frames, frames_played);
    }
}

TEST(World, GameOverLeadsToTheScoresAndClearsTheRun) {
    // He stands on his own bomb. The first press shows the score, and the second goes on.
    const Trial scene(
        builtin_rules(),
        scripted("seed 3; start level 3; set life 1; set money 700; set cape 1; 2 hold down 8; 6 hold A 1;"
                 "200 hold X 1; 210 hold X 1; frames 215"));
    EXPECT_TRUE(scene[209].player.dead);
    const auto& run = scene.last().run;
    EXPECT_FALSE(scene.last().player.dead);
    EXPECT_EQ(scene.last().count(Kind::Highscores), 1);
    EXPECT_EQ(std::tuple(run.level, run.life, run.bombs, run.ropes, run.money), std::tuple(1, 4, 4, 4, 0));
    EXPECT_FALSE(run.has(Gear::Cape));
}

}  // namespace
}  // namespace whipcrack
