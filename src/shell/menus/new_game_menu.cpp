#include <fmt/format.h>

#include "formats/text/text.hpp"
#include "game/items/catalogue.hpp"
#include "shell/menus/menus.hpp"
#include "shell/run/shell.hpp"
#include "shell/run/starts.hpp"
#include "shell/ui/keypad.hpp"
#include "shell/ui/menu.hpp"
#include "storage/data_folder.hpp"

namespace whipcrack {

namespace {

/// By a replay's `set` names.
constexpr auto gear = std::to_array<const char*>({"spring-shoes", "spike-shoes", "jordans", "gloves", "mitt", "cape",
                                                  "jetpack", "parachute", "paste", "spectacles", "compass", "udjat-eye",
                                                  "ankh", "hedjet", "kapala", "damsel", "tunnel-man"});

struct Supply {
    const char* label;
    const char* name;
    int least;
    int usual;
    int unit = 1;
};
constexpr auto supplies = std::to_array<Supply>({{"HEARTS", "life", 1, 4},
                                                 {"BOMBS", "bombs", 0, 4},
                                                 {"ROPES", "ropes", 0, 4},
                                                 {"ARROWS", "arrows", 0, 0},
                                                 {"MONEY", "money", 0, 0, 5000}});

void start_practice(Shell& shell) {
    const Sitting& sitting = shell.sitting();
    Setup setup = setup_for_level(sitting.practice_seed.value_or(shell.host().new_seed()), sitting.practice_level);
    for (const auto& [name, value] : sitting.practice_kit) setup.overrides.push_back({name, value});
    shell.say(fmt::format("SEED {}", setup.seed));
    shell.play(plan_for(shell, std::move(setup), RunPlan::Purpose::Practice));
}

void add_kit_rows(Sitting& sitting, Rows& rows) {
    auto& kit = sitting.practice_kit;
    const auto set = [&kit](const char* name, const std::string& value) {
        if (value.empty()) kit.erase(name);
        else kit[name] = value;
    };
    for (const Supply& it : supplies) {
        const int amount = kit.contains(it.name) ? std::stoi(kit[it.name]) : it.usual;
        // Only a run with nothing set keeps best times.
        const auto supply = [=](int units) {
            set(it.name, units * it.unit == it.usual ? "" : std::to_string(units * it.unit));
        };
        rows.push_back(number_row(it.label, amount / it.unit, it.least, 99, supply, std::to_string(amount)));
    }
    const std::string held = kit.contains("holding") ? kit["holding"] : "";
    const auto nothing = static_cast<int>(stowables.size());
    const auto index = static_cast<int>(std::ranges::find(stowables, held, &Stowable::name) - stowables.begin());
    const auto hold = [=](int next) {
        set("holding", next == nothing ? "" : std::string(stowables[static_cast<std::size_t>(next)].name));
    };
    rows.push_back(number_row("HOLDING", index, 0, nothing, hold, held.empty() ? "NOTHING" : held));
    for (const char* name : gear) {
        std::string label = upper_case(name);
        std::ranges::replace(label, '-', ' ');
        rows.push_back(switch_row(label, kit.contains(name), [=](bool on) { set(name, on ? "1" : ""); }));
    }
}

Rows practice_rows(Shell& shell) {
    Sitting& sitting = shell.sitting();
    const auto choose_seed = [&] {
        if (sitting.practice_seed) sitting.practice_seed.reset();
        else ask_for_seed(shell, [&](std::int32_t seed) { sitting.practice_seed = seed; });
    };
    Rows rows{{"START", "", [&] { start_practice(shell); }, {}, "PRACTICE SETS NO SCORES"},
              number_row("LEVEL", sitting.practice_level, 1, highest_start_level,
                         [&](int level) { sitting.practice_level = level; }),
              {"SEED", sitting.practice_seed ? std::to_string(*sitting.practice_seed) : "ANY", choose_seed}};
    add_kit_rows(sitting, rows);
    return rows;
}

void open_levels_menu(Shell& shell) {
    Rows rows;
    for (const std::filesystem::path& file : newest_files(levels_folder_in(shell.data_folder()), ".lvl"))
        rows.push_back(
            {file.stem().string(), "", [&shell, file] { play_custom_level(shell, file, RunPlan::Purpose::Practice); }});
    if (rows.empty()) rows.push_back({"MAKE ONE IN THE EDITOR"});
    open_menu(shell, "LEVELS", [rows] { return rows; });
}

}  // namespace

void open_new_game_menu(Shell& shell) {
    open_menu(shell, "NEW GAME", [&shell] {
        const std::int32_t daily = daily_seed(shell.host().now());
        return Rows{
            {"THE WHOLE GAME",
             "",
             [&] { play_whole_game(shell, RunPlan::Entry::Title); },
             {},
             "FROM THE TITLE. IT COUNTS FOR SCORES"},
            {"TYPE A SEED", "", [&] { ask_for_seed(shell, [&](std::int32_t seed) { play_seed(shell, seed); }); }},
            {"DAILY SEED",
             std::to_string(daily),
             [&shell, daily] { play_race(shell, daily); },
             {},
             "ONE RACE FOR ALL WHO USE YOUR PACK, UNTIL MIDNIGHT UTC"},
            {"PRACTICE",
             "",
             [&] { open_menu(shell, "PRACTICE", [&] { return practice_rows(shell); }); },
             {},
             "ANY LEVEL, WITH ANY EQUIPMENT"},
            {"CUSTOM LEVELS", "", [&] { open_levels_menu(shell); }},
            {"RACE ON A SEED",
             "",
             [&] { ask_for_seed(shell, [&](std::int32_t seed) { play_race(shell, seed); }); },
             {},
             "EVERY LEVEL COMES FROM THE SEED, HOWEVER YOU PLAY"},
            {"FIND A SEED",
             "",
             [&] { open_seeds_menu(shell); },
             {},
             "CAVES WITH A JETPACK IN A SHOP, A LAKE, AND MORE"},
        };
    });
}

}  // namespace whipcrack
