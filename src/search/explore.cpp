// After Go-Explore: remember one way to each situation, go back to the most promising, and play on at random.
#include "search/explore.hpp"

#include <map>
#include <queue>
#include <unordered_map>

#include "game/world/world.hpp"
#include "search/pilot.hpp"

namespace whipcrack::search {
namespace {

// What counts against a situation, in tiles of distance.
constexpr int cost_of_heart = 10;
constexpr int cost_of_bomb = 6;
constexpr int cost_of_rope = 4;
constexpr int cost_of_try = 2;
constexpr int cost_of_try_on_tile = 1;
/// In a fight with Olmec, a tile counts as new each time that so much less is left to do.
constexpr int distance_per_stage = 30;

constexpr int moves_per_try = 5;
/// Then a situation takes the next way that leads to it, in case a monster had doomed the last.
constexpr int tries_per_way = 3;

// A search that has gone astray does better to begin again. The longest round bounds the memory.
constexpr std::int64_t first_round_frames = 200'000;
constexpr std::int64_t longest_round_frames = 3'200'000;
constexpr std::size_t most_charts = 1024;

class RouteRound {
public:
    RouteRound(Trail& trail, Pilot& pilot, const Aim& aim) : trail_(&trail), pilot_(&pilot), aim_(aim) {
        trail.clear();
        remember();
        first_distance_ = nearest_;
    }

    /// Says whether he got out.
    bool try_best() {
        const auto best = std::ranges::min_element(spots_, {}, [](const auto& spot) { return spot.second.cost(); });
        Spot& spot = best->second;
        const auto [cost, index] = spot.cheapest.top();
        spot.cheapest.pop();
        spot.cheapest.emplace(cost + cost_of_try, index);
        Situation& situation = situations_[index];
        ++situation.tries;
        trail_->go_back(situation.stop);
        measure(Chart(trail_->world(), aim_));
        int tries = spot.tries++;
        for (int move = 0; move < moves_per_try; ++move) {
            const Pilot::Result result = pilot_->move(*distances_, tries);
            if (result != Pilot::Result::Settled) return result == Pilot::Result::Escaped;
            tries = remember().tries;
        }
        return false;
    }

    [[nodiscard]] int percent() const { return 100 * (first_distance_ - nearest_) / (first_distance_ + 1); }

private:
    struct Situation {
        Trail::Stop stop;
        int frames;
        int tries = 0;
    };
    /// The situations on one tile share a count of tries, so that spent ropes and bombs do not make it look new.
    struct Spot {
        std::priority_queue<std::pair<int, int>, std::vector<std::pair<int, int>>, std::greater<>> cheapest;
        int tries = 0;

        [[nodiscard]] int cost() const { return cheapest.top().first + (cost_of_try_on_tile * tries); }
    };

    static std::uint64_t name_of(const World& world, std::uint64_t chart_hash) {
        const Run& run = world.run;
        const Player& player = world.player;
        std::uint64_t name = chart_hash;
        for (const int part : {rounded(world.hero().x) / 8, rounded(world.hero().y) / 16, run.life, run.bombs,
                               run.ropes, player.on_ground() ? 0 : static_cast<int>(player.stance), player.grip ? 1 : 0,
                               static_cast<int>(std::ranges::count(run.gear.values, true))})
            name = stirred(name, part);
        return name;
    }

    /// Gives the chart's hash.
    std::uint64_t measure(const Chart& chart) {
        const std::uint64_t hash = chart.hash();
        if (by_chart_.size() >= most_charts) by_chart_.clear();
        distances_ = &by_chart_.try_emplace(hash, chart).first->second;
        return hash;
    }

    /// Keeps the way here, if it is the first or a better one.
    const Spot& remember() {
        const World& world = trail_->world();
        const Chart chart(world, aim_);
        const std::uint64_t chart_hash = measure(chart);
        const int tile = tile_of_player(world);
        const int distance = distances_->from(tile);
        nearest_ = std::min(nearest_, distance);

        Spot& spot = spots_[{tile, chart.beyond_goal / distance_per_stage}];
        const auto [named, is_new] = by_name_.try_emplace(name_of(world, chart_hash), situations_.size());
        if (is_new) {
            const Run& run = world.run;
            const int riches = (cost_of_heart * run.life) + (cost_of_bomb * run.bombs) + (cost_of_rope * run.ropes);
            spot.cheapest.emplace(distance - riches, named->second);
            situations_.push_back({trail_->mark(), trail_->frames()});
        } else if (Situation& known = situations_[named->second];
                   trail_->frames() < known.frames || known.tries >= tries_per_way) {
            known = {trail_->mark(), trail_->frames()};
        }
        return spot;
    }

    Trail* trail_;
    Pilot* pilot_;
    Aim aim_;
    std::vector<Situation> situations_;
    std::unordered_map<std::uint64_t, int> by_name_;
    std::unordered_map<std::uint64_t, Distances> by_chart_;
    std::map<std::pair<int, int>, Spot> spots_;  ///< By tile and stage.
    const Distances* distances_ = nullptr;       ///< For the world as it now is.
    int first_distance_ = 0;
    int nearest_ = std::numeric_limits<int>::max();
};

}  // namespace

std::optional<Keys> explore(const World& start, const Content& content, const Aim& aim, unsigned seed,
                            const std::function<bool(const Exploring&)>& go_on) {
    Trail trail(content, start);
    Pilot pilot(trail, aim, seed);
    int percent = 0;
    for (std::int64_t length = first_round_frames;; length = std::min(length * 3 / 2, longest_round_frames)) {
        RouteRound round(trail, pilot, aim);
        for (const std::int64_t end = trail.frames_played() + length; trail.frames_played() < end;) {
            const bool found = round.try_best();
            percent = std::max(percent, round.percent());
            const bool goes_on = go_on({trail.frames_played(), percent});
            if (found) return trail.keys();
            if (!goes_on) return {};
        }
    }
}

}  // namespace whipcrack::search
