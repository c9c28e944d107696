#include "formats/text/pasted.hpp"

#include <gtest/gtest.h>

#include "formats/replay/replay.hpp"
#include "lab/scene/scene.hpp"
#include "support/texts.hpp"

namespace whipcrack {
namespace {

std::string curled(const std::string& text, std::string_view opening, std::string_view closing) {
    std::string result;
    for (const char c : text) result += c != '"' ? std::string_view(&c, 1) : result.ends_with(' ') ? opening : closing;
    return result;
}

/// `clean` has no final newline.
std::vector<std::string> ways_of_posting(const std::string& clean) {
    const auto quoted = [](const std::string& text) { return "> " + replace_all(text, "\n", "\n> "); };
    return {"```\n" + clean + "\n```\n",
            "~~~toml\n" + clean + "\n~~~",
            "```" + clean + "```",
            "Look at this:\r\n\r\n```text\r\n" + clean + "\r\n```\r\nNot bad, eh?",
            "```\n" + clean,
            clean + "\n```",
            "[CODE]" + clean + "[/CODE]\nThanks",
            "<pre><code class=\"x\">" + replace_all(clean, "\"", "&quot;") + "</code></pre>",
            quoted(clean),
            "On Monday, Ann wrote:\n" + quoted("Bob wrote:\n" + quoted(clean)) + "\n\nIt works.",
            quoted("```\n" + clean + "\n```"),
            clean + "\n-- \nSent from my phone",
            curled(clean, "\u201C", "\u201D"),
            curled(clean, "\u201E", "\u201C"),
            curled(clean, "\x93", "\x94"),
            "```\n" + curled(replace_all(clean, "-", "\u2013"), "\u201C", "\u201D") + "\n```",
            replace_all(clean, " ", "\u00A0"),
            "\u200B" + replace_all(clean, "\n", "\u200B\n")};
}

TEST(Pasted, AReplayReadsLikeTheCleanOne) {
    const std::string clean =
        "seed -7\n# pack mine 00000000000000ff\nhighscore 9000000 \"MONEY\"\nfile a.lvl \"1>0\\r\\n\"\n3 hold X 2";
    const Replay wanted = parse_replay(clean, "clean");
    for (const std::string& posted : ways_of_posting(clean))
        EXPECT_EQ(parse_replay(posted, "posted"), wanted) << posted;
}

TEST(Pasted, ASceneReadsLikeTheCleanOne) {
    const std::string clean =
        "title = \"Rest\"\nseed = -7\nmap = \"\"\"\n1@01\n1111\n\"\"\"\n[expect]\nwell = \"0: player.life == 4\"";
    const Scene wanted = parse_scene(clean, "clean");
    for (const std::string& posted : ways_of_posting(clean)) {
        const Scene scene = parse_scene(posted, "posted");
        EXPECT_EQ(scene.replay, wanted.replay) << posted;
        EXPECT_EQ(scene.title + scene.expectations.at(0).text, "Rest0: player.life == 4") << posted;
    }
}

TEST(Pasted, ATextThatIsRightKeepsItsCurlyQuotes) {
    const std::string scene = "title = \"The \u201Csafe\u201D way\"\nboot = true\n";
    for (const std::string& text : {scene, "```\n" + scene + "```\n"})
        EXPECT_EQ(parse_scene(text, "s", Draft::Yes).title, "The \u201Csafe\u201D way");
    EXPECT_EQ(parse_scene("title = \"Caf\xE9\"\nboot = true", "s", Draft::Yes).title, "Caf\u00E9");
}

TEST(Pasted, FaultsKeepTheirLines) {
    const auto complaint = [](const char* text) { return complaint_of([&] { parse_replay(text, "r"); }); };
    EXPECT_TRUE(has_text(complaint("Hello\n```\nseed 1\n3 press jump\n```"), "r:4: unknown button"));
    EXPECT_TRUE(has_text(complaint("```\nseed 1\n```\nor\n```\nseed 2\n```"), "r:5: a second block"));
    EXPECT_TRUE(has_text(complaint("seed 1\nfile a.lvl\n\"111\""), "r:2: the file's text is missing: if a mail"));
}

TEST(Pasted, ALevelsTilesAreNoWrapping) {
    const std::string rows =
        "Mine:\n>" + std::string(39, '0') + "\n" + std::string(40, '`') + "\n" + std::string(40, '~') + "\nA TESTER\n";
    EXPECT_EQ(unwrapped(rows, "l").text, rows);
    const Unwrapped fenced = unwrapped("Notes\n```\n" + rows + "```\nMore", "l");
    EXPECT_EQ(fenced.text, "\n\n" + rows + "\n\n");
    EXPECT_EQ(fenced.around, "Notes\nMore\n");
}

}  // namespace
}  // namespace whipcrack
