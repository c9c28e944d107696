#include "search/beam.hpp"

#include <memory>
#include <random>
#include <unordered_set>

#include "game/core/costume.hpp"
#include "game/world/packed_world.hpp"
#include "search/moves.hpp"
#include "search/olmec.hpp"

namespace whipcrack::search {
namespace {

constexpr int longest_stride = 4;
constexpr std::size_t most_ways = 64;
/// With no gain in so many frames, a beam is stuck.
constexpr int patience = 220;
constexpr int frames_between_checkpoints = 48;
constexpr std::size_t worlds_in_checkpoint = 16;

/// A move that was tried, and what came of it.
struct Try {
    std::size_t parent = 0;  ///< Among the worlds that were kept before it.
    std::array<HeldKeys, longest_stride> keys{};
    bool is_safe = false;       ///< The player has a foothold.
    float score = 0;            ///< The lower the better.
    std::uint64_t state = 0;    ///< Of two tries with the same, one will do.
    std::uint64_t quarter = 0;  ///< Tries with the same crowd each other out.
};

double score_of(const Try& it) { return it.score; }
double parent_of(const Try& it) { return static_cast<double>(it.parent); }

/// One type of key, as a stable sort is slow to compile.
void sort_by(std::vector<Try>& tries, double (*key)(const Try&)) { std::ranges::stable_sort(tries, {}, key); }

struct Stay {
    float scars = 0;  ///< From beams that came this way and failed.
    int frames = 0;
    int last_frame = -1;
};

struct Kept {
    PackedWorld world;
    const Times* times;
    std::uint64_t layout;
};

/// Some of what was kept after so many strides.
struct Checkpoint {
    std::size_t strides = 0;
    std::vector<Try> tries;
    std::vector<Kept> kept;
    float least_left = 0;
};

class BeamSearch {
public:
    BeamSearch(const World& start, const Content& content, const Aim& aim, const Beam& beam)
        : content_(&content),
          aim_(aim),
          beam_(beam),
          stride_(beam.width <= 32    ? 4
                  : beam.width <= 256 ? 3
                                      : 2),
          guide_(aim),
          dice_(beam.seed),
          world_(std::make_unique<World>(start)),
          room_(start.room) {
        const Surroundings around(start);
        kept_.push_back({PackedWorld(start, WorldPacking::Quick), &guide_.times_for(start, around),
                         guide_.layout_of(start, around)});
        checkpoints_.push_back({0, {}, kept_, least_left_});
    }

    /// Says whether there is any point in another.
    bool advance() {
        tries_.clear();
        for (std::size_t parent = 0; parent < kept_.size(); ++parent) try_moves_from(parent);
        choose();
        keep_chosen();
        if (guide_.is_full() || now() >= last_frame_ || ways_.size() >= most_ways) return false;
        if (kept_.empty() || now() >= last_gain_ + patience) return ways_.empty() && go_back();
        if (now() % frames_between_checkpoints == 0) note_checkpoint();
        return true;
    }

    int take_frames_played() { return std::exchange(frames_played_, 0); }

    std::vector<Keys> ways() {
        std::ranges::stable_sort(ways_, {}, &Keys::size);
        return std::move(ways_);
    }

private:
    [[nodiscard]] int now() const { return stride_ * static_cast<int>(history_.size()); }

    void note_checkpoint() {
        constexpr std::size_t most_checkpoints = 12;
        if (checkpoints_.size() == most_checkpoints) checkpoints_.erase(checkpoints_.begin());
        Checkpoint& point =
            checkpoints_.emplace_back(Checkpoint{.strides = history_.size(), .least_left = least_left_});
        const std::size_t gap = (kept_.size() + worlds_in_checkpoint - 1) / worlds_in_checkpoint;
        for (std::size_t index = 0; index < kept_.size(); index += gap) {
            point.tries.push_back(history_.back()[index]);
            point.kept.push_back(kept_[index]);
        }
    }

