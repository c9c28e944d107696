// The things in a room, and their order. Order is a rule: it says who acts first and whom a query finds.
//
// The original keeps a list of what is awake and one of what sleeps. Whatever is created, woken or put to sleep
// goes to the end of one. Each draw sorts the waking list by depth, keeping the order of equals. The lists by kind
// and by family take up that order only when something is removed, put to sleep or woken.
//
// Entities are in just such lists here. Terrain is not: its place follows from its depth and from its stamp, a
// number that grows each time that something joins a list, and is worked out only when it is wanted.
#pragma once

#include <algorithm>
#include <limits>
#include <span>

#include "engine/geometry.hpp"
#include "engine/list_order.hpp"
#include "engine/places.hpp"
#include "engine/rosters.hpp"
#include "engine/sleepers.hpp"
#include "engine/terrain.hpp"
#include "engine/walk.hpp"

namespace whipcrack {

/// `Actor` is an Entity with the game's fields added.
template <class Actor>
class Entities {
public:
    static constexpr std::size_t capacity = 4096;
    using Slots = FixedVector<Slot, capacity>;
    using Bodies = FixedVector<Body*, capacity + Terrain::capacity>;

    void clear() {
        terrain_.clear();
        places_.clear();
        actors_.clear();
        free_.clear();
        awake_.clear();
        asleep_.clear();
        rosters_.clear();
        families_met_ = {};
        next_stamp_ = 1;
        sorted_below_ = 0;
        lists_stale_ = true;
    }

    /// Null if there is no room.
    Actor* add(const Actor& model) {
        if (free_.empty() && actors_.full()) return nullptr;
        refresh_lists();
        const Slot slot = free_.empty() ? static_cast<Slot>(actors_.size()) : free_.pop_back();
        Actor& actor = slot == actors_.size() ? actors_.push_back(model) : actors_[slot] = model;
        actor.slot = slot;
        actor.serial = ++last_serial_;
        actor.stamp = next_stamp_++;
        awake_.push_back(slot);
        for (Kind family = actor.kind; family != Kind::None; family = info(family).parent) families_met_.add(family);
        places_.add(actor);
        rosters_.add(actor, actors_);
        return &actor;
    }

    /// Null if the grid cannot hold it.
    Body* add_terrain(Body block) {
        refresh_lists();
        block.stamp = next_stamp_++;
        rosters_.add_terrain(block.kind);
        return terrain_.add(block);
    }

    void mark_destroyed(Body& body) {
        body.destroyed = true;
        if (body.is_terrain) terrain_.refresh(body);
        else any_destroyed_ = true;
    }

    /// What was destroyed and then fell asleep stays until it wakes.
    void remove_destroyed() {
        lists_stale_ |= terrain_.remove_destroyed();
        if (!std::exchange(any_destroyed_, false)) return;
        lists_stale_ |= awake_.erase_if([this](Slot slot) {
            if (!actors_[slot].destroyed) return false;
            places_.remove(actors_[slot], actors_);
            free_.push_back(slot);
            return true;
        });
    }

    /// Notes where each entity is. Gives the kinds that have a timer running.
    KindSet begin_frame() {
        assert(std::ranges::all_of(awake_, [this](Slot slot) { return places_.is_in_place(actors_[slot]); }));
        places_.forget_roamers();
        KindSet ticking;
        for (const Slot slot : awake_) {
            Actor& actor = actors_[slot];
            actor.previous = {actor.x, actor.y};
            if (actor.any_timer_runs()) ticking.add(actor.kind);
            if (Places::roams(actor.kind)) places_.mark_stray(actor);
        }
        return ticking;
    }

    void sort_by_depth() {
        refresh_lists();
        std::int32_t front = std::numeric_limits<std::int32_t>::max();
        for (Slot* at = awake_.begin(); at != awake_.end(); ++at) {
            Actor& actor = actors_[*at];
            const std::int32_t depth = actor.depth;
            if (depth != actor.sorted_depth) [[unlikely]] {
                // Coming from another depth, it lands before or after all who were sorted into this one.
                if (actor.stamp < sorted_below_) actor.stamp = depth < actor.sorted_depth ? 0 : sorted_below_ - 1;
                actor.sorted_depth = depth;
            }
            if (depth <= front) {
                front = depth;
                continue;
            }
            Slot* const place =
                std::partition_point(awake_.begin(), at, [&](Slot slot) { return actors_[slot].depth >= depth; });
            std::shift_right(place, at + 1, 1);
            *place = actor.slot;
        }
        sorted_below_ = ++next_stamp_;
    }

