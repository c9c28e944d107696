#include "game/core/dispatch.hpp"

#include <memory>

namespace whipcrack {

const Behaviour behaviour::inherited{};

namespace {

constexpr std::array<const Behaviour*, kind_count> own_behaviours{
#define KIND(id, name, parent, sprite, depth, flags, what) &behaviour::what,
#include "catalog/kinds.def"
#undef KIND
};

constexpr const MonsterBehaviour* if_of_a_monster(const MonsterBehaviour* behaviour) { return behaviour; }
constexpr const MonsterBehaviour* if_of_a_monster(const Behaviour* /*behaviour*/) { return nullptr; }

constexpr std::array<const MonsterBehaviour*, kind_count> monster_behaviours{
#define KIND(id, name, parent, sprite, depth, flags, what) if_of_a_monster(&behaviour::what),
#include "catalog/kinds.def"
#undef KIND
};

void inherit(Behaviour& child, const Behaviour& parent) {
    if (child.state.make == nullptr) child.state = parent.state;
    if (child.step == nullptr && child.animation_end == nullptr) child.rest = parent.rest;
    if (child.clicked == nullptr) child.clicked = parent.clicked;
    if (child.key_pressed == nullptr) {
        child.key_pressed = parent.key_pressed;
        child.keys = parent.keys;
    }
    for (const auto stage : {&Behaviour::create, &Behaviour::destroy, &Behaviour::begin_step, &Behaviour::step,
                             &Behaviour::vigil, &Behaviour::outside_room, &Behaviour::end_step, &Behaviour::on_draw,
                             &Behaviour::animation_end, &Behaviour::room_end})
        if (child.*stage == nullptr) child.*stage = parent.*stage;
}

void add_timers(Dispatch& table, Kind kind, const Behaviour& from) {
    for (const TimerRule& timer : from.timers) {
        const auto number = static_cast<std::size_t>(timer.timer);
        Rule& rule = table.timer_rules[index_of(kind)][number];
        if (timer.rule == nullptr || rule != nullptr) continue;
        rule = timer.rule;
        table.timer_holders[number].add(kind);
        table.ruled_timers[index_of(kind)][timer.timer] = 0;
    }
}

void add_partners(Dispatch& table, Kind kind, const Behaviour& from) {
    for (const Meeting& meeting : from.meetings) {
        if (meeting.family == Kind::None) break;
        auto& meetings = table.meetings[index_of(kind)];
        const auto is_wider = [&](const Meeting& other) {
            return other.family != meeting.family && is_a(meeting.family, other.family);
        };
        meetings.insert(std::ranges::find_if(meetings, is_wider), meeting);
        members_of(meeting.family).each([&](Kind partner) {
            table.meeters.add(std::min(kind, partner));
            table.partners[index_of(std::min(kind, partner))].add(std::max(kind, partner));
        });
    }
}

void choose_lookouts(Dispatch& table) {
    const auto each_pair = [&](auto action) {
        table.meeters.each(
            [&](Kind one) { table.partners[index_of(one)].each([&](Kind other) { action(one, other); }); });
    };
    std::array<int, kind_count> partner_counts{};
    each_pair([&](Kind one, Kind other) {
        for (const Kind kind : {one, other})
            if (!has_flag(kind, kind_flag::terrain) && Places::layer_of(kind) != Layer::Liquids)
                ++partner_counts[index_of(kind)];
    });
    // There is only ever one.
    members_of(Kind::Character).each([&](Kind kind) { partner_counts[index_of(kind)] = kind_count; });
    each_pair([&](Kind one, Kind other) {
        if (partner_counts[index_of(one)] < partner_counts[index_of(other)]) std::swap(one, other);
        table.lookouts.add(one);
        Outlook& outlook = table.outlooks[index_of(one)];
        outlook.partners.add(other);
        outlook.has_terrain |= has_flag(other, kind_flag::terrain);
        outlook.has_only_layers &= Places::layer_of(other) <= Layer::Liquids;
        outlook.meets_any = table.outlooks[index_of(other)].meets_any = true;
        if (table.restful[index_of(other)]) outlook.restful_partners.add(other);
        if (table.restful[index_of(one)]) table.outlooks[index_of(other)].restful_partners.add(one);
    });
}

bool is_restful(Kind kind, const Behaviour& rules) {
    if (rules.end_step != nullptr || rules.clicked != nullptr || has_flag(kind, kind_flag::gliding)) return false;
    if (rules.begin_step != nullptr || rules.key_pressed != nullptr)
        return rules.rest != nullptr && rules.vigil != nullptr;
    // Solids that roam are moved by the game's own step.
    return rules.rest != nullptr || (rules.step == nullptr && rules.on_draw == nullptr &&
                                     rules.animation_end == nullptr && !has_flag(kind, kind_flag::roaming));
}

std::unique_ptr<Dispatch> build_rules() {
    auto table = std::make_unique<Dispatch>();
    for (std::size_t index = 0; index < kind_count; ++index) {
        const auto kind = static_cast<Kind>(index);
        Behaviour& whole = table->of[index];
        for (Kind family = kind; family != Kind::None; family = info(family).parent) {
            const Behaviour& part = *own_behaviours[index_of(family)];
            inherit(whole, part);
            add_timers(*table, kind, part);
            add_partners(*table, kind, part);
        }
        if (whole.state.make == nullptr)
            whole.state = has_flag(kind, kind_flag::trace) ? state_type<Trace>() : state_type<Entity>();
        whole.state.make(table->newborns[index]);
        table->newborns[index].entity().become(kind);
        if (whole.begin_step != nullptr) table->begin_steppers.push_back(kind);
        if (whole.key_pressed != nullptr) table->key_listeners.push_back(kind);
        if (whole.clicked != nullptr) table->clickables.add(kind);
        if (whole.step != nullptr) table->steppers.add(kind);
        if (has_flag(kind, kind_flag::gliding)) table->gliders.add(kind);
        if (whole.outside_room != nullptr) table->room_leavers.add(kind);
        if (whole.end_step != nullptr) table->end_steppers.push_back(kind);
        table->restful[index] = is_restful(kind, whole);
        table->has_animation_end[index] = whole.animation_end != nullptr;
        table->has_on_draw[index] = whole.on_draw != nullptr;
    }
    choose_lookouts(*table);
    return table;
}

Body body_of(Kind kind, Real x, Real y) { return {.kind = kind, .sprite = info(kind).sprite, .x = x, .y = y}; }

}  // namespace

const Dispatch& dispatch() {
    static const std::unique_ptr<const Dispatch> table = build_rules();
    return *table;
}

const MonsterBehaviour* find_monster_behaviour(Kind kind) { return monster_behaviours[index_of(kind)]; }

const Species* find_species(Kind kind) {
    const MonsterBehaviour* const monster = find_monster_behaviour(kind);
    return monster != nullptr ? &monster->species : nullptr;
}

const Behaviour& own_behaviour(Kind kind) { return *own_behaviours[index_of(kind)]; }

Entity& add_entity(World& world, Kind kind, Real x, Real y) {
    const Berth& newborn = dispatch().newborns[index_of(kind)];
    if (Entity* const added = world.entities.add(newborn, {x, y})) return *added;
    Entity& spare = (world.spare = newborn).entity();
    spare.move_to(x, y);
    spare.destroyed = true;
    return spare;
}

Body& add_body(World& world, Kind kind, Real x, Real y) {
    const bool is_terrain = has_flag(kind, kind_flag::terrain);
    Body* const block = is_terrain ? world.entities.add_terrain(body_of(kind, x, y)) : nullptr;
    return block != nullptr ? *block : add_entity(world, kind, x, y);
}

void run_create(Play& play, Body& body) {
    const Rule create = play.table.of[index_of(body.kind)].create;
    if (create != nullptr && !play.leaving()) create(play, body);
}

void run_destroy(Play& play, Body& body) {
    const Rule destroy = play.table.of[index_of(body.kind)].destroy;
    if (destroy != nullptr && !play.leaving() && &body != &play.world.spare.entity()) destroy(play, body);
}

}  // namespace whipcrack
