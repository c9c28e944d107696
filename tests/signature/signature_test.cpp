// Holds the game and its pictures still, with nothing but the built-in pack. CONTRIBUTING.md says when to renew them.
#include <fmt/format.h>

#include "base/fnv.hpp"
#include "content/png.hpp"
#include "formats/digest/digest.hpp"
#include "game/world/world.hpp"
#include "media/draw/render.hpp"
#include "session/session.hpp"
#include "storage/files.hpp"
#include "support/packs.hpp"
#include "support/scratch.hpp"
#include "support/texts.hpp"

namespace whipcrack {
namespace {

constexpr const char* expected_folder = WHIPCRACK_SOURCE_DIR "/tests/signature/expected/";
constexpr const char* actual_folder = WHIPCRACK_BINARY_DIR "/signature/";

Replay well_stocked(int level, std::int32_t seed) {
    Replay opening{.setup = setup_for_level(seed, level)};
    opening.setup.overrides.insert(opening.setup.overrides.end(), {{"life", "9999"}, {"bombs", "20"}, {"ropes", "20"}});
    return opening;
}

/// Plays random keys, and gives a hash of every frame's digest and sounds.
std::uint64_t play_at_random(Session& session, Random dice, int frames) {
    using enum Action;
    constexpr std::array habits{Left, Right, Left, Right, Jump, Jump, Attack, Up, Down, Run, Item, Bomb, Rope};
    std::uint64_t hash = fnv_hash("");
    while (session.frame() + 1 < frames) {
        const World& world = session.world();
        std::vector<InputEvent> input;
        if (dice.one_in(4)) {
            const Action action = habits.at(static_cast<std::size_t>(dice.roll(0, habits.size() - 1)));
            const Button key = world.keys[static_cast<std::size_t>(action)];
            input.push_back({world.buttons.down[key] ? InputEvent::Type::Release : InputEvent::Type::Press, key});
        }
        session.advance(input);
        hash = fnv_hash(digest_line(session.world(), session.frame()), hash);
        for (const auto& [action, sound] : sounds(session.world()))
            hash = fnv_hash(fmt::format(" {} {}", static_cast<int>(action), static_cast<int>(sound)), hash);
    }
    return hash;
}

void keep_actual(const std::string& name, const std::string& bytes) {
    std::filesystem::create_directories(actual_folder);
    write_file(actual_folder + name, bytes);
}

TEST(Signature, RunsOfEveryLevelAreUnchanged) {
    std::string runs;
    const auto add = [&](const std::string& name, const Replay& opening) {
        Session session(silent_pack(), opening);
        runs += fmt::format("{} {:016x}\n", name, play_at_random(session, Random(opening.setup.seed), 900));
    };
    add("boot", {});
    for (int level = 1; level <= 16; ++level)
        for (const std::int32_t seed : {level, 100 + level, 200 + level})
            add(fmt::format("level {} seed {}", level, seed), well_stocked(level, seed));
    keep_actual("runs.txt", runs);
    EXPECT_EQ(runs, contents_of(std::string(expected_folder) + "runs.txt"));
}

TEST(Signature, PicturesOfEveryAreaAreUnchanged) {
    for (const int level : {1, 5, 9, 13, 16}) {
        Session session(silent_pack(), well_stocked(level, 7));
        play_at_random(session, Random(level), 150);
        Picture screen;
        render(session.world(), silent_pack(), screen);
        const std::string name = fmt::format("level-{}.png", level);
        keep_actual(name, encode_png(screen));
        const std::string expected = expected_folder + name;
        EXPECT_TRUE(std::filesystem::exists(expected) &&
                    decode_png(contents_of(expected), name).pixels == screen.pixels)
            << actual_folder << name << " differs from " << expected;
    }
}

}  // namespace
}  // namespace whipcrack
