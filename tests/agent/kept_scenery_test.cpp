// What observations keep from step to step, against looking afresh.
#include <gtest/gtest.h>

#include "agent/playing.hpp"
#include "agent/rgb_renderer.hpp"
#include "agent/sight.hpp"
#include "support/packs.hpp"

namespace whipcrack::agent {
namespace {

struct Observation {
    std::array<std::uint8_t, TileGrid::size> tiles{};
    std::array<float, std::size_t{most_entities} * entity_fields> entities{};
    std::array<float, player_fields> player{};

    Symbols symbols() { return {tiles.data(), entities.data(), player.data()}; }
    bool operator==(const Observation&) const = default;
};

Setup any_setup(Random& dice, int level) {
    constexpr std::array weapons{"", "Shotgun", "Mattock", "Bow", "Web Cannon", "Teleporter", "Sceptre"};
    Setup setup = setup_for_level(dice.roll(0, 30000), level);
    setup.overrides.insert(setup.overrides.end(), {{"life", dice.one_in(4) ? "2" : "99"},
                                                   {"bombs", "30"},
                                                   {"ropes", "30"},
                                                   {"holding", weapons.at(dice.roll(0, 6))}});
    for (const char* extra : {"udjat-eye", "kapala", "spectacles", "compass", "jetpack", "black-market"})
        if (dice.one_in(3)) setup.overrides.push_back({extra, "1"});
    if (dice.one_in(2)) setup.player_at = Position{8.0 + (16 * dice.roll(1, 40)), 8.0 + (16 * dice.roll(1, 32))};
    return setup;
}

/// Looks at random play after each step, which is mostly one frame. `begin` comes before each game.
void watch_random_play(const std::function<void()>& begin, const std::function<void(const World&)>& look) {
    Random dice(1);
    const auto content = std::make_shared<const Content>(Content{&silent_pack(), {}});
    int dark_steps = 0;
    for (int number = 0; number < 64 && !testing::Test::HasFailure(); ++number) {
        Session game(content, any_setup(dice, 1 + (number % 16)));
        begin();
        Held held = 0;
        while (game.frames_played() < 400 && !game.has_quit() && !testing::Test::HasFailure()) {
            SCOPED_TRACE(testing::Message() << "game " << number << ", frame " << game.frames_played());
            if (dice.one_in(6)) held = static_cast<Held>(dice.roll(0, 2047) & dice.roll(0, 2047));
            for (int frames = dice.one_in(8) ? dice.roll(2, 9) : 1; frames > 0; --frames) hold(game, held);
            dark_steps += game.world().level.dark ? 1 : 0;
            look(game.world());
        }
    }
    EXPECT_GT(dark_steps, 0);
}

TEST(KeptScenery, GivesTheSymbolsOfAFreshLook) {
    Scenery scenery;
    watch_random_play([&] { scenery = {}; },
                      [&](const World& world) {
                          Observation kept;
                          Observation fresh;
                          observe_symbols(world, kept.symbols(), scenery);
                          observe_symbols(world, fresh.symbols());
                          EXPECT_TRUE(kept == fresh);
                      });
}

TEST(KeptScenery, GivesThePixelsOfAFreshLookAtAnySize) {
    for (const auto& [width, height] : {std::pair(64, 64), std::pair(85, 67)}) {
        std::array renderers{RgbRenderer(silent_pack(), width, height), RgbRenderer(silent_pack(), width, height)};
        RgbRenderer::Memory memory;
        std::vector<std::uint8_t> kept(renderers[0].byte_count());
        std::vector<std::uint8_t> fresh(kept.size());
        watch_random_play([&] { memory.forget(); },
                          [&](const World& world) {
                              // As when another thread takes an episode over.
                              renderers.at(world.frames_played / 150 % 2).draw(world, memory, kept.data());
                              renderers[0].draw(world, fresh.data());
                              EXPECT_TRUE(kept == fresh);
                          });
    }
}

}  // namespace
}  // namespace whipcrack::agent
