// What must hold of each reader for any bytes at all. The fuzzers and the property tests share it.
// Each `try_` says whether the bytes were accepted, and throws if something does not hold.
#pragma once

#include <stdexcept>

#include "content/load.hpp"
#include "formats/level/level.hpp"
#include "formats/replay/snapshot.hpp"
#include "formats/save/preferences.hpp"
#include "formats/text/text.hpp"
#include "lab/scene/verdict.hpp"
#include "session/session.hpp"

namespace whipcrack::readers {

inline constexpr std::string_view file_name = "some.file";
inline constexpr int frames_to_play = 8;

inline void demand(bool holds, std::string_view what) {
    if (!holds) throw std::logic_error(std::string(what));
}

inline const Pack& rules() {
    static const Pack pack = builtin_pack(Parts::RulesOnly);
    return pack;
}

/// Nothing if `read` refuses, which it must do by naming the file.
template <class Read>
auto unless_refused(Read read) -> std::optional<decltype(read())> {
    try {
        return read();
    } catch (const BadInput& error) {
        demand(std::string_view(error.what()).starts_with(file_name), error.what());
        return std::nullopt;
    }
}

inline void play_a_little(const Replay& replay) {
    Session session(rules(), replay);
    for (int frame = 0; frame < frames_to_play; ++frame) session.advance(replay.input.at(frame));
}

inline bool try_level(std::string_view bytes) {
    const auto read = unless_refused([&] { return parse_level(bytes, file_name); });
    if (!read) return false;
    const std::string saved = format_level(read->level);
    demand(parse_level(saved, file_name).level == read->level, "the level changes when it is saved and read again");
    play_a_little({.setup = {.start = Setup::Start::Custom, .custom_level = "A"}, .files = {{level_path("A"), saved}}});
    return true;
}

inline bool try_replay(std::string_view bytes) {
    const auto replay = unless_refused([&] { return parse_replay(bytes, file_name); });
    if (!replay) return false;
    const std::string saved = format_replay(*replay);
    demand(format_replay(parse_replay(saved, file_name)) == saved,
           "the replay changes when it is saved and read again");
    play_a_little(*replay);
    return true;
}

inline bool try_snapshot(std::string_view bytes) {
    const auto snapshot = unless_refused([&] { return parse_snapshot(bytes, file_name); });
    // Few changes get past the checksum, so whatever reads as a replay is also given a right one.
    if (const auto run = unless_refused([&] { return parse_replay(bytes, file_name); }); run && run->pack) {
        const std::string saved = format_snapshot(*run);
        const Replay restored = parse_snapshot(saved, file_name);
        demand(format_snapshot(restored) == saved, "the snapshot changes when it is saved and read again");
        play_a_little(restored);
    }
    return snapshot.has_value();
}

inline bool try_scene(std::string_view bytes) {
    auto scene = unless_refused([&] { return parse_scene(bytes, file_name); });
    if (!scene) return false;
    // A search, or a test of odds, may build thousands of levels.
    scene->search.reset();
    scene->needs_original = false;
    std::erase_if(scene->expectations, [](const Expectation& it) { return it.form == Expectation::Form::Odds; });
    scene->replay.frames = std::min(scene->replay.frames, frames_to_play);
    for (Expectation& it : scene->expectations) {
        it.first = std::min(it.first, scene->replay.frames - 1);
        it.last = std::min(it.last, scene->replay.frames - 1);
    }
    const SceneResult result = check_scene(*scene, rules());
    demand(result.verdicts.size() == scene->expectations.size(), "an expectation has no verdict");
    demand(parse_replay(format_replay(result.replay), file_name).input == result.replay.input,
           "the scene's replay has other input");
    return true;
}

inline bool try_save(std::string_view bytes) {
    const auto save = unless_refused([&] { return parse_save(bytes, file_name); });
    if (!save) return false;
    demand(parse_save(format_save(*save), file_name) == *save, "the save changes when it is saved and read again");
    Replay opening;
    apply_save(*save, opening.setup);
    play_a_little(opening);
    return true;
}

inline bool try_preferences(std::string_view bytes) {
    const auto read = unless_refused([&] { return parse_preferences(bytes, file_name); });
    if (read) demand(parse_preferences(format_preferences(*read), file_name) == *read, "the preferences change");
    return read.has_value();
}

}  // namespace whipcrack::readers
