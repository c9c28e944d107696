// The things in a room: adding and removing them, and going through them in order.
#pragma once

#include <algorithm>
#include <limits>

#include "engine/store/lineup.hpp"
#include "engine/store/ticking.hpp"
#include "engine/store/walk.hpp"

namespace whipcrack {

class EntityStore;

template <class State>
using Walk = WalkThrough<State, EntityStore, false>;
template <class State>
using Peek = WalkThrough<State, EntityStore, true>;

class EntityStore : public Lineup {
public:
    /// Of one family of solids or liquids, awake and besides terrain. A level has 1,280 tiles.
    static constexpr std::size_t most_gathered = 4096;
    using Bodies = FixedVector<Body*, most_gathered + Terrain::capacity>;

    /// Null if there is no room.
    Entity* add(const Berth& model, Point at) {
        Entity* const added = last_serial_ != std::numeric_limits<std::uint32_t>::max() ? berths_.add(model) : nullptr;
        overflowed_ |= added == nullptr;
        if (added == nullptr) return nullptr;
        Entity& entity = *added;
        entity.move_to(at.x, at.y);
        entity.previous = at;
        entity.serial = ++last_serial_;
        entity.unsettled = false;
        places_.add(entity);
        line_up(entity, Turn::Newcomer);
        tell_neighbours_of(entity);
        return added;
    }

    /// Whether there was ever no room for an entity, in this room or an earlier one.
    [[nodiscard]] bool overflowed() const { return overflowed_; }

    /// Null if the grid cannot hold it.
    [[gnu::always_inline]] Body* add_terrain(const Body& model) {
        rosters_.add_terrain(model.kind);
        Body* const block = terrain_.add(model);
        if (block == nullptr) return nullptr;
        line_up(*block, Turn::Newcomer);
        if (any_rests()) disturb(cell_of(*block));
        return block;
    }

    void mark_destroyed(Body& body) {
        if (body.is_terrain) {
            terrain_.mark_destroyed(body);
            return disturb(cell_of(body));
        }
        body.destroyed = any_destroyed_ = true;
        end_rest(static_cast<Entity&>(body));
        tell_neighbours_of(static_cast<Entity&>(body));
    }

    /// For one that comes or goes, or whose box changes where it stands.
    void tell_neighbours_of(const Entity& entity) {
        if (Places::layer_of(entity.kind) == no_layer) return;
        any_roamed_ |= Places::roams(entity.kind);
        disturb(box_of(entity));
    }

    /// What was destroyed and then fell asleep stays until it wakes.
    void remove_destroyed() {
        const bool any_block_removed = terrain_.remove_destroyed();
        if (std::exchange(any_destroyed_, false))
            drop_from_lively([this](Entity& entity) {
                if (entity.destroyed) plan(entity);
                return entity.destroyed;
            });
        const bool any_removed = carry_out([this](const BodyMove& move) {
            auto& entity = static_cast<Entity&>(*move.body);
            fall_out(entity);
            places_.remove(entity, berths_);
            berths_.free(entity);
        });
        if (any_removed) forget_the_absent();
        if (any_removed || any_block_removed) take_up_order();
    }

    /// Notes where each entity is. One of a `restful` kind that has come to a standstill gets the rest that `rest_of`
    /// gives it, which must stir nothing.
    template <class Choice>
    Ticking begin_frame(const std::array<bool, most_kinds>& restful, Choice rest_of) {
        assert(std::ranges::all_of(awake(), [this](Slot slot) { return is_as_noted(berths_[slot]); }));
        Ticking ticking;
        idlers_.drop_the_stirred(berths_, [&](Entity& entity) { ticking.note(entity); });
        const std::size_t lively_before = lively_.size();
        const bool asks_all = ++frames_begun_ % frames_between_asking == 0;
        if (asks_all)
            for (Entity& entity : lively()) entity.restless = false;
        drop_from_lively([&](Entity& entity) {
            ticking.note(entity);
            if (!entity.restless) [[unlikely]] {
                entity.restless = true;
                if (restful[index_of(entity.kind)] && comes_to_rest(entity, rest_of)) return true;
            }
            entity.previous = {entity.x, entity.y};
            return false;
        });
        if (asks_all || lively_.size() != lively_before) list_lively_kinds();
        if (any_roamed_) follow_roamers();
        return ticking;
    }

    /// These leave out terrain.
    template <class State = Entity>
    Walk<State> each(Kind family) {
        return {*this, list_of_family(family)};
    }
    Walk<Entity> each_exactly(Kind kind) { return {*this, list_of_exactly(kind)}; }

    /// The same, for a caller that leaves the resting as they are.
    template <class State = Entity>
    Peek<State> peek_at(Kind family) {
        return {*this, list_of_family(family)};
    }
    Peek<Entity> peek_at_exactly(Kind kind) { return {*this, list_of_exactly(kind)}; }

