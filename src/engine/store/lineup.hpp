// Keeps the waking in order. Order is a rule: it says who acts first and whom a query finds.
//
// The lists by kind and by family take up the order of the waking only when something is removed, put to sleep or
// woken. Then a body gets a new rank only if it is unsettled: new, woken, at another depth, or across a border.
#pragma once

#include "engine/store/ranks.hpp"
#include "engine/store/rosters.hpp"
#include "engine/store/waking_set.hpp"

namespace whipcrack {

class Lineup : public WakingSet {
public:
    void sort_by_depth() {
        if (ranks_.is_sort_pending()) [[unlikely]]
            rank_by_last_depths();
        ranks_.sort(awake_.size());
        for (Entity& entity : lively())
            if (entity.depth != entity.sorted_depth) [[unlikely]] {
                entity.sorted_depth = entity.depth;
                unsettle(entity);
                is_lively_shuffled_ = true;
            }
        if (is_lively_shuffled_ || lively_in_order_ != lively_.size()) sort_lively();
    }

    /// Visits the lively in order, with those that are stirred before their turn. It must follow a sort. The action
    /// says whether it has called a rule.
    template <class Action>
    [[gnu::always_inline]] void each_in_order(Action action) {
        const Berths::Some entities = lively();
        const Slot* const slots = lively_.begin();
        Progress pass{0, lively_in_order_, ranks_.next_number()};
        while (true) {
            if (lively_in_order_ != lively_.size()) [[unlikely]]
                pass = with_latecomers(pass);
            do {
                if (pass.next == pass.end) return;
            } while (!action(entities.at(slots[pass.next++])));
        }
    }

    /// Beside such a pass, so that a rule finds all that come before its own entity animated, and no others.
    void animate_idlers_before(const Entity& next) {
        idlers_.animate_down_to(next.sorted_depth, berths_,
                                [&](const Entity& idler) { return is_before(idler, next); });
    }
    void animate_other_idlers() { idlers_.animate_the_rest(berths_); }

    /// In the original's order.
    [[nodiscard]] bool is_before(const Body& one, const Body& other) const { return ranks_.is_before(one, other); }

    /// Grows whenever the lists take up a new order.
    [[nodiscard]] std::uint32_t changes() const { return changes_; }

    /// Grows whenever anything is created, put to sleep or woken, and with each sort.
    [[nodiscard]] std::uint64_t arrivals() const { return ranks_.next_number(); }

    /// The kinds that may be awake.
    [[nodiscard]] const KindSet& present() const { return rosters_.present(); }

    [[nodiscard]] Terrain& terrain() { return terrain_; }
    [[nodiscard]] const Terrain& terrain() const { return terrain_; }

protected:
    void clear() {
        WakingSet::clear();
        terrain_.clear();
        rosters_.clear();
        unsettled_.clear();
        ranks_ = {};
        is_parted_ = false;
        ++changes_;
    }

    void unsettle(Entity& entity) {
        if (entity.unsettled) return;
        entity.unsettled = true;
        unsettled_.push_back(entity.slot);
    }

    /// It goes to the end of its turn.
    void line_up(Body& body, Turn turn) {
        body.rank = ranks_.last_in(Ranks::band(turn, Ranks::unsorted));
        if (body.is_terrain) return terrain_.unsettle(body);
        auto& entity = static_cast<Entity&>(body);
        enter(entity);
        unsettle(entity);
        if (!lists_wait_) rosters_.join(entity, berths_);
    }

    /// For a move of `carry_out`, which must be followed by `drop_the_absent`.
    void fall_out(Entity& entity) {
        leave(entity);
        if (!lists_wait_) rosters_.leave(entity, berths_);
    }
    void drop_the_absent() {
        WakingSet::drop_the_absent();
        unsettled_.erase_if([this](Slot slot) {
            Entity& entity = berths_[slot];
            entity.unsettled = !entity.asleep && !entity.removed;
            return !entity.unsettled;
        });
    }

    struct Move {
        Rank band;
        Rank rank;
        Body* body;

        bool operator<(const Move& other) const { return band != other.band ? band < other.band : rank < other.rank; }
    };

    void plan(Body& body, Rank band = 0) { moves_.push_back({band, body.rank, &body}); }

    [[nodiscard]] bool has_plans() const { return !moves_.empty(); }

    /// Makes the planned moves, by their bands and then by rank. Says whether there were any.
    template <class Action>
    [[gnu::always_inline]] bool carry_out(Action action) {
        if (moves_.empty()) return false;
        begin_moves();
        for (const Move& move : moves_) action(move);
        end_moves();
        return true;
    }

    /// For any change but the level's own round of sleeping and waking.
    void take_up_order() {
        ++changes_;
        if (!ranks_.is_sort_pending()) return;
        unsettle_outsiders();
        settle(ranks_.next_number(), [](const Body&) { return Turn::Kept; });
    }

    /// All whose turn is not the first.
    void unsettle_outsiders() {
        if (!std::exchange(is_parted_, false)) return;
        terrain_.unsettle_lingering();
        for (const Slot slot : awake())
            if (Ranks::turn_in(berths_[slot].rank) != Turn::Kept) unsettle(berths_[slot]);
    }

