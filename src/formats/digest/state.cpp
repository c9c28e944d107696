#include "formats/digest/state.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>
#include <nlohmann/json.hpp>
#include <vector>

#include "formats/save/totals.hpp"
#include "game/world/world.hpp"

namespace whipcrack {
namespace {

constexpr ByEnum<Tallied, std::string_view> tally_names{{
    "gold",        "emeralds",     "sapphires",     "rubies",      "nuggets",  "goldbar",      "goldbars",
    "bigemeralds", "bigsapphires", "bigrubies",     "diamonds",    "xdamsels", "scarabs",      "idols",
    "skulls",      "bats",         "snakes",        "spiders",     "deadfish", "piranhas",     "skeletons",
    "zombies",     "vampires",     "frogs",         "firefrogs",   "monkeys",  "mantraps",     "yetis",
    "ufos",        "aliens",       "alienbosses",   "cavemen",     "hawkmen",  "giantspiders", "megamouths",
    "yetikings",   "tomblords",    "damselsKilled", "shopkeepers",
}};

constexpr ByEnum<Gear, std::string_view> gear_names{{
    "hasUdjatEye",
    "hasAnkh",
    "hasCrown",
    "hasKapala",
    "hasStickyBombs",
    "hasSpectacles",
    "hasCompass",
    "hasParachute",
    "hasSpringShoes",
    "hasSpikeShoes",
    "hasJordans",
    "hasCape",
    "hasJetpack",
    "hasGloves",
    "hasMitt",
}};

/// A whole number has no decimal point.
nlohmann::ordered_json json_number(double value) {
    if (value == std::trunc(value) && std::abs(value) < 1e16) return static_cast<std::int64_t>(value);
    return value;
}

nlohmann::ordered_json globals_of(const World& world) {
    const Run& run = world.run;
    nlohmann::ordered_json fields;
    const auto add = [&](std::string_view name, double value) { fields[name] = json_number(value); };
    for (const auto& [name, value] : std::initializer_list<std::pair<std::string_view, int>>{
             {"currLevel", run.level},
             {"kills", run.kills},
             {"damsels", run.damsels_saved},
             {"arrows", run.arrows},
             {"collect", run.uncounted_money},
             {"xmoney", run.level_money},
             {"xtime", run.level_ticks},
             {"thiefLevel", run.thief_level},
             {"murderer", run.murderer},
             {"kaliGift", run.gifts_from_kali},
             {"kaliPunish", run.punishments},
             {"bloodLevel", run.blood_in_kapala},
             {"noDarkLevel", run.spared_darkness},
             {"darkLevel", world.level.dark},
             {"tunnel1", world.career.odd_tunnel},
             {"tunnel2", world.career.even_tunnel},
             {"messageTimer", world.screens.message.frames},
         })
        add(name, value);
    add("favor", run.favour.raw());
    for (std::size_t index = 0; index < run.tally.values.size(); ++index)
        add(tally_names.values[index], run.tally.values[index]);
    for (std::size_t index = 0; index < run.gear.values.size(); ++index)
        add(gear_names.values[index], run.gear.values[index] ? 1 : 0);
    return fields;
}

/// What starts and what stops. Changes to the music's volume and pitch are left out.
std::vector<std::string> sounds_of(const World& world) {
    std::vector<std::string> events;
    const auto add = [&](std::string_view verb, Sound sound) {
        events.push_back(fmt::format("{} {}", verb, sound_table[static_cast<std::size_t>(sound)].name));
    };
    for (const auto& [action, sound] : world.sounds) {
        switch (action) {
            case SoundAction::Play:
            case SoundAction::PlayIfSilent: add("play", sound); break;
            case SoundAction::Loop: add("loop", sound); break;
            case SoundAction::Stop: add("stop", sound); break;
            case SoundAction::StopMusic: events.emplace_back("stop music"); break;
            case SoundAction::MuteMusic:
            case SoundAction::UnmuteMusic:
            case SoundAction::SlowMusic: break;
        }
    }
    return events;
}

}  // namespace

std::string state_line(const World& world, int frame) {
    nlohmann::ordered_json line;
    line["frame"] = frame;
    line["sounds"] = sounds_of(world);
    for (const double score : world.high_scores) line["high_scores"].push_back(json_number(score));
    line["globals"] = globals_of(world);
    line["statistics"] = totals_of(world.statistics);
    return line.dump();
}

}  // namespace whipcrack
