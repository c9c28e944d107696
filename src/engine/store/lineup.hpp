// Keeps the waking in order. Order is a rule: it says who acts first and whom a query finds.
//
// The lists by kind and by family take up the order of the waking only when something is removed, put to sleep or
// woken. Then a body gets a new rank only if it is unsettled: new, woken, at another depth, or across a border.
#pragma once

#include "engine/store/moves.hpp"
#include "engine/store/rosters.hpp"
#include "engine/store/waking_set.hpp"

namespace whipcrack {

class Lineup : public WakingSet {
public:
    /// Sorts by depth, and has all strike their poses. Just before its own, each that is lively or idles is
    /// visited, in no order.
    template <class Action>
    void draw(Action on_draw) {
        draw(on_draw, [](Entity&) {}, [](Entity&, Slot&) {});
    }

    /// Then `finish` visits in order those of some kinds whose animation has come round. It may change no other's.
    template <class Action, class Finish>
    [[gnu::always_inline]] void draw_and_animate(Action on_draw, const std::array<bool, most_kinds>& kinds,
                                                 Finish finish) {
        Slot* end_of_round = lively_.begin();
        draw(
            on_draw, [](Entity& idler) { idler.animate(); },
            [&](Entity& entity, Slot& slot) {
                if (!entity.active()) [[unlikely]]
                    return;
                const bool is_of_those_kinds = kinds[index_of(entity.kind)];
                if (all_of(entity.animate(), is_of_those_kinds)) std::swap(slot, *end_of_round++);
            });
        const std::span round(lively_.begin(), end_of_round);
        if (round.size() > 1) sort_in_order(round);
        for (Entity& entity : berths_.some(round)) {
            last_animated_ = entity.slot;
            if (entity.active()) finish(entity);
        }
        last_animated_ = no_slot;
    }

    /// The original animates one at a time, so to `finish` those that come later still look as they were drawn.
    [[nodiscard]] int image_of(const Entity& entity) const {
        const bool is_to_come =
            last_animated_ != no_slot && ranks_.was_sorted(entity) && is_before(berths_[last_animated_], entity);
        return is_to_come ? entity.drawn.image : floored(entity.image);
    }

    /// In the original's order.
    [[nodiscard]] bool is_before(const Body& one, const Body& other) const { return ranks_.is_before(one, other); }

    /// Grows whenever the lists take up a new order.
    [[nodiscard]] std::uint32_t changes() const { return changes_; }

    /// Grows whenever anything is created, put to sleep or woken, and with each sort.
    [[nodiscard]] std::uint64_t arrivals() const { return ranks_.numbers_taken(); }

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
    [[gnu::always_inline]] void line_up(Body& body, Turn turn) {
        body.rank = ranks_.last_in(Ranks::band(turn, Ranks::unsorted));
        if (body.is_terrain) terrain_.unsettle(body);
        else fall_in(static_cast<Entity&>(body));
    }

    /// For a move of `carry_out`, which must be followed by `forget_the_absent`. It is left among the lively.
    void fall_out(Entity& entity) {
        leave(entity);
        if (lists_wait_) return;
        rosters_.leave(entity, berths_);
        if (!present().has(entity.kind)) lively_kinds_.remove(entity.kind);
    }
    void forget_the_absent() {
        unsettled_.erase_if([this](Slot slot) {
            Entity& entity = berths_[slot];
            entity.unsettled = !entity.asleep && !entity.removed;
            return !entity.unsettled;
        });
    }

    void plan(Body& body, Rank band = 0) { moves_.push_back({band, body.rank, &body}); }

    [[nodiscard]] bool has_plans() const { return !moves_.empty(); }

