// Checking a Setup, and starting a run from one.
#include <fast_float/fast_float.h>

#include <cmath>
#include <memory>

#include "game/core/dispatch.hpp"
#include "game/frame/stages.hpp"
#include "game/game.hpp"
#include "game/items/catalogue.hpp"
#include "game/items/handling.hpp"
#include "game/levels/custom.hpp"
#include "game/levels/progress.hpp"
#include "game/screens/records.hpp"
#include "game/world/setup.hpp"

namespace whipcrack {
namespace {

constexpr double largest_amount = 1e9;

struct Setting {
    std::string_view name;
    void (*apply)(World&, Real);
};

template <int Run::* Amount>
void set_amount(World& world, Real value) {
    world.run.*Amount = rounded(value);
}
template <bool Run::* Flag>
void set_flag(World& world, Real value) {
    world.run.*Flag = value >= 0.5_r;
}
template <Gear Item>
void set_gear(World& world, Real value) {
    world.run.gear[Item] = value >= 0.5_r;
}
template <Character Who>
void set_character(World& world, Real value) {
    if (value >= 0.5_r) world.character = Who;
    else if (world.character == Who) world.character = Character::Spelunker;
}

constexpr auto settings = std::to_array<Setting>({
    {"life", set_amount<&Run::life>},
    {"bombs", set_amount<&Run::bombs>},
    {"ropes", set_amount<&Run::ropes>},
    {"arrows", set_amount<&Run::arrows>},
    {"money", set_amount<&Run::money>},
    {"favor", [](World& world, Real value) { world.run.favour = value; }},
    {"thief-level", set_amount<&Run::thief_level>},
    {"murderer", set_flag<&Run::murderer>},
    {"damsel", set_character<Character::Damsel>},
    {"tunnel-man", set_character<Character::TunnelMan>},
    {"lake", [](World& world, Real value) { world.level.lake = value >= 0.5_r; }},
    {"black-market", set_flag<&Run::bound_for_black_market>},
    {"city-of-gold", set_flag<&Run::city_of_gold>},
    {"moai-made", set_flag<&Run::made_moai>},
    {"no-dark-level", set_flag<&Run::spared_darkness>},
    {"udjat-eye", set_gear<Gear::UdjatEye>},
    {"ankh", set_gear<Gear::Ankh>},
    {"hedjet", set_gear<Gear::Hedjet>},
    {"kapala", set_gear<Gear::Kapala>},
    {"paste", set_gear<Gear::Paste>},
    {"spectacles", set_gear<Gear::Spectacles>},
    {"compass", set_gear<Gear::Compass>},
    {"parachute", set_gear<Gear::Parachute>},
    {"spring-shoes", set_gear<Gear::SpringShoes>},
    {"spike-shoes", set_gear<Gear::SpikeShoes>},
    {"jordans", set_gear<Gear::Jordans>},
    {"cape", set_gear<Gear::Cape>},
    {"jetpack", set_gear<Gear::Jetpack>},
    {"gloves", set_gear<Gear::Gloves>},
    {"mitt", set_gear<Gear::Mitt>},
});

const Setting* find_setting(std::string_view name) {
    const auto found = std::ranges::find(settings, name, &Setting::name);
    return found == settings.end() ? nullptr : &*found;
}

std::optional<Real> number_in(std::string_view text) {
    if (text.starts_with('+')) text.remove_prefix(1);
    double value = 0;
    const auto [end, error] = fast_float::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc{} || end != text.data() + text.size() || !(std::fabs(value) <= largest_amount)) return {};
    return Real(value);
}

void apply(World& world, const Override& line) {
    if (line.name == "holding") world.run.carried = stowable_named(line.value);
    else find_setting(line.name)->apply(world, number_in(line.value).value_or(0));
}

void skip_title(Play& play, const Setup& setup) {
    play.spawn(Kind::Globals, 32, 0);
    play.world.career.first_time = false;
    play.world.career.keeps_score = setup.start == Setup::Start::Level;
    if (setup.start == Setup::Start::Custom) prepare_custom_level(play, setup.custom_level);
    for (const Override& line : setup.overrides) apply(play.world, line);
    if (setup.start == Setup::Start::Level) prepare_level(play, setup.level);
}

void move_player(Play& play, Position to) {
    if (!play.exists(Kind::Hero)) return;
    play.hero().move_to(Real(to.x), Real(to.y));
    if (Entity* const thing = held(play)) thing->move_to(play.hero().x, play.hero().y);
    follow_with_view(play);
    play.hero().strike_pose();
    if (Entity* const thing = held(play)) thing->strike_pose();
}

}  // namespace

std::optional<std::string> override_problem(const Override& line) {
    if (line.name == "holding") {
        if (line.value.empty() || stowable_named(line.value) != Kind::None) return {};
        std::string choices;
        for (const Stowable& item : stowables) choices += (choices.empty() ? "" : ", ") + std::string(item.name);
        return "the player cannot start out holding \"" + line.value + "\": choose from " + choices;
    }
    if (find_setting(line.name) == nullptr) return "there is nothing called \"" + line.name + "\" to set";
    if (!number_in(line.value)) return "\"" + line.value + "\" is not a number between -1000000000 and 1000000000";
    return {};
}

std::optional<std::string> start_problem(const Setup& setup) {
    if (setup.start == Setup::Start::Level && (setup.level < 1 || setup.level > last_level))
        return "the game has levels 1 to " + std::to_string(last_level) + ", not " + std::to_string(setup.level);
    const auto is_near = [](double pixels) { return std::fabs(pixels) <= 10000; };
    if (setup.player_at && (!is_near(setup.player_at->x) || !is_near(setup.player_at->y)))
        return "`at` is more than 10000 pixels from the room's corner";
    return {};
}

Setup setup_for_level(std::int32_t seed, int level) {
    Setup setup;
    setup.seed = seed;
    setup.start = Setup::Start::Level;
    setup.level = level;
    setup.overrides.push_back({"no-dark-level", "0"});
    // A stream apart from the game's, well stirred, as neighbouring seeds start out alike.
    Random odds(static_cast<std::int32_t>(
        (static_cast<std::uint32_t>(seed) ^ (static_cast<std::uint32_t>(seed) >> 15)) * 0x9E3779B1U));
    if (area_of(level) == Area::Jungle && odds.one_in(10)) setup.overrides.push_back({"lake", "1"});
    // The Moai is equally likely on each of the four levels.
    if (area_of(level) == Area::Ice && odds.roll(9, 12) < level) setup.overrides.push_back({"moai-made", "1"});
    return setup;
}

void start(World& world, const Content& content, const Setup& setup, FileUse* file_use) {
    static const auto blank = std::make_unique<const World>();
    world = *blank;
    Play play(world, content, file_use);
    world.settings = setup.settings;
    world.keys = setup.keys;
    world.high_scores = setup.high_scores;
    if (setup.race) world.race_seed = setup.seed;
    // The controllers sleep and wake like anything else, so their places bear on the order of things.
    play.spawn(Kind::Music, 0, 0);
    play.spawn(Kind::Screen, 16, 0);
    play.spawn(Kind::Gamepad, 0, 0);
    open_records(world);
    if (setup.start == Setup::Start::Boot) play.go_to(Room::Intro);
    else skip_title(play, setup);
    world.random = Random(setup.seed);
    change_room(play);
    if (setup.player_at) move_player(play, *setup.player_at);
}

}  // namespace whipcrack