    /// Null unless just one is awake. It is not stirred, and may be destroyed.
    Entity* only_one_of(Kind kind) {
        const Roster& all = list(list_of_exactly(kind));
        return all.count == 1 ? &berths_[all.head] : nullptr;
    }

    /// Quicker than those, for an action that changes no list. It has the destroyed too.
    template <class Action>
    [[gnu::always_inline]] void each_listed(Kind kind, Action action) const {
        for (Slot slot = list(list_of_exactly(kind)).head; slot != no_slot; slot = berths_[slot].next_in_list[0])
            action(berths_[slot]);
    }

    /// The first active entity of a family that passes a test. It is not stirred.
    template <class Test>
    Entity* first(Kind family, Test test) {
        const ListName name = list_of_family(family);
        for (Slot slot = list(name).head; slot != no_slot; slot = berths_[slot].next_in_list[name.link])
            if (berths_[slot].active() && test(std::as_const(berths_[slot]))) [[unlikely]]
                return &berths_[slot];
        return nullptr;
    }
    template <class Test>
    [[nodiscard]] bool any(Kind family, Test test) const {
        return const_cast<EntityStore*>(this)->first(family, test) != nullptr;  // It is only read.
    }

    /// As `first`, for a test that none can pass who is far from a vicinity.
    template <class Test>
    [[gnu::always_inline]] Entity* first_about(Kind family, const Vicinity& vicinity, Test test) {
        const ListName name = list_of_family(family);
        for (Slot slot = list(name).head; slot != no_slot; slot = berths_[slot].next_in_list[name.link]) {
            Entity& it = berths_[slot];
            const bool is_far = vicinity.is_far(it);
            assert(!is_far || !test(std::as_const(it)));
            if (!is_far && it.active() && test(std::as_const(it))) [[unlikely]]
                return &it;
        }
        return nullptr;
    }

    /// The same, for a test that only those whose boxes meet `area` can pass.
    template <class Test>
    [[gnu::always_inline]] Entity* first_in(Kind family, const Box& area, Test test) {
        const Layer layer = Places::layer_of(family);
        if (layer == no_layer) return first(family, test);
        const Cells::Span span = Cells::nearest_span(area);
        Entity* const found =
            places_.marks(layer).any_in(span) ? first_marked(family, corners_of(area), span, test) : nullptr;
        assert(found == first(family, test));
        return found;
    }

    /// Whether `first_lively` will do for a family with no layer, and is quicker than going through its list.
    [[nodiscard, gnu::always_inline]] bool is_enough_to_ask_the_lively(Kind family, const Box& area) const {
        constexpr std::size_t most_asked = 32;
        return lively_.size() <
                   std::min<std::size_t>(most_asked, std::size_t{4} * list(list_of_family(family)).count) &&
               !may_any_rest_in(area);
    }
    template <class Test>
    Entity* first_lively(Kind family, Test test) {
        Entity* found = nullptr;
        if (may_any_be_lively(family))
            for (const KindSet& members = members_of(family); Entity & it : lively())
                if (members.has(it.kind) && it.active() && test(std::as_const(it)) &&
                    (found == nullptr || it.listed_rank < found->listed_rank))
                    found = &it;
        assert(found == first(family, test));
        return found;
    }

    /// Leaves out terrain.
    [[nodiscard]] bool has_awake(ListName name) const { return list(name).count > 0; }

    /// Fills `bodies`, which must be empty, with a whole list, even what is destroyed but not yet removed. Of terrain
    /// it has those `kinds` in some cells, or all.
    [[gnu::noinline]] void gather(ListName name, const KindSet& kinds, const Cells::Span* cells, Bodies& bodies) {
        Bodies blocks;
        // Mostly there is nothing to merge them with.
        Bodies& taken = list(name).count == 0 ? bodies : blocks;
        Body** end = taken.begin();
        const auto take = [&](Body& block) { *end++ = &block; };
        if (present().meets(kinds))
            cells != nullptr ? terrain_.each_awake(kinds, *cells, take) : terrain_.each_awake(kinds, take);
        taken.resize(static_cast<std::size_t>(end - taken.begin()));
        if (!std::ranges::is_sorted(taken, {}, &Body::rank)) std::ranges::sort(taken, {}, &Body::rank);
        overflowed_ |= list(name).count > most_gathered;
        Body* const* block = blocks.begin();
        for (Slot slot = overflowed_ ? no_slot : list(name).head; slot != no_slot;) {
            Entity& entity = berths_[slot];
            while (block != blocks.end() && (*block)->rank < entity.listed_rank) bodies.push_back(*block++);
            bodies.push_back(&entity);
            slot = entity.next_in_list[name.link];
        }
        while (block != blocks.end()) bodies.push_back(*block++);
    }