    /// After all have died or come to a halt: to before the last gain, and further each time that this gets no further.
    bool go_back() {
        constexpr int most_setbacks = 5;
        constexpr float scar = 12;
        setbacks_ =
            least_left_ < std::exchange(least_ever_, std::min(least_ever_, least_left_)) - 20 ? 1 : setbacks_ + 1;
        if (setbacks_ > most_setbacks) return false;
        const int goal = std::min(last_gain_, now()) - (((2 * setbacks_) - 1) * frames_between_checkpoints / 2);
        while (checkpoints_.size() > 1 && static_cast<int>(checkpoints_.back().strides) * stride_ > goal)
            checkpoints_.pop_back();
        const Checkpoint& point = checkpoints_.back();
        std::unordered_set<std::uint64_t> quarters;
        for (; history_.size() > point.strides; history_.pop_back())
            for (const Try& it : history_.back())
                if (quarters.insert(it.quarter).second) stays_[it.quarter].scars += scar;
        if (!history_.empty()) history_.back() = point.tries;
        kept_ = point.kept;
        least_left_ = point.least_left;
        last_gain_ = now();
        return true;
    }

    void play(HeldKeys keys) {
        play_keys(*world_, *content_, keys);
        ++frames_played_;
    }

    void try_moves_from(std::size_t parent) {
        const Times& times = *kept_[parent].times;
        kept_[parent].world.unpack_into(*world_);
        if (!world_->player.in_control) last_gain_ = now();
        for (bool is_fresh = true; const HeldKeys move : moves_from(*world_, Surroundings(*world_), times, aim_)) {
            if (!std::exchange(is_fresh, false)) kept_[parent].world.unpack_into(*world_);
            if (Try tried{parent}; play_move(move, times, tried)) tries_.push_back(judged(tried, times));
        }
    }

    /// Says whether play goes on from there.
    bool play_move(HeldKeys move, const Times& times, Try& tried) {
        for (int frame = 0; frame < stride_; ++frame) {
            play(tried.keys[frame] = keys_for(move, frame, *world_, times, aim_));
            if (is_lost(*world_) || world_->room != room_ || aim_.rules_out(*world_)) return false;
            const bool leaves = is_exiting(*world_);
            const bool is_there = aim_.errand != nullptr ? aim_.errand->is_done(*world_)
                                                         : times.has(tile_of_player(*world_), Chart::Goal);
            if (is_there && leaves == aim_.is_door) note_way(tried, frame + 1);
            if (leaves || (is_there && !aim_.is_door)) return false;
        }
        return true;
    }

    void note_way(const Try& last, int frames) {
        constexpr int longest_doorway = 100;
        const Run& run = world_->run;
        if (!endings_.insert(stirred(stirred(world_->random.state(), run.life), (run.bombs * 100) + run.ropes))
                 .second &&
            now() + frames >= shortest_)
            return;
        shortest_ = std::min(shortest_, now() + frames);
        last_frame_ = std::min(last_frame_, shortest_ + beam_.spare_frames);
        Keys way(static_cast<std::size_t>(now()));
        way.insert(way.end(), last.keys.begin(), last.keys.begin() + frames);
        for (std::size_t layer = history_.size(), index = last.parent; layer-- > 0;
             index = history_[layer][index].parent)
            std::copy_n(history_[layer][index].keys.begin(), stride_, &way[layer * static_cast<std::size_t>(stride_)]);
        for (int left = longest_doorway; aim_.is_door && world_->room == room_ && left > 0; --left)
            play(way.emplace_back());
        if (!is_lost(*world_) && aim_.is_door == (world_->room != room_)) ways_.push_back(std::move(way));
    }

    Try judged(Try tried, const Times& times) {
        const World& world = *world_;
        const Entity& hero = world.hero();
        const Player& player = world.player;
        const Surroundings around(world);
        const float frames_left = guide_.frames_left(world, around, times);
        if (frames_left < least_left_ - 1) {
            least_left_ = frames_left;
            last_gain_ = now();
        }

        const int stage = around.olmec != nullptr
                              ? stage_of_fight(world, around, times)
                              : static_cast<int>(world.entities.terrain().edits()) + (1024 * guide_.work_left(world));
        const std::uint64_t supplies =
            stirred(stirred(stirred(stage, world.run.life), world.run.bombs), world.run.ropes);
        tried.is_safe = !player.in_air() && !player.stunned;
        tried.quarter =
            stirred(stirred(supplies, tile_of_player(world)), player.in_air() ? 1 + (player.frames_falling / 12) : 0);
        const int grain = beam_.width <= 64 ? 4 : 2;
        tried.state = tried.quarter;
        for (const int part :
             {rounded(hero.x) / grain, rounded(hero.y) / grain, rounded(hero.vx / 2), rounded(hero.vy),
              int{player.jump_let_go}, int{player.swinging}, player.top_speed,
              player.on_ground() ? 0 : static_cast<int>(player.stance), keys_down(world) & held_key::sides})
            tried.state = stirred(tried.state, part);

        // Lingering where the beam has long been counts against a world, which gets it out of dead ends.
        const bool must_wait = (around.olmec != nullptr && stage > 1) || !around.lit_bombs.empty();
        const float staleness = must_wait ? 0 : staleness_ * static_cast<float>(stays_[tried.quarter].frames);
        const float haste = is_unbridled(player) ? std::min(0.2F * frames_left, 20.F) : 0;
        tried.score = frames_left - haste + staleness + stays_[tried.quarter].scars - beam_.prices.of(world.run) +
                      (static_cast<float>(dice_() % 1024) / 1024);
        return tried;
    }

