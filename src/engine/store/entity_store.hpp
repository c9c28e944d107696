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

#include "engine/store/geometry.hpp"
#include "engine/store/list_order.hpp"
#include "engine/store/places.hpp"
#include "engine/store/rosters.hpp"
#include "engine/store/terrain.hpp"
#include "engine/store/walk.hpp"

namespace whipcrack {

class EntityStore;

template <class State>
using Walk = WalkThrough<State, EntityStore>;

class EntityStore {
public:
    static constexpr std::size_t capacity = most_entities_at_once;
    /// Of one family of solids or liquids, awake and besides terrain. A level has 1,280 tiles.
    static constexpr std::size_t most_gathered = 4096;
    using Slots = FixedVector<Slot, capacity>;
    using Bodies = FixedVector<Body*, most_gathered + Terrain::capacity>;

    void clear() {
        terrain_.clear();
        places_.clear();
        berths_.clear();
        free_.clear();
        awake_.clear();
        rosters_.clear();
        next_stamp_ = 1;
        sorted_below_ = 0;
        note_change();
    }

    /// Null if there is no room.
    Entity* add(const Berth& model, Point at) {
        if ((free_.empty() && berths_.full()) || last_serial_ == std::numeric_limits<std::uint32_t>::max()) {
            overflowed_ = true;
            return nullptr;
        }
        refresh_lists();
        const Slot slot = free_.empty() ? static_cast<Slot>(berths_.size()) : free_.pop_back();
        Entity& entity =
            (slot == berths_.size() ? berths_.push_back(model) : Berth::of(berths_[slot]) = model).entity();
        entity.move_to(at.x, at.y);
        entity.previous = at;
        entity.slot = slot;
        entity.serial = ++last_serial_;
        entity.stamp = next_stamp_++;
        awake_.push_back(slot);
        places_.add(entity);
        rosters_.add(entity, berths_);
        return &entity;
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
            if (!berths_[slot].destroyed) [[likely]]
                return false;
            places_.remove(berths_[slot], berths_);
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
        assert(std::ranges::all_of(awake_, [this](Slot slot) { return places_.is_in_place(berths_[slot]); }));
        Ticking ticking;
        for (const Slot slot : awake_) {
            Entity& entity = berths_[slot];
            entity.previous = {entity.x, entity.y};
            if (!entity.timers.any_runs()) [[likely]]
                continue;
            ticking.timers.include(entity.timers);
            ticking.kinds.add(entity.kind);
        }
        places_.forget_roamers();
        kind_tables.roamers.each_also_in(present(), [this](Kind kind) {
            for (Slot slot = list(list_of_exactly(kind)).head; slot != no_slot; slot = berths_[slot].next_in_list[0])
                places_.mark_roamer(berths_[slot]);
        });
        return ticking;
    }

    void sort_by_depth() {
        refresh_lists();
        std::int32_t front = std::numeric_limits<std::int32_t>::max();
        for (Slot *at = awake_.begin(), *const end = awake_.end(); at != end; ++at) {
            Entity& entity = berths_[*at];
            const std::int32_t depth = entity.depth;
            if (depth != entity.sorted_depth) [[unlikely]] {
                // Coming from another depth, it lands before or after all who were sorted into this one.
                if (entity.stamp < sorted_below_) entity.stamp = depth < entity.sorted_depth ? 0 : sorted_below_ - 1;
                entity.sorted_depth = depth;
            }
            if (depth <= front) [[likely]] {
                front = depth;
                continue;
            }
            Slot* const place =
                std::partition_point(awake_.begin(), at, [&](Slot slot) { return berths_[slot].depth >= depth; });
            std::shift_right(place, at + 1, 1);
            *place = entity.slot;
        }
        sorted_below_ = ++next_stamp_;
    }

    /// These two leave out terrain.
    template <class State = Entity>
    Walk<State> each(Kind family) {
        return {*this, list_of_family(family)};
    }
    Walk<Entity> each_exactly(Kind kind) { return {*this, list_of_exactly(kind)}; }

    /// The first active entity of a family that passes a test.
    template <class Test>
    Entity* first(Kind family, Test test) {
        return first(list_of_family(family), test);
    }
    template <class Test>
    Entity* first(ListName name, Test test) {
        for (Slot slot = list(name).head; slot != no_slot; slot = berths_[slot].next_in_list[name.link])
            if (berths_[slot].active() && test(berths_[slot])) return &berths_[slot];
        return nullptr;
    }

    /// The same, for a test that only those whose boxes meet `area` can pass.
    template <class Test>
    [[gnu::always_inline]] Entity* first_in(Kind family, const Box& area, Test test) {
        const Layer layer = Places::layer_of(family);
        if (layer == no_layer) return first(family, test);
        const Cells::Span span = Cells::nearest_span(area);
        Entity* const found = places_.marks(layer).any_in(span) ? first_marked(family, span, test) : nullptr;
        assert(found == first(family, test));
        return found;
    }

