// A replay: how a run begins, and the input of each frame. See docs/formats.md.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/size_limit.hpp"
#include "engine/input/input.hpp"
#include "game/world/content.hpp"
#include "game/world/setup.hpp"

namespace whipcrack {

/// Only a race or a rerolled run is written as version 2, so that an earlier release plays all else.
inline constexpr int replay_version = 2;
inline constexpr int highest_start_level = 16;
inline constexpr int max_replay_frames = 10'000'000;
inline constexpr std::string_view frame_limit_complaint = "too long: the limit for a replay is 10,000,000 frames";
inline constexpr SizeLimit replay_size_limit{"a replay", 64};

struct TimedEvent {
    int frame = 0;
    InputEvent event;
};

/// Input by frame. A frame with none takes no room.
class Timeline {
public:
    Timeline() = default;
    /// In any order of frames; those of one frame keep their order.
    explicit Timeline(std::vector<TimedEvent> events);

    /// `frame` must not be before any that has input already.
    void append(int frame, Input input);
    Input at(int frame) const;
    /// The first frame from `frame` on that has input.
    std::optional<int> next_frame(int frame) const;
    /// One past the last frame that has input.
    int end_frame() const { return frames_.empty() ? 0 : frames_.back() + 1; }

    /// Whether it ever sets the random generator, as the original cannot.
    bool rerolls() const;

    /// Drops the input of this frame and all later ones.
    void cut(int frame);
    /// Whether a button is down once a frame's input is in.
    bool is_held(int frame, Button button) const;
    /// Changes that for the one frame.
    void set_held(int frame, Button button, bool held);
    /// Drops any closing of the game on this frame or before it.
    void stay_open_through(int frame);

    /// Makes later input come so many frames later. Below 0, the input of the frames that go falls on `frame`.
    void shift(int frame, int by);

    bool operator==(const Timeline&) const = default;

private:
    std::vector<int> frames_;  ///< Of each event.
    std::vector<InputEvent> events_;
};

/// The pack that a replay was recorded with.
struct PackStamp {
    std::string name;
    std::uint64_t hash = 0;

    bool operator==(const PackStamp&) const = default;
};

/// What a run had that a player at the original has not.
enum class Tool : std::uint8_t { Rewinds, Steps, Slots, Speed, Edits, Search };
inline constexpr std::array<std::string_view, 6> tool_names{"rewinds", "steps", "slots", "speed", "edits", "search"};

class Tools {
public:
    void add(Tool tool) { used_ |= 1U << static_cast<unsigned>(tool); }
    [[nodiscard]] bool any() const { return used_ != 0; }
    [[nodiscard]] std::vector<std::string_view> names() const;

    bool operator==(const Tools&) const = default;

private:
    unsigned used_ = 0;
};

struct Replay {
    Setup setup;
    GameFiles files;
    std::optional<PackStamp> pack;  ///< For a replay of the spelunky.ai port's, the original.
    Timeline input;
    int frames = 0;
    Tools tools;

    bool operator==(const Replay&) const = default;
};

/// Whether to refuse a well-formed replay whose start this build cannot play.
enum class StartCheck : std::uint8_t { Playable, None };

/// Throws BadInput with `name`, the line and the cause.
Replay parse_replay(std::string_view bytes, std::string_view name, StartCheck check = StartCheck::Playable);

/// Why the replay may play differently with this pack, or nothing.
std::optional<std::string> pack_warning(const Replay& replay, const Pack& pack);

/// The whole file.
std::string format_replay(const Replay& replay);

// The three parts of the file, in order, for whoever writes it bit by bit.
std::string format_replay_header(const Replay& replay);
std::string format_replay_input(int frame, Input input);
std::string format_frame_count(int frames);

}  // namespace whipcrack
