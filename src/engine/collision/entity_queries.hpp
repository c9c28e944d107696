// Asking what is where, of families that hold no terrain. Only active things are found, and of several, the
// first in its family's list. Queries go by boxes, unless they say "to the pixel".
#pragma once

#include <cassert>

#include "engine/collision/coverage.hpp"
#include "engine/collision/found.hpp"
#include "engine/store/entities.hpp"

namespace whipcrack {

class EntityQueries {
public:
    EntityQueries(Entities& entities, const Silhouettes& silhouettes)
        : entities_(&entities), silhouettes_(&silhouettes) {}

    [[nodiscard]] Entity* find(Ref ref) const { return entities_->find(ref); }

    [[nodiscard]] Found first(Kind family) const {
        return found(entities_->first(family, [](const Entity&) { return true; }));
    }
    [[nodiscard]] bool exists(Kind family) const { return first(family) != nullptr; }
    template <class Test>
    [[nodiscard]] bool any(Kind family, Test test) const {
        return entities_->first(family, test) != nullptr;
    }

    /// False only if none has its position within `reach` of a height.
    [[nodiscard]] bool any_about_level(Kind family, Real y, int reach) const {
        return any(family,
                   [y = y.raw(), most = reach + 0.5](const Entity& it) { return std::fabs(it.y.raw() - y) < most; });
    }

    [[nodiscard]] int count(Kind family) const {
        int members = 0;
        entities_->first(family, [&](const Entity&) { return ++members == 0; });
        return members;
    }

    [[nodiscard, gnu::always_inline]] Found within(Kind family, const Box& area, const Entity* except = nullptr) const {
        return found(may_exist(family) ? search_within(family, corners_of(area), except) : nullptr);
    }
    [[nodiscard, gnu::always_inline]] Found within(Kind family, Real x1, Real y1, Real x2, Real y2,
                                                   const Entity* except = nullptr) const {
        return found(may_exist(family) ? first_between(family, x1, y1, x2, y2, except) : nullptr);
    }
    [[nodiscard, gnu::always_inline]] Found at(Kind family, Real x, Real y) const {
        return found(may_exist(family) ? first_at(family, x, y) : nullptr);
    }

    /// In the square that reaches so far each way from an entity's position.
    [[nodiscard, gnu::always_inline]] Found near(Kind family, const Body& centre, int reach,
                                                 const Entity* except = nullptr) const {
        return within(family, centre.x - reach, centre.y - reach, centre.x + reach, centre.y + reach, except);
    }

    /// By position, not by box.
    [[nodiscard]] Found nearest(Kind family, Real x, Real y) const {
        Slot best = no_slot;
        double least = 1e10;
        entities_->first(family, [&](const Entity& it) {
            const double square = (((it.x - x) * (it.x - x)) + ((it.y - y) * (it.y - y))).raw();
            best = square < least ? it.slot : best;
            least = std::min(least, square);
            return false;
        });
        return found(best != no_slot ? &entities()[best] : nullptr);
    }

    /// From box to box; a million if there is none.
    [[nodiscard]] Real distance(const Body& from, Kind family) const {
        double least = 1e6;
        for (const Entity& it : entities_->peek_at(family))
            if (&it != &from) least = std::min(least, gap_between(any_box(from), box_of(it)).raw());
        return Real(least);
    }

    /// As `distance < reach`, but quicker for those far off.
    [[nodiscard]] bool is_within(int reach, const Body& from, Kind family) const {
        const double own = from.is_terrain ? cell_size : sprite_tables.reaches[index_of(from.sprite)];
        assert(from.is_terrain || static_cast<const Entity&>(from).scale_x <= 1);
        return entities_->first_about(family, {from.position(), TwoDoubles{} + reach + own},
                                      [&](const Entity& it) { return is_gap_below(reach, from, it); }) != nullptr;
    }

    /// To the pixel.
    [[nodiscard, gnu::always_inline]] Found covering(Kind family, const FineArea& area) const {
        return found(may_exist(family) && may_lie_in(family, area.boxes) ? search_covering(family, area) : nullptr);
    }

    /// To the pixel, on an upright or level line.
    [[nodiscard, gnu::always_inline]] Found crossing(Kind family, const Box& line) const {
        return found(may_exist(family) && may_lie_in(family, line) ? search_crossing(family, line) : nullptr);
    }

    /// What `body` would touch, to the pixel, if it were moved there.
    [[nodiscard]] Found met_at(Kind family, Body& body, Real x, Real y) const {
        const Moved moved(body, x, y);
        const Box box = any_box(body);
        return found(entities_->first_in(
            family, box, [&, probe = Probe(box)](const Entity& it) { return probe.meets(it) && touch(it, body); }));
    }

