#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <utility>

#include "base/bad_input.hpp"
#include "content/load.hpp"
#include "formats/level/level.hpp"
#include "formats/level/level_layout.hpp"
#include "formats/replay/number_list.hpp"
#include "formats/replay/replay.hpp"
#include "formats/replay/replay_line.hpp"
#include "formats/text/pasted.hpp"
#include "formats/text/text.hpp"

namespace whipcrack {
namespace {

bool leaves_folder(std::string_view path) {
    std::string plain(path);
    std::ranges::replace(plain, '\\', '/');
    return plain.starts_with('/') || plain.find(':') != std::string::npos ||
           ('/' + plain + '/').find("/../") != std::string::npos;
}

PackStamp original_stamp() { return {"original", original_pack_hash}; }

/// Nothing for a comment that only happens to start with the word "pack".
std::optional<PackStamp> parse_pack_stamp(const ReplayLine& line, std::string_view words) {
    constexpr std::size_t digits = 16;
    if (lower_case(words) == "original") return original_stamp();
    std::optional<PackStamp> stamp;
    std::string_view word;
    std::string_view rest = words;
    const auto is_hex = [&] { return word.find_first_not_of("0123456789abcdefABCDEF") == std::string_view::npos; };
    for (take_word(rest); !rest.empty();) {
        word = take_word(rest);
        if (word.size() != digits || !is_hex()) continue;
        stamp = {std::string(trimmed(words.substr(0, static_cast<std::size_t>(word.data() - words.data()))))};
        std::from_chars(word.data(), word.data() + word.size(), stamp->hash, 16);
    }
    if (!stamp && word.size() >= digits / 2 && is_hex() && word.find_first_of("abcdefABCDEF") != std::string_view::npos)
        line.refuse(fmt::format("the pack's hash is damaged: {} must have 16 digits", quoted_for_message(word)));
    return stamp;
}

class ReplayReader {
public:
    explicit ReplayReader(std::string_view name) : name_(name) {}

    void read(const SourceLine& text) {
        if (text.text.empty()) return;
        ReplayLine line(name_, text);
        if (text.text.front() == '#') return read_comment(line, text.text.substr(1));
        if (is_whole_row(text) && !is_ruler(text))
            line.refuse("this is a level's row, not a replay's line. A level's name must end in .lvl");
        has_items_ = true;
        std::string_view after_first_word = text.text;
        const std::string first_word = lower_case(take_word(after_first_word));
        if (first_word != "file" && first_word != "highscore") line.drop_comment();
        if (std::string_view("0123456789+-").find(first_word.front()) != std::string_view::npos) read_event(line);
        else read_item(lower_case(line.word("the item")), line);
        line.drop_comment();
        line.expect_end();
    }

    Replay finish(StartCheck check) {
        if (!has_items_) throw BadInput(name_, 1, "empty: a replay needs a line such as 'frames 300'");
        check_start(check);
        if (is_ports_ && !replay_.pack) replay_.pack = original_stamp();
        replay_.input = Timeline(std::move(events_));
        if (replay_.frames == 0) replay_.frames = replay_.input.end_frame();
        if (replay_.frames > max_replay_frames) throw BadInput(name_, longest_hold_line_, frame_limit_complaint);
        // A hold may end past the limit, where its release could be written but not read again.
        replay_.input.cut(max_replay_frames);
        return std::move(replay_);
    }

private:
    void read_comment(const ReplayLine& line, std::string_view words) {
        const std::string first = lower_case(take_word(words));
        if (const auto stamp = first == "pack" ? parse_pack_stamp(line, words) : std::nullopt) replay_.pack = stamp;
        if (first == "tools") read_tools(words);
        is_ports_ = is_ports_ || first.starts_with("story:") || first.starts_with("rooms:");
        if (first == "whipcrack-replay" && parse_number<int>(words) > replay_version)
            line.refuse(fmt::format("replay version {} needs a newer Whipcrack: this one reads up to version {}", words,
                                    replay_version));
    }

