// Adds the questions about solids and liquids, most of which are terrain.
#pragma once

#include "engine/collision/entity_queries.hpp"

namespace whipcrack {

/// What an entity lies in, at a whole pixel.
enum class Bed : std::uint8_t {
    Floor,   ///< Its bottom edge is on terrain, and it touches no other solid.
    Buried,  ///< Terrain fills its bounds and all around them.
    Other,
};

class Queries : public EntityQueries {
public:
    using EntityQueries::EntityQueries;

    [[nodiscard, gnu::always_inline]] bool solid_within(const Box& area, const Entity* except = nullptr) const {
        return any_solid(area, [&] { return search_solids_within(area, except); });
    }
    [[nodiscard]] bool solid_within(Real x1, Real y1, Real x2, Real y2, const Entity* except = nullptr) const {
        return solid_within(area_between(x1, y1, x2, y2), except);
    }
    [[nodiscard]] bool solid_at(Real x, Real y) const { return solid_within(pixel_at(x, y)); }

    [[nodiscard]] bool liquid_crosses(const Box& line) const {
        return entities().terrain().wet().any_in(line) || crossing(family_of(Layer::Liquids), line) != nullptr;
    }

    [[nodiscard]] bool solid_covers(const FineArea& area, const Entity& except) const {
        const Box both{area.pixels.left, area.pixels.top, area.boxes.right, area.boxes.bottom};
        return entities().terrain().solid().any_in(both) ||
               entities().first_in(solids(), area.boxes,
                                   [&](const Entity& it) { return &it != &except && covers(it, area); }) != nullptr;
    }
    [[nodiscard, gnu::always_inline]] bool solid_crosses(const Box& line, const Entity& except) const {
        return any_solid(line, [&] { return search_solids_crossing(line, except); });
    }
    [[nodiscard, gnu::noinline]] Contacts contacts_of(const Entity& entity) const {
        const Surround lines = surround_of(entity);
        const Box& inner = lines.inner;
        const Box& outer = lines.outer;
        const FourInts edges = corners_of(inner);
        const bool is_at_border = any_lane(((edges - 2) | (edges + 2)) >> 10 != 0);
        if (is_at_border || inner.right < inner.left || static_cast<unsigned>(inner.bottom - inner.top) > cell_size)
            [[unlikely]]
            return search_contacts(entity);
        const Box in = box_with(edges >> 4);
        const Box out = box_with(corners_of(outer) >> 4);
        const Cells& blocks = entities().terrain().solid();
        const std::uint64_t beside = blocks.row(in.top) | blocks.row(in.bottom);
        const std::uint64_t across = bits_between(in.left, in.right);
        Contacts found{((beside >> out.left) & 1U) != 0, ((beside >> out.right) & 1U) != 0,
                       (blocks.row(out.top) & across) != 0, (blocks.row(out.bottom) & across) != 0};
        const Cells& marks = entities().marks(Layer::Solids);
        const std::uint64_t marked =
            marks.row(out.top) | marks.row(in.top) | marks.row(in.bottom) | marks.row(out.bottom);
        if ((marked & bits_between(out.left, out.right)) != 0) [[unlikely]]
            add_contacts_with_entities(entity, found);
        assert(found == search_contacts(entity));
        return found;
    }
    /// How many pixels an upright or level line can sweep over, `step` after `step` and itself the first, before it
    /// meets terrain. It is 0 wherever the cells' bits do not settle that no other solid, or nothing of `also`, is
    /// near.
    [[nodiscard, gnu::always_inline]] int clear_run(const Box& line, int step_x, int step_y, int most,
                                                    Layer also = Layer::Solids) const {
        const auto shifted = [&](int by) {
            return Box{line.left + (by * step_x), line.top + (by * step_y), line.right + (by * step_x),
                       line.bottom + (by * step_y)};
        };
        const Box swept = around_both(line, shifted(most - 1));
        if (most > cell_size || !Cells::is_low(line) || !Cells::is_low(swept) ||
            entities().marks(Layer::Solids).any_in_low(swept) || entities().marks(also).any_in_low(swept))
            return 0;
        const Cells& blocks = entities().terrain().solid();
        if (!blocks.any_in_low(swept)) return most;
        if (blocks.any_in_low(line)) return 0;
        const int within_cell = (step_x != 0 ? line.left : line.top) % cell_size;
        return step_x + step_y > 0 ? cell_size - within_cell : within_cell + 1;
    }

    /// It goes by the cells' bits alone, and says `Other` wherever they do not settle it.
    [[nodiscard, gnu::always_inline]] Bed bed_of(const Entity& entity) const {
        const int x = rounded(entity.x);
        const int y = rounded(entity.y);
        const Bounds& edge = entity.bounds;
        const bool fits_a_cell =
            static_cast<unsigned>((edge.right - edge.left - 1) | (edge.bottom - edge.top - 1)) < cell_size;
        const Box outer{x + edge.left - 1, y + edge.top - 1, x + edge.right, y + edge.bottom};
        if (!fits_a_cell || !are_whole(entity.position()) || !Cells::is_plain(outer)) return Bed::Other;
        const Cells& blocks = entities().terrain().solid();
        const auto [top, bottom, columns] = Cells::plain_span(outer);
        const int middle = (outer.bottom - 1) >> 4;
        if (((blocks.row(top) | blocks.row(middle)) & columns) != 0)
            return blocks.all_in({top, bottom, columns}) ? Bed::Buried : Bed::Other;
        const Cells& marks = entities().marks(Layer::Solids);
        const bool on_floor = blocks.any_in_low({outer.left + 1, outer.bottom, outer.right - 1, outer.bottom}) &&
                              ((marks.row(top) | marks.row(middle) | marks.row(bottom)) & columns) == 0;
        assert(!on_floor || search_contacts(entity) == Contacts{.bottom = true});
        return on_floor ? Bed::Floor : Bed::Other;
    }
    [[nodiscard]] Body* first_solid_crossing(const Box& line, const Entity& except) const {
        if (!any_solid(line, [] { return true; })) return nullptr;
        return stirred(earliest(solids(), solid_entity_crossing(line, except), line, [](const Body&) { return true; }));
    }