    /// To the pixel.
    [[nodiscard]] bool touch(const Body& a, const Body& b) const {
        if (&a == &b || !overlap(any_box(a), any_box(b))) return false;
        if (is_block(a)) return covers_any_of(b, any_box(a));
        return is_block(b) ? covers_any_of(a, any_box(b)) : coverage(a).touches(coverage(b));
    }
    [[nodiscard]] bool covers(const Entity& entity, const FineArea& area) const {
        return overlap(box_of(entity), area.boxes) && covers_any_of(entity, area.pixels);
    }
    [[nodiscard]] bool crosses(const Entity& entity, const Box& line) const {
        const Box box = box_of(entity);
        return overlap(box, line) &&
               (fills_its_box(entity) ? share_a_pixel(box, line) : coverage(entity).crosses(line));
    }

    [[gnu::always_inline]] static Box any_box(const Body& body) {
        return body.is_terrain ? cell_of(body) : box_of(static_cast<const Entity&>(body));
    }

protected:
    /// Holds a body somewhere else for the length of a query.
    class Moved {
    public:
        Moved(Body& body, Real x, Real y) : body_(&body), home_{body.x, body.y} {
            body.x = x;
            body.y = y;
        }
        Moved(const Moved&) = delete;
        Moved& operator=(const Moved&) = delete;
        ~Moved() {
            body_->x = home_.x;
            body_->y = home_.y;
        }

    protected:
        Body* body_;
        Point home_;
    };

    [[nodiscard]] Entities& entities() const { return *entities_; }

    [[nodiscard]] Coverage coverage(const Body& body) const {
        assert(!body.is_terrain);
        const auto& entity = static_cast<const Entity&>(body);
        return {entity, entities_->image_of(entity), *silhouettes_};
    }

private:
    [[nodiscard]] Found found(Entity* entity) const { return {entity, *entities_}; }

    [[gnu::noinline]] static bool is_gap_below(int reach, const Body& from, const Entity& it) {
        return Probe(grown(any_box(from), reach)).meets(it) && &it != &from &&
               gap_between(any_box(from), box_of(it)) < reach;
    }

    static bool is_block(const Body& body) {
        return body.is_terrain || fills_its_box(static_cast<const Entity&>(body));
    }

    [[nodiscard]] bool covers_any_of(const Body& body, const Box& area) const {
        return is_block(body) ? share_a_pixel(any_box(body), area) : coverage(body).covers_any_of(area);
    }

    /// Most kinds that rules ask about are not there at all.
    [[nodiscard, gnu::always_inline]] bool may_exist(Kind family) const {
        return entities_->has_awake(list_of_family(family));
    }

    [[nodiscard, gnu::noinline]] Entity* search_within(Kind family, FourInts area, const Entity* except) const {
        const auto is_within = [probe = Probe(area), except](const Entity& it) {
            return probe.meets(it) && &it != except;
        };
        if (Places::layer_of(family) != no_layer) return search_marked(family, area, is_within);
        if (entities_->is_enough_to_ask_the_lively(family, box_with(area)))
            return entities_->first_lively(family, is_within);
        return entities_->first_about(family, Vicinity(area), is_within);
    }
    template <class Test>
    [[nodiscard, gnu::noinline]] Entity* search_marked(Kind family, FourInts area, Test test) const {
        return entities_->first_in(family, box_with(area), test);
    }

    [[nodiscard, gnu::noinline]] Entity* search_covering(Kind family, FineArea area) const {
        return entities_->first_in(family, area.boxes, [&](const Entity& it) { return covers(it, area); });
    }
    [[nodiscard, gnu::noinline]] Entity* search_crossing(Kind family, Box line) const {
        return entities_->first_in(family, line, [&](const Entity& it) { return crosses(it, line); });
    }

    /// By the cells' bits alone.
    [[nodiscard, gnu::always_inline]] bool may_lie_in(Kind family, const Box& area) const {
        const Layer layer = Places::layer_of(family);
        const bool may = layer == no_layer || !Cells::is_low(area) || entities_->marks(layer).any_in_low(area);
        assert(may || search_within(family, corners_of(area), nullptr) == nullptr);
        return may;
    }

    [[nodiscard, gnu::always_inline]] Entity* first_within(Kind family, const Box& area, const Entity* except) const {
        return may_lie_in(family, area) ? search_within(family, corners_of(area), except) : nullptr;
    }
    [[nodiscard, gnu::noinline]] Entity* first_between(Kind family, Real x1, Real y1, Real x2, Real y2,
                                                       const Entity* except) const {
        return first_within(family, area_between(x1, y1, x2, y2), except);
    }
    [[nodiscard, gnu::noinline]] Entity* first_at(Kind family, Real x, Real y) const {
        return first_within(family, pixel_at(x, y), nullptr);
    }

    Entities* entities_;
    const Silhouettes* silhouettes_;
};

}  // namespace whipcrack
