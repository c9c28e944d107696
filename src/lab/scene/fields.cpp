#include "lab/scene/fields.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <span>

#include "catalog/ids.hpp"
#include "formats/text/text.hpp"
#include "game/core/dispatch.hpp"
#include "game/game.hpp"
#include "game/monsters/monster.hpp"
#include "game/screens/records.hpp"
#include "game/world/census.hpp"
#include "game/world/key_names.hpp"

namespace whipcrack {

namespace {

template <class Type>
Value value_of(const Type& it) {
    if constexpr (std::is_enum_v<Type>) return std::string(id_of(it));
    else if constexpr (std::is_same_v<Type, Real>) return it.raw();
    else if constexpr (std::is_arithmetic_v<Type>) return static_cast<double>(it);
    else return std::string(it);
}

std::optional<std::string_view> spelling_among(std::span<const std::string_view> words, std::string_view word) {
    const auto found = std::ranges::find(words, lower_case(word), lower_case);
    return found != words.end() ? std::optional(*found) : std::nullopt;
}

template <class Type>
Nature nature_of_type() {
    if constexpr (std::is_same_v<Type, Kind> || std::is_same_v<Type, Sprite>)
        return {true, [](std::string_view word) {
                    const std::optional<Type> found = from_id<Type>(word);
                    return found ? std::optional(id_of(*found)) : spelling_among(std::array{id_of(Type::None)}, word);
                }};
    else if constexpr (std::is_enum_v<Type>)
        return {true, [](std::string_view word) { return spelling_among(magic_enum::enum_names<Type>(), word); }};
    else return {.is_text = !std::is_arithmetic_v<Type> && !std::is_same_v<Type, Real>};
}

template <class Read>
struct Field {
    std::string_view name;
    Read read;
    Nature (*nature)() = nullptr;
};

template <class Read>
constexpr Field<Value (*)(const Sight&, const Entity&)> of_entity(std::string_view name, Read /*read*/) {
    return {name, [](const Sight& sight, const Entity& it) { return value_of(Read{}(sight, it)); },
            nature_of_type<std::invoke_result_t<Read, const Sight&, const Entity&>>};
}

template <class Read>
constexpr Field<WorldField> of_world(std::string_view name, Read /*read*/) {
    return {name, [](const World& world) { return value_of(Read{}(world)); },
            nature_of_type<std::invoke_result_t<Read, const World&>>};
}

// NOLINTBEGIN(bugprone-macro-parentheses, cppcoreguidelines-macro-usage)
#define OF_ENTITY(name, what) \
    of_entity(name, []([[maybe_unused]] const Sight& sight, const Entity& it) { return what; })
#define OF_WORLD(name, what) of_world(name, [](const World& world) { return what; })
// NOLINTEND(bugprone-macro-parentheses, cppcoreguidelines-macro-usage)

// clang-format off
constexpr auto common_fields = std::to_array<Field<Value (*)(const Sight&, const Entity&)>>({
    OF_ENTITY("x", it.x - sight.origin.x),
    OF_ENTITY("y", it.y - sight.origin.y),
    OF_ENTITY("vx", it.vx),
    OF_ENTITY("vy", it.vy),
    OF_ENTITY("left", it.x + it.bounds.left - sight.origin.x),
    OF_ENTITY("top", it.y + it.bounds.top - sight.origin.y),
    OF_ENTITY("right", it.x + it.bounds.right - sight.origin.x),
    OF_ENTITY("bottom", it.y + it.bounds.bottom - sight.origin.y),
    OF_ENTITY("kind", it.kind),
    OF_ENTITY("sprite", it.sprite),
    OF_ENTITY("image", it.image),
    OF_ENTITY("image_speed", it.image_speed),
    OF_ENTITY("angle", it.angle),
    OF_ENTITY("depth", it.depth),
    OF_ENTITY("asleep", it.asleep),
    OF_ENTITY("visible", it.visible),
    OF_ENTITY("invincible", it.invincible),
    OF_ENTITY("timer0", it.frames_left(Timer{0})),
    OF_ENTITY("timer1", it.frames_left(Timer{1})),
    OF_ENTITY("timer2", it.frames_left(Timer{2})),
    OF_ENTITY("timer3", it.frames_left(Timer{3})),
    OF_ENTITY("timer4", it.frames_left(Timer{4})),
    OF_ENTITY("timer5", it.frames_left(Timer{5})),
    OF_ENTITY("timer6", it.frames_left(Timer{6})),
    OF_ENTITY("timer7", it.frames_left(Timer{7})),
});

/// A scene may ask any entity for these, as in `held.cost`. One whose state lacks the field gives this.
constexpr auto blanks = std::to_array<Fields::Field>({
    {"hp", 0.0}, {"status", "Idle"}, {"facing", "Left"}, {"gravity", 0.0}, {"counter", 0.0}, {"held", 0.0},
    {"heavy", 0.0}, {"armed", 0.0}, {"sticky", 0.0}, {"stuck", 0.0}, {"cost", 0.0}, {"for_sale", 0.0},
    {"is_prize", 0.0}, {"swimming", 0.0}, {"burning", 0.0}, {"immune", 0.0},
});

constexpr auto player_fields = std::to_array<Field<WorldField>>({
    OF_WORLD("life", world.run.life),
    OF_WORLD("bombs", world.run.bombs),
    OF_WORLD("ropes", world.run.ropes),
    OF_WORLD("arrows", world.run.arrows),
    OF_WORLD("money", world.run.money),
    OF_WORLD("wealth", world.run.money + world.run.uncounted_money),
    OF_WORLD("character", world.character),
    OF_WORLD("stance", world.player.stance),
    OF_WORLD("facing", world.player.facing),
    OF_WORLD("fall_steps", world.player.frames_falling),
    OF_WORLD("holding", world.player.grip.every_rock ? Kind::Rock : kind_held(world)),
    OF_WORLD("on_ground", world.player.on_ground()),
    OF_WORLD("in_control", world.player.in_control),
    OF_WORLD("dead", world.player.dead),
    OF_WORLD("stunned", world.player.stunned),
    OF_WORLD("swimming", world.player.swimming),
    OF_WORLD("swinging", world.player.swinging),
    OF_WORLD("invincible", world.player.frames_invincible),
    OF_WORLD("burning", world.player.frames_burning),
    OF_WORLD("distance_to_light", world.player.distance_to_light),
    OF_WORLD("fuel", world.player.jetpack_fuel),
    OF_WORLD("bow_strength", world.player.bow_strength),
    OF_WORLD("nocked", world.player.nocked),
    OF_WORLD("bet", world.player.bet),
    OF_WORLD("blood", world.run.blood_in_kapala),
    OF_WORLD("favor", world.run.favour),
    OF_WORLD("gifts", world.run.gifts_from_kali),
    OF_WORLD("punishments", world.run.punishments),
    OF_WORLD("thief_level", world.run.thief_level),
    OF_WORLD("murderer", world.run.murderer),
    OF_WORLD("udjat_eye", world.run.has(Gear::UdjatEye)),
    OF_WORLD("ankh", world.run.has(Gear::Ankh)),
    OF_WORLD("hedjet", world.run.has(Gear::Hedjet)),
    OF_WORLD("kapala", world.run.has(Gear::Kapala)),
    OF_WORLD("paste", world.run.has(Gear::Paste)),
    OF_WORLD("spectacles", world.run.has(Gear::Spectacles)),
    OF_WORLD("compass", world.run.has(Gear::Compass)),
    OF_WORLD("parachute", world.run.has(Gear::Parachute)),
    OF_WORLD("spring_shoes", world.run.has(Gear::SpringShoes)),
    OF_WORLD("spike_shoes", world.run.has(Gear::SpikeShoes)),
    OF_WORLD("jordans", world.run.has(Gear::Jordans)),
    OF_WORLD("cape", world.run.has(Gear::Cape)),
    OF_WORLD("jetpack", world.run.has(Gear::Jetpack)),
    OF_WORLD("gloves", world.run.has(Gear::Gloves)),
    OF_WORLD("mitt", world.run.has(Gear::Mitt)),
});

constexpr auto level_fields = std::to_array<Field<WorldField>>({
    OF_WORLD("number", world.run.level),
    OF_WORLD("area", world.run.area),
    OF_WORLD("width", world.room_width),
    OF_WORLD("height", world.room_height),
    OF_WORLD("dark", world.level.dark),
    OF_WORLD("darkness", world.level.darkness),
    OF_WORLD("snake_pit", world.level.snake_pit),
    OF_WORLD("cemetery", world.level.cemetery),
    OF_WORLD("lake", world.level.lake),
    OF_WORLD("black_market", world.level.black_market),
    OF_WORLD("yeti_lair", world.level.yeti_lair),
    OF_WORLD("alien_ship", world.level.alien_ship),
    OF_WORLD("sacrificial_pit", world.level.sacrificial_pit),
    OF_WORLD("city_of_gold", world.run.city_of_gold),
    OF_WORLD("ghost_foretold", world.level.ghost_foretold),
    OF_WORLD("udjat_eye_shut", world.level.udjat_eye_shut),
    OF_WORLD("shaking", world.level.frames_shaking),
    OF_WORLD("ticks", world.run.level_ticks),
    OF_WORLD("start_column", world.level.plan.start.column),
    OF_WORLD("end_column", world.level.plan.end.column),
});

constexpr auto game_fields = std::to_array<Field<WorldField>>({
    OF_WORLD("room", room_names[static_cast<std::size_t>(world.room)]),
    OF_WORLD("view_x", world.view.x),
    OF_WORLD("view_y", world.view.y),
    OF_WORLD("ticks", world.run.ticks),
    OF_WORLD("milliseconds", milliseconds_in(world.frames_played)),
    OF_WORLD("kills", world.run.kills),
    OF_WORLD("damsels_saved", world.run.damsels_saved),
    OF_WORLD("spared_darkness", world.run.spared_darkness),
    OF_WORLD("made_black_market", world.run.made_black_market),
    OF_WORLD("message", std::string(with_controls_named(world.screens.message.first.view(), key_names(world.keys)).view())),
    OF_WORLD("message2", std::string(with_controls_named(world.screens.message.second.view(), key_names(world.keys)).view())),
    OF_WORLD("message_frames", world.screens.message.frames),
    OF_WORLD("paused", world.screens.paused),
    OF_WORLD("music_on", world.screens.music_on),
    OF_WORLD("odd_tunnel", world.career.odd_tunnel),
    OF_WORLD("even_tunnel", world.career.even_tunnel),
    OF_WORLD("tunnel_gift", world.screens.appeal.gift),
    OF_WORLD("challenge_score", world.screens.challenge.score),
    OF_WORLD("challenge_seconds", world.screens.challenge.seconds_left),
    OF_WORLD("record_money", record_of(world, Record::Money)),
    OF_WORLD("record_plays", record_of(world, Record::Plays)),
    OF_WORLD("record_deaths", record_of(world, Record::Deaths)),
    OF_WORLD("record_sun", best_at(world, Challenge::Sun)),
    OF_WORLD("record_moon", best_at(world, Challenge::Moon)),
    OF_WORLD("record_stars", best_at(world, Challenge::Stars)),
});

constexpr auto stats_fields = std::to_array<Field<WorldField>>({
    OF_WORLD("crates_opened", world.statistics.crates_opened),
    OF_WORLD("chests_opened", world.statistics.chests_opened),
    OF_WORLD("idols_grabbed", world.statistics.idols_grabbed),
    OF_WORLD("idols_sold", world.statistics.idols_sold),
    OF_WORLD("kisses_bought", world.statistics.kisses_bought),
    OF_WORLD("damsels_bought", world.statistics.damsels_bought),
    OF_WORLD("damsels_killed", world.statistics.damsels_killed),
    OF_WORLD("items_bought", world.statistics.items_bought),
    OF_WORLD("items_stolen", world.statistics.items_stolen),
    OF_WORLD("dice_games_played", world.statistics.dice_games_played),
    OF_WORLD("dice_games_won", world.statistics.dice_games_won),
    OF_WORLD("dice_games_lost", world.statistics.dice_games_lost),
});
// clang-format on

using Group = Field<std::span<const Field<WorldField>>>;
constexpr auto groups = std::to_array<Group>(
    {{"player", player_fields}, {"level", level_fields}, {"game", game_fields}, {"stats", stats_fields}});

template <class Table>
auto find(const Table& fields, std::string_view name) {
    const auto found = std::ranges::find_if(fields, [&](const auto& field) { return field.name == name; });
    return found == fields.end() ? decltype(found->read){} : found->read;
}

/// Of all kinds' states.
const std::vector<std::string_view>& state_field_names() {
    static const auto names = [] {
        std::vector<std::string_view> found;
        for (const Berth& newborn : dispatch().newborns)
            for (const Fields::Field& field : fields_of(newborn.entity()))
                if (std::ranges::count(found, field.name) == 0) found.push_back(field.name);
        return found;
    }();
    return names;
}

Value state_field(const Entity& entity, std::string_view name) {
    const Fields fields = fields_of(entity);
    const Fields::Value* value = fields.find(name);
    if (const auto blank = std::ranges::find(blanks, name, &Fields::Field::name);
        value == nullptr && blank != blanks.end())
        value = &blank->value;
    return value != nullptr ? std::visit([](auto it) { return value_of(it); }, *value) : Value();
}

/// Its words are those of every kind that has it.
Nature nature_of_state_field(std::string_view name) {
    std::vector<std::string_view> words;
    for (const Berth& newborn : dispatch().newborns)
        for (const Fields::Field& field : fields_of(newborn.entity()))
            if (field.name == name) words.insert(words.end(), field.words.begin(), field.words.end());
    if (words.empty()) return {};
    // No monster is born so.
    if (name == "status") words.insert(words.end(), {id_of(Condition::Stunned), id_of(Condition::Dead)});
    return {true, [words](std::string_view word) { return spelling_among(words, word); }};
}

std::string paragraph(std::string_view heading, std::string_view group) {
    return fmt::format("{}: {}\n\n", heading, fmt::join(field_names(group), " "));
}

}  // namespace

EntityField entity_field(std::string_view name) {
    if (const auto read = find(common_fields, name)) return read;
    const auto known = std::ranges::find(state_field_names(), name);
    if (known == state_field_names().end()) return {};
    return [name = *known](const Sight& /*sight*/, const Entity& it) { return state_field(it, name); };
}

Term world_field(std::string_view group, std::string_view name) {
    const WorldField read = find(find(groups, group), name);
    return read == nullptr ? Term() : [read](const Sight& sight) { return read(*sight.world); };
}

Nature nature_of(std::string_view group, std::string_view name) {
    if (group == "game" && name == "room")
        return {true, [](std::string_view word) { return spelling_among(room_names, word); }};
    for (const auto& field : find(groups, group))
        if (field.name == name) return field.nature();
    for (const auto& field : common_fields)
        if (field.name == name) return field.nature();
    return nature_of_state_field(name);
}

std::vector<std::string_view> field_names(std::string_view group) {
    std::vector<std::string_view> names;
    if (group.empty()) {
        for (const auto& field : common_fields) names.push_back(field.name);
        names.insert(names.end(), state_field_names().begin(), state_field_names().end());
    }
    for (const auto& field : find(groups, group)) names.push_back(field.name);
    return names;
}

std::optional<Cause> cause_named(std::string_view name) { return from_id<Cause>(name); }

std::optional<std::size_t> action_named(std::string_view name) {
    const auto found = std::ranges::find(action_names, upper_case(name));
    if (found == action_names.end()) return {};
    return static_cast<std::size_t>(found - action_names.begin());
}

std::string no_such_action(std::string_view what, std::string_view name) {
    return fmt::format("there is no {} called {}: choose from {}", what, quoted_for_message(name),
                       lower_case(fmt::to_string(fmt::join(action_names, ", "))));
}

std::string list_fields() {
    std::string text = paragraph("any entity, the player too", {});
    for (const Group& group : groups) text += paragraph(group.name, group.name);
    text.pop_back();
    return text;
}

}  // namespace whipcrack
