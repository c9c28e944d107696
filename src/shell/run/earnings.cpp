#include "shell/run/earnings.hpp"

#include <algorithm>

#include "game/levels/progress.hpp"
#include "game/screens/records.hpp"
#include "game/world/world.hpp"

namespace whipcrack {

namespace {

/// Hurries a copy through the ending, so that the rules themselves pay the reward and judge the records.
HighScores scores_after_ending(const Session& session) {
    // A pack's own ending might never finish.
    constexpr int most_frames = 600 * frames_per_second;
    Session ahead(session);
    try {
        for (int count = 0; count < most_frames && is_ending(ahead.world().room); ++count)
            ahead.advance(std::array{
                InputEvent{count % 2 == 0 ? InputEvent::Type::Release : InputEvent::Type::Press, key::enter}});
    } catch (const RunStopped&) {
        return session.world().high_scores;
    }
    return ahead.world().high_scores;
}

}  // namespace

void Earnings::note(const Session& session) {
    const World& world = session.world();
    if (!is_ending(world.room)) after_ending_.reset();
    else if (!after_ending_) after_ending_ = scores_after_ending(session);
    scores_ = after_ending_.value_or(world.high_scores);
    for (const auto& [record, owed] :
         {std::pair{Record::OddTunnel, world.career.odd_tunnel}, {Record::EvenTunnel, world.career.even_tunnel}})
        scores_[static_cast<std::size_t>(record)] = offset_of(record) + owed;

    statistics_ = world.statistics;
    if (world.in_generated_level() && world.player.dead)
        ++statistics_.deaths_by_level[static_cast<std::size_t>(std::clamp(world.run.level, 1, last_level) - 1)];
}

}  // namespace whipcrack
