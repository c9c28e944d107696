// Adds sleeping and waking to the store of a room's things.
#pragma once

#include "engine/store/entity_store.hpp"
#include "engine/store/markers.hpp"
#include "engine/store/pile.hpp"
#include "engine/store/sleepers.hpp"

namespace whipcrack {

/// Up to 32 families that are woken one after another, wherever they are.
class Summons {
public:
    Summons(std::initializer_list<Kind> families) {
        for (std::uint32_t turn = 1; const Kind family : families) {
            members_of(family).each([&](Kind kind) {
                if (turns_[index_of(kind)] == 0) turns_[index_of(kind)] = turn;
            });
            members_ |= members_of(family);
            turn *= 2;
        }
    }

    [[nodiscard]] const KindSet& members() const { return members_; }
    /// One bit, the lower the sooner, or 0 for a kind that is not woken.
    [[nodiscard]] std::uint32_t turn_of(Kind kind) const { return turns_[index_of(kind)]; }

private:
    KindSet members_;
    std::array<std::uint32_t, most_kinds> turns_{};
};

class Entities : public EntityStore {
public:
    void clear() {
        EntityStore::clear();
        asleep_.clear();
        markers_.clear();
        pile_.clear();
    }

    /// It leaves out the pile.
    [[nodiscard]] const Slots& asleep() const { return asleep_.slots(); }
    [[nodiscard]] const Pile& pile() const { return pile_; }

    /// Visits the FixedVectors that have much room.
    template <class Action>
    void each_long_list(Action action) const {
        for (const Slots* list :
             {&awake_, &free_, &rosters_.order(), &scratch_.moving, &scratch_.summoned, &scratch_.lingering})
            action(*list);
        asleep_.each_list(action);
        action(terrain_.all());
        action(pile_.members());
        action(berths_);
    }

    /// For what no rule ever asks about. False if there is no room.
    bool add_marker(const Box& box) { return markers_.add(box); }

    void sleep_all(const Entity& spared) {
        sleep(nowhere, [&](const Entity& entity) { return &entity != &spared; });
    }
    void sleep_family(Kind family) {
        sleep(everywhere, [&](const Entity& entity) { return entity.is(family); });
    }
    void wake_inside(const Region& region) {
        wake_under(region.pixels(), true);
        if (markers_.wake_inside(region.pixels())) note_change();
        if (!pile_.empty()) pile_.take_inside(region.pixels(), [this](const Twins& twins) { revive(twins); });
    }
    void wake_all() {
        if (markers_.wake_inside(everywhere)) note_change();
        wake(everywhere, true, [](const Entity&) { return true; });
        pile_.take_all([this](const Twins& twins) { revive(twins); });
    }

    /// Terrain is not woken this way.
    void wake_family(Kind family) {
        if (asleep_.may_hold_any_of(members_of(family))) wake_kinds(members_of(family));
    }

    /// Puts all outside `kept` to sleep, and then wakes in turn what is inside it, `summons`, and what is inside
    /// `regained`. Whatever would sleep only to wake again is just moved to where that would leave it.
    void wake_only(const Region& kept, const Entity& spared, const Summons& summons, const Region& regained) {
        const Box kept_pixels = kept.pixels();
        const Box regained_pixels = regained.pixels();
        const Terrain::Waking cells{Cells::span_of(kept_pixels), Cells::span_of(regained_pixels)};
        const bool terrain_stirs = !terrain_.is_settled_as(cells);

        Slots& outside = scratch_.moving;
        Slots& summoned = scratch_.summoned;
        Slots& lingering = scratch_.lingering;
        take_awake(outside, [&, area = Enclosure(kept_pixels)](const Entity& entity) {
            return !area.meets(entity) && &entity != &spared;
        });
        const Probe regained_probe(regained_pixels);
        outside.erase_if([&](Slot slot) {
            if (summons.turn_of(berths_[slot].kind) != 0) summoned.push_back(slot);
            else if (regained_probe.meets(extent_of(berths_[slot]))) lingering.push_back(slot);
            else return move_to_pile(berths_[slot]);
            return true;
        });
        Terrain::Slots blocks;
        if (terrain_stirs) terrain_.start_sleep_outside(cells, blocks);
        put_to_sleep(outside, blocks);
        if (markers_.wake_only(kept_pixels, regained_pixels)) note_change();

        wake_under(kept_pixels, terrain_stirs);
        wake_in_turn(summons, summoned);
        Terrain::Slots& lingering_blocks = terrain_.settle_as(cells);
        wake_under(regained_pixels, terrain_stirs);
        join_waking(lingering, lingering_blocks, sorted_below_);
        pile_.sweep(kept_pixels, regained_pixels, [this](const Twins& twins) { revive(twins); });
    }

private:
    static constexpr Box nowhere{0, 0, -1, -1};

