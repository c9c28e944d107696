#include "agent/playing.hpp"

#include "base/bad_input.hpp"
#include "game/core/costume.hpp"
#include "game/world/world.hpp"

namespace whipcrack::agent {

Setup Opening::setup(std::int32_t seed, int level) const {
    Setup setup = custom_level.empty()
                      ? setup_for_level(seed, level)
                      : Setup{.seed = seed, .start = Setup::Start::Custom, .custom_level = custom_level};
    for (const Override& line : overrides) {
        if (const auto problem = override_problem(line)) throw BadInput("start_with", *problem);
        std::erase_if(setup.overrides, [&](const Override& rolled) { return rolled.name == line.name; });
        setup.overrides.push_back(line);
    }
    if (const auto problem = start_problem(setup)) throw BadInput(*problem);
    return setup;
}

void play(Session& game, Input input) {
    if (game.has_quit()) return;
    try {
        game.advance(input);
    } catch (const RunStopped&) {
        game.take_back_stop();
        throw;
    }
}

void hold(Session& game, Held buttons) {
    const World& world = game.world();
    const auto key_of = [&](std::size_t bit) { return world.keys[static_cast<std::size_t>(held_actions[bit])]; };
    // By key, as a replay may have bound two actions to one.
    std::bitset<256> changing = world.buttons.down;
    std::bitset<256> wanted;
    for (unsigned rest = buttons % (1U << held_actions.size()); rest != 0; rest &= rest - 1)
        wanted[key_of(static_cast<std::size_t>(std::countr_zero(rest)))] = true;
    changing ^= wanted;
    FixedVector<InputEvent, held_actions.size()> events;
    for (std::size_t bit = 0; bit < held_actions.size(); ++bit) {
        const Button key = key_of(bit);
        if (!changing[key]) continue;
        changing[key] = false;
        events.push_back({wanted[key] ? InputEvent::Type::Press : InputEvent::Type::Release, key});
    }
    play(game, {events.begin(), events.size()});
}

void follow(Session& game, const Timeline& input, int frames) {
    while (game.frames_played() < frames && !game.has_quit()) play(game, input.at(game.frames_played()));
}

bool is_leaving_level(const World& world) { return world.in_level() && world.player.present && is_exiting(world); }

}  // namespace whipcrack::agent