    void read_tools(std::string_view words) {
        while (!words.empty())
            if (const auto name = std::ranges::find(tool_names, lower_case(take_word(words))); name != tool_names.end())
                replay_.tools.add(static_cast<Tool>(name - tool_names.begin()));
    }

    void read_item(const std::string& item, ReplayLine& line) {
        Setup& setup = replay_.setup;
        is_ports_ = is_ports_ || item == "time" || item == "room";
        if (item == "seed") setup.seed = line.integer("the seed");
        else if (item == "frames") replay_.frames = line.frames("the number of frames", max_replay_frames);
        else if (item == "race") setup.race = true;
        else if (item == "time") line.real("the time");
        else if (item == "room") read_room(line);
        else if (is_options(item)) read_options(item, NumberList::of_line(line, name_));
        else if (item == "highscore") read_high_score(line);
        else if (item == "file") read_game_file(line);
        else if (item == "start") read_start(line);
        else if (item == "set") read_override(line);
        else if (item == "at") read_position(line);
        else if (item == "joystick") refuse_joystick(line);
        else
            line.refuse(
                fmt::format("unknown item {}: a line starts with a frame number or with seed, frames, start, "
                            "set, at, race, file, settings, keys, gamepad or highscore",
                            quoted_for_message(item)));
    }

    [[noreturn]] static void refuse_joystick(const ReplayLine& line) {
        line.refuse("joystick lines are not supported: record a pad as the keys that it stands for");
    }

    static void read_room(ReplayLine& line) {
        if (lower_case(line.word("the room")) != "rscreeninit")
            line.refuse("the room must be rScreenInit: use 'start level N' to begin elsewhere");
    }

    static bool is_options(std::string_view name) { return name == "settings" || name == "keys" || name == "gamepad"; }

    void read_options(std::string_view name, const NumberList& numbers) {
        if (name == "settings") replay_.setup.settings = numbers.settings();
        else if (name == "keys") replay_.setup.keys = numbers.keys();
        else replay_.setup.gamepad = numbers.gamepad();
    }

    void read_high_score(ReplayLine& line) {
        if (high_scores_ == replay_.setup.high_scores.size()) line.refuse("there are more than ten highscore lines");
        replay_.setup.high_scores[high_scores_++] = line.real("the score");
        if (!line.at_end()) line.bytes("the score's name");
    }

    void read_game_file(ReplayLine& line) {
        const std::string path(line.word("the file's path"));
        if (leaves_folder(path))
            line.refuse(fmt::format("the path {} leaves the game's folder", quoted_for_message(path)));
        std::string bytes = line.bytes("the file's text");
        if (path.ends_with(".lvl") && bytes.size() > level_size_limit.bytes())
            line.refuse(level_size_limit.complaint());
        // The original reads these as it starts, and the lines of the same names only stand for them.
        if (const std::string stem = path.substr(0, path.find('.')); is_options(stem) && path == stem + ".cfg")
            read_options(stem, NumberList::of_file(bytes, fmt::format("{}:{}: {}", name_, line.line_number(), path)));
        else replay_.files[path] = std::move(bytes);
    }

    void read_start(ReplayLine& line) {
        Setup& setup = replay_.setup;
        start_line_ = line.line_number();
        const std::string kind = lower_case(line.word("'level' or 'custom'"));
        if (kind == "level") {
            setup.start = Setup::Start::Level;
            setup.level = line.integer("the level", 1, highest_start_level);
        } else if (kind == "custom") {
            setup.start = Setup::Start::Custom;
            setup.custom_level = line.word("the level's name");
        } else {
            line.refuse(
                fmt::format("cannot start {}: use 'start level N' or 'start custom NAME'", quoted_for_message(kind)));
        }
    }

