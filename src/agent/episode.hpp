// One environment: a game, cut into episodes and scored.
#pragma once

#include <optional>

#include "agent/achievements.hpp"
#include "agent/playing.hpp"
#include "agent/rewards.hpp"
#include "agent/rgb_renderer.hpp"
#include "agent/sight.hpp"

namespace whipcrack::agent {

/// Those that are listed or, if none is, a range.
struct Seeds {
    std::vector<std::int32_t> listed;
    std::int64_t first = 0;
    std::int64_t stride = 1;
    std::uint64_t count = 1;
};

struct Task {
    Opening opening;
    std::vector<int> levels{1};
    Seeds seeds;
    Rewards rewards;
    bool counts_achievements = false;
    int frame_skip = 1;
    // With each limit, 0 is none.
    int max_levels = 1;
    int max_frames = 0;
    int max_steps = 0;  ///< As Gymnasium's TimeLimit has it: it truncates even a step that terminates.
};

/// What a reset is told. It draws whatever it is not.
struct Choice {
    std::optional<std::uint64_t> stream;  ///< Of the seeds that this and later resets draw.
    std::optional<std::int32_t> seed;
    std::optional<int> level;
    std::shared_ptr<const Session> state;  ///< It must pass `check_start`.
};

struct Outcome {
    double reward = 0;
    bool terminated = false;
    bool truncated = false;
};

/// In the order of INFO_KEYS in the Python package, and then the cause of death and the Feats.
using Info = std::array<std::int64_t, 11>;

/// Of what an Info has, which is 0 while the player lives.
std::string_view name_of_death(std::int64_t code);

/// All that an episode holds besides what replaying its game gives back.
struct Bookmark {
    std::uint64_t stream = 0;
    int first_frame = 0;
    int steps = 0;
    bool over = true;
    std::optional<std::int32_t> reroll;  ///< For the next step.
};

class Episode {
public:
    /// It is over until its first reset.
    explicit Episode(std::shared_ptr<const Task> task);
    /// Plays `run` again, whose pack must be the task's. Throws BadInput if the bookmark does not fit it.
    Episode(std::shared_ptr<const Task> task, const Replay& run, const Bookmark& bookmark);

    /// Goes on with an episode whose task has the same rules. It keeps its own limit on steps.
    void restore(const Episode& other);
    void reset(const Choice& choice = {});
    /// The episode must not be over. It is over after throwing RunStopped.
    Outcome step(Held buttons);
    void reroll(std::int32_t seed) { mark_.reroll = seed; }

    void observe(const Symbols& to) { observe_symbols(game_.world(), to, scenery_); }
    void draw(RgbRenderer& renderer, std::uint8_t* bytes) { renderer.draw(game_.world(), picture_.memory, bytes); }

    [[nodiscard]] Info info() const;
    [[nodiscard]] int level() const { return level_; }
    [[nodiscard]] bool over() const { return mark_.over; }
    [[nodiscard]] const Bookmark& bookmark() const { return mark_; }
    [[nodiscard]] const Session& game() const { return game_; }
    [[nodiscard]] const Task& task() const { return *task_; }

private:
    /// It is larger than it is worth to a copy.
    struct LastPicture {
        LastPicture() = default;
        LastPicture(const LastPicture& /*other*/) {}
        LastPicture& operator=(const LastPicture& other) {
            if (this != &other) memory.forget();
            return *this;
        }
        ~LastPicture() = default;

        RgbRenderer::Memory memory;
    };

    void begin();
    void wait_for_control();
    double judge_frame();
    [[nodiscard]] bool has_ended() const;

    std::shared_ptr<const Task> task_;
    Session game_;
    Scorer scorer_;
    Achiever achiever_;
    Bookmark mark_;
    int level_ = 1;
    int frames_ = 0;  ///< Those between levels, and before Olmec's fight, do not count.
    int exits_ = 0;
    bool won_ = false;
    bool is_waiting_ = false;  ///< For Olmec to wake.
    Scenery scenery_;
    LastPicture picture_;
};

/// Throws BadInput unless an episode of the task can start from the game.
void check_start(const Task& task, const Session& game);

}  // namespace whipcrack::agent