    /// Null unless it is active.
    Entity* find(Ref ref) {
        if (!is_of_this_room(ref)) return nullptr;
        Entity& entity = berths_[ref.slot];
        if (entity.serial != ref.serial || !entity.active()) return nullptr;
        stir(entity);
        return &entity;
    }
    /// Null if it has been destroyed.
    [[nodiscard]] const Entity* find_anywhere(Ref ref) const {
        const Entity* const entity = is_of_this_room(ref) ? &berths_[ref.slot] : nullptr;
        return entity != nullptr && entity->serial == ref.serial && !entity->destroyed ? entity : nullptr;
    }

    /// Awake or asleep, and not destroyed. They come in no order that is a rule.
    template <class Action>
    void each_anywhere(Action action) const {
        berths_.each(action);
    }

    /// Grows whenever terrain is edited, or those that rest near the view change: in who they are, or in their order.
    [[nodiscard]] std::uint32_t scenery_changes() const { return rest_changes_ + terrain_.edits(); }
    /// For whatever else changes how the room looks where nothing moves.
    void note_new_scenery() { ++rest_changes_; }

    [[nodiscard]] std::uint32_t last_serial() const { return last_serial_; }

    /// For how many entities there is room in this frame.
    [[nodiscard]] std::size_t room() const { return berths_.room(); }

protected:
    template <class, class, bool>
    friend class WalkThrough;

    void clear() {
        Lineup::clear();
        serials_before_room_ = last_serial_;
        frames_begun_ = 0;
    }

    [[nodiscard]] const Roster& list(ListName name) const { return rosters_[name]; }

    bool any_destroyed_ = false;

private:
    static constexpr unsigned frames_between_asking = 16;

    [[nodiscard]] bool is_of_this_room(Ref ref) const { return ref.serial > serials_before_room_; }

    template <class Choice>
    [[gnu::noinline]] bool comes_to_rest(Entity& entity, Choice rest_of) {
        if (!is_at_a_standstill(entity)) return false;
        const auto [rest, has_vigil, wants_to_idle, is_met] = Repose(rest_of(entity));
        if (rest == Rest::None) return false;
        const FourInts box = extent_of(entity);
        const bool idles = wants_to_idle || must_idle(entity);
        if (!PackedBox::can_hold(box) || (idles && entity.timers.any_has_just_ended())) return false;
        entity.rest = rest;
        note_change_of_rest(entity);
        entity.keeps_vigil = has_vigil;
        if (has_vigil) vigil_kinds_.add_to_wide(entity.kind);
        if (idles) idlers_.add(entity);
        if (is_met || Places::layer_of(entity.kind) == no_layer) places_.mark_resting(box_with(box));
        any_was_alone_ |= rest == Rest::WhileAlone;
        awake_.box(entity.box_index) = PackedBox(box);
        // It may have crossed a border since they were last looked at.
        unsettle(entity);
        return true;
    }

    [[gnu::noinline]] void list_lively_kinds() {
        lively_kinds_ = vigil_kinds_;
        lively_kinds_ &= present();
        for (const Entity& entity : lively()) lively_kinds_.add_to_wide(entity.kind);
    }

    [[gnu::noinline]] void follow_roamers() {
        any_roamed_ = false;
        places_.forget_roamers();
        kind_tables.roamers.each_also_in(present(), [this](Kind kind) {
            each_listed(kind, [this](const Entity& roamer) {
                if (roamer.rest != Rest::None) places_.mark_roamer(roamer);
            });
        });
        const std::size_t first_stirred = lively_.size();
        spread_from(0);
        for (Entity& entity : berths_.some(std::span(lively_).subspan(first_stirred))) entity.restless = true;
    }

    [[nodiscard]] bool is_as_noted(const Entity& entity) {
        return places_.is_in_place(entity) &&
               (entity.rest == Rest::None ||
                (is_at_a_standstill(entity) && awake_.box(entity.box_index) == PackedBox(extent_of(entity))));
    }

    template <class Test>
    [[gnu::noinline]] Entity* first_marked(Kind family, FourInts area, Cells::Span span, Test test) {
        Entity* found = nullptr;
        const auto consider = [&](Entity& it) {
            if (it.is(family) && it.active() && (found == nullptr || it.listed_rank < found->listed_rank) &&
                test(std::as_const(it)))
                found = &it;
        };
        const Layer layer = Places::layer_of(family);
        if (Slot slot = rosters_.first_stray(layer); slot != no_slot)
            for (const Vicinity vicinity(area); slot != no_slot; slot = berths_[slot].next_nearby)
                if (!vicinity.is_far(berths_[slot])) consider(berths_[slot]);
        places_.each_chain(layer, span, [&](Slot slot) {
            for (; slot != no_slot; slot = berths_[slot].next_nearby) consider(berths_[slot]);
        });
        return found;
    }

    unsigned frames_begun_ = 0;
    std::uint32_t last_serial_ = 0;
    std::uint32_t serials_before_room_ = 0;
    bool overflowed_ = false;
};

}  // namespace whipcrack