    void sleep_outside(const Region& region, const Entity& spared) {
        const Box pixels = region.pixels();
        transfer(true, pixels, [&, heartland = Heartland(pixels)](const Actor& actor) {
            assert(!heartland.holds(actor) || is_inside(actor, pixels));
            return !heartland.holds(actor) && &actor != &spared && !is_inside(actor, pixels);
        });
    }
    void sleep_all(const Entity& spared) {
        transfer(true, nowhere, [&](const Actor& actor) { return &actor != &spared; });
    }
    void sleep_family(Kind family) {
        transfer(true, everywhere, [&](const Actor& actor) { return actor.is(family); });
    }
    void wake_inside(const Region& region) {
        const Box pixels = region.pixels();
        transfer(false, pixels, [&](const Actor& actor) { return is_inside(actor, pixels); });
    }
    void wake_all() {
        transfer(false, everywhere, [](const Actor&) { return true; });
    }

    /// Wakes each family in turn. Terrain is not woken this way.
    void wake_families(std::span<const Kind> families) { wake_families(families, members_of(families)); }
    void wake_families(std::span<const Kind> families, const KindSet& members) {
        Slots waking;
        asleep_.take_kinds(members, waking);
        if (waking.empty()) return;
        lists_stale_ = true;
        KindSet kinds;
        for (const Slot slot : waking) kinds.add(actors_[slot].kind);
        for (const Kind family : families) {
            if (kind_lists.of_family[index_of(family)].link == 0 && !kinds.has(family)) continue;
            for (const Slot slot : waking)
                if (actors_[slot].asleep && actors_[slot].is(family)) join(actors_[slot], false);
        }
    }

    /// These two leave out terrain.
    Walk<Entities, Actor> each(Kind family) { return {*this, list_of_family(family)}; }
    Walk<Entities, Actor> each_exactly(Kind kind) { return {*this, list_of_exactly(kind)}; }

    /// The first active entity of a family that passes a test.
    template <class Test>
    Actor* first(Kind family, Test test) {
        return first(list_of_family(family), test);
    }
    template <class Test>
    Actor* first(ListName name, Test test) {
        for (Slot slot = list(name).head; slot != no_slot; slot = actors_[slot].next_in_list[name.link])
            if (actors_[slot].active() && test(actors_[slot])) return &actors_[slot];
        return nullptr;
    }

    /// The same, for a test that only those whose boxes meet `area` can pass.
    template <class Test>
    [[gnu::always_inline]] Actor* first_in(Kind family, const Box& area, Test test) {
        const std::size_t layer = Places::layer_of(family);
        if (layer == Places::no_layer) return first(family, test);
        const Places::Sighting seen = places_.look(layer, Cells::nearest_span(area));
        Actor* const found = seen.chained || seen.stray ? first_seen(family, seen, test) : nullptr;
        assert(found == first(family, test));
        return found;
    }

    /// False if no entity of a family that has a layer is in those cells.
    [[nodiscard, gnu::always_inline]] bool may_be_in(Kind family, const Cells::Span& span) const {
        const Places::Sighting seen = places_.look(Places::layer_of(family), span);
        return seen.chained || seen.stray;
    }

    /// Grows whenever the lists take up a new order.
    std::uint32_t rebuilds() {
        refresh_lists();
        return rebuilds_;
    }

    /// Leaves out terrain and the kind's descendants.
    bool has_awake(Kind kind) { return list(list_of_exactly(kind)).count > 0; }

    /// Whether the room has ever had an entity of a family.
    [[nodiscard]] bool has_had(Kind family) const { return families_met_.has(family); }

    /// A whole list, with its terrain in some cells, and with what is destroyed but not yet removed.
    void gather(ListName name, const KindSet& kinds, const Cells& cells, Bodies& bodies) {
        Slots actors;
        for (Slot slot = list(name).head; slot != no_slot; slot = actors_[slot].next_in_list[name.link])
            actors.push_back(slot);
        ListPlaces blocks;
        terrain_.each_in(cells, [&](const Body& block) {
            if (!block.asleep && kinds.has(block.kind))
                blocks.push_back(place_in_list(block, listed_below_) | block.slot);
        });
        merge(actors, blocks, listed_below_, [&](Body& body) { bodies.push_back(&body); });
    }

    /// For two that are awake, of which at least one is terrain.
    [[nodiscard]] bool listed_before(const Body& a, const Body& b) {
        refresh_lists();
        return place_in_list(a, listed_below_) < place_in_list(b, listed_below_);
    }

    /// Null unless it is active.
    Actor* find(Ref ref) {
        if (ref.slot >= actors_.size()) return nullptr;
        Actor& actor = actors_[ref.slot];
        return actor.serial == ref.serial && actor.active() ? &actor : nullptr;
    }

    /// The kinds that may be awake. It is up to date after any call that reads a list.
    const KindSet& present() {
        refresh_lists();
        return rosters_.present();
    }

    Actor& operator[](Slot slot) { return actors_[slot]; }
    const Actor& operator[](Slot slot) const { return actors_[slot]; }
    [[nodiscard]] const Slots& awake() const { return awake_; }
    [[nodiscard]] const Slots& asleep() const { return asleep_.slots(); }
    [[nodiscard]] Terrain& terrain() { return terrain_; }
    [[nodiscard]] const Terrain& terrain() const { return terrain_; }

private:
    friend Walk<Entities, Actor>;