    /// The cells that may have entities of a layer.
    [[nodiscard]] const Cells& marks(Layer layer) const { return places_.marks(layer); }

    /// Grows whenever the lists are to take up a new order.
    [[nodiscard]] std::uint32_t changes() const { return changes_; }

    /// Grows whenever anything is created, put to sleep or woken, and with each sort.
    [[nodiscard]] std::uint64_t arrivals() const { return next_stamp_; }

    /// Leaves out terrain.
    bool has_awake(ListName name) { return list(name).count > 0; }

    /// A whole list, with its terrain in some cells, and with what is destroyed but not yet removed.
    void gather(ListName name, const KindSet& kinds, const Cells& cells, Bodies& bodies) {
        FixedVector<Slot, most_gathered> slots;
        overflowed_ |= list(name).count > most_gathered;
        for (Slot slot = list(name).head; slot != no_slot && !slots.full();
             slot = berths_[slot].next_in_list[name.link])
            slots.push_back(slot);
        ListPlaces blocks;
        if (rosters_.present().meets(kinds))
            terrain_.each_in(cells, [&](const Body& block) {
                if (kinds.has(block.kind)) blocks.push_back(place_in_list(block, listed_below_) | block.slot);
            });
        if (!std::ranges::is_sorted(blocks)) std::ranges::sort(blocks);
        const auto list_it = [&](Body& body) { bodies.push_back(&body); };
        merge(slots, blocks, listed_below_, list_it, list_it);
    }

    /// For two that are awake, of which at least one is terrain.
    [[nodiscard]] bool listed_before(const Body& a, const Body& b) {
        refresh_lists();
        return place_in_list(a, listed_below_) < place_in_list(b, listed_below_);
    }

    /// Null unless it is active.
    Entity* find(Ref ref) {
        if (ref.slot >= berths_.size()) return nullptr;
        Entity& entity = berths_[ref.slot];
        return entity.serial == ref.serial && entity.active() ? &entity : nullptr;
    }

    /// The kinds that may be awake. It is up to date after any call that reads a list.
    const KindSet& present() {
        refresh_lists();
        return rosters_.present();
    }

    Entity& operator[](Slot slot) { return berths_[slot]; }
    const Entity& operator[](Slot slot) const { return berths_[slot]; }
    [[nodiscard]] const Slots& awake() const { return awake_; }
    [[nodiscard]] Terrain& terrain() { return terrain_; }
    [[nodiscard]] const Terrain& terrain() const { return terrain_; }

protected:
    template <class, class>
    friend class WalkThrough;

    template <class Test>
    [[gnu::noinline]] Entity* first_marked(Kind family, Cells::Span span, Test test) {
        refresh_lists();
        Entity* found = nullptr;
        const auto search = [&](Slot slot) {
            for (; slot != no_slot; slot = berths_[slot].next_nearby) {
                Entity& it = berths_[slot];
                if (it.is(family) && it.active() && (found == nullptr || it.rank < found->rank) && test(it))
                    found = &it;
            }
        };
        search(rosters_.first_stray(Places::layer_of(family)));
        places_.each_chain(Places::layer_of(family), span, search);
        return found;
    }

    /// Visits entities and blocks, each in order already, as one sequence.
    template <class EntityAction, class BlockAction>
    void merge(std::span<const Slot> slots, const ListPlaces& blocks, std::uint64_t sorted_below,
               EntityAction visit_entity, BlockAction visit_block) {
        const std::uint64_t* block = blocks.begin();
        const std::uint64_t* const end = blocks.end();
        for (const Slot slot : slots) {
            if (block != end)
                for (const std::uint64_t place = place_in_list(berths_[slot], sorted_below);
                     block != end && *block < place; ++block)
                    visit_block(terrain_[slot_in(*block)]);
            visit_entity(berths_[slot]);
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
        rosters_.rebuild(awake_, berths_);
    }

    std::uint64_t next_stamp_ = 1;
    std::uint64_t sorted_below_ = 0;  ///< Lower stamps were there at the last sort.
    std::uint64_t listed_below_ = 0;  ///< The same, as of the lists' last rebuilding.
    std::uint32_t last_serial_ = 0;
    std::uint32_t changes_ = 0;
    bool lists_stale_ = false;
    bool any_destroyed_ = false;
    bool overflowed_ = false;
    Rosters rosters_;
    Slots awake_;
    Slots free_;
    Terrain terrain_;
    Places places_;
    Berths berths_;
};

}  // namespace whipcrack
