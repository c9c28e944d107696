// The readers against the files in ../shared, which the original wrote or played.
#include <gtest/gtest.h>

#include "formats/level/level.hpp"
#include "formats/replay/replay.hpp"
#include "storage/level_files.hpp"
#include "support/scratch.hpp"
#include "support/texts.hpp"

namespace whipcrack {
namespace {

class SharedFiles : public testing::Test {
protected:
    void SetUp() override {
        if (!std::filesystem::exists(WHIPCRACK_SHARED_DIR "/replays")) GTEST_SKIP() << "there is no ../shared";
    }

    static std::vector<std::filesystem::path> files(const std::string& folder, std::string_view ending) {
        std::vector<std::filesystem::path> found;
        for (const auto& entry : std::filesystem::recursive_directory_iterator(WHIPCRACK_SHARED_DIR "/" + folder))
            if (entry.path().extension() == ending) found.push_back(entry.path());
        EXPECT_FALSE(found.empty()) << folder;
        return found;
    }

    static Replay replay_in(const std::filesystem::path& file) {
        return parse_replay(contents_of(file), file.string(), StartCheck::None);
    }
};

TEST_F(SharedFiles, EveryReplayIsAsLongAsItsDigestAndSurvivesWriting) {
    for (auto file : files("replays", ".txt")) {
        const Replay replay = replay_in(file);
        EXPECT_EQ(parse_replay(format_replay(replay), "copy", StartCheck::None), replay) << file;
        if (has_text(format_replay(replay), "press f10")) continue;  // the game may quit early
        EXPECT_EQ(split_lines(contents_of(file.replace_extension(".digest"))).size(), replay.frames + 1U) << file;
    }
}

TEST_F(SharedFiles, LevelsThatTheEditorSavedComeOutByteForByte) {
    for (const auto& file : files("levels", ".lvl")) {
        const std::string clean = contents_of(file);
        EXPECT_EQ(format_level(read_level(file).level), clean) << file;
        for (const auto& [way, bytes] : ways_of_saving(clean))
            EXPECT_EQ(format_level(parse_level(bytes, way).level), clean) << file << ' ' << way;
    }
    for (const auto& file : files("replays/community", ".txt"))
        for (const auto& [path, bytes] : replay_in(file).files)
            EXPECT_EQ(format_level(parse_level(bytes, path).level), bytes) << file;
}

TEST_F(SharedFiles, EveryEmbeddedLevelKeepsItsGrid) {
    for (const auto& file : files("replays", ".txt"))
        for (const auto& [path, bytes] : replay_in(file).files)
            EXPECT_EQ(format_level(parse_level(bytes, path).level).substr(0, 32 * 42), bytes.substr(0, 32 * 42))
                << file;
}

}  // namespace
}  // namespace whipcrack
