#include "storage/outputs.hpp"

#include <gtest/gtest.h>

#include <map>

#include "formats/replay/snapshot.hpp"
#include "support/scratch.hpp"
#include "support/texts.hpp"

namespace whipcrack {
namespace {

using namespace std::string_literals;

std::string verdict_on_output(const std::filesystem::path& output, FileKind kind,
                              const std::vector<std::filesystem::path>& inputs = {}) {
    return complaint_of([&] { check_output(output, kind, inputs); });
}

TEST(Outputs, EachKindReplacesOnlyItselfWhateverTheName) {
    const std::map<FileKind, std::string> samples{
        {FileKind::Replay, "seed 1\r\n3 hold X 2\r\n"},
        {FileKind::Digest, "-1 rLevel 236f331c 0 0 4 4 4 0 700 1208b011\n0 rLevel 236f331c 0 0 4 4 4 0 700 1208b011\n"},
        {FileKind::Png, "\x89PNG\r\n\x1A\n...."},
        {FileKind::Gif, "GIF89a...."},
        {FileKind::Mp4, "\0\0\0 ftypisom...."s},
        {FileKind::Webm, "\x1A\x45\xDF\xA3....webm"}};
    const Scratch scratch;
    for (const auto& [written, unused] : samples) {
        EXPECT_EQ(verdict_on_output(scratch.path("new"), written), "accepted");
        EXPECT_EQ(verdict_on_output(scratch.write("empty", ""), written), "accepted");
        for (const auto& [held, bytes] : samples)
            EXPECT_EQ(verdict_on_output(scratch.write("out.png", bytes), written) == "accepted", held == written);
        for (const std::string& other : {"\0\0\0 ftypheic"s, sample_level(), samples.at(FileKind::Digest) + "a note"})
            EXPECT_TRUE(has_text(verdict_on_output(scratch.write("out.txt", other), written), "left as it is"));
    }
    EXPECT_FALSE(std::filesystem::exists(scratch.path("new")));
}

TEST(Outputs, TextThatMerelyReadsAsAReplayIsKept) {
    const Scratch scratch;
    const auto verdict = [&](const std::string& text) {
        return verdict_on_output(scratch.write("notes.txt", text), FileKind::Replay);
    };
    for (const char* notes : {"# Seeds that I like\n", "seed 42 # a jetpack on level 2\n", "time 5\n",
                              "Try this:\n```\nframes 9\n```\nIt took me a week.\n"})
        EXPECT_TRUE(has_text(verdict(notes), "not a replay")) << notes;
    const Replay run{.pack = PackStamp{"builtin", 1}, .frames = 9};
    EXPECT_TRUE(has_text(verdict(format_snapshot(run)), "a save slot"));
    EXPECT_EQ(verdict(format_replay({})), "accepted");
    for (const auto& [way, bytes] : ways_of_saving("seed 1\r\nframes 9\r\n"))
        EXPECT_EQ(verdict(bytes), "accepted") << way;
}

TEST(Outputs, NeverAnInputByAnyOfItsNames) {
    const Scratch scratch;
    const std::filesystem::path input = scratch.write("in/run.txt", "frames 9");
    std::vector<std::filesystem::path> names{input, scratch.path("in/../in/run.txt")};
    std::error_code unsupported;
    std::filesystem::create_hard_link(input, scratch.path("hard.txt"), unsupported);
    if (!unsupported) names.emplace_back(scratch.path("hard.txt"));
    std::filesystem::create_symlink(input, scratch.path("soft.txt"), unsupported);
    if (std::filesystem::exists(scratch.path("soft.txt"))) names.emplace_back(scratch.path("soft.txt"));
    for (const auto& name : names)
        EXPECT_TRUE(has_text(verdict_on_output(name, FileKind::Replay, {input}), "this command reads")) << name;
}

TEST(Outputs, NeverALevelsNameOrAPartOfAPack) {
    const Scratch scratch;
    EXPECT_TRUE(has_text(verdict_on_output(scratch.path("new.LVL"), FileKind::Replay), "a level's name"));
    scratch.write("mod/pack.json", "{}");
    scratch.write("mod/sprites/sAlien.png", "\x89PNG\r\n\x1A\n");
    for (const char* part : {"mod/sprites/sAlien.png", "mod/sprites/sBlood.png"})
        EXPECT_TRUE(has_text(verdict_on_output(scratch.path(part), FileKind::Png), "a part of a pack"));
    EXPECT_EQ(verdict_on_output(scratch.path("mod/sheet.png"), FileKind::Png), "accepted");
}

TEST(Outputs, WhatCannotBeWrittenIsRefusedAtOnce) {
    const Scratch scratch;
    for (const std::string& path : {scratch.folder().string(), scratch.path("nowhere/run.txt")})
        EXPECT_TRUE(has_text(verdict_on_output(path, FileKind::Replay), "cannot write"));
    EXPECT_TRUE(has_text(verdict_on_output("", FileKind::Replay), "empty"));
}

}  // namespace
}  // namespace whipcrack