    /// What `body` would touch, to the pixel, if it were moved there.
    [[nodiscard]] Body* body_met_at(Kind family, Body& body, Real x, Real y) const {
        Entity* const entity = met_at(family, body, x, y);
        const Moved moved(body, x, y);
        return earliest(family, entity, any_box(body), [&](const Body& block) { return touch(block, body); });
    }
    [[nodiscard]] Body* solid_met_at(Body& body, Real x, Real y) const { return body_met_at(solids(), body, x, y); }

    /// Quicker than that, where it does not matter which.
    [[nodiscard]] bool meets_solid_at(Entity& entity, Real x, Real y) const {
        const Moved moved(entity, x, y);
        if (fills_its_box(entity) && entities().terrain().solid().any_in(box_of(entity))) return true;
        return met_at(solids(), entity, x, y) != nullptr ||
               earliest(solids(), nullptr, box_of(entity), [&](const Body& it) { return touch(it, entity); }) !=
                   nullptr;
    }

    /// Whether one of some family of solids or liquids is at a point.
    [[nodiscard, gnu::always_inline]] bool block_at(Kind family, Real x, Real y) const {
        return terrain_at(family, x, y) || at(family, x, y) != nullptr;
    }

    /// Visits a family of solids or liquids in order, as a Walk would.
    template <class Action>
    void each_body(Kind family, Action action) const {
        Entities::Bodies bodies;
        std::uint32_t changes = 0;
        const auto gather = [&] {
            bodies.clear();
            entities().gather(list_of_family(family), members_of(family), nullptr, bodies);
            changes = entities().changes();
        };
        gather();
        entities().note_new_scenery();
        for (std::size_t place = 0, length = bodies.size(); place < length; ++place) {
            if (changes != entities().changes()) gather();
            while (place < bodies.size() && !bodies[place]->active())
                if (++place == length) gather();  // Newcomers are at the end.
            if (place < bodies.size()) action(*stirred(bodies[place]));
        }
    }

private:
    static Kind solids() { return family_of(Layer::Solids); }

    Body* stirred(Body* body) const {
        if (body != nullptr) entities().stir(*body);
        return body;
    }

    [[nodiscard]] bool terrain_at(Kind family, Real x, Real y) const {
        const Box pixel = pixel_at(x, y);
        const Terrain& terrain = entities().terrain();
        return Cells::is_low(pixel) && terrain.filled_like(family).any_in_low(pixel) &&
               terrain.has_at(family, pixel.left >> 4, pixel.top >> 4);
    }

    /// Most places are settled by their cells' bits, with no need to `search`.
    template <class Search>
    [[gnu::always_inline]] bool any_solid(const Box& area, Search search) const {
        if (!Cells::is_low(area)) [[unlikely]]
            return search();
        if (entities().terrain().solid().any_in_low(area)) return true;
        if (entities().marks(Layer::Solids).any_in_low(area)) [[unlikely]]
            return search();
        assert(!search_solids_within(area, nullptr));
        return false;
    }

    [[nodiscard, gnu::noinline]] Contacts search_contacts(const Entity& entity) const {
        const Surround lines = surround_of(entity);
        return {solid_crosses(lines.left(), entity), solid_crosses(lines.right(), entity),
                solid_crosses(lines.above(), entity), solid_crosses(lines.below(), entity)};
    }
    [[gnu::noinline]] void add_contacts_with_entities(const Entity& entity, Contacts& found) const {
        const Surround lines = surround_of(entity);
        entities().first_in(solids(), lines.outer, [&, probe = Probe(lines.outer)](const Entity& it) {
            if (!probe.meets(it) || &it == &entity) return false;
            const auto add = [&](auto is_on) {
                found = {found.left || is_on(lines.left()), found.right || is_on(lines.right()),
                         found.top || is_on(lines.above()), found.bottom || is_on(lines.below())};
            };
            if (fills_its_box(it))
                add([box = Probe(corners_of(it))](const Box& line) { return box.meets(corners_of(line)); });
            else add([pixels = coverage(it)](const Box& line) { return pixels.crosses(line); });
            return false;
        });
    }
    [[nodiscard, gnu::noinline]] bool search_solids_within(Box area, const Entity* except) const {
        return entities().terrain().solid().any_in(area) ||
               entities().first_in(solids(), area, [probe = Probe(area), except](const Entity& it) {
                   return probe.meets(it) && &it != except;
               }) != nullptr;
    }
    [[nodiscard, gnu::noinline]] bool search_solids_crossing(Box line, const Entity& except) const {
        return entities().terrain().solid().any_in(line) || solid_entity_crossing(line, except) != nullptr;
    }

    [[nodiscard]] Entity* solid_entity_crossing(const Box& line, const Entity& except) const {
        return entities().first_in(solids(), line, [&, probe = Probe(line)](const Entity& it) {
            return probe.meets(it) && &it != &except && crosses(it, line);
        });
    }

    template <class Test>
    Body* earliest(Kind family, Body* found, const Box& area, Test test) const {
        entities().terrain().each_in(family, area, [&](Body& block) {
            if (test(block) && (found == nullptr || block.rank < listed_rank_of(*found))) found = &block;
        });
        return found;
    }
};

}  // namespace whipcrack