    /// Makes the planned moves. Says whether there were any.
    template <class Action>
    [[gnu::always_inline]] bool carry_out(Action action) {
        if (moves_.empty()) return false;
        begin_moves();
        for (const BodyMove& move : moves_) action(move);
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
        const auto stays_unsettled = [&](Body& body) __attribute__((always_inline)) {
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
    Moves moves_;  ///< It holds nothing between calls.
    Ranks ranks_;
    std::uint32_t changes_ = 0;
    bool is_parted_ = false;  ///< Into turns, by the last round of sleeping and waking.
    Rosters rosters_;
    Terrain terrain_;

private:
    template <class Action, class AfterIdler, class AfterLively>
    [[gnu::always_inline]] void draw(Action on_draw, AfterIdler after_idler, AfterLively after_lively) {
        if (ranks_.is_sort_pending()) [[unlikely]]
            rank_by_last_depths();
        ranks_.sort(awake_.size());
        const std::uint32_t handouts = handouts_;
        const std::span slots(lively_);
        idlers_.each(berths_, [&](Entity& entity) {
            on_draw(entity);
            entity.drawn.image = entity.shown_image();
            after_idler(entity);
        });
        for (const Berths::Some entities = lively(); Slot & slot : slots) {
            Entity& entity = entities.at(slot);
            if (entity.depth != entity.sorted_depth) [[unlikely]] {
                entity.sorted_depth = entity.depth;
                unsettle(entity);
            }
            on_draw(entity);
            entity.strike_pose();
            after_lively(entity, slot);
        }
        // A rule may have shown or hidden another.
        if (handouts != handouts_) [[unlikely]]
            for (Entity& entity : lively()) entity.drawn.sprite = entity.pose().sprite;
    }

    [[gnu::noinline]] void fall_in(Entity& entity) {
        enter(entity);
        unsettle(entity);
        if (!lists_wait_) rosters_.join(entity, berths_);
    }

    [[gnu::noinline]] void sort_in_order(std::span<Slot> slots) {
        for (Entity& entity : berths_.some(slots)) plan(entity, ranks_.shelf_of(entity));
        moves_.sort();
        std::ranges::transform(moves_, slots.begin(),
                               [](const BodyMove& move) { return static_cast<Entity*>(move.body)->slot; });
        moves_.clear();
    }

    /// With one sort still pending, the next must not lose its order. Who comes from another depth lands before or
    /// behind all who were sorted into the new one.
    [[gnu::noinline]] void rank_by_last_depths() {
        for (const Slot slot : lively_)
            if (Entity& entity = berths_[slot]; entity.depth != entity.sorted_depth && ranks_.was_sorted(entity))
                plan(entity, ranks_.shelf_of(entity));
        moves_.sort();
        while (!moves_.empty()) {
            auto& entity = static_cast<Entity&>(*moves_.pop_back().body);
            entity.rank = entity.depth < entity.sorted_depth ? ranks_.first_in(0) : ranks_.last_of_sorted();
        }
    }

    /// Who comes from an earlier band goes before all in the new one, and who comes from a later one behind them.
    [[gnu::noinline]] void change_bands() {
        const auto give = [this](Body& body, Rank rank) {
            body.rank = rank;
            if (body.is_terrain) return;
            if (static_cast<Entity&>(body).rest != Rest::None) note_change_of_rest(static_cast<Entity&>(body));
            if (lists_wait_) return;
            rosters_.leave(static_cast<Entity&>(body), berths_);
            rosters_.join(static_cast<Entity&>(body), berths_);
        };
        const Moves::Spread spread = moves_.spread();
        if (spread.last_band < Ranks::band_in(spread.lowest) && spread.is_narrow()) {
            begin_moves();
            const Rank first = ranks_.take_numbers(spread.highest - spread.lowest + 1);
            for (const BodyMove& move : moves_) give(*move.body, move.band | (first + (move.rank - spread.lowest)));
            return end_moves();
        }
        moves_.sort();
        begin_moves();
        for (const BodyMove* move = moves_.end(); move-- != moves_.begin();)
            if (move->rank < move->band) give(*move->body, ranks_.first_in(move->band));
        for (const BodyMove& move : moves_)
            if (move.rank >= move.band)
                give(*move.body, Ranks::band_in(move.rank) == move.band ? move.rank : ranks_.last_in(move.band));
        end_moves();
    }

    /// Each move searches its lists, so with many of both it is quicker to thread them afresh.
    void begin_moves() { lists_wait_ = moves_.size() > 100 && moves_.size() + awake_.size() > 400; }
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
        moves_.sort();
        for (const BodyMove& move : moves_) rosters_.join(static_cast<Entity&>(*move.body), berths_);
        moves_.clear();
    }

    bool lists_wait_ = false;
    Slot last_animated_ = no_slot;
};

}  // namespace whipcrack
