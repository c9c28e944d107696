#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "formats/replay/buttons.hpp"
#include "formats/replay/replay.hpp"
#include "formats/text/text.hpp"

namespace whipcrack {
namespace {

constexpr std::array<std::string_view, 10> high_score_names{"MONEY", "TIME",   "KILLS",   "SAVES",   "PLAYS",
                                                            "WINS",  "DEATHS", "TUNNEL1", "TUNNEL2", "MINIGAMES"};

/// One character a byte, and all ASCII, so that saving the replay in another encoding changes nothing.
/// A JSON library would write \b and \f, which other readers of replays take for letters.
std::string json_string(std::string_view bytes) {
    std::string text = "\"";
    for (const char c : bytes) {
        if (c == '\r') text += "\\r";
        else if (c == '\n') text += "\\n";
        else if (c == '"' || c == '\\') text += {'\\', c};
        else if (c >= ' ' && c <= '~') text += c;
        else text += fmt::format("\\u{:04x}", static_cast<unsigned char>(c));
    }
    return text + '"';
}

std::string pack_line(const PackStamp& pack) {
    std::string name = pack.name;
    std::ranges::replace_if(name, [](unsigned char c) { return c < ' '; }, ' ');
    return fmt::format("# pack {} {:016x}\n", trimmed(name).empty() ? "unnamed" : trimmed(name), pack.hash);
}

std::string option_lines(const Setup& setup) {
    const Setup usual;
    std::string text;
    if (const Settings& it = setup.settings; it != usual.settings)
        text += fmt::format("settings {:d} {:d} {:d} {:d} {} {} {}\n", it.full_screen, it.high_detail, it.down_to_run,
                            it.gamepad_on, it.scale, it.music_volume, it.sound_volume);
    if (setup.keys != usual.keys) text += fmt::format("keys {}\n", fmt::join(setup.keys, " "));
    if (setup.gamepad != usual.gamepad) text += fmt::format("gamepad {}\n", fmt::join(setup.gamepad, " "));
    if (setup.high_scores != usual.high_scores)
        for (std::size_t i = 0; i < high_score_names.size(); ++i)
            text += fmt::format("highscore {} \"{}\"\n", setup.high_scores[i], high_score_names[i]);
    return text;
}

std::string start_lines(const Setup& setup) {
    std::string text;
    if (setup.start == Setup::Start::Level) text += fmt::format("start level {}\n", setup.level);
    if (setup.start == Setup::Start::Custom) text += fmt::format("start custom {}\n", setup.custom_level);
    for (const auto& [name, value] : setup.overrides) text += fmt::format("set {} {}\n", name, value);
    if (setup.player_at) text += fmt::format("at {} {}\n", setup.player_at->x, setup.player_at->y);
    return text;
}

std::string event_words(const InputEvent& event) {
    switch (event.type) {
        case InputEvent::Type::Press: return "press " + button_name(event.button);
        case InputEvent::Type::Release: return "release " + button_name(event.button);
        case InputEvent::Type::MouseTo: return fmt::format("mouse {} {}", event.x, event.y);
        case InputEvent::Type::WheelUp: return "wheel up";
        case InputEvent::Type::WheelDown: return "wheel down";
        case InputEvent::Type::Reroll: return fmt::format("reroll {}", event.x);
        case InputEvent::Type::Close: break;
    }
    return "close";
}

}  // namespace

std::string format_replay_header(const Replay& replay) {
    std::string text =
        fmt::format("# whipcrack-replay {}\n", replay.setup.race || replay.input.rerolls() ? replay_version : 1);
    if (replay.pack) text += pack_line(*replay.pack);
    if (replay.tools.any()) text += fmt::format("# tools {}\n", fmt::join(replay.tools.names(), " "));
    text += fmt::format("seed {}\n", replay.setup.seed);
    if (replay.setup.race) text += "race\n";
    text += option_lines(replay.setup);
    text += start_lines(replay.setup);
    for (const auto& [path, bytes] : replay.files) text += fmt::format("file {} {}\n", path, json_string(bytes));
    return text;
}

std::string format_frame_count(int frames) { return fmt::format("frames {}\n", frames); }

std::string format_replay_input(int frame, Input input) {
    std::string text;
    for (const InputEvent& event : input) text += fmt::format("{} {}\n", frame, event_words(event));
    return text;
}

std::string format_replay(const Replay& replay) {
    std::string text = format_replay_header(replay);
    for (auto frame = replay.input.next_frame(0); frame; frame = replay.input.next_frame(*frame + 1))
        text += format_replay_input(*frame, replay.input.at(*frame));
    return text + format_frame_count(replay.frames);
}

}  // namespace whipcrack
