// A data folder that 0.1.0 wrote, opened today. The digests are those that 0.1.0 gave.
#include "shell/editor_desk.hpp"
#include "storage/replay_file.hpp"

namespace whipcrack {
namespace {

class EarlierRelease : public EditorDesk {
protected:
    EarlierRelease() {
        shell.reset();
        std::filesystem::copy(WHIPCRACK_SOURCE_DIR "/tests/released/0.1.0/data", scratch.path("data"),
                              std::filesystem::copy_options::recursive);
        start_again();
    }
};

TEST_F(EarlierRelease, ItsSaveKeepsItsKeysAndSettings) {
    const Save& save = shell->profile().save();
    EXPECT_EQ(save.keys[static_cast<std::size_t>(Action::Bomb)], key::alt);
    EXPECT_FALSE(save.settings.high_detail);
}

TEST_F(EarlierRelease, ItsSlotLoadsWithThePackOfItsDay) {
    play();
    key(key::function(9));
    tick(3);
    EXPECT_EQ(digest(), "71 rLevel 910df2f9 219 0 4 4 4 0 682 53588d96");
}

TEST_F(EarlierRelease, ItsRecordingPlaysAsItDid) {
    const Replay replay = read_replay(files_in("recordings").at(0));
    const Pack pack = shell->library().open_for(replay, "the recording", std::nullopt, Parts::RulesOnly);
    Session session(pack, replay);
    while (session.frame() < 164) session.advance(replay.input.at(session.frame() + 1));
    EXPECT_EQ(digest_line(session.world(), session.frame()), "164 rLevel 06477a56 219 0 4 4 4 0 682 ec53ea3c");
}

TEST_F(EarlierRelease, ItsUnsavedLevelIsRecovered) {
    edit();
    choose({"RECOVER THEM"});
    EXPECT_EQ(level().rows[11], "0000000000000011000000000000000000000000");
}

}  // namespace
}  // namespace whipcrack
