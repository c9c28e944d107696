// How time moves in a run: paused, slowed, hurried or backward.
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>

namespace whipcrack {

class Transport {
public:
    enum class State : std::uint8_t {
        Running,
        Paused,
        Ready,  ///< Paused until a key of the game is pressed.
    };

    State state = State::Running;
    std::optional<int> rewound_by;  ///< The source that is held to rewind.

    void switch_pause() { state = state == State::Running ? State::Paused : State::Running; }
    void change_speed(int step) { speed_ = std::clamp(speed_ + step, 0, static_cast<int>(speeds.size()) - 1); }
    void take_speed_of(const Transport& other) { speed_ = other.speed_; }
    void go_at_usual_speed() {
        speed_ = usual_speed;
        eighths_ = 0;
    }
    [[nodiscard]] bool is_at_usual_speed() const { return speed().eighths == 8; }
    [[nodiscard]] std::string_view speed_name() const { return speed().name; }

    /// How many frames to play in this tick.
    int take_frames() {
        if (state != State::Running) return 0;
        eighths_ += speed().eighths;
        const int frames = eighths_ / 8;
        eighths_ %= 8;
        return frames;
    }

    /// How much of a frame has passed since the last, when so much of a tick has.
    [[nodiscard]] double part_of_frame(double part_of_tick) const {
        if (state != State::Running || rewound_by) return 1;
        return std::min((eighths_ + (part_of_tick * speed().eighths)) / 8, 1.0);
    }

private:
    struct Speed {
        int eighths;
        std::string_view name;
    };
    static constexpr std::array<Speed, 6> speeds{
        {{1, "1/8"}, {2, "1/4"}, {4, "1/2"}, {8, "1X"}, {16, "2X"}, {32, "4X"}}};
    static constexpr int usual_speed = 3;

    [[nodiscard]] const Speed& speed() const { return speeds[static_cast<std::size_t>(speed_)]; }

    int speed_ = usual_speed;
    int eighths_ = 0;
};

}  // namespace whipcrack
