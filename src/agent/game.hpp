// A world that is played by holding buttons, and that remembers how it got where it is.
#pragma once

#include <memory>

#include "agent/input_log.hpp"
#include "game/game.hpp"
#include "game/run_stopped.hpp"

namespace whipcrack::agent {

/// One bit for each of `held_actions`, from the lowest.
using Held = std::uint16_t;
inline constexpr std::array held_actions{Action::Up,   Action::Down,   Action::Left, Action::Right,
                                         Action::Jump, Action::Attack, Action::Item, Action::Run,
                                         Action::Bomb, Action::Rope,   Action::Pay};

/// A Content that keeps its pack alive.
struct Stage {
    std::shared_ptr<const Pack> pack;
    Content content;
};
std::shared_ptr<const Stage> make_stage(std::shared_ptr<const Pack> pack, GameFiles files = {});

/// Where runs start, but for the seed and the level's number.
struct Opening {
    std::shared_ptr<const Stage> stage;
    std::string custom_level;  ///< Empty for a generated level.
    std::vector<Override> overrides;

    /// Throws BadInput.
    [[nodiscard]] Setup setup(std::int32_t seed, int level) const;
};

class Game {
public:
    Game(std::shared_ptr<const Stage> stage, Setup setup);
    Game(const Game& other);
    Game& operator=(const Game& other);
    ~Game();

    void restart(std::shared_ptr<const Stage> stage, Setup setup);

    /// Each plays one frame, unless the game has quit. One that cannot be played exactly is taken back, and they
    /// throw RunStopped from then on.
    void play(Input input);
    void hold(Held buttons);

    /// Plays a replay's input from the next frame, until `frames` have been played in all.
    void follow(const Timeline& input, int frames);

    /// The run so far. Throws BadInput if it is too long for a replay.
    [[nodiscard]] Replay replay() const;

    [[nodiscard]] const World& world() const { return *world_; }
    [[nodiscard]] const Setup& setup() const { return *setup_; }
    [[nodiscard]] const std::shared_ptr<const Pack>& pack() const { return stage_->pack; }
    [[nodiscard]] int frames_played() const { return frames_played_; }
    /// Null unless it has stopped.
    [[nodiscard]] const RunStopped* stop() const { return stop_.get(); }

private:
    [[noreturn]] void take_back_and_throw();

    std::shared_ptr<const Stage> stage_;
    std::shared_ptr<const Setup> setup_;
    std::unique_ptr<World> world_;
    InputLog log_;
    std::shared_ptr<const RunStopped> stop_;
    int frames_played_ = 0;
};

/// He is in a level, and on his way out through a door.
bool is_leaving_level(const World& world);

}  // namespace whipcrack::agent
