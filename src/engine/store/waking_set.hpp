// The entities that are awake. Most of them rest: no rule of theirs would act, so the passes of a frame leave them out.
// The others are lively. Whatever hands an entity to a rule that could change it must first `stir` it.
#pragma once

#include "engine/store/box_set.hpp"
#include "engine/store/idlers.hpp"
#include "engine/store/places.hpp"
#include "engine/store/watch.hpp"

namespace whipcrack {

class WakingSet {
public:
    /// In no order.
    [[nodiscard]] std::span<const Slot> awake() const { return awake_.slots(); }
    [[nodiscard]] Berths::Some lively() { return berths_.some(lively_); }
    [[nodiscard]] std::span<const Slot> lively_slots() const { return lively_; }
    [[nodiscard]] std::size_t lively_count() const { return lively_.size(); }
    [[nodiscard]] const Entity& lively_at(std::size_t index) const { return berths_[lively_[index]]; }
    /// At least those that have a member that is lively or keeps a vigil.
    [[nodiscard]] const KindSet& lively_kinds() const { return lively_kinds_; }
    [[nodiscard]] bool may_any_be_lively(Kind family) const { return lively_kinds_.meets(members_of(family)); }

    /// These do not stir it.
    Entity& operator[](Slot slot) { return berths_[slot]; }
    const Entity& operator[](Slot slot) const { return berths_[slot]; }

    [[gnu::always_inline]] void stir(Entity& entity) {
        ++handouts_;
        end_rest(entity);
    }
    void stir(Body& body) {
        if (!body.is_terrain) stir(static_cast<Entity&>(body));
    }
    /// Grows with each `stir`.
    [[nodiscard]] std::uint32_t handouts() const { return handouts_; }
    void stir_all() {
        for (const Slot slot : awake()) stir(berths_[slot]);
    }

    /// Stirs those that rest while unseen, or while alone, and may do so no longer.
    [[gnu::always_inline]] void watch(const View& view, TwoDoubles player) {
        if (const FourInts corners = Watch::corners_for(view, player); !watch_.is_at(corners)) [[unlikely]]
            watch_afresh(corners);
    }
    [[nodiscard]] bool is_clear_for(Rest rest, const Entity& entity) const { return watch_.is_clear_for(rest, entity); }

    /// Notes the boxes of the lively as they now are, and visits them.
    template <class Action>
    [[gnu::always_inline]] void update_boxes(Action action) {
        PackedBox* const boxes = awake_.boxes();
        for (const Entity& entity : lively()) {
            const FourInts corners = extent_of(entity);
            action(corners, boxes[entity.box_index] = PackedBox(corners));
        }
    }
    [[nodiscard]] PackedBox noted_box_of(const Entity& entity) const { return awake_.box(entity.box_index); }

    /// Visits those whose boxes overlap an area, as of that call, and far outside the room perhaps some more.
    template <class Action>
    [[gnu::always_inline]] void each_overlapping(const PackedProbe& area, Action action) const {
        awake_.each_meeting(area, [&](std::size_t index) { action(berths_[awake()[index]]); });
    }

    /// Visits those that rest and whose boxes overlap an area, with those boxes, in no order.
    template <class Action>
    void each_resting_in(const Box& area, Action action) const {
        awake_.each_meeting(PackedProbe(area), [&](std::size_t index) {
            const Entity& entity = berths_[awake()[index]];
            if (entity.rest != Rest::None) action(entity, awake_.box(index).corners());
        });
    }

    /// False only if none rests there, of those that are met or have no layer.
    [[nodiscard, gnu::always_inline]] bool may_any_rest_in(const Box& area) const {
        return !Cells::is_low(area) || places_.resting().any_in_low(area);
    }

    /// The cells that may have entities of a layer.
    [[nodiscard]] const Cells& marks(Layer layer) const { return places_.marks(layer); }

protected:
    void clear() {
        berths_.clear();
        places_.clear();
        awake_.clear();
        lively_.clear();
        idlers_.clear();
        any_was_alone_ = false;
        ++rest_changes_;
        lively_kinds_ = vigil_kinds_ = KindSet::empty_and_wide();
    }

    [[gnu::always_inline]] void end_rest(Entity& entity) {
        if (entity.rest != Rest::None) [[unlikely]]
            rouse(entity);
    }

    /// It counts if it is near the view. With all that it wears or trails, none is drawn further off than this.
    void note_change_of_rest(const Entity& entity) {
        const Box shown = grown(pixel_at(entity.x, entity.y), 2 * std::max(entity.width(), entity.height()));
        rest_changes_ += overlap(watch_.around_view(), shown) ? 1 : 0;
    }

    void enter(Entity& entity) {
        entity.box_index = awake_.size();
        awake_.add(entity.slot, extent_of(entity));
        join_the_lively(entity);
    }

