// Seeded random input everywhere, to shake out crashes. WHIPCRACK_RANDOM_FRAMES sets how many frames, in all.
#include <fmt/format.h>

#include <cstdlib>
#include <set>

#include "content/load.hpp"
#include "formats/digest/digest.hpp"
#include "formats/level/level.hpp"
#include "game/game.hpp"
#include "game/levels/progress.hpp"
#include "game/sitting.hpp"
#include "media/draw/render.hpp"
#include "support/packs.hpp"
#include "support/texts.hpp"

namespace whipcrack {
namespace {

constexpr int usual_frames = 30'000;
constexpr int frames_between_checks = 100;

template <class Choices>
auto any_of(Random& dice, const Choices& choices) {
    return choices[static_cast<std::size_t>(dice.roll(0, static_cast<int>(choices.size()) - 1))];
}

class RandomPlay : public testing::Test {
protected:
    /// Starts one game after another, and plays each for up to `longest` frames, until this test has had its share.
    void play_games(int percent, int longest, const std::function<Sitting(int game)>& open) {
        const char* wanted = std::getenv("WHIPCRACK_RANDOM_FRAMES");
        const std::int64_t frames = (wanted != nullptr ? std::stoll(wanted) : usual_frames) * percent / 100;
        const auto length = static_cast<int>(std::clamp<std::int64_t>(frames / least_games, 1, longest));
        for (int number = 0; (frames_played_ < frames || number < least_games) && !HasFailure(); ++number) {
            SCOPED_TRACE(fmt::format("game {}", number));
            const Sitting game = open(number);
            const Play play = game.backstage();
            for (int left = length; left > 0 && !play.world.quit; left -= frames_between_checks)
                play_beside_a_copy(play.world, play.content, std::min(left, frames_between_checks));
        }
        RecordProperty("frames", std::to_string(frames_played_));
    }

    std::int32_t new_seed() { return (dice.roll(0, 32767) << 16) | dice.roll(0, 65535); }

    Random dice{1};
    int least_games = 1;
    std::set<Room> rooms_seen;

private:
    void play_beside_a_copy(World& world, const Content& content, int frames) {
        *copy_ = world;
        for (int frame = 0; frame < frames && !world.quit; ++frame, ++frames_played_) {
            const std::vector<InputEvent> input = fidget(world);
            step(world, content, input);
            step(*copy_, content, input);
            const bool is_new = rooms_seen.insert(world.room).second;
            if (is_new || dice.one_in(40)) expect_a_whole_picture(world);
        }
        EXPECT_EQ(digest_line(*copy_, 0), digest_line(world, 0));
        EXPECT_EQ(copy_->high_scores, world.high_scores);
    }

    void expect_a_whole_picture(const World& world) {
        render(world, silent_pack(), screen_);
        EXPECT_EQ(std::ranges::count_if(screen_.pixels, [](std::uint32_t pixel) { return pixel >> 24U == 0xFF; }),
                  screen_width * screen_height);
    }

    std::vector<InputEvent> fidget(const World& world) {
        using enum InputEvent::Type;
        using enum Action;
        constexpr std::array habits{Left, Right, Left, Right, Jump, Jump, Attack, Attack,
                                    Up,   Down,  Run,  Item,  Bomb, Rope, Pay,    Flare};
        std::vector<InputEvent> input;
        const auto flip = [&](Button button) {
            input.push_back({world.buttons.down[button] ? Release : Press, button});
        };
        if (dice.one_in(2)) flip(world.keys[static_cast<std::size_t>(any_of(dice, habits))]);
        if (dice.one_in(world.screens.paused ? 2 : 400)) flip(key::escape);
        if (dice.one_in(world.screens.menu.open ? 2 : 30)) flip(static_cast<Button>(dice.roll(1, 255)));
        if (dice.one_in(20)) {
            input.push_back({MouseTo, 0, dice.roll(-50, 1000), dice.roll(-50, 750)});
            flip(key::left_mouse);
        }
        return input;
    }

