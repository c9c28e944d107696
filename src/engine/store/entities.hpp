// Adds sleeping and waking to the store of a room's things.
#pragma once

#include "base/warm_up.hpp"
#include "engine/store/entity_store.hpp"
#include "engine/store/markers.hpp"
#include "engine/store/pile.hpp"
#include "engine/store/sleepers.hpp"
#include "engine/store/summons.hpp"

namespace whipcrack {

class Entities : public EntityStore {
public:
    void clear() {
        EntityStore::clear();
        asleep_.clear();
        markers_.clear();
        pile_.clear();
        swept_ = {};
        last_outsider_ = no_slot;
    }

    /// Leaves room for as many entities again as there have been at once, and more. It may move them all.
    void make_room() {
        if (berths_.count() < least_room / 4 && berths_.room() == least_room) [[likely]]
            return;
        const std::size_t wanted = std::min(std::bit_ceil((2 * berths_.count()) + (least_room / 2) + 1), most_room);
        if (wanted != berths_.capacity()) [[unlikely]]
            each_roomy_list([&](auto& list) { list.set_scale(wanted / least_room); });
        berths_.use_all_room();
    }

    [[nodiscard]] const Pile& pile() const { return pile_; }
    [[nodiscard]] const Sleepers& sleepers() const { return asleep_; }

    /// Visits the FixedVectors that have much room.
    template <class Action>
    void each_long_list(Action action) const {
        terrain_.each_long_list(action);
        action(pile_.members());
    }
    template <class Action>
    void each_roomy_list(Action action) {
        EntityStore::each_roomy_list(action);
        asleep_.each_roomy_list(action);
    }

    /// Brings most of what a frame reads into the cache.
    void warm() const {
        warm_up(this, &terrain_);
        terrain_.warm();
        warm_up(&any_destroyed_, pile_.members().begin());
        const_cast<Entities*>(this)->each_roomy_list([](const auto& list) {  // It is only read.
            if (list.size() < longest_warmed) warm_up(list.begin(), list.end());
        });
        for (const Slot slot : awake()) warm_up(&berths_[slot], &berths_[slot].box_index);
        for (const Slot slot : lively_) warm_up(&berths_[slot].timers, &berths_[slot] + 1);
    }

    /// For what no rule ever asks about. False if there is no room.
    bool add_marker(const Box& box) { return markers_.add(box); }

    void sleep_all(const Entity& spared) {
        terrain_.sleep_outside({}, [this](Body& block) { plan_sleep(block); });
        sleep(markers_.sleep_outside(no_pixels), [&](const Entity& entity) { return &entity != &spared; });
    }
    void sleep_family(Kind family) {
        sleep(false, [&](const Entity& entity) { return entity.is(family); });
    }

    void wake_inside(const Region& region) {
        const Box pixels = region.pixels();
        terrain_.wake_inside(Cells::span_of(pixels), [this](Body& body) { plan(body); });
        asleep_.take_inside(pixels, berths_, [this](Body& body) { plan(body); });
        wake(markers_.wake_inside(pixels));
        if (!pile_.empty()) pile_.take_inside(pixels, [this](const Twins& twins) { revive(twins); });
    }
    void wake_all() {
        terrain_.wake_inside(Cells::span_of(everywhere), [this](Body& body) { plan(body); });
        asleep_.take_all(berths_, [this](Body& body) { plan(body); });
        wake(markers_.wake_inside(everywhere));
        pile_.take_all([this](const Twins& twins) { revive(twins); });
    }
    /// Terrain is not woken this way.
    [[gnu::always_inline]] void wake_family(Kind family) {
        if (asleep_.may_hold_any_of(members_of(family))) wake_kinds(members_of(family));
    }

