// Adds sleeping and waking to the store of a room's things.
#pragma once

#include "engine/entity_store.hpp"
#include "engine/markers.hpp"
#include "engine/pile.hpp"
#include "engine/sleepers.hpp"

namespace whipcrack {

/// Up to 32 families that are woken one after another, wherever they are.
class Summons {
public:
    constexpr Summons(std::initializer_list<Kind> families) {
        for (std::uint32_t turn = 1; const Kind family : families) {
            for (std::size_t kind = 0; kind < kind_count; ++kind)
                if (turns_[kind] == 0 && is_a(static_cast<Kind>(kind), family)) turns_[kind] = turn;
            members_ |= family_sets[index_of(family)];
            turn *= 2;
        }
    }

    [[nodiscard]] const KindSet& members() const { return members_; }
    /// One bit, the lower the sooner, or 0 for a kind that is not woken.
    [[nodiscard]] std::uint32_t turn_of(Kind kind) const { return turns_[index_of(kind)]; }

private:
    KindSet members_;
    std::array<std::uint32_t, kind_count> turns_{};
};

template <class Actor>
class Entities : public EntityStore<Actor> {
    using Store = EntityStore<Actor>;

public:
    using typename Store::Slots;

    void clear() {
        Store::clear();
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
        for (const Slots* list : {&awake_, &this->free_, &this->rosters_.order(), &scratch_.moving, &scratch_.summoned,
                                  &scratch_.lingering})
            action(*list);
        asleep_.each_list(action);
        action(terrain_.all());
        action(pile_.members());
        action(actors_);
    }

    /// For what no rule ever asks about. False if there is no room.
    bool add_marker(const Box& box) { return markers_.add(box); }

    void sleep_all(const Entity& spared) {
        sleep(nowhere, [&](const Actor& actor) { return &actor != &spared; });
    }
    void sleep_family(Kind family) {
        sleep(everywhere, [&](const Actor& actor) { return actor.is(family); });
    }
    void wake_inside(const Region& region) {
        wake_under(region.pixels(), true);
        if (markers_.wake_inside(region.pixels())) this->note_change();
        if (!pile_.empty()) pile_.take_inside(region.pixels(), reviver());
    }
    void wake_all() {
        if (markers_.wake_inside(everywhere)) this->note_change();
        wake(everywhere, true, [](const Actor&) { return true; });
        pile_.take_all(reviver());
    }

    /// Terrain is not woken this way.
    void wake_family(Kind family) {
        if (asleep_.may_hold_any_of(family_sets[index_of(family)])) wake_kinds(family_sets[index_of(family)]);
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
        take_awake(outside, [&, probe = Probe(kept_pixels)](const Actor& actor) {
            return !probe.meets(extent_of(actor)) && &actor != &spared;
        });
        const Probe regained_probe(regained_pixels);
        outside.erase_if([&](Slot slot) {
            if (summons.turn_of(actors_[slot].kind) != 0) summoned.push_back(slot);
            else if (regained_probe.meets(extent_of(actors_[slot]))) lingering.push_back(slot);
            else return move_to_pile(actors_[slot]);
            return true;
        });
        Terrain::Slots blocks;
        if (terrain_stirs) terrain_.start_sleep_outside(cells, blocks);
        put_to_sleep(outside, blocks);
        if (markers_.wake_only(kept_pixels, regained_pixels)) this->note_change();

        wake_under(kept_pixels, terrain_stirs);
        wake_in_turn(summons, summoned);
        Terrain::Slots& lingering_blocks = terrain_.settle_as(cells);
        wake_under(regained_pixels, terrain_stirs);
        join_waking(lingering, lingering_blocks, this->sorted_below_);
        pile_.sweep(kept_pixels, regained_pixels, reviver());
    }

private:
    using Store::actors_, Store::awake_, Store::terrain_;

    static constexpr Box nowhere{0, 0, -1, -1};

    /// Working space, which would take much of a thread's stack. It holds nothing between calls.
    struct Scratch {
        Slots moving;
        Slots summoned;
        Slots lingering;
    };

    /// For one that has been taken from the waking. False if it must sleep as any other does.
    [[gnu::noinline]] bool move_to_pile(Actor& actor) {
        if (!Pile::takes(actor) || !pile_.add(twins_of(actor))) return false;
        actor.destroyed = true;
        this->free_.push_back(actor.slot);
        this->note_change();
        return true;
    }

