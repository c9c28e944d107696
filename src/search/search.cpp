// A level is searched from the most promising ways into it. One random stream feeds everything, so each way out of a
// level leads to a different next one, and choosing among those is half of the gain.
#include "search/search.hpp"

#include <mutex>

#include "platform/workers.hpp"
#include "search/beam.hpp"
#include "search/explore.hpp"
#include "search/pilgrimage.hpp"
#include "search/screens.hpp"
#include "search/trim.hpp"

namespace whipcrack::search {
namespace {

constexpr int widest_beam = 512;
constexpr std::size_t most_entries = 48;
constexpr int passes_without_gain = 8;

/// Olmec takes bombs to hurry and ropes to get away from, so they are dear until then.
constexpr Prices prices_on_the_way{.heart = 25, .bomb = 60, .rope = 25};
constexpr Prices prices_at_the_end{.heart = 10, .bomb = 10, .rope = 5};

std::unique_ptr<World> world_of(const Branch& branch) {
    auto world = std::make_unique_for_overwrite<World>();
    branch.world->unpack_into(*world);
    return world;
}

/// A way into a level.
struct Entry {
    Branch branch;
    float spent = 0;     ///< Frames so far, less what its supplies are worth.
    float forecast = 0;  ///< Frames through the level: a guess, until it has been searched.
    int searches = 0;
    bool is_proven = false;
    std::uint64_t name = 0;  ///< Entries with the same lead to the same level.

    [[nodiscard]] float promise() const { return spent + forecast + (8 * static_cast<float>(searches)); }
};

struct Job {
    enum class Method : std::uint8_t { Beam, Explore, Trim };

    Method method = Method::Beam;
    Entry* entry = nullptr;  ///< Null for a trim.
    int width = 0;
    unsigned seed = 0;

    std::optional<std::size_t> shortest;
    std::vector<Entry> arrivals;
    std::optional<Finish> finish;
};

class Campaign {
public:
    Campaign(const Quest& quest, const Watch& watch, std::size_t threads, unsigned seed)
        : quest_(&quest), watch_(&watch), threads_(threads), workers_(threads), next_seed_(seed), best_(quest.to_beat) {
        for (const Branch& start : quest.starts) admit(entry_for(start, *world_of(start)));
    }

    std::optional<Found> run() {
        const int first_level = entries_.begin()->first;
        const bool is_one_level = first_level == quest_->last_level;
        for (int pass = 0; !stopped_ && pass - last_gain_ < passes_without_gain * (is_one_level ? 1 : 4);
             pass_ = ++pass) {
            // Over many levels, more ways in gain more than wider beams.
            const int width =
                is_one_level ? std::min(32 << std::min(pass, 8), widest_beam) : 32 << std::min(pass / 2, 2);
            for (int level = first_level; level <= quest_->last_level && !stopped_;)
                level = search(level, width) ? level + 1 : std::max(level - 1, first_level);
        }
        return found_;
    }

private:
    [[nodiscard]] float cost_of(int frames, int milliseconds) const {
        return static_cast<float>(quest_->by_game_clock ? milliseconds / ticks_per_frame : frames);
    }

    [[nodiscard]] Entry entry_for(Branch branch, const World& world) const {
        constexpr float doorway_frames = 32;
        Guide guide(quest_->aim_in(world));
        const Surroundings around(world);
        const float guess = guide.frames_left(world, around, guide.times_for(world, around));
        const float spent = cost_of(branch.frames(), branch.milliseconds) - prices_on_the_way.of(world.run);
        return {.branch = std::move(branch),
                .spent = spent,
                .forecast = guess + doorway_frames,
                .name = stirred(world.random.state(), tile_of_player(world))};
    }

    void admit(Entry entry) {
        std::vector<Entry>& all = entries_[entry.branch.level];
        const auto twin = std::ranges::find(all, entry.name, &Entry::name);
        if (twin == all.end()) {
            all.push_back(std::move(entry));
        } else if (entry.spent < twin->spent) {
            twin->branch = std::move(entry.branch);
            twin->spent = entry.spent;
            twin->searches = 0;
        }
    }