    /// Puts all outside `kept` to sleep, and then wakes in turn what is inside it, `summons`, and what is inside
    /// `regained`. Whatever would sleep only to wake again just has a later turn, and mostly had it already. So
    /// `spared` and `summons` must be the same throughout a room.
    void wake_only(const Region& kept, const Entity& spared, const Summons& summons, const Region& regained) {
        Zones zones{kept.pixels(), regained.pixels()};
        // Then it changes nothing, however it moves.
        if (Probe(zones.kept).holds(corners_of(zones.regained))) zones.regained = no_pixels;
        const auto turn_of = [&, in_kept = Probe(zones.kept), in_regained = Probe(zones.regained)](const Entity& it) {
            const FourInts box = extent_of(it);
            if (in_kept.meets(box) || &it == &spared) return Turn::Kept;
            const Turn turn = summons.turn_of(it.kind);
            return turn == Turn::Asleep && in_regained.meets(box) ? Turn::Lingering : turn;
        };
        if (!ranks_.is_sort_pending()) unsettle_outsiders();
        const bool zones_moved = zones.kept != parted_by_.kept || zones.regained != parted_by_.regained;
        if (zones_moved || !is_parted_) unsettle_the_crossed(zones);
        bool any_change = false;
        for (const Enclosure inside(zones.kept); Entity & entity : lively()) {
            if (inside.is_well_inside(entity) && Ranks::turn_in(entity.rank) == Turn::Kept) [[likely]]
                continue;
            const Turn turn = turn_of(entity);
            any_change |= turn != Turn::Kept;
            if (turn != Ranks::turn_in(entity.rank)) unsettle(entity);
        }

        if (zones_moved) cells_ = {Cells::span_of(zones.kept), Cells::span_of(zones.regained)};
        const bool terrain_stirs = !terrain_.was_left_as(cells_);
        const Rank first_new = ranks_.next_number();
        for (const Slot slot : unsettled_)
            if (turn_of(berths_[slot]) == Turn::Asleep) plan_sleep(berths_[slot]);
        if (terrain_stirs) terrain_.sleep_outside(cells_, [this](Body& block) { plan_sleep(block); });
        any_change |= put_to_sleep(true);

        any_change |= wake_under(zones.kept, swept_.kept, terrain_stirs, Turn::Woken);
        any_change |= asleep_.may_hold_any_of(summons.members()) && wake_in_turn(summons);
        any_change |= wake_under(zones.regained, swept_.regained, terrain_stirs, Turn::Regained);
        any_change |= markers_.wake_only(zones.kept, zones.regained);
        terrain_.leave_as_is();
        is_parted_ = true;

        const auto is_outside = [&](Slot slot) { return turn_of(berths_[last_outsider_ = slot]) != Turn::Kept; };
        if (any_change || last_outsider_stays() || awake_.any_missing(PackedProbe(zones.kept), is_outside) ||
            terrain_.any_lingers()) {
            ++changes_;
            settle(first_new, [&](const Body& body) {
                if (body.is_terrain) return terrain_.lingers(body) ? Turn::Lingering : Turn::Kept;
                return turn_of(static_cast<const Entity&>(body));
            });
        }
        pile_.sweep(zones.kept, zones.regained, [this](const Twins& twins) { revive(twins); });
    }

private:
    static constexpr std::size_t longest_warmed = 1024;

    struct Zones {
        Box kept = no_pixels;
        Box regained = no_pixels;
    };

    [[nodiscard]] bool last_outsider_stays() const {
        if (last_outsider_ == no_slot) return false;
        const Entity& it = berths_[last_outsider_];
        return it.rest != Rest::None && !it.unsettled && Ranks::turn_in(it.rank) != Turn::Kept;
    }

    void plan_sleep(Body& body) { plan(body, ranks_.shelf_of(body)); }

    /// Of those that rest, only these can have another turn.
    void unsettle_the_crossed(const Zones& zones) {
        const Zones before = std::exchange(parted_by_, zones);
        const auto unsettle_at = [this](std::size_t index) { unsettle(berths_[awake()[index]]); };
        // Then all that are settled are in the first turn.
        if (!is_parted_) return awake_.each_missing(PackedProbe(zones.kept), unsettle_at);
        awake_.each_crossed(before.kept, zones.kept, unsettle_at);
        awake_.each_crossed(before.regained, zones.regained, [&](std::size_t index) {
            if (Ranks::turn_in(berths_[awake()[index]].rank) != Turn::Kept) unsettle_at(index);
        });
    }