    void read_override(ReplayLine& line) {
        Override setting{.name = lower_case(line.word("the name to set"))};
        for (setting.value = line.word("the value to set"); !line.at_end();)
            setting.value.append(" ").append(line.word("the value to set"));
        if (const auto problem = override_problem(setting)) line.refuse(*problem);
        replay_.setup.overrides.push_back(std::move(setting));
        needs_start_line_ = line.line_number();
    }

    void read_position(ReplayLine& line) {
        const Position at{line.real("x"), line.real("y")};
        if (const auto problem = start_problem({.start = Setup::Start::Level, .player_at = at})) line.refuse(*problem);
        replay_.setup.player_at = at;
        needs_start_line_ = line.line_number();
    }

    void read_event(ReplayLine& line) {
        using enum InputEvent::Type;
        const int frame = line.frames("the frame", max_replay_frames - 1);
        const std::string verb = lower_case(line.word("what happens on that frame"));
        if (verb == "press") events_.push_back({frame, {Press, line.button()}});
        else if (verb == "release") events_.push_back({frame, {Release, line.button()}});
        else if (verb == "hold") read_hold(frame, line);
        else if (verb == "mouse") events_.push_back({frame, {MouseTo, 0, line.integer("x"), line.integer("y")}});
        else if (verb == "wheel") events_.push_back({frame, {read_wheel(line)}});
        else if (verb == "close") events_.push_back({frame, {Close}});
        else if (verb == "reroll") events_.push_back({frame, {Reroll, 0, line.integer("the generator's state")}});
        else if (verb.starts_with("joy")) refuse_joystick(line);
        else
            line.refuse(fmt::format("unknown event {}: use press, release, hold, mouse, wheel, close or reroll",
                                    quoted_for_message(verb)));
    }

    void read_hold(int frame, ReplayLine& line) {
        const Button button = line.button();
        const int until = frame + line.frames("the number of frames to hold", max_replay_frames);
        events_.push_back({frame, {InputEvent::Type::Press, button}});
        events_.push_back({until, {InputEvent::Type::Release, button}});
        if (until >= max_replay_frames) longest_hold_line_ = line.line_number();
    }

    static InputEvent::Type read_wheel(ReplayLine& line) {
        const std::string way = lower_case(line.word("'up' or 'down'"));
        if (way != "up" && way != "down") line.refuse("the wheel turns up or down, not " + quoted_for_message(way));
        return way == "up" ? InputEvent::Type::WheelUp : InputEvent::Type::WheelDown;
    }

    void check_start(StartCheck check) const {
        const Setup& setup = replay_.setup;
        if (setup.start == Setup::Start::Boot && needs_start_line_ != 0)
            throw BadInput(name_, needs_start_line_, "'set' and 'at' need a 'start' line");
        if (const std::string path = level_path(setup.custom_level);
            setup.start == Setup::Start::Custom && !replay_.files.contains(path))
            throw BadInput(name_, start_line_, fmt::format("no 'file' line holds {}", quoted_for_message(path)));
        if (const auto problem = check == StartCheck::Playable ? start_problem(setup) : std::nullopt)
            throw BadInput(name_, start_line_, *problem);
    }

    std::string_view name_;
    Replay replay_;
    std::vector<TimedEvent> events_;
    std::size_t high_scores_ = 0;
    bool has_items_ = false;
    bool is_ports_ = false;  ///< It has a line that only the spelunky.ai port writes.
    // Where to point at faults that show only once all is read.
    int start_line_ = 1;
    int needs_start_line_ = 0;
    int longest_hold_line_ = 0;
};

}  // namespace

Replay parse_replay(std::string_view bytes, std::string_view name, StartCheck check) {
    return read_pasted(decode_text(bytes), name, [&](std::string_view text) {
        ReplayReader reader(name);
        for (LineReader lines(text); const auto line = lines.next();) reader.read(*line);
        return reader.finish(check);
    });
}

}  // namespace whipcrack