    [[nodiscard]] bool has_way_out_of(int level) const {
        return level == quest_->last_level ? best_.has_value() : entries_.contains(level + 1);
    }

    /// On the way to the City a level may be a dead end. Then this forgets the ways into it, and says false.
    bool search(int level, int width) {
        constexpr int attempts_before_going_back = 5;
        for (int attempt = 0; !stopped_ && (attempt == 0 || !has_way_out_of(level)); ++attempt) {
            if (attempt == attempts_before_going_back && quest_->by_way_of_city && level != entries_.begin()->first) {
                entries_.erase(level);
                return false;
            }
            level_ = level;
            std::vector<Job> jobs = plan(level, std::min(width << std::min(attempt / 2, 4), widest_beam), attempt);
            workers_.run(jobs.size(), [&](std::size_t /*thread*/, std::size_t index) { work_on(jobs[index]); });
            for (Job& job : jobs) learn_from(job);
        }
        return true;
    }

    std::vector<Job> plan(int level, int width, int attempt) {
        std::vector<Entry>& all = entries_[level];
        std::ranges::stable_sort(all, {}, &Entry::promise);
        if (all.size() > most_entries) all.erase(all.begin() + most_entries, all.end());
        const bool is_last = level == quest_->last_level;
        const bool is_long = all.front().forecast > 1000;
        std::vector<Job> jobs(is_last ? threads_ : std::max<std::size_t>(2 * threads_, 4));
        for (Job& job : jobs) {
            job.entry = &*std::ranges::min_element(all, {}, &Entry::promise);
            ++job.entry->searches;
            job.width = is_long && pass_ < 4 ? std::min(width, 32 << pass_ / 2) : width;
            job.seed = next_seed_++;
        }
        if (attempt % 2 == 1 && (!is_long || attempt > 2)) jobs.back().method = Job::Method::Explore;
        if (is_last && quest_->to_beat && pass_ > 0 && std::exchange(trimmed_frames_, best_->frames) != best_->frames)
            jobs.push_back({.method = Job::Method::Trim});
        return jobs;
    }

    bool go_on(int frames_played) {
        const std::scoped_lock lock(mutex_);
        frames_played_ += frames_played;
        stopped_ = stopped_ || !watch_->go_on({frames_played_, level_});
        return !stopped_;
    }

    std::vector<Keys> ways_by(const Job& job, const Branch& from, const World& start) {
        constexpr std::int64_t frames_to_explore = 20'000;
        constexpr std::int64_t frames_to_trim = 1'000'000;
        const Aim aim = quest_->aim_in(start);
        const bool is_last = from.level == quest_->last_level;
        std::int64_t played = 0;
        std::optional<Keys> way;
        if (job.method == Job::Method::Explore) {
            way = explore(start, quest_->content, aim, job.seed, [&](const Exploring& so_far) {
                return go_on(static_cast<int>(so_far.frames_played - std::exchange(played, so_far.frames_played))) &&
                       played < frames_to_explore * job.width;
            });
        } else if (job.method == Job::Method::Trim) {
            way = trim(start, quest_->content, aim, best_->keys,
                       [&](int frames) { return go_on(frames) && (played += frames) < frames_to_trim; });
        } else {
            Beam beam{job.width, job.seed, is_last ? prices_at_the_end : prices_on_the_way};
            beam.spare_frames = is_last ? 0 : 24;
            if (is_last && best_)
                beam.most_frames =
                    static_cast<int>(cost_of(best_->frames - from.frames(), best_->milliseconds - from.milliseconds));
            return find_ways(start, quest_->content, aim, beam, [&](int frames) { return go_on(frames); });
        }
        return way ? std::vector<Keys>{*way} : std::vector<Keys>();
    }

