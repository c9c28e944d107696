#include "lab/facts/facts.hpp"

#include <gtest/gtest.h>

#include <nlohmann/json.hpp>
#include <set>

#include "content/load.hpp"
#include "lab/facts/attacks.hpp"

namespace whipcrack {
namespace {

using nlohmann::json;

const json& facts() {
    static const json all = json::parse(facts_as_json(builtin_pack(Parts::RulesOnly)));
    return all;
}

const json& kind(const std::string& id) { return facts().at("kinds").at(id); }

std::string result_of(const std::string& attack, const std::string& target) {
    const auto columns = facts().at("attacks").at("columns").get<std::vector<std::string>>();
    const auto column = static_cast<std::size_t>(std::ranges::find(columns, attack) - columns.begin());
    return facts().at("attacks").at("rows").at(target).at(column);
}

/// The rest of the row that starts with this name.
std::string row_of(const std::string& table, const std::string& name) {
    for (json row : facts().at("tables").at(table).at("rows")) {
        if ((row.at(0).is_object() ? row.at(0).at("name") : row.at(0)) != name) continue;
        row.erase(0);
        return row.dump();
    }
    return "no such row";
}

TEST(Facts, KindsHaveTheirNumbersAndFamiliarNames) {
    EXPECT_EQ(facts().at("kinds").size(), kind_count);
    EXPECT_EQ(kind("Jaws").at("name"), "Megamouth");
    EXPECT_EQ(kind("Jaws").at("object"), "oJaws");
    EXPECT_EQ(kind("Jaws").at("hit_points"), 40);
    EXPECT_EQ(kind("GiantSpider").at("name"), "Giant Spider");
    EXPECT_EQ(kind("UFO").at("name"), "UFO");
    EXPECT_EQ(kind("Damsel").at("hit_points"), 4);
    EXPECT_EQ(kind("Shotgun").at("price"), 15000);
    EXPECT_EQ(kind("Scarab").at("value"), 4000);
    EXPECT_FALSE(kind("Rock").contains("price"));
    EXPECT_FALSE(kind("Brick").contains("hit_points"));
    EXPECT_FALSE(kind("MagmaMan").contains("stomp_reach_down"));
    EXPECT_EQ(facts().at("sprites").at(kind("Snake").at("sprite")).at("size"), json({16, 16}));
}

TEST(Facts, OnlyWhatAPlayerMeetsIsInAGroup) {
    for (const auto& [id, group] : {std::pair{"Ghost", "monster"},
                                    {"Rock", "item"},
                                    {"CrystalSkull", "treasure"},
                                    {"ArrowTrapLeftLit", "trap"},
                                    {"Damsel", "character"}})
        EXPECT_EQ(kind(id).at("group"), group) << id;
    for (const char* id : {"Enemy", "Item", "Treasure", "SnakeTile", "Blood", "RopeBag"})
        EXPECT_EQ(kind(id).at("group"), "other") << id;
}

TEST(Facts, TablesAreSquareAndHoldTheRules) {
    for (const auto& [name, table] : facts().at("tables").items())
        for (const json& row : table.at("rows")) EXPECT_EQ(row.size(), table.at("columns").size()) << name;
    EXPECT_EQ(row_of("stomp-reach", "Yeti"), R"([8,5,"rounded up"])");
    EXPECT_EQ(row_of("stomp-reach", "Alien Boss"), R"(["any",8,"rounded down"])");
    EXPECT_EQ(row_of("stomp-damage", "0"), "[1,0,3,0]");
    EXPECT_EQ(row_of("stomp-damage", "16"), "[2,1,6,3]");
    EXPECT_EQ(row_of("stomp-damage", "17 to 31"), "[2,2,6,6]");
    EXPECT_EQ(row_of("trophies", "Time"), R"(["15:59","12:00","10:00"])");
    EXPECT_EQ(row_of("prices", "Shotgun"), R"(["$15,000","$19,500","$25,500","$31,500"])");
    EXPECT_EQ(row_of("prices", "Ankh"), R"(["$50,000","$50,000","$50,000","$50,000"])");
    EXPECT_EQ(row_of("treasure", "Big Ruby"), R"(["$1,600","$2,000","$2,400","$2,800"])");
    EXPECT_EQ(row_of("treasure", "Gold Idol"), R"(["$5,000","$10,000","$15,000","$20,000"])");
}

TEST(Facts, TheWhipOrItsWindUpDamagesTwentyThreeMonsters) {
    std::set<std::string> hurt;
    for (const json& it : facts().at("kinds"))
        for (const json& attack : it.value("hurt_by", json::array()))
            if (attack == "Whip" || attack == "Wind-up") hurt.insert(it.at("name").get<std::string>());
    const std::set<std::string> expected{
        "Alien",        "Alien Boss", "Bat",       "Caveman",   "Dead Fish", "Fire Frog", "Frog",   "Hawkman",
        "Giant Spider", "Magma Man",  "Mantrap",   "Megamouth", "Monkey",    "Piranha",   "Scarab", "Skeleton",
        "Snake",        "Spider",     "Tomb Lord", "UFO",       "Vampire",   "Yeti King", "Zombie"};
    EXPECT_EQ(hurt, expected);
}

TEST(Facts, AttacksDoWhatTheyDoInPlay) {
    for (const auto& [attack, target, result] : std::to_array<std::array<const char*, 3>>({
             {"Whip", "Jaws", "7 damage in 7 hits"},
             {"Whip", "Caveman", "1 damage, stunned"},
             {"Whip", "TombLord", "1 damage, only at its head"},
             {"Whip", "Yeti", "knocked back"},
             {"Whip", "Shopkeeper", "knocked back, angered"},
             {"Whip", "MagmaMan", "nothing"},
             {"Wind-up", "MagmaMan", "3 damage in 3 hits"},
             {"Wind-up", "GiantSpider", "3 damage in 3 hits"},
             {"Mattock", "Yeti", "2 damage, stunned"},
             {"Stomp", "ManTrap", "kills the player"},
             {"Stomp", "Scarab", "collected"},
             {"Stomp", "Shopkeeper", "1 damage, stunned, only when angry"},
             {"Spike Shoes", "Caveman", "3 damage, killed"},
             {"Arrow", "Vampire", "4 damage, stunned"},
             {"Bomb", "MagmaMan", "melted"},
             {"Web Cannon", "Snake", "webbed"},
             {"Web Cannon", "Spider", "nothing"},
             {"Sceptre", "AlienBoss", "nothing"},
             {"Teleporter", "YetiKing", "killed"},
             {"Spikes", "Yeti", "killed"},
             {"Lava", "Bat", "nothing"},
         }))
        EXPECT_EQ(result_of(attack, target), result) << attack << " on " << target;
    EXPECT_EQ(kind("Ghost").at("hurt_by"), json::array());
}

TEST(Facts, AMissIsNotReportedAsNothing) {
    const Pack pack = builtin_pack(Parts::RulesOnly);
    Arena arena(pack);
    const Attack& whip = all_attacks().front();
    EXPECT_TRUE(arena.run(whip, Kind::Ghost, {.gap = 10}));
    EXPECT_FALSE(arena.run(whip, Kind::Ghost, {.gap = 60}));
    const Attack empty_handed_shot{"Shot", Delivery::Shot, Kind::Bullet};
    EXPECT_THROW(try_attack(arena, empty_handed_shot, Kind::Ghost), std::logic_error);
}

}  // namespace
}  // namespace whipcrack