    template <class Test>
    void sleep(bool any_marker_slept, Test is_chosen) {
        for (const Slot slot : awake())
            if (is_chosen(berths_[slot])) plan_sleep(berths_[slot]);
        swept_ = {};
        if (put_to_sleep(false) || any_marker_slept) take_up_order();
    }

    void wake(bool any_marker_woke) {
        if (join_waking([](const Body&) { return Turn::Newcomer; }) || any_marker_woke) take_up_order();
    }

    [[gnu::noinline]] void wake_kinds(const KindSet& kinds) {
        asleep_.take_kinds(kinds, berths_, [this](Body& body) { plan(body); });
        wake(false);
    }

    /// No sleeper is in the area that was last `swept`.
    [[gnu::always_inline]] bool wake_under(const Box& pixels, Box& swept, bool with_terrain, Turn turn) {
        return (with_terrain || swept != pixels) && sweep(pixels, swept, with_terrain, turn);
    }
    bool sweep(const Box& pixels, Box& swept, bool with_terrain, Turn turn) {
        if (with_terrain) terrain_.wake_inside(Cells::span_of(pixels), [this](Body& body) { plan(body); });
        assert(!terrain_.asleep().any_in(pixels));
        if (std::exchange(swept, pixels) != pixels)
            asleep_.take_inside(pixels, berths_, [this](Body& body) { plan(body); });
        return join_waking([=](const Body&) { return turn; });
    }

    [[gnu::noinline]] bool wake_in_turn(const Summons& summons) {
        asleep_.take_kinds(summons.members(), berths_, [this](Body& body) { plan(body); });
        return join_waking([&](const Body& body) { return summons.turn_of_sleeper(body.kind); });
    }

    /// As `carry_out`. What comes or goes there disturbs those that rest on it.
    template <bool ToSleep, class Action>
    [[gnu::noinline]] void transfer(Action action) {
        Cells changed;
        Box extent = no_pixels;
        carry_out([&](const BodyMove& move) __attribute__((always_inline)) {
            Body& body = *move.body;
            if (Places::layer_of(body.kind) != no_layer) {
                const Box box = body.is_terrain ? cell_of(body) : box_of(static_cast<Entity&>(body));
                if (body.is_terrain) changed.add(box.left >> 4, box.top >> 4);
                else changed.add(Cells::nearest_span(box));
                extent = around_both(extent, box);
            }
            action(body, move.rank);
        });
        if (ToSleep) {
            drop_from_lively([](const Entity& entity) { return entity.asleep; });
            forget_the_absent();
        }
        if (extent != no_pixels) disturb(changed, extent);
    }

    bool put_to_sleep(bool may_pile) {
        if (!has_plans()) return false;
        moves_.rank_as_sleepers(ranks_);
        transfer<true>([&](Body& body, Rank rank) __attribute__((always_inline)) {
            body.asleep = true;
            body.rank = rank;
            if (body.is_terrain) return;
            auto& entity = static_cast<Entity&>(body);
            fall_out(entity);
            if (may_pile && Pile::takes(entity) && pile_.add(twins_of(entity))) berths_.free(entity);
            else asleep_.add(entity, berths_);
        });
        return true;
    }

    template <class Choice>
    bool join_waking(Choice turn_of) {
        if (!has_plans()) return false;
        const std::size_t first = lively_.size();
        moves_.sort();
        transfer<false>([&](Body& body, Rank /*rank*/) {
            body.asleep = false;
            any_destroyed_ |= body.destroyed;
            line_up(body, turn_of(body));
        });
        spread_from(first);
        return true;
    }

    void revive(const Twins& twins) {
        Berth berth;
        const Trace& trace = berth.hold<Trace>() = revived(twins);
        add(berth, {trace.x, trace.y});
        take_up_order();
    }

    Zones parted_by_;
    Terrain::Waking cells_;  ///< Of those zones.
    Zones swept_;
    Slot last_outsider_ = no_slot;
    Markers markers_;
    Sleepers asleep_;
    Pile pile_;
};

}  // namespace whipcrack