    /// Plays the world on until only a door is left to reach. Nothing if that fails.
    std::optional<Keys> run_errands(const Job& job, World& world) {
        constexpr int most_errands = 4;
        Keys keys;
        const auto play = [&](const Keys& more) {
            for (const HeldKeys next : more) play_keys(world, quest_->content, keys.emplace_back(next));
        };
        for (int done = 0; done <= most_errands && !is_lost(world); ++done) {
            const Aim aim = quest_->aim_in(world);
            if (aim.errand == nullptr) return keys;
            const std::vector<Keys> ways =
                find_ways(world, quest_->content, aim, {job.width, job.seed, prices_on_the_way},
                          [&](int frames) { return go_on(frames); });
            if (ways.empty()) break;
            play(ways.front());
            play(rite_due(world));
        }
        return {};
    }

    /// Several threads run this at once, each with a job of its own.
    void work_on(Job& job) {
        const Branch& from = job.entry != nullptr ? job.entry->branch : best_->from;
        const std::unique_ptr<World> world = world_of(from);
        const std::optional<Keys> errands = run_errands(job, *world);
        if (!errands) return;
        for (Keys& way : ways_by(job, from, *world)) {
            way.insert(way.begin(), errands->begin(), errands->end());
            job.shortest = job.shortest.value_or(way.size());
            if (quest_->ends_in_doorway && from.level == quest_->last_level)
                while (way.back() == 0) way.pop_back();
            from.world->unpack_into(*world);
            for (const HeldKeys keys : way) play_keys(*world, quest_->content, keys);
            if (from.level == quest_->last_level) {
                job.finish = {from, way, from.frames() + static_cast<int>(way.size()), world->run.ticks};
                return;
            }
            if (pass_screens(*world, quest_->content, way) && !is_over(*world) && world->run.level == from.level + 1 &&
                (!quest_->by_way_of_city || is_on_course_for_city(*world)))
                job.arrivals.push_back(entry_for(from.with(way, *world), *world));
        }
    }

    void learn_from(Job& job) {
        constexpr float failure_frames = 60;
        if (Entry* const entry = job.entry) {
            const auto frames = static_cast<float>(job.shortest.value_or(0));
            if (!job.shortest) entry->forecast += entry->is_proven ? 0 : failure_frames;
            else entry->forecast = std::exchange(entry->is_proven, true) ? std::min(entry->forecast, frames) : frames;
        }
        for (Entry& arrival : job.arrivals) admit(std::move(arrival));
        if (!job.finish || (best_ && cost_of(job.finish->frames, job.finish->milliseconds) >=
                                         cost_of(best_->frames, best_->milliseconds)))
            return;
        best_ = std::move(job.finish);
        last_gain_ = pass_;
        found_ = {quest_->replay_of(best_->from, best_->keys), best_->milliseconds};
        watch_->found(*found_);
    }

    const Quest* quest_;
    const Watch* watch_;
    std::size_t threads_;
    platform::Workers workers_;
    unsigned next_seed_;
    std::map<int, std::vector<Entry>> entries_;  ///< By level.
    std::optional<Finish> best_;
    std::optional<Found> found_;
    int pass_ = 0;
    int last_gain_ = 0;
    int trimmed_frames_ = 0;

    std::mutex mutex_;  ///< For the rest, while jobs run.
    int level_ = 0;
    std::int64_t frames_played_ = 0;
    bool stopped_ = false;
};

}  // namespace

bool has_goal(const Quest& quest) {
    const std::unique_ptr<World> world = world_of(quest.starts.front());
    return Chart(*world, quest.aim_in(*world)).has_goal();
}

std::optional<Found> find_any(const Quest& quest, const Watch& watch) {
    const Branch& start = quest.starts.front();
    const std::unique_ptr<World> world = world_of(start);
    const auto way = explore(*world, quest.content, quest.aim_in(*world), 1, [&](const Exploring& so_far) {
        return watch.go_on({so_far.frames_played, start.level, so_far.percent});
    });
    if (!way) return {};
    for (const HeldKeys keys : *way) play_keys(*world, quest.content, keys);
    Found found{quest.replay_of(start, *way), world->run.ticks};
    watch.found(found);
    return found;
}

std::optional<Found> find_fastest(const Quest& quest, const Watch& watch, std::size_t threads, unsigned seed) {
    return Campaign(quest, watch, threads, seed).run();
}

}  // namespace whipcrack::search