    auto reviver() {
        return [this](const Twins& twins) {
            this->add(revived<Actor>(twins));
            this->note_change();
        };
    }

    template <class Test>
    void take_awake(Slots& taken, Test chosen) {
        awake_.erase_if([&](Slot slot) {
            if (!chosen(actors_[slot])) [[likely]]
                return false;
            taken.push_back(slot);
            return true;
        });
    }

    /// Puts the chosen entities to sleep, with the terrain outside `pixels`.
    template <class Test>
    void sleep(const Box& pixels, Test chosen) {
        Slots& actors = scratch_.moving;
        take_awake(actors, chosen);
        Terrain::Slots blocks;
        terrain_.start_sleep_outside({Cells::span_of(pixels), {}}, blocks);
        put_to_sleep(actors, blocks);
        if (markers_.sleep_outside(pixels)) this->note_change();
    }

    /// Wakes the chosen entities, which are inside `pixels`, and perhaps the terrain there.
    template <class Test>
    void wake(const Box& pixels, bool with_terrain, Test chosen) {
        Slots& actors = scratch_.moving;
        asleep_.take_inside(pixels, actors, [&](Slot slot) { return chosen(actors_[slot]); });
        assert(std::ranges::none_of(asleep(), [&](Slot slot) { return chosen(actors_[slot]); }));
        Terrain::Slots blocks;
        if (with_terrain) terrain_.start_wake_inside(Cells::span_of(pixels), blocks);
        assert(!terrain_.asleep().any_in(pixels));
        join_waking(actors, blocks, 0);
    }

    void wake_under(const Box& pixels, bool with_terrain) {
        wake(pixels, with_terrain,
             [probe = Probe(pixels)](const Actor& actor) { return probe.meets(extent_of(actor)); });
    }

    [[gnu::noinline]] void wake_kinds(const KindSet& kinds) {
        Slots& actors = scratch_.moving;
        asleep_.take_kinds(kinds, actors);
        Terrain::Slots no_blocks;
        join_waking(actors, no_blocks, 0);
    }

    /// In each family, those that have `just_left` the waking follow those that were asleep.
    void wake_in_turn(const Summons& summons, Slots& just_left) {
        Slots& waking = scratch_.moving;
        if (asleep_.may_hold_any_of(summons.members())) asleep_.take_kinds(summons.members(), waking);
        for (const Slot slot : just_left) waking.push_back(slot);
        just_left.clear();
        std::uint32_t turns = 0;
        for (const Slot slot : waking) turns |= summons.turn_of(actors_[slot].kind);
        if (turns != 0) this->note_change();
        for (; turns != 0; turns &= turns - 1)
            for (const Slot slot : waking)
                if (summons.turn_of(actors_[slot].kind) == (turns & -turns)) join_waking(actors_[slot]);
        waking.clear();
    }

    void put_to_sleep(Slots& actors, Terrain::Slots& blocks) { transfer<true>(actors, blocks, this->sorted_below_); }
    void join_waking(Slots& actors, Terrain::Slots& blocks, std::uint64_t sorted_below) {
        transfer<false>(actors, blocks, sorted_below);
    }

    /// They go in the order of the list that they leave, which for sleepers is never sorted. It empties `actors`.
    template <bool to_sleep>
    void transfer(Slots& actors, Terrain::Slots& blocks, std::uint64_t sorted_below) {
        if (actors.empty() && blocks.empty()) return;
        this->note_change();
        ListPlaces places;
        put_in_order(blocks, terrain_, sorted_below, places);
        this->merge(
            actors, places, sorted_below,
            [this](Actor& actor) { to_sleep ? join_sleeping(actor) : join_waking(actor); },
            [this](Body& block) { join(block, to_sleep); });
        actors.clear();
    }

    void join(Body& body, bool asleep) {
        body.asleep = asleep;
        body.stamp = this->next_stamp_++;
    }

    void join_sleeping(Actor& actor) {
        join(actor, true);
        asleep_.add(actor);
    }

    void join_waking(Actor& actor) {
        join(actor, false);
        awake_.push_back(actor.slot);
        this->any_destroyed_ |= actor.destroyed;
        if (Places::roamers.has(actor.kind)) this->places_.mark_roamer(actor);
    }

    Markers markers_;
    Sleepers<Store::capacity> asleep_;
    Pile pile_;
    Scratch scratch_;
};

}  // namespace whipcrack