    /// Moves the unsettled to the turns given, keeping their order otherwise. Those from `first_new` on are left alone.
    template <class Choice>
    void settle(Rank first_new, Choice turn_of) {
        const auto stays_unsettled = [&](Body& body) {
            if (Ranks::number_in(body.rank) >= first_new) return true;
            const Ranks::Shelf shelf = ranks_.shelf_of(body);
            const Rank band = Ranks::band(turn_of(body), shelf);
            if (band != Ranks::band_in(body.rank) || body.rank != listed_rank_of(body)) plan(body, band);
            return shelf == Ranks::unsorted;
        };
        unsettled_.erase_if([&](Slot slot) {
            Entity& entity = berths_[slot];
            entity.unsettled = stays_unsettled(entity);
            return !entity.unsettled;
        });
        if (terrain_.any_unsettled()) terrain_.each_unsettled(stays_unsettled);
        ranks_.take_up_sort();
        if (!moves_.empty()) change_bands();
    }

    template <class Action>
    void each_roomy_list(Action action) {
        WakingSet::each_roomy_list(action);
        action(unsettled_);
        action(moves_);
    }

    ForEachEntity<Slot> unsettled_;
    Ranks ranks_;
    std::uint32_t changes_ = 0;
    bool is_parted_ = false;  ///< Into turns, by the last round of sleeping and waking.
    Rosters rosters_;
    Terrain terrain_;

private:
    struct Progress {
        std::size_t next;
        std::size_t end;
        Rank first_new;
    };

    /// Moves one back among the lively before it, which are in order.
    template <class Order>
    [[gnu::always_inline]] Slot* move_into_place(Slot* at, Order is_earlier) {
        const Berths::Some entities = lively();
        const Entity& entity = entities.at(*at);
        if (at == lively_.begin() || !is_earlier(entity, entities.at(at[-1]))) [[likely]]
            return at;
        Slot* const place = std::partition_point(lively_.begin(), at - 1,
                                                 [&](Slot slot) { return is_earlier(entities.at(slot), entity); });
        std::shift_right(place, at + 1, 1);
        *place = entity.slot;
        return place;
    }

    [[gnu::noinline]] void sort_lively() {
        const auto is_earlier = [](const Entity& one, const Entity& other) {
            return one.depth != other.depth ? one.depth > other.depth : one.rank < other.rank;
        };
        if (std::exchange(is_lively_shuffled_, false)) lively_in_order_ = 0;
        if (lively_.size() - lively_in_order_ > 1000)
            std::ranges::sort(lively_, [&](Slot one, Slot other) { return is_earlier(berths_[one], berths_[other]); });
        else
            for (Slot *at = lively_.begin() + lively_in_order_, *const end = lively_.end(); at != end; ++at)
                move_into_place(at, is_earlier);
        lively_in_order_ = lively_.size();
    }

    [[gnu::noinline]] Progress with_latecomers(Progress pass) {
        is_lively_shuffled_ = true;
        for (; lively_in_order_ < lively_.size(); ++lively_in_order_) {
            const Slot* const place =
                move_into_place(&lively_[lively_in_order_],
                                [this](const Body& one, const Body& other) { return is_before(one, other); });
            if (place < lively_.begin() + pass.next) ++pass.next;
            if (Ranks::number_in(berths_[*place].rank) < pass.first_new) ++pass.end;
        }
        return pass;
    }

    /// With one sort still pending, the next must not lose its order. Who comes from another depth lands before or
    /// behind all who were sorted into the new one.
    [[gnu::noinline]] void rank_by_last_depths() {
        for (const Slot slot : lively_)
            if (Entity& entity = berths_[slot]; entity.depth != entity.sorted_depth && ranks_.was_sorted(entity))
                plan(entity, ranks_.shelf_of(entity));
        std::ranges::sort(moves_, std::less{});
        while (!moves_.empty()) {
            auto& entity = static_cast<Entity&>(*moves_.pop_back().body);
            entity.rank = entity.depth < entity.sorted_depth ? ranks_.first_in(0) : ranks_.last_of_sorted();
        }
    }

    /// Who comes from an earlier band goes before all in the new one, and who comes from a later one behind them.
    [[gnu::noinline]] void change_bands() {
        begin_moves();
        const auto give = [this](Body& body, Rank rank) {
            body.rank = rank;
            if (body.is_terrain) return;
            is_lively_shuffled_ |= static_cast<Entity&>(body).rest == Rest::None;
            if (lists_wait_) return;
            rosters_.leave(static_cast<Entity&>(body), berths_);
            rosters_.join(static_cast<Entity&>(body), berths_);
        };
        for (const Move* move = moves_.end(); move-- != moves_.begin();)
            if (move->rank < move->band) give(*move->body, ranks_.first_in(move->band));
        for (const Move& move : moves_)
            if (move.rank >= move.band)
                give(*move.body, Ranks::band_in(move.rank) == move.band ? move.rank : ranks_.last_in(move.band));
        end_moves();
    }

    /// Each move searches its lists, so with many of both it is quicker to thread them afresh.
    [[gnu::noinline]] void begin_moves() {
        if (!std::ranges::is_sorted(moves_, std::less{})) std::ranges::sort(moves_, std::less{});
        lists_wait_ = moves_.size() > 100 && moves_.size() + awake_.size() > 400;
    }
    void end_moves() {
        moves_.clear();
        if (lists_wait_) [[unlikely]]
            thread_lists_afresh();
    }
    [[gnu::noinline]] void thread_lists_afresh() {
        lists_wait_ = false;
        rosters_.forget_entities();
        for (const Slot slot : awake()) {
            Entity& entity = berths_[slot];
            moves_.push_back({0, entity.rank, &entity});
        }
        std::ranges::sort(moves_, std::less{});
        for (const Move& move : moves_) rosters_.join(static_cast<Entity&>(*move.body), berths_);
        moves_.clear();
    }

    ForEachEntity<Move, Terrain::capacity> moves_;  ///< It holds nothing between calls.
    bool lists_wait_ = false;
    bool is_lively_shuffled_ = false;  ///< So the next sort must look at them all.
};

}  // namespace whipcrack
