#include "formats/save/bests.hpp"

#include <fmt/format.h>

#include "base/bad_input.hpp"
#include "formats/replay/replay.hpp"
#include "formats/replay/replay_line.hpp"
#include "game/game.hpp"

namespace whipcrack {
namespace {

constexpr std::string_view bests_mark = "whipcrack-bests";

Lap read_lap(ReplayLine& line) {
    const int frames = line.integer("the frames", 0);
    return {frames, line.integer("the milliseconds", 0)};
}

/// It goes into the name of a file.
std::string read_category(ReplayLine& line) {
    std::string category = lower_case(line.word("the category"));
    if (category.find_first_not_of("abcdefghijklmnopqrstuvwxyz-") != std::string::npos)
        line.refuse("a category has only letters and hyphens, unlike " + quoted_for_message(category));
    return category;
}

void read_best(const std::string& word, ReplayLine& line, Bests& bests) {
    if (word == "attempts") {
        bests.attempts = line.integer("the attempts", 0, 1'000'000'000);
        return;
    }
    if (word != "segment" && word != "split") line.refuse("unknown field " + quoted_for_message(word));
    Laps& laps = word == "segment" ? bests.segments : bests.runs[read_category(line)];
    laps.push_back(read_lap(line));
}

std::string both_times(const Laps& laps, std::size_t index) {
    if (index >= laps.size()) return {};
    return fmt::format("<RealTime>{}</RealTime><GameTime>{}</GameTime>",
                       livesplit_time(milliseconds_in(laps[index].frames)), livesplit_time(laps[index].milliseconds));
}

}  // namespace

void Bests::note_segments(const Laps& run) {
    Laps taken;
    Lap before;
    for (const Lap& lap : run) {
        taken.push_back({lap.frames - before.frames, lap.milliseconds - before.milliseconds});
        before = lap;
    }
    note_best_segments(taken);
}

void Bests::note_best_segments(const Laps& others) {
    for (std::size_t index = 0; index < others.size(); ++index) {
        if (index == segments.size()) segments.push_back(others[index]);
        Lap& best = segments[index];
        best = {std::min(best.frames, others[index].frames), std::min(best.milliseconds, others[index].milliseconds)};
    }
}

bool Bests::note_run(std::string_view category, const Laps& run) {
    const auto known = runs.find(category);
    if (run.empty()) return false;
    if (known != runs.end()) {
        const Laps& best = known->second;
        if (run.size() < best.size() ||
            (run.size() == best.size() && run.back().milliseconds >= best.back().milliseconds))
            return false;
    }
    runs[std::string(category)] = run;
    return true;
}

Bests parse_bests(std::string_view bytes, std::string_view name) {
    Bests bests;
    const std::string text = decode_text(bytes);
    bool has_version = false;
    for (LineReader lines(text); const auto source = lines.next();) {
        ReplayLine line(name, *source);
        line.drop_comment();
        if (line.at_end()) continue;
        const std::string word = lower_case(line.word("the field"));
        if (std::exchange(has_version, true)) read_best(word, line, bests);
        else if (word != bests_mark)
            line.refuse(fmt::format("best times start with '{} {}'", bests_mark, bests_version));
        else if (const int version = line.integer("the version", 1); version > bests_version)
            line.refuse(fmt::format("best times of version {} need a newer Whipcrack", version));
        line.expect_end();
    }
    return bests;
}

std::string format_bests(const Bests& bests) {
    std::string text = fmt::format("{} {}\nattempts {}\n", bests_mark, bests_version, bests.attempts);
    for (const Lap& lap : bests.segments) text += fmt::format("segment {} {}\n", lap.frames, lap.milliseconds);
    for (const auto& [category, run] : bests.runs)
        for (const Lap& lap : run) text += fmt::format("split {} {} {}\n", category, lap.frames, lap.milliseconds);
    return text;
}

std::string format_livesplit(const Bests& bests, std::string_view category, std::string_view title, int first_level) {
    const auto known = bests.runs.find(category);
    const Laps run = known != bests.runs.end() ? known->second : Laps();
    std::string text = fmt::format(R"(<?xml version="1.0" encoding="UTF-8"?>
<Run version="1.7.0">
  <GameIcon />
  <GameName>Spelunky Classic</GameName>
  <CategoryName>{}</CategoryName>
  <Metadata><Run id="" /><Platform usesEmulator="False" /><Region /><Variables /></Metadata>
  <Offset>00:00:00</Offset>
  <AttemptCount>{}</AttemptCount>
  <AttemptHistory />
  <Segments>
)",
                                   title, bests.attempts);
    for (int level = first_level; level <= highest_start_level; ++level) {
        const auto index = static_cast<std::size_t>(level - first_level);
        text += fmt::format(R"(    <Segment>
      <Name>Level {}</Name>
      <Icon />
      <SplitTimes><SplitTime name="Personal Best">{}</SplitTime></SplitTimes>
      <BestSegmentTime>{}</BestSegmentTime>
      <SegmentHistory />
    </Segment>
)",
                            level, both_times(run, index), both_times(bests.segments, index));
    }
    return text + "  </Segments>\n  <AutoSplitterSettings />\n</Run>\n";
}

std::string livesplit_time(std::int64_t milliseconds) {
    return fmt::format("{:02}:{:02}:{:02}.{:03}", milliseconds / 3'600'000, milliseconds / 60'000 % 60,
                       milliseconds / 1000 % 60, milliseconds % 1000);
}

}  // namespace whipcrack
