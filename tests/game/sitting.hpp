// Playing the game as somebody would who watches the screen.
#pragma once

#include <memory>

#include "game/core/play.hpp"
#include "game/stage.hpp"

namespace whipcrack {

class Sitting {
public:
    /// Starts as `opening` says; its input is not used.
    Sitting(const Pack& pack, const Replay& opening);

    [[nodiscard]] const World& world() const { return *world_; }
    /// For asking what is where, and for what no key can do.
    [[nodiscard]] Play backstage() const { return {*world_, content_}; }
    /// All that has been played.
    [[nodiscard]] const Replay& recording() const { return recording_; }

    void wait(int frames);
    void hold(Button button, int frames = 1);
    void click(int x, int y);

    /// These throw if it takes more than a minute of play. A `button` is tapped over and over.
    void until(const std::function<bool()>& done, std::optional<Button> button = {});
    void until_in(Room room, std::optional<Button> button = {});
    /// Along a floor.
    void walk_to(Real x);
    /// Walks to the first such door, which must be on his floor, and goes through.
    void enter(Kind door);
    /// The same, but he is put down in front of it.
    void slip_through(Kind door);
    void skip_intro();

private:
    void advance(std::initializer_list<InputEvent> input);
    [[nodiscard]] const Entity& find(Kind kind) const;

    Replay recording_;
    Content content_;
    std::unique_ptr<World> world_ = std::make_unique<World>();
};

/// A boot with every shortcut, room and character unlocked.
Replay champions_boot();

}  // namespace whipcrack
