// The C interface, through the shared library, and the bot that is written on it.
#include <gtest/gtest.h>
#include <whipcrack.h>

#include <algorithm>
#include <memory>

#include "content/png.hpp"
#include "support/process.hpp"
#include "support/texts.hpp"

namespace whipcrack {
namespace {

class Library : public testing::Test {
protected:
    using Game = std::unique_ptr<whipcrack_game, void (*)(whipcrack_game*)>;
    static Game owned(whipcrack_game* game) { return {game, whipcrack_free}; }

    Scratch scratch;
    std::unique_ptr<whipcrack_pack, void (*)(whipcrack_pack*)> pack{whipcrack_open_pack("builtin"),
                                                                    whipcrack_free_pack};
    Game game = owned(whipcrack_start(pack.get(), 7, 2));
    std::string file = scratch.path("run.txt");
};

TEST_F(Library, ARunIsTheProgramsOwnInItsDigestAndPicture) {
    ASSERT_EQ(whipcrack_step(game.get(), WHIPCRACK_RIGHT | WHIPCRACK_JUMP, 20), 0);
    ASSERT_EQ(whipcrack_step_rerolled(game.get(), WHIPCRACK_ROPE, 5), 0);
    ASSERT_EQ(whipcrack_step(game.get(), 0, 30), 0);
    ASSERT_EQ(whipcrack_save_replay(game.get(), file.c_str()), 0);
    const std::string digest = whipcrack_digest(game.get());
    EXPECT_TRUE(run_whipcrack({"replay", file, "--digest"}).out.ends_with(digest + '\n'));
    EXPECT_EQ(whipcrack_digest(owned(whipcrack_play_replay(pack.get(), file.c_str(), -1)).get()), digest);

    pack.reset();
    std::vector<std::uint8_t> rgb(std::size_t{320} * 240 * 3);
    ASSERT_EQ(whipcrack_render(game.get(), 64, 64, rgb.data()), 0);
    ASSERT_EQ(whipcrack_render(game.get(), 320, 240, rgb.data()), 0);
    run_whipcrack({"replay", file, "--picture", "last", scratch.path("last.png")});
    const Picture picture = decode_png(scratch.read("last.png"), "last.png");
    for (std::size_t at = 0; at < rgb.size(); ++at)
        ASSERT_EQ(rgb[at], (picture.pixels[at / 3] >> (8 * (at % 3))) & 255U);
}

TEST_F(Library, ACopyBringsAGameBack) {
    const Game saved = owned(whipcrack_copy(game.get()));
    whipcrack_step(game.get(), WHIPCRACK_BOMB, 5);
    whipcrack_status status;
    ASSERT_EQ(whipcrack_get_status(game.get(), &status), 0);
    EXPECT_EQ(std::tuple(status.frames, status.level, status.bombs, status.in_level), std::tuple(5, 2, 3, 1));
    ASSERT_EQ(whipcrack_restore(game.get(), saved.get()), 0);
    EXPECT_STREQ(whipcrack_digest(game.get()), whipcrack_digest(saved.get()));
}

TEST_F(Library, TheHeadersNamesFitWhatIsObserved) {
    whipcrack_step(game.get(), 0, 10);
    whipcrack_observation seen;
    ASSERT_EQ(whipcrack_observe(game.get(), &seen), 0);
    const int row = static_cast<int>(seen.player[WHIPCRACK_PLAYER_Y]) / 16;
    const int column = static_cast<int>(seen.player[WHIPCRACK_PLAYER_X]) / 16;
    EXPECT_EQ(seen.tiles[row][column], WHIPCRACK_TILE_ENTRANCE);
    EXPECT_GE(seen.tiles[row + 1][column], WHIPCRACK_TILE_WALL);
    EXPECT_EQ(seen.player[WHIPCRACK_PLAYER_ON_GROUND], 1);

    std::vector<whipcrack_thing> things(static_cast<std::size_t>(whipcrack_list_things(game.get(), 0, nullptr, 0)));
    EXPECT_GT(whipcrack_list_things(game.get(), 1, things.data(), static_cast<int>(things.size())), things.size());
    const auto is_exit = [](const whipcrack_thing& it) {
        return std::string_view(whipcrack_kind_name(it.kind)) == "Exit";
    };
    EXPECT_EQ(std::ranges::count_if(things, is_exit), 1);
}

TEST_F(Library, BadInputIsNamedAndLosesNothing) {
    const auto expect_error = [](bool failed, std::string_view words) {
        EXPECT_TRUE(failed) << words;
        EXPECT_TRUE(has_text(whipcrack_error(), words));
    };
    expect_error(whipcrack_open_pack("nowhere") == nullptr, "no such folder");
    expect_error(whipcrack_start(pack.get(), 1, 17) == nullptr, "level must be from 1 to 16");
    expect_error(whipcrack_step(nullptr, 0, 1) == -1, "game is NULL");
    expect_error(whipcrack_step(game.get(), 4096, 1) == -1, "buttons must be");
    expect_error(whipcrack_render(game.get(), 10, 64, nullptr) == -1, "width must be");
    expect_error(whipcrack_kind_name(-1) == nullptr, "kind must be");
    scratch.write("run.txt", "# pack other 0123456789abcdef\nframes 1\n");
    expect_error(whipcrack_play_replay(pack.get(), file.c_str(), -1) == nullptr, "needs the pack 'other'");
    scratch.write("run.txt", "My notes.");
    expect_error(whipcrack_save_replay(game.get(), file.c_str()) == -1, "run.txt");
    EXPECT_EQ(scratch.read("run.txt"), "My notes.");
}

TEST_F(Library, TheBotFindsAnExitThatItCannotSeeAtFirst) {
    const Outcome outcome = run_command({WHIPCRACK_BOT, scratch.write("cave.lvl", sample_level()), file});
    EXPECT_EQ(outcome.status, 0) << outcome.out << outcome.err;
    whipcrack_status status;
    ASSERT_EQ(whipcrack_get_status(owned(whipcrack_play_replay(pack.get(), file.c_str(), -1)).get(), &status), 0);
    EXPECT_EQ(status.exiting, 1);
}

}  // namespace
}  // namespace whipcrack
