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

#include "engine/geometry.hpp"
#include "engine/list_order.hpp"
#include "engine/places.hpp"
#include "engine/rosters.hpp"
#include "engine/terrain.hpp"
#include "engine/walk.hpp"

namespace whipcrack {

/// `Actor` is an Entity with the game's fields added.
template <class Actor>
class EntityStore {
public:
    static constexpr std::size_t capacity = 16384;
    /// Of one family of solids or liquids, awake and besides terrain. A level has 1,280 tiles.
    static constexpr std::size_t most_gathered = 4096;
    using Slots = FixedVector<Slot, capacity>;
    using Bodies = FixedVector<Body*, most_gathered + Terrain::capacity>;

    void clear() {
        terrain_.clear();
        places_.clear();
        actors_.clear();
        free_.clear();
        awake_.clear();
        rosters_.clear();
        next_stamp_ = 1;
        sorted_below_ = 0;
        note_change();
    }

    /// Null if there is no room.
    Actor* add(const Actor& model) {
        if ((free_.empty() && actors_.full()) || last_serial_ == std::numeric_limits<std::uint32_t>::max()) {
            overflowed_ = true;
            return nullptr;
        }
        refresh_lists();
        const Slot slot = free_.empty() ? static_cast<Slot>(actors_.size()) : free_.pop_back();
        Actor& actor = slot == actors_.size() ? actors_.push_back(model) : actors_[slot] = model;
        actor.slot = slot;
        actor.serial = ++last_serial_;
        actor.stamp = next_stamp_++;
        awake_.push_back(slot);
        places_.add(actor);
        rosters_.add(actor, actors_);
        return &actor;
    }

    /// Whether there was ever no room for an entity, in this room or an earlier one.
    [[nodiscard]] bool overflowed() const { return overflowed_; }

    /// Null if the grid cannot hold it.
    Body* add_terrain(Body block) {
        refresh_lists();
        block.stamp = next_stamp_++;
        rosters_.add_terrain(block.kind);
        return terrain_.add(block);
    }

    void mark_destroyed(Body& body) {
        if (body.is_terrain) return terrain_.mark_destroyed(body);
        body.destroyed = any_destroyed_ = true;
    }

    /// What was destroyed and then fell asleep stays until it wakes.
    void remove_destroyed() {
        if (terrain_.remove_destroyed()) note_change();
        if (!std::exchange(any_destroyed_, false)) return;
        const bool any_removed = awake_.erase_if([this](Slot slot) {
            if (!actors_[slot].destroyed) [[likely]]
                return false;
            places_.remove(actors_[slot], actors_);
            free_.push_back(slot);
            return true;
        });
        if (any_removed) note_change();
    }

    /// The timers that anyone has running, and the kinds that have them.
    struct Ticking {
        Timers timers;
        KindSet kinds;
    };

    /// Notes where each entity is.
    Ticking begin_frame() {
        assert(std::ranges::all_of(awake_, [this](Slot slot) { return places_.is_in_place(actors_[slot]); }));
        Ticking ticking;
        for (const Slot slot : awake_) {
            Actor& actor = actors_[slot];
            actor.previous = {actor.x, actor.y};
            if (!actor.timers.any_runs()) [[likely]]
                continue;
            ticking.timers.include(actor.timers);
            ticking.kinds.add(actor.kind);
        }
        places_.forget_roamers();
        Places::roamers.each_also_in(present(), [this](Kind kind) {
            for (Slot slot = list(list_of_exactly(kind)).head; slot != no_slot; slot = actors_[slot].next_in_list[0])
                places_.mark_roamer(actors_[slot]);
        });
        return ticking;
    }

