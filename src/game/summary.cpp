#include <fmt/format.h>

#include "catalog/ids.hpp"
#include "game/core/species.hpp"
#include "game/game.hpp"
#include "game/screens/title.hpp"
#include "game/world/run_stopped.hpp"
#include "game/world/world.hpp"

namespace whipcrack {

Summary summary(const World& world) {
    const Run& run = world.run;
    return {.room = room_names[static_cast<std::size_t>(world.room)],
            .level = run.level,
            .life = run.life,
            .bombs = run.bombs,
            .ropes = run.ropes,
            .money = run.money,
            .kills = run.kills,
            .damsels_saved = run.damsels_saved,
            .milliseconds = run.ticks,
            .dead = world.player.dead,
            .paused = world.screens.paused,
            .quit = world.quit,
            .overflowed = world.overflowed(),
            .win = world.win};
}

std::string_view cause_of_death(const World& world) { return cause_of_death(world.player.blame); }

std::string_view cause_of_death(const Blame& blame) {
    const auto [cause, culprit] = blame;
    if (cause != Cause::Unrecorded) return id_of(cause);
    if (culprit == Kind::None) return "Surrender";
    const Species* const species = find_species(culprit);
    return species != nullptr && species->cause != Cause::Unrecorded && culprit != Kind::DeadFish
               ? id_of(species->cause)
               : source_name_of(culprit);
}

std::optional<std::string> stop_reason(const World& world) {
    if (world.in_original_editor) return "the original opens its level editor here, and Whipcrack's is not the same";
    if (world.lost_a_decal) return "the room has more scenery than the limit of 2,048 pieces";
    if (world.overflowed())
        return fmt::format("the room has more things in it than the limit of {}",
                           fmt::group_digits(world.entities.room()));
    if (world.stopped()) return "the run is longer than the limit of 60,000,000 frames";
    return {};
}

bool opens_original_editor(const World& world, Button button) {
    return world.room == Room::Title && button == editor_key;
}

void throw_if_stopped(const World& world, const std::string& run) {
    if (!world.stopped()) return;
    const RunStopped stop(world.frames_played - 1, *stop_reason(world));
    throw run.empty() ? stop : RunStopped(run, stop);
}

std::span<const SoundEvent> sounds(const World& world) { return {world.sounds.begin(), world.sounds.size()}; }

}  // namespace whipcrack
