// A World and its Content while a frame is played: what every rule is handed.
#pragma once

#include "engine/collision/queries.hpp"
#include "game/core/state.hpp"
#include "game/world/content.hpp"
#include "game/world/world.hpp"

namespace whipcrack {

struct Dispatch;
struct FileUse;

/// Built once, and constant from then on.
const Dispatch& dispatch();

class Play : public Queries {
public:
    Play(World& played, const Content& given, FileUse* noted = nullptr)
        : Queries(played.entities, given.pack->silhouettes),
          world(played),
          content(given),
          table(dispatch()),
          file_use(noted),
          random(played.random),
          run(played.run),
          level(played.level),
          player(played.player),
          view(played.view) {}

    World& world;
    const Content& content;
    const Dispatch& table;
    FileUse* file_use;  ///< May be null.
    Random& random;
    Run& run;
    Level& level;
    Player& player;
    View& view;

    /// The active members of a family, in order. It leaves out terrain.
    template <class State = Entity>
    [[nodiscard]] Walk<State> each(Kind family) const {
        return world.entities.each<State>(family);
    }
    template <NamesItsKinds State>
        requires(State::families.size() == 1)
    [[nodiscard]] Walk<State> each() const {
        return each<State>(State::families[0]);
    }

    [[nodiscard]] bool water_at(Real x, Real y) const { return block_at(Kind::WaterSwim, x, y); }
    /// Water or lava.
    [[nodiscard]] bool liquid_at(Real x, Real y) const { return block_at(Kind::Water, x, y); }

    /// The player's body. Only for rooms that have him.
    [[nodiscard]] Entity& hero() const { return world.entities[player.body]; }

    /// Creates an entity and runs its `create`.
    template <class State = Entity>
    State& spawn(Kind kind, Real x, Real y) {
        return as<State>(create(kind, x, y));
    }
    template <class State = Entity>
    State& spawn(Kind kind, Point at) {
        return spawn<State>(kind, at.x, at.y);
    }

    /// The same for any kind, terrain too.
    Body& place(Kind kind, Real x, Real y);

    /// Runs its `destroy`, even for a second time, and marks it. Whatever rule is running goes on.
    void destroy(Body& body);
    void destroy_all(Kind family) {
        if (exists(family)) destroy_each(family);
    }

    void sound(Sound effect, SoundAction action = SoundAction::Play) {
        if (!world.sounds.full()) world.sounds.push_back({action, effect});
    }
    void music(SoundAction action) { sound(Sound::None, action); }

    /// Shows a message at the foot of the screen.
    void say(int frames, const Line& first, const Line& second = {}) {
        world.screens.message = {first, second, frames};
    }

    /// Most statistics count in generated levels only.
    void record(int Statistics::* count) {
        world.statistics.*count += world.in_generated_level() ? 1 : 0;
        ++(world.deeds.counts.*count);
    }
    void record_death(Cause cause) {
        world.statistics.deaths[cause] += world.in_generated_level() ? 1 : 0;
        if (cause != Cause::Unrecorded && !player.dead) player.blame = {cause};
    }
    /// For harm that is about to be done.
    void blame(Kind culprit) {
        if (run.life > 0) player.blame = {.culprit = culprit};
    }

    struct Part {
        int left, top, width, height;
    };
    void add_decal(const Decal& decal);
    void add_decal(Background background, Part part, Real x, Real y, int depth);

    /// Removes the first decal of grass or gravel that lies over a point.
    void remove_fringe(Real x, Real y);
    void remove_decal(Real x, Real y, int depth);

    /// From now on no other event of this frame runs.
    void go_to(Room room) { world.next_room = room; }
    [[nodiscard]] bool leaving() const {
        // The two lie side by side, so this is one comparison.
        return (static_cast<int>(world.next_room) | int{world.quitting} << 8) != static_cast<int>(Room::None);
    }

    [[nodiscard]] Button key_for(Action action) const { return world.keys[static_cast<std::size_t>(action)]; }
    [[nodiscard]] bool down(Action action) const { return world.buttons.down[key_for(action)]; }
    [[nodiscard]] bool pressed(Action action) const { return world.buttons.pressed[key_for(action)]; }
    [[nodiscard]] bool released(Action action) const { return world.buttons.released[key_for(action)]; }
    [[nodiscard]] bool start_pressed() const { return world.buttons.pressed[key::escape]; }

private:
    void destroy_each(Kind family);
    Entity& create(Kind kind, Real x, Real y);
};

}  // namespace whipcrack