    std::int64_t frames_played_ = 0;
    std::unique_ptr<World> copy_ = std::make_unique<World>();
    Picture screen_;
};

TEST_F(RandomPlay, InEveryLevel) {
    constexpr std::array extras{"damsel",     "tunnel-man", "murderer",  "black-market", "city-of-gold",
                                "udjat-eye",  "ankh",       "hedjet",    "kapala",       "paste",
                                "spectacles", "compass",    "parachute", "spring-shoes", "spike-shoes",
                                "cape",       "jetpack",    "gloves",    "mitt"};
    constexpr std::array weapons{"",           "Shotgun",    "Mattock", "Bow",    "Jar",
                                 "Web Cannon", "Teleporter", "Machete", "Pistol", "Sceptre"};
    least_games = 16;
    play_games(60, 900, [&](int number) {
        auto setup = setup_for_level(new_seed(), 1 + (number % 16));
        setup.settings.high_detail = !dice.one_in(4);
        setup.overrides.insert(setup.overrides.end(), {{"life", dice.one_in(4) ? "4" : "99"},
                                                       {"bombs", "30"},
                                                       {"ropes", "30"},
                                                       {"money", "50000"},
                                                       {"holding", any_of(dice, weapons)}});
        for (const char* extra : extras)
            if (dice.one_in(6)) setup.overrides.push_back({extra, "1"});
        // Random keys seldom get him far from the entrance.
        if (dice.one_in(2)) setup.player_at = Position{8.0 + (16 * dice.roll(1, 40)), 8.0 + (16 * dice.roll(1, 32))};
        return Sitting(silent_pack(), {.setup = setup});
    });
    for (const Room room : {Room::Level, Room::IceLevel, Room::Olmec}) EXPECT_TRUE(rooms_seen.contains(room));
}

TEST_F(RandomPlay, OnEveryScreen) {
    using enum Room;
    static constexpr std::array screens{
        Intro,       Title,      Tutorial,      Highscores,  Sun,          Moon,         Stars,
        LoadLevel,   MinesTally, MinesToJungle, JungleTally, JungleToIce,  IceTally,     IceToTemple,
        TempleTally, Vault,      Volcano,       Finale,      CustomFinale, NightCredits, DayCredits};
    least_games = screens.size();
    play_games(38, 2000, [&](int number) {
        const Room room = screens[static_cast<std::size_t>(number) % screens.size()];
        Replay boot = dice.one_in(4) ? Replay{} : champions_boot();
        boot.setup.seed = new_seed();
        for (char name = 'a'; name <= 'm'; ++name) boot.files[level_path(std::string(1, name))] = sample_level("B");
        Sitting game(silent_pack(), boot);
        if (room == Intro) return game;
        game.skip_intro();
        Play play = game.backstage();
        play.world.character = static_cast<Character>(dice.roll(0, 2));
        play.run.level = dice.roll(2, 16);
        play.run.money = dice.roll(0, 200000);
        for (int& count : play.run.tally.values) count = dice.roll(0, 2);
        if (room == Tutorial) go_through(play, Kind::TutorialDoor);
        else if (room == LoadLevel) game.hold(key::f1 + 2);
        else play.go_to(room);
        return game;
    });
    for (const Room room : screens)
        EXPECT_TRUE(rooms_seen.contains(room)) << room_names[static_cast<std::size_t>(room)];
}

TEST_F(RandomPlay, InALevelFullOfEachTile) {
    least_games = level_tiles().size();
    play_games(2, 300, [&](int number) {
        const char tile = level_tiles()[static_cast<std::size_t>(number) % level_tiles().size()];
        CustomLevel level{.hearts = 99};
        level.rows.fill(std::string(CustomLevel::width, tile));
        std::string& row = level.rows[static_cast<std::size_t>(dice.roll(0, CustomLevel::height - 1))];
        row[static_cast<std::size_t>(dice.roll(0, CustomLevel::width - 1))] = '@';
        const Replay opening{
            .setup = {.seed = new_seed(), .start = whipcrack::Setup::Start::Custom, .custom_level = "full"},
            .files = {{level_path("full"), format_level(level)}}};
        return Sitting(silent_pack(), opening);
    });
    EXPECT_TRUE(rooms_seen.contains(Room::LoadLevel));
}

}  // namespace
}  // namespace whipcrack