    /// The best of each quarter go first, so that a doomed lead does not take the whole beam with it.
    void choose() {
        sort_by(tries_, score_of);
        std::unordered_set<std::uint64_t> states;
        std::unordered_map<std::uint64_t, float> crowding;
        std::erase_if(tries_, [&](const Try& it) { return !states.insert(it.state).second; });
        const float step = crowding_ / static_cast<float>(beam_.width);
        for (Try& it : tries_) it.score += std::exchange(crowding[it.quarter], (crowding[it.quarter] * 1.2F) + step);
        sort_by(tries_, score_of);
        // Some that have a foothold stay whatever their score.
        for (int places = beam_.width / 8; Try & it : tries_)
            if (it.is_safe && places-- > 0) it.score -= 1e6F;
        sort_by(tries_, score_of);
        tries_.resize(std::min(tries_.size(), static_cast<std::size_t>(beam_.width)));
    }

    /// Playing the few chosen again is cheaper than keeping a world for every try.
    void keep_chosen() {
        sort_by(tries_, parent_of);
        for (std::size_t index = 0; const Try& it : tries_) {
            const Kept& parent = kept_[it.parent];
            parent.world.unpack_into(*world_);
            for (int frame = 0; frame < stride_; ++frame) play(it.keys[frame]);
            if (index == spare_.size()) spare_.push_back({PackedWorld(*world_, WorldPacking::Quick), nullptr, 0});
            else spare_[index].world.pack(*world_);
            Kept& child = spare_[index++];
            if (Stay& stay = stays_[it.quarter]; std::exchange(stay.last_frame, now()) != now()) stay.frames += stride_;
            const Surroundings around(*world_);
            child.layout = guide_.layout_of(*world_, around);
            child.times = child.layout == parent.layout ? parent.times : &guide_.times_for(*world_, around);
        }
        spare_.erase(spare_.begin() + std::ssize(tries_), spare_.end());
        kept_.swap(spare_);
        history_.push_back(tries_);
    }

    const Content* content_;
    Aim aim_;
    Beam beam_;
    int stride_;
    Guide guide_;
    std::mt19937 dice_;
    // These vary, as no one setting suits every level.
    float staleness_ = beam_.seed % 2 == 0 ? 0.3F : 1;
    float crowding_ = beam_.seed % 3 == 0 ? 150 : 400;
    std::unique_ptr<World> world_;
    Room room_;

    std::vector<Kept> kept_;
    std::vector<Kept> spare_;
    std::vector<Checkpoint> checkpoints_;
    std::vector<Try> tries_;
    std::vector<std::vector<Try>> history_;          ///< The tries that were chosen, stride by stride.
    std::unordered_map<std::uint64_t, Stay> stays_;  ///< By quarter.
    std::unordered_set<std::uint64_t> endings_;
    std::vector<Keys> ways_;

    int shortest_ = std::numeric_limits<int>::max();
    int last_frame_ = beam_.most_frames;
    float least_left_ = std::numeric_limits<float>::max();
    float least_ever_ = least_left_;
    int last_gain_ = 0;
    int setbacks_ = 0;
    int frames_played_ = 0;
};

}  // namespace

std::vector<Keys> find_ways(const World& start, const Content& content, const Aim& aim, const Beam& beam,
                            const std::function<bool(int)>& go_on) {
    BeamSearch search(start, content, aim, beam);
    for (bool more = true; more;) {
        more = search.advance();
        more = go_on(search.take_frames_played()) && more;
    }
    return search.ways();
}

}  // namespace whipcrack::search
