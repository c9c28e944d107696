// A maker edits a pack while the game is open.
#include "content/art/paint.hpp"
#include "content/png.hpp"
#include "shell/run_desk.hpp"

namespace whipcrack {
namespace {

class Workshop : public RunDesk {
protected:
    Workshop() {
        scratch.write("mine/pack.json", R"({"format": 1, "name": "mine"})");
        shell->use_pack(load_pack(scratch.path("mine"), Parts::Silent));
        play();
    }
    void save(const std::string& name, const std::string& bytes) {
        shell->say("");
        scratch.write("mine/" + name, bytes);
        for (int ticks = 0; ticks < 5 * frames_per_second && shell->message().empty(); ++ticks) tick();
    }
};

TEST_F(Workshop, ANewPictureShowsAtOnceAndABrokenOneIsNamed) {
    constexpr std::uint32_t odd_colour = 0xff123456;
    const auto shows_it = [&] { return std::ranges::count(look().pixels, odd_colour) > 0; };
    EXPECT_FALSE(shows_it());
    save("sprites/sBrick.png", encode_png(painting::filled(16, 16, odd_colour)));
    tick();
    EXPECT_TRUE(shows_it());

    save("sprites/sBrick.png", "half a picture");
    EXPECT_TRUE(has_text(shell->message(), "sBrick.png"));
    EXPECT_TRUE(shows_it());
}

TEST_F(Workshop, NewCavesWaitForARestart) {
    const std::uint64_t hash = shell->pack().hash;
    save("rooms/rLevel.json", R"({"size": [672, 544], "colour": "#000000", "things": [["oPlayer1", 40, 24]]})");
    EXPECT_TRUE(has_text(shell->message(), "RESTART"));
    EXPECT_EQ(run().tape().replay().pack->hash, hash);
    EXPECT_EQ(last_digest_of(files_in("recordings").at(0)), digest());
    tap(f7);
    EXPECT_NE(run().tape().replay().pack->hash, hash);
    EXPECT_EQ(world().hero().x, 40);
}

}  // namespace
}  // namespace whipcrack
