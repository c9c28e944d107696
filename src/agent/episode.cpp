#include "agent/episode.hpp"

#include <fmt/format.h>

#include "base/bad_input.hpp"
#include "game/world/world.hpp"

namespace whipcrack::agent {
namespace {

std::int32_t draw_seed(const Seeds& seeds, std::uint64_t& stream) {
    const std::uint64_t bits = next_in_stream(stream);
    if (!seeds.listed.empty()) return seeds.listed[bits % seeds.listed.size()];
    return static_cast<std::int32_t>(seeds.first + (seeds.stride * static_cast<std::int64_t>(bits % seeds.count)));
}

/// The seed decides, so that it alone brings an episode back.
int level_for(const Task& task, std::int32_t seed) {
    std::uint64_t stream = static_cast<std::uint32_t>(seed);
    return task.levels[next_in_stream(stream) % task.levels.size()];
}

bool is_playing_level(const World& world) { return world.in_level() && world.player.present; }

bool awaits_olmec(const World& world) {
    return world.room == Room::Olmec && world.view.target == Kind::Olmec && !world.player.dead && !world.quit;
}

/// Goes through the door and hurries the tally, giving the Tunnel Man nothing. False if no level follows.
bool go_to_next_level(Session& game) {
    constexpr Held attack = 1U << (std::ranges::find(held_actions, Action::Attack) - held_actions.begin());
    constexpr int most_frames = 60 * frames_per_second;
    const World& world = game.world();
    const auto at_tally = [&] { return world.room >= Room::MinesTally && world.room <= Room::TempleTally; };
    for (int frame = 0; frame < most_frames && !world.quit; ++frame) {
        if (!is_leaving_level(world) && !at_tally() && world.next_room == Room::None) return is_playing_level(world);
        hold(game, at_tally() && frame % 2 == 0 ? attack : 0);
    }
    return false;
}

}  // namespace

void check_start(const Task& task, const Session& game) {
    const auto refuse = [](std::string_view why) { throw BadInput("an episode cannot start from this state", why); };
    const World& world = game.world();
    if (const Pack& wanted = *task.opening.content->pack; game.pack()->hash != wanted.hash)
        refuse(fmt::format("it has the pack {} ({:016x}), and the environment has {} ({:016x})", game.pack()->name,
                           game.pack()->hash, wanted.name, wanted.hash));
    if (game.stop()) refuse(game.stop()->what());
    if (world.quit) refuse("the game has quit");
    if (!is_playing_level(world)) refuse(fmt::format("it is not in a level, but in the room {}", summary(world).room));
    if (world.screens.paused) refuse("the game is paused");
    if (world.player.dead) refuse("the player is dead");
    if (is_leaving_level(world)) refuse("the player has already gone through a door");
}

Episode::Episode(std::shared_ptr<const Task> task)
    : task_(std::move(task)), game_(task_->opening.content, task_->opening.setup(0, task_->levels.front())) {
    if (!is_playing_level(game_.world())) throw BadInput("the level has no place for the player");
    begin();
    mark_.over = true;
}

Episode::Episode(std::shared_ptr<const Task> task, const Replay& run, const Bookmark& bookmark)
    : task_(std::move(task)),
      game_(shared_content({task_->opening.content, task_->opening.content->pack}, run.files), run.setup) {
    follow(game_, run.input, std::min(bookmark.first_frame, run.frames));
    check_start(*task_, game_);
    begin();
    while (game_.frames_played() < run.frames && !has_ended()) {
        play(game_, run.input.at(game_.frames_played()));
        judge_frame();
    }
    if (game_.frames_played() != run.frames || mark_.first_frame != bookmark.first_frame)
        throw BadInput("the stored episode does not play as it did");
    mark_ = bookmark;
    mark_.over = mark_.over || has_ended();
}

void Episode::restore(const Episode& other) {
    std::shared_ptr<const Task> own = task_;
    *this = other;
    task_ = std::move(own);
}

void Episode::reset(const Choice& choice) {
    mark_.stream = choice.stream.value_or(mark_.stream);
    if (choice.state) {
        game_ = *choice.state;
    } else {
        const std::int32_t seed = choice.seed ? *choice.seed : draw_seed(task_->seeds, mark_.stream);
        game_.restart(task_->opening.content,
                      task_->opening.setup(seed, choice.level.value_or(level_for(*task_, seed))));
    }
    begin();
    wait_for_control();
}

/// Nothing that an agent does matters until Olmec has woken, and nothing that happens meanwhile is its doing.
void Episode::wait_for_control() {
    while (awaits_olmec(game_.world())) {
        hold(game_, 0);
        judge_frame();
    }
}

void Episode::begin() {
    mark_ = {.stream = mark_.stream, .first_frame = game_.frames_played(), .over = false};
    level_ = game_.world().run.level;
    frames_ = exits_ = 0;
    won_ = false;
    scenery_ = {};
    picture_.memory.forget();
    achiever_.begin(game_.world());
    is_waiting_ = awaits_olmec(game_.world());
    scorer_.begin(game_.world(), task_->rewards);
}

bool Episode::has_ended() const { return won_ || game_.world().player.dead || !is_playing_level(game_.world()); }

double Episode::judge_frame() {
    const World& world = game_.world();
    const bool was_waiting = std::exchange(is_waiting_, awaits_olmec(world));
    frames_ += was_waiting ? 0 : 1;
    if (!is_playing_level(world)) return 0;
    double reward = scorer_.score(world, task_->rewards);
    if (task_->counts_achievements) reward += task_->rewards.achievement * std::popcount(achiever_.note(world));
    if (!is_leaving_level(world)) return reward;
    won_ = ++exits_ == task_->max_levels || world.room == Room::Olmec || !go_to_next_level(game_);
    if (won_) return reward;
    level_ = world.run.level;
    is_waiting_ = awaits_olmec(world);
    scorer_.begin(world, task_->rewards);
    return reward;
}

Outcome Episode::step(Held buttons) {
    const Task& task = *task_;
    Outcome outcome;
    mark_.over = true;  // It stays so if the game stops.
    for (int frame = 0; frame < task.frame_skip; ++frame) {
        const int exits_before = exits_;
        hold(game_, buttons, std::exchange(mark_.reroll, {}));
        outcome.reward += judge_frame();
        outcome.terminated = has_ended();
        outcome.truncated = !outcome.terminated && task.max_frames > 0 && frames_ >= task.max_frames;
        if (outcome.terminated || outcome.truncated || exits_ != exits_before) break;
    }
    if (!outcome.terminated && !outcome.truncated) wait_for_control();
    ++mark_.steps;
    if (task.max_steps > 0 && mark_.steps >= task.max_steps) outcome.truncated = true;
    mark_.over = outcome.terminated || outcome.truncated;
    return outcome;
}

std::string_view name_of_death(std::int64_t code) {
    return cause_of_death(Blame{static_cast<Cause>((code >> 16) - 1), static_cast<Kind>(code % 0x10000)});
}

Info Episode::info() const {
    const World& world = game_.world();
    const Run& run = world.run;
    const auto [cause, culprit] = world.player.blame;
    const std::int64_t death =
        world.player.dead ? ((static_cast<int>(cause) + 1) << 16) + static_cast<int>(culprit) : 0;
    return {game_.setup().seed,
            level_,
            frames_,
            std::max(run.life, 0),
            std::int64_t{run.money} + run.uncounted_money,
            scorer_.depth(),
            exits_,
            won_ ? 1 : 0,
            game_.stop() ? 1 : 0,
            death,
            static_cast<std::int64_t>(achiever_.earned())};
}

}  // namespace whipcrack::agent
