#include "game/sitting.hpp"

#include <fmt/format.h>

#include <stdexcept>

#include "formats/save/records.hpp"
#include "game/game.hpp"
#include "game/world/census.hpp"

namespace whipcrack {

Sitting::Sitting(const Pack& pack, const Replay& opening)
    : recording_{.setup = opening.setup, .files = opening.files}, content_{&pack, opening.files} {
    start(*world_, content_, opening.setup);
}

void Sitting::advance(std::initializer_list<InputEvent> input) {
    recording_.input.append(recording_.frames++, input);
    step(*world_, content_, input);
}

void Sitting::wait(int frames) {
    for (; frames > 0; --frames) advance({});
}

void Sitting::hold(Button button, int frames) {
    advance({{InputEvent::Type::Press, button}});
    wait(frames - 1);
    advance({{InputEvent::Type::Release, button}});
}

void Sitting::click(int x, int y) {
    advance({{InputEvent::Type::MouseTo, 0, x * world_->settings.scale, y * world_->settings.scale}});
    hold(key::left_mouse);
}

void Sitting::until(const std::function<bool()>& done, std::optional<Button> button) {
    for (const int deadline = recording_.frames + (60 * frames_per_second); !done();) {
        if (recording_.frames > deadline) throw std::runtime_error(fmt::format("stuck in {}", summary(*world_).room));
        if (button) hold(*button);
        else wait(1);
    }
}

void Sitting::until_in(Room room, std::optional<Button> button) {
    until([&] { return world_->room == room; }, button);
}

void Sitting::walk_to(Real x) {
    until([&] {
        const Real gap = x - world_->hero().x;
        if (abs(gap) > 3) hold(backstage().key_for(gap < 0 ? Action::Left : Action::Right), abs(gap) > 24 ? 6 : 2);
        wait(4);
        return abs(gap) <= 3;
    });
}

const Entity& Sitting::find(Kind kind) const {
    if (const Entity* const it = find_anywhere(*world_, kind)) return *it;
    throw std::runtime_error(fmt::format("there is no {} in {}", info(kind).name, summary(*world_).room));
}

void Sitting::enter(Kind door) {
    walk_to(find(door).x + 8);
    until([&] { return !world_->player.in_control; }, key::up);
    const Room room = world_->room;
    until([&] { return world_->room != room || world_->player.in_control; });
}

void Sitting::slip_through(Kind door) {
    const Play play = backstage();
    play.hero().move_to(find(door).x + 8, find(door).y + 8);
    play.hero().set_velocity(0, 0);
    play.player.frames_invincible = 99;
    world_->entities.wake_all();
    enter(door);
}

void Sitting::skip_intro() {
    until([&] { return world_->room == Room::Title && world_->player.present; }, key::enter);
}

Replay champions_boot() {
    const Records records{.first_time = false,
                          .money = 250000,
                          .seconds = 500,
                          .kills = 130,
                          .saves = 9,
                          .plays = 40,
                          .wins = 2,
                          .deaths = 38,
                          .shortcuts = most_shortcuts,
                          .owed = 0};
    return {.setup = {.high_scores = high_scores_of(records)}};
}

}  // namespace whipcrack
