// improve, verify, seeds and route --from, and the best runs that they made.
#include <nlohmann/json.hpp>

#include "cli/desk_of_files.hpp"
#include "formats/save/save.hpp"

namespace whipcrack {
namespace {

class Speedrun : public DeskOfFiles {
protected:
    nlohmann::json verify(Words words) const {
        words.insert(words.begin(), "verify");
        const Outcome outcome = run(words);
        EXPECT_EQ(outcome.status, 0) << outcome.err;
        return nlohmann::json::parse(outcome.out);
    }
    void expect_a_win_in_under_two_minutes(const Words& words) const {
        const nlohmann::json found = verify(words);
        EXPECT_EQ(found["won"], true);
        EXPECT_EQ(found["from_boot"], true);
        EXPECT_EQ(found["staged"], false);
        EXPECT_LT(found["game_time_ms"], 120'000);
        ASSERT_EQ(found["splits"].size(), 16U);
        EXPECT_EQ(found["splits"][15]["game_time_ms"], found["game_time_ms"]);
        EXPECT_EQ(found["tools"], nlohmann::json::array({"search"}));
        EXPECT_EQ(found["categories"][0], "any%");
        EXPECT_EQ(found["categories"][1], "no shortcuts");
    }
};

TEST_F(Speedrun, TheBestRunWithTheBuiltInPackWins) {
    expect_a_win_in_under_two_minutes({WHIPCRACK_SOURCE_DIR "/content/runs/builtin.txt"});
}

TEST_F(Speedrun, TheBestRunWithTheOriginalsPackWins) {
    const std::string original = WHIPCRACK_SHARED_DIR "/original";
    if (!std::filesystem::exists(original)) GTEST_SKIP() << "there is no ../shared";
    expect_a_win_in_under_two_minutes({WHIPCRACK_SOURCE_DIR "/content/runs/original.txt", "--pack", original});
}

TEST_F(Speedrun, TheRunsThroughTheCityOfGoldWin) {
    const auto expect_the_city = [&](const Words& words) {
        const nlohmann::json found = verify(words);
        EXPECT_EQ(found["splits"].size(), 16U);
        EXPECT_EQ(found["categories"].back(), "City of Gold");
    };
    expect_the_city({WHIPCRACK_SOURCE_DIR "/content/runs/builtin-city.txt"});
    const std::string original = WHIPCRACK_SHARED_DIR "/original";
    if (!std::filesystem::exists(original)) GTEST_SKIP() << "there is no ../shared";
    expect_the_city({WHIPCRACK_SOURCE_DIR "/content/runs/original-city.txt", "--pack", original});
}

TEST_F(Speedrun, ASearchForTheCityGoesOnOnlyFromAWinThatWasThere) {
    for (const auto& [name, is_taken_up] : {std::pair{"builtin", false}, {"builtin-city", true}}) {
        const std::string win = contents_of(std::string(WHIPCRACK_SOURCE_DIR "/content/runs/") + name + ".txt");
        const Outcome outcome =
            run({"route", "--game", "--city", "--seed", "1", "--seconds", "1", scratch.write("win.txt", win)});
        EXPECT_EQ(outcome.status, is_taken_up ? 0 : 1) << outcome.err;
    }
}

TEST_F(Speedrun, AWinWhoseLuckWasRolledAnewIsStaged) {
    const std::string win = contents_of(WHIPCRACK_SOURCE_DIR "/content/runs/builtin.txt");
    const int last_frame = verify({scratch.write("win.txt", win)})["frames"].get<int>() - 1;
    const nlohmann::json found = verify({scratch.write("win.txt", win + std::to_string(last_frame) + " reroll 5\n")});
    EXPECT_EQ(found["won"], true);
    EXPECT_EQ(found["staged"], true);
    EXPECT_TRUE(found["categories"].empty());
}

TEST_F(Speedrun, VerifyTellsOfTheLastWinAndGivesAPlainSeedItsCategories) {
    const std::string both = contents_of(WHIPCRACK_SOURCE_DIR "/tests/cli/two-wins.txt");
    EXPECT_EQ(verify({scratch.write("both.txt", both)})["game_time_ms"], 101'100);
    const nlohmann::json first = verify({scratch.write("first.txt", both + "frames 4100\n")});
    EXPECT_EQ(first["game_time_ms"], 106'950);
    EXPECT_EQ(first["from_boot"], false);
    EXPECT_EQ(first["categories"], nlohmann::json::array({"any%", "no shortcuts", "low%"}));
}

TEST_F(Speedrun, ASearchThatIsResumedNeverLosesItsBestWin) {
    const std::string out = scratch.write("win.txt", contents_of(WHIPCRACK_SOURCE_DIR "/content/runs/builtin.txt"));
    const nlohmann::json before = verify({out});
    EXPECT_EQ(run({"route", "--game", "--seed", "1", "--seconds", "1", out}).status, 0);
    EXPECT_EQ(verify({out})["won"], true);
    EXPECT_LE(verify({out})["game_time_ms"], before["game_time_ms"]);
    if (verify({out}) != before) {
        EXPECT_EQ(verify({scratch.path("win.earlier-1.txt")}), before);
    }
}

TEST_F(Speedrun, VerifyTellsOfStagingToolsAndDeath) {
    const nlohmann::json found = verify(
        {scratch.write("run.txt", "# tools slots rewinds\nstart level 1\n5 hold down 99\n20 hold A 2\nframes 300")});
    EXPECT_EQ(found["won"], false);
    EXPECT_EQ(found["staged"], true);
    EXPECT_EQ(found["frames"], 300);
    EXPECT_EQ(found["tools"], nlohmann::json::array({"rewinds", "slots"}));
    EXPECT_EQ(found["death_cause"], "Explosion");
    EXPECT_TRUE(found["splits"].empty() && found["categories"].empty());
}

TEST_F(Speedrun, ARouteGoesOnFromAnotherAndImprovingNeverLengthensIt) {
    ASSERT_EQ(run({"route", "--seed", "4", scratch.path("one.txt")}).status, 0);
    ASSERT_EQ(run({"route", "--from", scratch.path("one.txt"), scratch.path("two.txt")}).status, 0);
    ASSERT_EQ(run({"improve", scratch.path("two.txt"), scratch.path("fast.txt"), "--seconds", "1"}).status, 0);
    const nlohmann::json fast = verify({scratch.path("fast.txt")});
    EXPECT_EQ(fast["splits"].size(), 2U);
    EXPECT_LE(fast["frames"], verify({scratch.path("two.txt")})["frames"]);
    EXPECT_TRUE(has_text(scratch.read("fast.txt"), "\nframes "));
}

TEST_F(Speedrun, ImprovingKeepsAnotherRunThatTheOutputHeld) {
    ASSERT_EQ(run({"route", "--seed", "1", scratch.path("way.txt")}).status, 0);
    const std::string other = "start level 1\nframes 7\n";
    ASSERT_EQ(run({"improve", scratch.path("way.txt"), scratch.write("fast.txt", other), "--seconds", "1"}).status, 0);
    EXPECT_EQ(scratch.read("fast.earlier-1.txt"), other);
    EXPECT_FALSE(std::filesystem::exists(scratch.path("fast.earlier-2.txt")));
    EXPECT_EQ(verify({scratch.path("fast.txt")})["splits"].size(), 1U);
}

TEST_F(Speedrun, StandardOutputIsGivenOneRun) {
    if (platform::is_windows) GTEST_SKIP() << "it has no /dev/stdout";
    ASSERT_EQ(run({"route", "--seed", "7", "--level", "5", scratch.path("way.txt")}).status, 0);
    for (const std::string pipe : {"| cat", ""}) {
        const std::string script = R"("$0" improve "$1" /dev/stdout --seconds 2 )" + pipe + R"( >"$2")";
        ASSERT_EQ(
            run_command({"sh", "-c", script, program_path, scratch.path("way.txt"), scratch.path("out.txt")}).status,
            0);
        EXPECT_EQ(scratch.read("out.txt").rfind("# whipcrack-replay"), 0U);
        EXPECT_EQ(verify({scratch.path("out.txt")})["splits"].size(), 1U);
    }
}

TEST_F(Speedrun, SeedsAreTheLowestForWhichAllConditionsHold) {
    const Words wish{"seeds", "--level", "3", "--where", "count(Shopkeeper) >= 1", "level.dark"};
    const auto seeds = [&](const Words& more) {
        Words words = wish;
        words.insert(words.end(), more.begin(), more.end());
        return split_lines(run(words).out);
    };
    const Words found = seeds({"--count", "2"});
    ASSERT_EQ(found.size(), 2U);
    EXPECT_EQ(seeds({"--first", std::to_string(std::stoi(found[0]) + 1)}), Words{found[1]});
    ASSERT_EQ(run({"route", "--level", "3", "--seed", found[0], scratch.path("way.txt")}).status, 0);
    EXPECT_TRUE(has_text(run({"replay", scratch.path("way.txt"), "--things", "-1"}).out, "oShopkeeper "));
    EXPECT_EQ(run({"seeds", "--where", "count(Olmec) > 0", "--seconds", "1"}).status, 1);
}

TEST_F(Speedrun, SeedsAndRoutesHaveTheDetailThatPlayWould) {
    const auto answers = [&](const Words& more) {
        Words seeds{"seeds", "--where", "count(PushBlock) >= 10", "--count", "8"};
        Words route{"route", "--seed", "4", scratch.path("way.txt")};
        for (Words* const words : {&seeds, &route}) words->insert(words->end(), more.begin(), more.end());
        EXPECT_EQ(run(route).status, 0);
        return std::pair(run(seeds).out, scratch.read("way.txt"));
    };
    const auto high = answers({});
    scratch.write("data/save.txt", format_save({.settings = {.high_detail = false}}));
    const auto low = answers({});
    EXPECT_NE(low.first, high.first);
    EXPECT_NE(low.second, high.second);
    EXPECT_EQ(answers({"--detail", "high"}), high);
    expect_refusal({"map", "--detail", "some", scratch.path("map.png")}, "--detail must be high or low");
}

TEST_F(Speedrun, BadInputIsRefusedAndNothingIsLost) {
    const std::string dead = scratch.write("dead.txt", "start level 1\n5 hold down 99\n20 hold A 2\nframes 300");
    const std::string notes = scratch.write("notes.txt", "my notes");
    const std::string out = scratch.path("out.txt");
    expect_refusal({"improve", dead, dead}, "would overwrite a file that this command reads");
    expect_refusal({"improve", dead, notes}, "notes.txt");
    expect_refusal({"improve", dead, out}, "the run ends in death");
    expect_refusal({"route", "--from", dead, dead}, "would overwrite a file that this command reads");
    expect_refusal({"route", "--from", dead, out}, "the player is dead");
    expect_refusal({"route", "--game", "--level", "3", out}, "takes no level");
    expect_refusal({"verify", notes}, "notes.txt:1");
    expect_refusal({"seeds"}, "give a condition");
    expect_refusal({"seeds", "--where", "count(Jetpak) > 0"}, "Jetpak");
}

}  // namespace
}  // namespace whipcrack
