// Plays as users do, so that the compiler can learn where the time goes. See cmake/Profile.cmake.
#include <fmt/format.h>

#include <random>

#include "agent/episode.hpp"
#include "content/load.hpp"
#include "storage/replay_file.hpp"

namespace whipcrack {
namespace {

/// As a player who can rewind, and a search.
void watch(const Pack& pack, const Replay& replay) {
    Session session(pack, replay);
    while (session.frames_played() < replay.frames && !session.has_quit()) {
        session.follow(replay.input, std::min(session.frames_played() + 30, replay.frames));
        for (const WorldPacking packing : {WorldPacking::Small, WorldPacking::Quick})
            session = Session(session, packing);
    }
}

/// As an agent that knows nothing yet, in every level. It keeps its buttons for so many frames.
void flail(const std::shared_ptr<const Pack>& pack, int frames_held, bool sees_pixels) {
    agent::Task task{.opening = {shared_content(pack)}, .seeds = {.count = 1'000'000}, .max_frames = 600};
    for (int level = 2; level <= 16; ++level) task.levels.push_back(level);
    agent::Episode episode(std::make_shared<const agent::Task>(task));
    RgbRenderer renderer(*pack, 64, 64);
    std::vector<std::uint8_t> bytes(renderer.byte_count());
    std::array<float, std::size_t{agent::most_entities} * agent::entity_fields> entities{};
    std::array<float, agent::player_fields> player{};
    std::mt19937 dice(static_cast<unsigned>(frames_held));
    agent::Held buttons = 0;
    for (int frame = 0; frame < 100'000; ++frame) {
        if (episode.over()) episode.reset();
        if (frame % frames_held == 0) {
            // Bombs and ropes are rarer, or they would all be gone at once.
            const unsigned choices = dice() % 8 == 0 ? 1U << agent::held_actions.size() : 256U;
            buttons = static_cast<agent::Held>(dice() % choices);
            buttons &= static_cast<agent::Held>(dice());
        }
        episode.step(buttons);
        if (sees_pixels) episode.draw(renderer, bytes.data());
        else episode.observe({bytes.data(), entities.data(), player.data()});
    }
}

}  // namespace
}  // namespace whipcrack

int main(int argc, char** argv) try {
    using namespace whipcrack;
    const auto pack = std::make_shared<const Pack>(builtin_pack(Parts::Silent));
    for (const char* const file : std::span(argv + 1, argv + argc)) watch(*pack, read_replay(file));
    flail(pack, 1, false);
    flail(pack, 4, true);
    flail(pack, 12, false);
    return 0;
} catch (const std::exception& error) {
    fmt::print(stderr, "workout: {}\n", error.what());
    return 2;
}
