#include "lab/facts/facts.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "catalog/ids.hpp"
#include "game/core/species.hpp"
#include "game/items/catalogue.hpp"
#include "game/monsters/damsel.hpp"
#include "game/screens/scores.hpp"
#include "game/shops/stock.hpp"
#include "lab/facts/attacks.hpp"
#include "lab/facts/kinds.hpp"

namespace whipcrack {
namespace {

using Json = nlohmann::ordered_json;

constexpr int format_version = 1;

/// A table's cell that stands for a kind.
Json mention(Kind kind) { return {{"kind", id_of(kind)}, {"name", familiar_name(kind)}}; }

Json table(std::initializer_list<const char*> columns) { return {{"columns", columns}, {"rows", Json::array()}}; }

/// These meet him in their own way, which has no stomp in it.
bool can_be_stomped(Kind kind) { return kind != Kind::Scarab && kind != Kind::MagmaMan; }

Json reach_across(const StompRule& rule) {
    return rule.reach_across == any_reach ? Json("any") : Json(rule.reach_across);
}

std::string in_words(Rounding rounding) {
    if (rounding == Rounding::Flat) return fmt::format("always {}", stomp_damage(rounding, 0, false));
    return rounding == Rounding::Up ? "rounded up" : "rounded down";
}

const char* in_words(Lash lash) {
    switch (lash) {
        case Lash::Hurts: return "Hurts on every frame that it touches";
        case Lash::Stuns:
        case Lash::Prunes: return "Hurts and stuns, unless it is stunned";
        case Lash::Provokes: return "Knocks back and angers, unhurt";
        case Lash::Shoves: return "Knocks back, unhurt";
        case Lash::Chips: return "Hurts once a swing";
        case Lash::HurtsHead: return "Hurts once a swing, only at its head";
        case Lash::PiercesHead:
        case Lash::Glances: break;
    }
    return "Nothing";
}

void describe_monster(Json& facts, const Species& species, Kind kind) {
    facts["hit_points"] = species.hit_points;
    facts["favour"] = species.favour;
    if (species.build >= Build::Stunnable && species.build <= Build::Keeper)
        facts["frames_stunned"] = species.frames_stunned;
    if (kind != Kind::Scarab) facts["bite"] = species.bite;
    if (!can_be_stomped(kind)) return;
    facts["stomp_reach_across"] = reach_across(species.stomp);
    facts["stomp_reach_down"] = species.stomp.reach_down;
    facts["stomp_rounding"] = in_words(species.stomp.rounding);
}

Json describe_kind(Arena& arena, Kind kind) {
    const KindInfo& about = info(kind);
    Json facts{{"name", familiar_name(kind)}, {"object", about.name}, {"group", group_of(kind)}};
    facts["sprite"] = about.sprite == Sprite::None ? Json() : Json(id_of(about.sprite));
    facts["size"] = {info(about.sprite).width, info(about.sprite).height};
    if (const Species* species = find_species(kind)) describe_monster(facts, *species, kind);
    if (kind == Kind::Damsel) facts["hit_points"] = arena.fresh().spawn<Damsel>(kind, 0, 0).hit_points;
    if (const ItemType& item = item_type(kind); item.kind == kind) {
        facts["heavy"] = item.weight == Weight::Heavy;
        if (item.price > 0) facts["price"] = item.price;
    }
    if (const auto value = worth_of(arena, kind, Area::Mines)) facts["value"] = *value;
    return facts;
}

Json describe_sprite(const SpriteInfo& sprite) {
    return {{"name", sprite.name},
            {"size", {sprite.width, sprite.height}},
            {"origin", {sprite.origin_x, sprite.origin_y}},
            {"frames", sprite.frames}};
}

Json stomp_damage_table() {
    Json damage =
        table({"Frames falling", "Rounded down", "Rounded up", "Rounded down, Spike Shoes", "Rounded up, Spike Shoes"});
    const auto row_for = [](int frames) {
        return std::array{stomp_damage(Rounding::Down, frames, false), stomp_damage(Rounding::Up, frames, false),
                          stomp_damage(Rounding::Down, frames, true), stomp_damage(Rounding::Up, frames, true)};
    };
    constexpr int longest_fall = 48;
    for (int first = 0, last = 0; last <= longest_fall; ++last) {
        const auto row = row_for(first);
        if (last < longest_fall && row_for(last + 1) == row) continue;
        const std::string frames = first == last ? std::to_string(first) : fmt::format("{} to {}", first, last);
        damage["rows"].push_back({frames, row[0], row[1], row[2], row[3]});
        first = last + 1;
    }
    return damage;
}

void add_monster_tables(Json& tables) {
    Json reach = table({"Monster", "Reach across", "Reach down", "Damage"});
    Json whip = table({"Monster", "Wind-up", "Crack"});
    Json monsters = table({"Monster", "Hit points", "Width", "Height"});
    for (const Kind kind : all_targets()) {
        const Species* const species = find_species(kind);
        if (species == nullptr) continue;
        const StompRule& stomp = species->stomp;
        if (can_be_stomped(kind))
            reach["rows"].push_back({mention(kind), reach_across(stomp), stomp.reach_down, in_words(stomp.rounding)});
        whip["rows"].push_back({mention(kind), in_words(species->wind_up), in_words(species->crack)});
        const Bounds& bounds = species->bounds;
        monsters["rows"].push_back(
            {mention(kind), species->hit_points, bounds.right - bounds.left, bounds.bottom - bounds.top});
    }
    tables["stomp-reach"] = reach;
    tables["stomp-damage"] = stomp_damage_table();
    tables["whip-responses"] = whip;
    tables["monsters"] = monsters;
}

std::string dollars(int amount) {
    std::string digits = std::to_string(amount);
    for (int at = static_cast<int>(digits.size()) - 3; at > 0; at -= 3)
        digits.insert(static_cast<std::size_t>(at), ",");
    return '$' + digits;
}

Json price_table() {
    Json prices = table({"Item"});
    constexpr std::array levels{2, 5, 9, 13};
    for (const int level : levels) prices["columns"].push_back(fmt::format("Level {}", level));
    for (const ItemType& item : item_types) {
        // No shop sells these two, whatever their labels say.
        if (item.price == 0 || item.kind == Kind::Hedjet || item.kind == Kind::Kapala) continue;
        Json row = Json::array({mention(item.kind)});
        // The Ankh is not stocked as goods are, so it misses their mark-up.
        for (const int level : levels)
            row.push_back(dollars(item.kind == Kind::Ankh ? item.price : price_on_level(item.price, level)));
        prices["rows"].push_back(row);
    }
    return prices;
}

Json treasure_table(Arena& arena) {
    std::vector<std::pair<int, Kind>> by_worth;
    for (std::size_t index = 0; index < kind_count; ++index)
        if (const auto worth = worth_of(arena, static_cast<Kind>(index), Area::Mines))
            by_worth.emplace_back(*worth, static_cast<Kind>(index));
    std::ranges::sort(by_worth);
    Json treasure = table({"Treasure", "Mines", "Jungle", "Ice Caves", "Temple"});
    for (const auto& [worth, kind] : by_worth) {
        Json row = Json::array({mention(kind)});
        for (const Area area : {Area::Mines, Area::Jungle, Area::Ice, Area::Temple})
            row.push_back(dollars(*worth_of(arena, kind, area)));
        treasure["rows"].push_back(row);
    }
    return treasure;
}

Json trophy_table() {
    Json marks = table({"Record", "Bronze", "Silver", "Gold"});
    const ByEnum<Record, const char*> names{{"Money", "Time", "Kills", "Damsels saved"}};
    for (const Trophy& trophy : trophies) {
        Json row = Json::array({names[trophy.record]});
        for (const int mark : trophy.marks)
            row.push_back(trophy.record == Record::Money     ? dollars(mark)
                          : trophy.record == Record::Seconds ? fmt::format("{}:{:02}", mark / 60, mark % 60)
                                                             : std::to_string(mark));
        marks["rows"].push_back(row);
    }
    return marks;
}

void add_attacks(Json& facts, Arena& arena) {
    Json attacks{{"columns", Json::array()}, {"rows", Json::object()}};
    for (const Attack& attack : all_attacks()) attacks["columns"].push_back(attack.name);
    for (const Kind target : all_targets()) {
        const std::string id(id_of(target));
        Json& hurt_by = facts["kinds"][id]["hurt_by"] = Json::array();
        for (const Attack& attack : all_attacks()) {
            const AttackResult result = try_attack(arena, attack, target);
            attacks["rows"][id].push_back(in_words(result));
            if (result.harms()) hurt_by.push_back(attack.name);
        }
    }
    facts["attacks"] = attacks;
}

}  // namespace

std::string facts_as_json(const Pack& pack) {
    Arena arena(pack);
    Json facts{{"format", format_version}};
    for (std::size_t index = 0; index < kind_count; ++index)
        facts["kinds"][std::string(id_of(static_cast<Kind>(index)))] = describe_kind(arena, static_cast<Kind>(index));
    for (std::size_t index = 0; index < sprite_count; ++index)
        facts["sprites"][std::string(id_of(static_cast<Sprite>(index)))] = describe_sprite(sprite_table[index]);
    add_monster_tables(facts["tables"]);
    facts["tables"]["prices"] = price_table();
    facts["tables"]["treasure"] = treasure_table(arena);
    facts["tables"]["trophies"] = trophy_table();
    add_attacks(facts, arena);
    return facts.dump() + '\n';
}

}  // namespace whipcrack
