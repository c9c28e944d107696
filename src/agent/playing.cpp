#include "agent/playing.hpp"

#include "base/bad_input.hpp"
#include "game/core/costume.hpp"
#include "game/world/world.hpp"
#include "session/keys.hpp"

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

std::uint64_t next_in_stream(std::uint64_t& state) {
    std::uint64_t bits = state += 0x9E3779B97F4A7C15U;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31);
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

void hold(Session& game, Held buttons, std::optional<std::int32_t> reroll) {
    // An agent has no Flare, so its bit for Pay is one lower.
    constexpr HeldKeys pay = key_of(Action::Flare);
    static_assert(held_actions.back() == Action::Pay && 1U << (held_actions.size() - 1) == pay);
    const auto keys = static_cast<HeldKeys>((buttons % pay) | ((buttons & pay) != 0 ? key_of(Action::Pay) : 0));
    const KeyChanges events = key_changes(game.world(), keys);
    if (!reroll) return play(game, {events.begin(), events.size()});
    // Neighbouring states of the game's own generator give like draws.
    std::uint64_t stream = static_cast<std::uint32_t>(*reroll);
    std::vector<InputEvent> all{{InputEvent::Type::Reroll, 0, static_cast<std::int32_t>(next_in_stream(stream))}};
    all.insert(all.end(), events.begin(), events.end());
    play(game, all);
}

void follow(Session& game, const Timeline& input, int frames) {
    while (game.frames_played() < frames && !game.has_quit()) play(game, input.at(game.frames_played()));
}

bool is_in_doorway(const World& world) { return world.in_level() && world.player.present && is_exiting(world); }

bool is_leaving_level(const World& world) { return is_in_doorway(world) && !world.player.dead; }

}  // namespace whipcrack::agent