    /// If it is lively, it stays so until `drop_from_lively`.
    void leave(Entity& entity) {
        berths_[awake_.remove(entity.box_index)].box_index = entity.box_index;
        if (std::exchange(entity.rest, Rest::None) != Rest::None) note_change_of_rest(entity);
    }
    template <class Test>
    [[gnu::always_inline]] void drop_from_lively(Test is_dropped) {
        lively_.erase_unordered_if([&, entities = lively()](Slot slot) { return is_dropped(entities.at(slot)); });
    }

    /// Whether the passes of the frame would only animate it and count down, given that no rule of its own would act.
    static bool is_at_a_standstill(const Entity& entity) {
        const Pose pose = entity.pose();
        return entity.x.raw() == entity.previous.x.raw() && entity.y.raw() == entity.previous.y.raw() &&
               entity.depth == entity.sorted_depth && entity.drawn.at_x == pose.at_x &&
               entity.drawn.at_y == pose.at_y && entity.drawn.sprite == pose.sprite && !entity.destroyed;
    }
    static bool must_idle(const Entity& entity) {
        return entity.is_animated() || entity.timers.any_runs() || entity.drawn.image != entity.shown_image();
    }

    [[nodiscard]] bool any_rests() const { return lively_.size() != awake_.size(); }

    /// For where something that is kept by place has come, gone or may move.
    void disturb(const Box& box) {
        if (!any_rests()) return;
        const std::size_t first = lively_.size();
        stir_around(box);
        spread_from(first);
    }
    /// For many at once, in some cells that are all inside `extent`.
    void disturb(const Cells& cells, const Box& extent) {
        if (!any_rests()) return;
        const std::size_t first = lively_.size();
        awake_.each_meeting(PackedProbe(grown(extent, cell_size)), [&](std::size_t index) {
            Entity& entity = berths_[awake()[index]];
            if (entity.rest == Rest::WhileUndisturbed &&
                cells.any_in(Cells::nearest_span(grown(box_of(entity), cell_size))))
                make_lively(entity);
        });
        spread_from(first);
    }

    /// Of the lively from there on, a solid that roams may now move, and with it all that it holds up.
    void spread_from(std::size_t first) {
        for (std::size_t index = first; index < lively_.size(); ++index) {
            const Entity& entity = berths_[lively_[index]];
            if (!Places::roams(entity.kind)) continue;
            any_roamed_ = true;
            places_.mark_roamer(entity);
            stir_around(box_of(entity));
        }
    }

    template <class Action>
    void each_roomy_list(Action action) {
        berths_.each_roomy_list(action);
        awake_.each_roomy_list(action);
        idlers_.each_roomy_list(action);
        action(lively_);
    }

    Berths berths_;
    BoxSet awake_;
    ForEachEntity<Slot> lively_;
    KindSet lively_kinds_ = KindSet::empty_and_wide();
    KindSet vigil_kinds_ = KindSet::empty_and_wide();  ///< All that have kept one in this room.
    std::uint32_t handouts_ = 0;
    std::uint32_t rest_changes_ = 0;
    Idlers idlers_;
    Watch watch_;
    bool any_roamed_ = false;  ///< So that their marks may be out of date.
    bool any_was_alone_ = false;
    Places places_;

private:
    void make_lively(Entity& entity) {
        note_change_of_rest(entity);
        join_the_lively(entity);
    }
    void join_the_lively(Entity& entity) {
        entity.rest = Rest::None;
        entity.restless = false;
        lively_.push_back(entity.slot);
        lively_kinds_.add_to_wide(entity.kind);
    }

    [[gnu::noinline]] void rouse(Entity& entity) {
        make_lively(entity);
        spread_from(lively_.size() - 1);
    }

    /// It reaches as far as the box's marks may, and a cell more.
    [[gnu::noinline]] void stir_around(const Box& box) {
        awake_.each_meeting(PackedProbe(grown(box, 5 * cell_size / 2)), [this](std::size_t index) {
            if (Entity& entity = berths_[awake()[index]]; entity.rest == Rest::WhileUndisturbed) make_lively(entity);
        });
    }

    [[gnu::noinline]] void watch_afresh(FourInts corners) {
        const Watch before = watch_;
        watch_.move_to(corners);
        const std::size_t first = lively_.size();
        if (watch_.view().box() != before.view().box()) {
            rest_changes_ += watch_.around_view() != before.around_view() ? 1 : 0;
            awake_.each_entered(before.view().box(), watch_.reach_of_view(), [this](std::size_t index) {
                Entity& entity = berths_[awake()[index]];
                if (entity.rest == Rest::WhileUnseen && !is_clear_for(entity.rest, entity)) make_lively(entity);
            });
        }
        if (any_was_alone_ && watch_.around_player() != before.around_player())
            awake_.each_entered(before.around_player(), watch_.around_player(), [this](std::size_t index) {
                if (Entity& entity = berths_[awake()[index]]; entity.rest == Rest::WhileAlone) make_lively(entity);
            });
        spread_from(first);
    }
};

}  // namespace whipcrack