    /// Working space, which would take much of a thread's stack. It holds nothing between calls.
    struct Scratch {
        Slots moving;
        Slots summoned;
        Slots lingering;
    };

    /// For one that has been taken from the waking. False if it must sleep as any other does.
    [[gnu::noinline]] bool move_to_pile(Entity& entity) {
        if (!Pile::takes(entity) || !pile_.add(twins_of(entity))) return false;
        entity.destroyed = true;
        free_.push_back(entity.slot);
        note_change();
        return true;
    }

    void revive(const Twins& twins) {
        Berth berth;
        const Trace& trace = berth.hold<Trace>() = revived(twins);
        add(berth, {trace.x, trace.y});
        note_change();
    }

    template <class Test>
    void take_awake(Slots& taken, Test chosen) {
        awake_.erase_if([&](Slot slot) {
            if (!chosen(berths_[slot])) [[likely]]
                return false;
            taken.push_back(slot);
            return true;
        });
    }

    /// Puts the chosen entities to sleep, with the terrain outside `pixels`.
    template <class Test>
    void sleep(const Box& pixels, Test chosen) {
        Slots& slots = scratch_.moving;
        take_awake(slots, chosen);
        Terrain::Slots blocks;
        terrain_.start_sleep_outside({Cells::span_of(pixels), {}}, blocks);
        put_to_sleep(slots, blocks);
        if (markers_.sleep_outside(pixels)) note_change();
    }

    /// Wakes the chosen entities, which are inside `pixels`, and perhaps the terrain there.
    template <class Test>
    void wake(const Box& pixels, bool with_terrain, Test chosen) {
        Slots& slots = scratch_.moving;
        asleep_.take_inside(pixels, slots, [&](Slot slot) { return chosen(berths_[slot]); });
        assert(std::ranges::none_of(asleep(), [&](Slot slot) { return chosen(berths_[slot]); }));
        Terrain::Slots blocks;
        if (with_terrain) terrain_.start_wake_inside(Cells::span_of(pixels), blocks);
        assert(!terrain_.asleep().any_in(pixels));
        join_waking(slots, blocks, 0);
    }

    void wake_under(const Box& pixels, bool with_terrain) {
        wake(pixels, with_terrain,
             [probe = Probe(pixels)](const Entity& entity) { return probe.meets(extent_of(entity)); });
    }

    [[gnu::noinline]] void wake_kinds(const KindSet& kinds) {
        Slots& slots = scratch_.moving;
        asleep_.take_kinds(kinds, slots);
        Terrain::Slots no_blocks;
        join_waking(slots, no_blocks, 0);
    }

    /// In each family, those that have `just_left` the waking follow those that were asleep.
    void wake_in_turn(const Summons& summons, Slots& just_left) {
        Slots& waking = scratch_.moving;
        if (asleep_.may_hold_any_of(summons.members())) asleep_.take_kinds(summons.members(), waking);
        for (const Slot slot : just_left) waking.push_back(slot);
        just_left.clear();
        std::uint32_t turns = 0;
        for (const Slot slot : waking) turns |= summons.turn_of(berths_[slot].kind);
        if (turns != 0) note_change();
        for (; turns != 0; turns &= turns - 1)
            for (const Slot slot : waking)
                if (summons.turn_of(berths_[slot].kind) == (turns & -turns)) join_waking(berths_[slot]);
        waking.clear();
    }

    void put_to_sleep(Slots& slots, Terrain::Slots& blocks) { transfer<true>(slots, blocks, sorted_below_); }
    void join_waking(Slots& slots, Terrain::Slots& blocks, std::uint64_t sorted_below) {
        transfer<false>(slots, blocks, sorted_below);
    }

    /// They go in the order of the list that they leave, which for sleepers is never sorted. It empties `slots`.
    template <bool to_sleep>
    void transfer(Slots& slots, Terrain::Slots& blocks, std::uint64_t sorted_below) {
        if (slots.empty() && blocks.empty()) return;
        note_change();
        ListPlaces places;
        put_in_order(blocks, terrain_, sorted_below, places);
        merge(
            slots, places, sorted_below,
            [this](Entity& entity) { to_sleep ? join_sleeping(entity) : join_waking(entity); },
            [this](Body& block) { join(block, to_sleep); });
        slots.clear();
    }

    void join(Body& body, bool asleep) {
        body.asleep = asleep;
        body.stamp = next_stamp_++;
    }

    void join_sleeping(Entity& entity) {
        join(entity, true);
        asleep_.add(entity);
    }

    void join_waking(Entity& entity) {
        join(entity, false);
        awake_.push_back(entity.slot);
        any_destroyed_ |= entity.destroyed;
        if (Places::roams(entity.kind)) places_.mark_roamer(entity);
    }

    Markers markers_;
    Sleepers asleep_;
    Pile pile_;
    Scratch scratch_;
};

}  // namespace whipcrack
