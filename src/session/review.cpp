#include "session/review.hpp"

#include "game/world/world.hpp"

namespace whipcrack {

bool is_plain_seed(const Setup& setup) {
    return setup.start == Setup::Start::Level && !setup.player_at &&
           setup.overrides == setup_for_level(setup.seed, setup.level).overrides;
}

Review review(const Pack& pack, const Replay& replay) {
    Review found{.from_boot = replay.setup.start == Setup::Start::Boot};
    found.is_staged = !found.from_boot || replay.input.rerolls();
    Session session(pack, replay);
    Splits latest;
    latest.note(session.world(), session.frame());
    while (session.frames_played() < replay.frames && !session.has_quit()) {
        session.advance(replay.input.at(session.frames_played()));
        const bool was_running = latest.is_running();
        latest.note(session.world(), session.frame());
        if (was_running && latest.is_won()) found.run = latest;
        if (was_running) found.cause_of_death = session.world().player.dead ? cause_of_death(session.world()) : "";
    }
    if (found.run.is_won()) found.cause_of_death = "";
    else found.run = latest;
    found.frames = session.frames_played();
    const bool starts_fairly = found.from_boot || (is_plain_seed(replay.setup) && replay.setup.level == 1);
    const bool is_eligible = found.run.is_won() && starts_fairly && !replay.input.rerolls() && !replay.setup.race;
    for (std::size_t index = 0; is_eligible && index < category_names.size(); ++index)
        if (const auto category = static_cast<Category>(index); found.run.conduct().meets(category))
            found.categories.push_back(category);
    return found;
}

}  // namespace whipcrack