    void sort_by_depth() {
        refresh_lists();
        std::int32_t front = std::numeric_limits<std::int32_t>::max();
        for (Slot *at = awake_.begin(), *const end = awake_.end(); at != end; ++at) {
            Actor& actor = actors_[*at];
            const std::int32_t depth = actor.depth;
            if (depth != actor.sorted_depth) [[unlikely]] {
                // Coming from another depth, it lands before or after all who were sorted into this one.
                if (actor.stamp < sorted_below_) actor.stamp = depth < actor.sorted_depth ? 0 : sorted_below_ - 1;
                actor.sorted_depth = depth;
            }
            if (depth <= front) [[likely]] {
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

    /// These two leave out terrain.
    Walk<EntityStore, Actor> each(Kind family) { return {*this, list_of_family(family)}; }
    Walk<EntityStore, Actor> each_exactly(Kind kind) { return {*this, list_of_exactly(kind)}; }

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
        const Cells::Span span = Cells::nearest_span(area);
        Actor* const found = places_.marks(layer).any_in(span) ? first_marked(family, span, test) : nullptr;
        assert(found == first(family, test));
        return found;
    }

    /// The cells that may have entities of a family that has a layer.
    [[nodiscard]] const Cells& marks(Kind family) const { return places_.marks(Places::layer_of(family)); }

    /// Grows whenever the lists are to take up a new order.
    [[nodiscard]] std::uint32_t changes() const { return changes_; }

    /// Grows whenever anything is created, put to sleep or woken, and with each sort.
    [[nodiscard]] std::uint64_t arrivals() const { return next_stamp_; }

    /// Leaves out terrain.
    bool has_awake(ListName name) { return list(name).count > 0; }

    /// A whole list, with its terrain in some cells, and with what is destroyed but not yet removed.
    void gather(ListName name, const KindSet& kinds, const Cells& cells, Bodies& bodies) {
        FixedVector<Slot, most_gathered> actors;
        overflowed_ |= list(name).count > most_gathered;
        for (Slot slot = list(name).head; slot != no_slot && !actors.full();
             slot = actors_[slot].next_in_list[name.link])
            actors.push_back(slot);
        ListPlaces blocks;
        terrain_.each_in(cells, [&](const Body& block) {
            if (kinds.has(block.kind)) blocks.push_back(place_in_list(block, listed_below_) | block.slot);
        });
        std::ranges::sort(blocks);
        const auto list_it = [&](Body& body) { bodies.push_back(&body); };
        merge(actors, blocks, listed_below_, list_it, list_it);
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
    [[nodiscard]] Terrain& terrain() { return terrain_; }
    [[nodiscard]] const Terrain& terrain() const { return terrain_; }

protected:
    friend Walk<EntityStore, Actor>;

    template <class Test>
    [[gnu::noinline]] Actor* first_marked(Kind family, Cells::Span span, Test test) {
        refresh_lists();
        Actor* found = nullptr;
        const auto search = [&](Slot slot) {
            for (; slot != no_slot; slot = actors_[slot].next_nearby) {
                Actor& it = actors_[slot];
                if (it.is(family) && it.active() && (found == nullptr || it.rank < found->rank) && test(it))
                    found = &it;
            }
        };
        search(rosters_.first_stray(Places::layer_of(family)));
        places_.each_chain(Places::layer_of(family), span, search);
        return found;
    }

    /// Visits entities and blocks, each in order already, as one sequence.
    template <class ActorAction, class BlockAction>
    void merge(std::span<const Slot> actors, const ListPlaces& blocks, std::uint64_t sorted_below,
               ActorAction visit_actor, BlockAction visit_block) {
        const std::uint64_t* block = blocks.begin();
        const std::uint64_t* const end = blocks.end();
        for (const Slot slot : actors) {
            if (block != end)
                for (const std::uint64_t place = place_in_list(actors_[slot], sorted_below);
                     block != end && *block < place; ++block)
                    visit_block(terrain_[slot_in(*block)]);
            visit_actor(actors_[slot]);
        }
        for (; block != end; ++block) visit_block(terrain_[slot_in(*block)]);
    }

    void note_change() {
        lists_stale_ = true;
        ++changes_;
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
        listed_below_ = sorted_below_;
        rosters_.rebuild(awake_, actors_);
    }

    std::uint64_t next_stamp_ = 1;
    std::uint64_t sorted_below_ = 0;  ///< Lower stamps were there at the last sort.
    std::uint64_t listed_below_ = 0;  ///< The same, as of the lists' last rebuilding.
    std::uint32_t last_serial_ = 0;
    std::uint32_t changes_ = 0;
    bool lists_stale_ = false;
    bool any_destroyed_ = false;
    bool overflowed_ = false;
    Rosters<capacity> rosters_;
    Slots awake_;
    Slots free_;
    Terrain terrain_;
    Places places_;
    FixedVector<Actor, capacity> actors_;
};

}  // namespace whipcrack
