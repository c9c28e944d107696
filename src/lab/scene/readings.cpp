#include "lab/scene/readings.hpp"

#include <fmt/format.h>

#include "catalog/ids.hpp"
#include "game/world/key_names.hpp"
#include "lab/scene/census.hpp"
#include "lab/scene/fields.hpp"

namespace whipcrack {
namespace {

using Finder = std::function<const Entity*(const World&)>;

template <class Enum>
Enum known(std::optional<Enum> found, std::string_view what, std::string_view name) {
    if (!found) throw BadExpression(fmt::format("there is no {} called {}", what, quoted_for_message(name)));
    return *found;
}

Kind take_kind(Tokens& tokens) {
    const std::string_view name = tokens.take();
    return known(from_id<Kind>(name), "kind", name);
}

const Entity* find_player(const World& world) {
    const auto found = entities_of(world, Kind::Hero);
    return found.empty() ? nullptr : found.front();
}

const Entity* find_held(const World& world) {
    for (const Entity* entity : entities_of(world, Kind::DrawnSprite))
        if (entity->ref() == world.player.grip.thing) return entity;
    return nullptr;
}

const Entity* find_nearest(const World& world, Kind family) {
    const Entity* hero = find_player(world);
    const auto all = entities_of(world, family);
    if (hero == nullptr || all.empty()) return nullptr;
    return std::ranges::min(all, {}, [&](const Entity* it) { return length(it->x - hero->x, it->y - hero->y).raw(); });
}

Reading field_of(std::string_view field, Finder finder) {
    const EntityField read = entity_field(field);
    if (read == nullptr)
        throw BadExpression(fmt::format("there is no field called {}; 'whipcrack scene --fields' lists them",
                                        quoted_for_message(field)));
    const auto term = [read, find = std::move(finder)](const Sight& sight) {
        const Entity* entity = find(*sight.world);
        return entity != nullptr ? read(sight, *entity) : Value();
    };
    return {term, nature_of({}, field)};
}

std::string_view take_field(Tokens& tokens) {
    tokens.expect(".");
    return tokens.take();
}

/// Reads `x, y`, and gives what `look` finds there.
template <class Look>
Term at_place(Tokens& tokens, const std::function<Term()>& argument, Look look) {
    const Term across = argument();
    tokens.expect(",");
    const Term down = argument();
    return [=](const Sight& sight) -> Value {
        const Value x = across(sight);
        const Value y = down(sight);
        const auto is_place = [](const Value& it) {
            return std::holds_alternative<double>(it) && std::fabs(std::get<double>(it)) < 1e6;
        };
        if (!is_place(x) || !is_place(y)) return {};
        return look(*sight.world,
                    Point{Real(std::get<double>(x)) + sight.origin.x, Real(std::get<double>(y)) + sight.origin.y});
    };
}

Term place_test(Kind family, Tokens& tokens, const std::function<Term()>& argument) {
    return at_place(tokens, argument,
                    [=](const World& world, Point point) { return any_at(world, family, point) ? 1.0 : 0.0; });
}

Term sound_test(std::string_view name) {
    return [sound = known(from_id<Sound>(name), "sound", name)](const Sight& sight) -> Value {
        return std::ranges::any_of(
                   sight.world->sounds,
                   [&](const SoundEvent& event) { return event.sound == sound && event.action != SoundAction::Stop; })
                   ? 1.0
                   : 0.0;
    };
}

Term scenery_depth(Tokens& tokens, const std::function<Term()>& argument) {
    const std::string_view name = tokens.take();
    const Background look =
        known(magic_enum::enum_cast<Background>(name, magic_enum::case_insensitive), "background", name);
    const auto find = [look](const World& world, std::optional<Point> point) -> Value {
        for (const Decal& it : world.decals) {
            const Box box = it.box();
            if (it.background == look && (!point || overlap(box, pixel_at(point->x, point->y))))
                return static_cast<double>(it.depth);
        }
        return {};
    };
    if (tokens.accept(",")) return at_place(tokens, argument, find);
    return [find](const Sight& sight) { return find(*sight.world, std::nullopt); };
}

Term name_of_key(std::string_view action) {
    const auto place = action_named(action);
    if (!place) throw BadExpression(no_such_action("action", action));
    return [place = *place](const Sight& sight) -> Value {
        return std::string(key_name(sight.world->keys[place]).view());
    };
}

/// Up to its closing bracket.
Term parse_call(std::string_view name, Tokens& tokens, const std::function<Term()>& argument) {
    if (name == "count" || name == "awake")
        return [family = take_kind(tokens), awake = name == "awake"](const Sight& sight) -> Value {
            return static_cast<double>(count_of(*sight.world, family, awake));
        };
    if (name == "solid") return place_test(Kind::Solid, tokens, argument);
    if (name == "at") {
        const Kind family = take_kind(tokens);
        tokens.expect(",");
        return place_test(family, tokens, argument);
    }
    if (name == "sound") return sound_test(tokens.take());
    if (name == "depth") return scenery_depth(tokens, argument);
    if (name == "key") return name_of_key(tokens.take());
    if (name != "kills" && name != "deaths")
        throw BadExpression("there is no function called " + quoted_for_message(name));
    const std::string_view cause = tokens.take();
    return [cause = known(cause_named(cause), "cause", cause),
            counts = name == "kills" ? &Statistics::kills : &Statistics::deaths](const Sight& sight) -> Value {
        return static_cast<double>((sight.world->statistics.*counts)[cause]);
    };
}

Kind with_fields(Kind kind) {
    if (has_flag(kind, kind_flag::terrain))
        throw BadExpression(
            fmt::format("{0} is terrain, which has no fields: use count({0}) or at({0}, x, y)", id_of(kind)));
    return kind;
}

Reading parse_pick(bool nearest, Tokens& tokens) {
    const Kind family = with_fields(take_kind(tokens));
    tokens.expect(")");
    return field_of(take_field(tokens), [=](const World& world) {
        if (nearest) return find_nearest(world, family);
        const auto all = entities_of(world, family);
        return all.empty() ? nullptr : all.back();
    });
}

}  // namespace

Reading parse_reading(std::string_view name, Tokens& tokens, const std::function<Term()>& argument) {
    if (tokens.accept("(")) {
        if (name == "nearest" || name == "newest") return parse_pick(name == "nearest", tokens);
        Term call = parse_call(name, tokens, argument);
        tokens.expect(")");
        return {std::move(call), {.is_text = name == "key"}};
    }
    if (name == "held") return field_of(take_field(tokens), find_held);
    if (name == "player" || name == "level" || name == "game" || name == "stats") {
        const std::string_view field = take_field(tokens);
        if (Term term = world_field(name, field)) return {std::move(term), nature_of(name, field)};
        if (name == "player") return field_of(field, find_player);
        throw BadExpression(fmt::format("{} has no field called {}; 'whipcrack scene --fields' lists them", name,
                                        quoted_for_message(field)));
    }
    const Kind family = with_fields(known(from_id<Kind>(name), "kind", name));
    int number = 1;
    if (tokens.accept("[")) {
        number = tokens.whole_number();
        if (number < 1) throw BadExpression("things are numbered from 1");
        tokens.expect("]");
    }
    return field_of(take_field(tokens), [family, index = static_cast<std::size_t>(number - 1)](const World& world) {
        const auto all = entities_of(world, family);
        return index < all.size() ? all[index] : nullptr;
    });
}

}  // namespace whipcrack