    static constexpr Box nowhere{0, 0, -1, -1};
    static constexpr Box everywhere{-(1 << 20), -(1 << 20), 1 << 20, 1 << 20};

    template <class Test>
    [[gnu::noinline]] Actor* first_seen(Kind family, const Places::Sighting& seen, Test test) {
        refresh_lists();
        Actor* found = nullptr;
        const auto search = [&](Slot slot) {
            for (; slot != no_slot; slot = actors_[slot].next_nearby) {
                Actor& it = actors_[slot];
                if (it.active() && it.is(family) && (found == nullptr || it.rank < found->rank) && test(it))
                    found = &it;
            }
        };
        if (seen.stray) search(rosters_.first_stray(Places::layer_of(family)));
        if (seen.chained) places_.each_chain(Places::layer_of(family), seen.span, search);
        return found;
    }

    /// Visits entities, which are in order already, and blocks, as one sequence.
    template <class Action>
    void merge(const Slots& actors, ListPlaces& blocks, std::uint64_t sorted_below, Action action) {
        if (blocks.empty()) {
            for (const Slot slot : actors) action(actors_[slot]);
            return;
        }
        std::ranges::sort(blocks);
        const std::uint64_t* block = blocks.begin();
        const auto blocks_before = [&](std::uint64_t place) {
            for (; block != blocks.end() && *block < place; ++block)
                action(terrain_[static_cast<Slot>(*block % Terrain::capacity)]);
        };
        for (const Slot slot : actors) {
            blocks_before(place_in_list(actors_[slot], sorted_below));
            action(actors_[slot]);
        }
        blocks_before(~std::uint64_t{0});
    }

    /// Moves the chosen entities to the other list, with the terrain that is to sleep outside or wake inside `pixels`.
    template <class Test>
    void transfer(bool to_sleep, const Box& pixels, Test chosen) {
        Slots actors;
        if (to_sleep) {
            awake_.erase_if([&](Slot slot) {
                const bool moves = chosen(actors_[slot]);
                if (moves) actors.push_back(slot);
                return moves;
            });
        } else {
            asleep_.take_inside(pixels, actors, [&](Slot slot) { return chosen(actors_[slot]); });
            assert(std::ranges::none_of(asleep(), [&](Slot slot) { return chosen(actors_[slot]); }));
        }
        ListPlaces blocks;
        const std::uint64_t sorted_below = to_sleep ? sorted_below_ : 0;
        const Cells::Span span = Cells::span_of(pixels);
        const auto note = [&](int y, std::uint64_t moving) {
            terrain_.each_in_row(y, moving, [&](Slot slot) {
                if (terrain_[slot].asleep != to_sleep)
                    blocks.push_back(place_in_list(terrain_[slot], sorted_below) | slot);
            });
        };
        if (to_sleep) terrain_.awake().each_row_outside(span, note);
        else terrain_.asleep().each_row_inside(span, note);
        if (actors.empty() && blocks.empty()) return;
        lists_stale_ = true;
        merge(actors, blocks, sorted_below, [&](Body& body) { join(body, to_sleep); });
    }

    void join(Body& body, bool asleep) {
        body.asleep = asleep;
        body.stamp = next_stamp_++;
        if (body.is_terrain) return terrain_.note_sleep_change(body);
        const auto& entity = static_cast<const Entity&>(body);
        if (asleep) return asleep_.add(entity);
        awake_.push_back(body.slot);
        any_destroyed_ = any_destroyed_ || body.destroyed;
        if (Places::roams(body.kind)) places_.mark_stray(entity);
    }

    const Roster& list(ListName name) {
        refresh_lists();
        return rosters_[name];
    }

    /// Rebuilding waits until the lists are read or the order is about to change, as a frame asks for it many times.
    void refresh_lists() {
        if (lists_stale_) [[unlikely]]
            rebuild_lists();
    }

    [[gnu::noinline]] void rebuild_lists() {
        lists_stale_ = false;
        ++rebuilds_;
        listed_below_ = sorted_below_;
        rosters_.rebuild(awake_, actors_);
    }

    std::uint64_t next_stamp_ = 1;
    std::uint64_t sorted_below_ = 0;  ///< Lower stamps were there at the last sort.
    std::uint64_t listed_below_ = 0;  ///< The same, as of the lists' last rebuilding.
    std::uint32_t last_serial_ = 0;
    std::uint32_t rebuilds_ = 0;
    bool lists_stale_ = false;
    bool any_destroyed_ = false;
    KindSet families_met_;
    Rosters<capacity> rosters_;
    Slots awake_;
    Sleepers<capacity> asleep_;
    Slots free_;
    Terrain terrain_;
    Places places_;
    FixedVector<Actor, capacity> actors_;
};

}  // namespace whipcrack
