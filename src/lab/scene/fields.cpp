#include "lab/scene/fields.hpp"

#include <fmt/format.h>

#include <span>

#include "game/key_names.hpp"
#include "game/screens/records.hpp"
#include "lab/ids.hpp"

namespace whipcrack {

template <>
struct Ids<Status> {
    static constexpr auto all = std::to_array<std::string_view>(
        {"Idle",     "Walking",    "Attacking", "Hanging",   "Hopping",  "Recovering", "Crawling", "Squirting",
         "Drowned",  "Patrolling", "Following", "Throwing",  "Running",  "Yelling",    "Thrown",   "Leaving",
         "ForSale",  "Kissing",    "Flying",    "Climbing",  "Clinging", "Turning",    "Eating",   "Digesting",
         "Hovering", "Dormant",    "Waking",    "Conjuring", "Stunned",  "Dead"});
    static_assert(all.size() == static_cast<std::size_t>(Status::Dead) + 1);
};
template <>
struct Ids<Stance> {
    static constexpr auto all = std::to_array<std::string_view>(
        {"Standing", "Running", "Ducking", "LookingUp", "Climbing", "Jumping", "Falling", "Hanging", "Flipping"});
    static_assert(all.size() == static_cast<std::size_t>(Stance::Flipping) + 1);
};
template <>
struct Ids<Cause> {
    static constexpr auto all = std::to_array<std::string_view>(
        {"Bat",       "Snake",       "Spider",  "GiantSpider", "Caveman",   "Skeleton", "Zombie",   "Vampire",
         "Frog",      "FireFrog",    "Mantrap", "Piranha",     "Megamouth", "Yeti",     "YetiKing", "Alien",
         "Ufo",       "AlienBoss",   "Hawkman", "Shopkeeper",  "TombLord",  "MagmaMan", "Olmec",    "Ghost",
         "Rock",      "Explosion",   "Crushed", "Fall",        "Spikes",    "Boulder",  "Arrow",    "Spear",
         "SmashTrap", "CeilingTrap", "Pit",     "Lava",        "Unrecorded"});
    static_assert(all.size() == static_cast<std::size_t>(Cause::Count));
};
template <>
struct Ids<Shop> {
    static constexpr auto all =
        std::to_array<std::string_view>({"General", "Bomb", "Weapon", "Rare", "Clothing", "Dice", "Kissing", "Ankh"});
    static_assert(all.size() == static_cast<std::size_t>(Shop::Ankh) + 1);
};
template <>
struct Ids<Facing> {
    static constexpr auto all = std::to_array<std::string_view>({"Left", "Right"});
};
template <>
struct Ids<Character> {
    static constexpr auto all = std::to_array<std::string_view>({"Spelunker", "Damsel", "TunnelMan"});
};
template <>
struct Ids<Area> {
    static constexpr auto all = std::to_array<std::string_view>({"Mines", "Jungle", "Ice", "Temple", "Olmec"});
};
template <>
struct Ids<Nocked> {
    static constexpr auto all = std::to_array<std::string_view>({"Nothing", "Arrow", "BombArrow"});
};

namespace {

template <class Type>
Value value_of(Type it) {
    if constexpr (std::is_enum_v<Type>) return std::string(id_of(it));
    else if constexpr (std::is_same_v<Type, Real>) return it.raw();
    else if constexpr (std::is_arithmetic_v<Type>) return static_cast<double>(it);
    else return std::string(it);
}

template <class Read>
struct Field {
    std::string_view name;
    Read read;
};

// NOLINTBEGIN(bugprone-macro-parentheses, cppcoreguidelines-macro-usage)
#define OF_ACTOR(name, what) {name, []([[maybe_unused]] const Sight& sight, const Actor& it) { return value_of(what); }}
#define OF_STATE(name, State, what)                                 \
    {name, [](const Sight&, const Actor& it) {                      \
         const auto* state = std::get_if<own::State>(&it.own);      \
         return state != nullptr ? value_of(state->what) : Value(); \
     }}
#define OF_WORLD(name, what) {name, [](const World& world) { return value_of(what); }}
// NOLINTEND(bugprone-macro-parentheses, cppcoreguidelines-macro-usage)

// clang-format off
constexpr auto actor_fields = std::to_array<Field<ActorField>>({
    OF_ACTOR("x", it.x - sight.origin.x),
    OF_ACTOR("y", it.y - sight.origin.y),
    OF_ACTOR("vx", it.vx),
    OF_ACTOR("vy", it.vy),
    OF_ACTOR("hp", it.hit_points),
    OF_ACTOR("status", it.status),
    OF_ACTOR("facing", it.facing),
    OF_ACTOR("kind", it.kind),
    OF_ACTOR("sprite", it.sprite),
    OF_ACTOR("image", it.image),
    OF_ACTOR("angle", it.angle),
    OF_ACTOR("depth", it.depth),
    OF_ACTOR("gravity", it.gravity),
    OF_ACTOR("counter", it.counter),
    OF_ACTOR("asleep", it.asleep),
    OF_ACTOR("visible", it.visible),
    OF_ACTOR("held", it.held),
    OF_ACTOR("heavy", it.heavy),
    OF_ACTOR("armed", it.armed),
    OF_ACTOR("sticky", it.sticky),
    OF_ACTOR("stuck", it.stuck),
    OF_ACTOR("cost", it.cost),
    OF_ACTOR("for_sale", it.for_sale),
    OF_ACTOR("is_prize", it.is_prize),
    OF_ACTOR("swimming", it.swimming),
    OF_ACTOR("invincible", it.invincible),
    OF_ACTOR("burning", it.frames_burning),
    OF_ACTOR("immune", it.frames_immune),
    OF_STATE("shop", Shopkeeper, shop),
    OF_STATE("angered", Shopkeeper, angered),
    OF_STATE("has_gun", Shopkeeper, has_gun),
    OF_STATE("face", Die, face),
    OF_STATE("fired", ArrowTrap, fired),
    OF_STATE("open", Cape, open),
    OF_STATE("spurts", Lava, spurts),
    OF_STATE("strength", Web, strength),
    OF_STATE("collectible", Treasure, collectible),
});

Kind kind_held(const World& world) {
    if (world.player.grip.every_rock) return Kind::Rock;
    const Ref thing = world.player.grip.thing;
    return thing && world.entities[thing.slot].serial == thing.serial ? world.entities[thing.slot].kind : Kind::None;
}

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
    OF_WORLD("holding", kind_held(world)),
    OF_WORLD("on_ground", world.player.on_ground()),
    OF_WORLD("in_control", world.player.in_control),
    OF_WORLD("dead", world.player.dead),
    OF_WORLD("stunned", world.player.stunned),
    OF_WORLD("swimming", world.player.swimming),
    OF_WORLD("swinging", world.player.swinging),
    OF_WORLD("invincible", world.player.frames_invincible),
    OF_WORLD("burning", world.player.frames_burning),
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
    OF_WORLD("kills", world.run.kills),
    OF_WORLD("damsels_saved", world.run.damsels_saved),
    OF_WORLD("spared_darkness", world.run.spared_darkness),
    OF_WORLD("made_black_market", world.run.made_black_market),
    OF_WORLD("message", with_controls_named(world.screens.message.first.view(), key_names(world.keys)).view()),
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

template <class Fields>
auto find(const Fields& fields, std::string_view name) {
    const auto found = std::ranges::find_if(fields, [&](const auto& field) { return field.name == name; });
    return found == fields.end() ? decltype(found->read){} : found->read;
}

template <class Fields>
std::string paragraph(std::string_view heading, const Fields& fields) {
    std::string text = fmt::format("{}:", heading);
    for (const auto& field : fields) text += fmt::format(" {}", field.name);
    return text + "\n\n";
}

}  // namespace

ActorField actor_field(std::string_view name) { return find(actor_fields, name); }

Term world_field(std::string_view group, std::string_view name) {
    const WorldField read = find(find(groups, group), name);
    return read == nullptr ? Term() : [read](const Sight& sight) { return read(*sight.world); };
}

std::vector<std::string_view> field_names(std::string_view group) {
    std::vector<std::string_view> names;
    if (group.empty())
        for (const auto& field : actor_fields) names.push_back(field.name);
    for (const auto& field : find(groups, group)) names.push_back(field.name);
    return names;
}

std::optional<Cause> cause_named(std::string_view name) { return from_id<Cause>(name); }

std::string list_fields() {
    std::string text = paragraph("any entity, the player too", actor_fields);
    for (const Group& group : groups) text += paragraph(group.name, group.read);
    text.pop_back();
    return text;
}

}  // namespace whipcrack
