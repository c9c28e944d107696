// Seeded properties of the readers and the timeline. A failure names its seed, and is the same on every run.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <random>

#include "fuzz/readers.hpp"
#include "support/texts.hpp"

namespace whipcrack {
namespace {

class Inventor {
public:
    explicit Inventor(int seed) : random_(seed) {}

    int roll(std::int64_t least, std::int64_t most) {
        return static_cast<int>(least + (random_() % (most - least + 1)));
    }
    bool flip() { return roll(0, 1) == 1; }
    auto pick(const auto& choices) { return choices[roll(0, std::ssize(choices) - 1)]; }

    std::string word() {
        std::string text(roll(1, 9), ' ');
        for (char& letter : text) letter = static_cast<char>(roll('A', 'Z'));
        return text;
    }

    CustomLevel level() {
        CustomLevel level{{}, word() + " É.", word(), roll(1, 99), roll(0, 99), roll(0, 99), word()};
        const int sparseness = roll(0, 60);
        for (std::string& row : level.rows) {
            while (row.size() < CustomLevel::width) {
                row += roll(0, sparseness) == 0 ? pick(level_tiles()) : "001"[roll(0, 2)];
                if (row.back() == '@' || row.back() == 'X') level.door_labels.push_back(flip() ? word() : "");
                if (row.back() == 'I') level.sign_texts.push_back(flip() ? word() + " # " + word() : "");
            }
        }
        return level;
    }

    Settings settings() { return {flip(), flip(), flip(), flip(), roll(1, 100), roll(0, 17), roll(0, 17)}; }

    Replay replay() {
        using enum InputEvent::Type;
        Replay replay{.pack = PackStamp{word(), random_()}, .frames = roll(1, 500)};
        Setup& setup = replay.setup;
        setup = flip() ? setup_for_level(roll(0, 9999), roll(1, highest_start_level)) : Setup{};
        setup.seed = roll(INT32_MIN, INT32_MAX);
        setup.settings = settings();
        setup.keys[roll(0, 11)] = static_cast<Button>(roll(0, 255));
        setup.high_scores[roll(0, 9)] = roll(0, 9'999'999) / 7.0;
        if (setup.start == Setup::Start::Level && flip()) setup.player_at = {roll(16, 999) / 3.0, roll(16, 999) / 3.0};
        if (setup.start == Setup::Start::Boot && flip()) {
            setup.start = Setup::Start::Custom;
            setup.custom_level = word();
            replay.files[level_path(setup.custom_level)] = format_level(level());
        }
        for (int count = roll(0, 20); count > 0; --count) replay.files["bytes"] += static_cast<char>(roll(0, 255));
        for (int count = roll(0, 30), frame = 0; count > 0; --count, frame += roll(0, 3)) {
            InputEvent event{pick(std::array{Press, Press, Release, Release, MouseTo, WheelUp, WheelDown, Close})};
            if (event.type == MouseTo) event = {MouseTo, 0, roll(-999, 9999), roll(-999, 9999)};
            if (event.type == Press || event.type == Release) event.button = static_cast<Button>(roll(1, 255));
            replay.input.append(frame, {&event, 1});
        }
        return replay;
    }

    Save save() {
        Save save{.settings = settings()};
        Records& it = save.records;
        it.first_time = flip();
        for (int* record : {&it.money, &it.seconds, &it.kills, &it.saves, &it.plays, &it.wins, &it.deaths, &it.owed})
            *record = roll(0, largest_record);
        for (int* score : {&it.sun, &it.moon, &it.stars}) *score = roll(0, largest_room_score);
        it.shortcuts = roll(0, most_shortcuts);
        for (int& total : save.totals) total = roll(0, largest_total);
        for (Button& key : save.keys) key = static_cast<Button>(roll(1, 255));
        for (int& button : save.gamepad) button = roll(INT32_MIN, INT32_MAX);
        return save;
    }

    Preferences preferences() { return {flip(), flip(), flip()}; }

    /// Jump is held from `first` to `last`.
    std::string scene(const std::string& title, int first, int last) {
        return fmt::format(
            "title = \"{}\"\nseed = {}\nmap = \"\"\"\n.....\n.@.S.\n\"\"\"\nlegend = {{ S = \"{}\" }}\n"
            "input = \"{}-{} jump\"\n[start]\nlife = {}\nat = [24, 8]\n[expect]\n"
            "a = \"some 0-5: player.y - (player.y @ 1) < {} or not at(Ladder, 8, 8)\"\n"
            "b = \"always: abs(nearest(Enemy).vx) <= count(Snake) * 2.5\"\n[clip]\nframes = [0, 9]\n",
            title, roll(-99, 99), pick(std::array{"Snake", "Bat", "Rock", "Lava"}), first, last, roll(1, 99),
            roll(0, 9));
    }

    /// As an edit, a paste or a bad disk might.
    std::string damaged(std::string text) {
        const auto odd =
            std::to_array<std::string_view>({"0", "-1", "99", "2147483647", "-2147483649", "1e308", "nan", "\n", "\r",
                                             " ", "#", "\"", "\\", "(", "\xFF\xFE", "\xC2\xA0"});
        for (int changes = roll(1, 2); changes > 0 && !text.empty(); --changes) {
            // A level's grid would otherwise draw nearly all of them.
            const int at = roll(flip() ? 0 : std::max<std::int64_t>(0, std::ssize(text) - 80), std::ssize(text) - 1);
            const std::size_t digits = std::min(text.find_first_of("0123456789", at), text.size());
            switch (roll(0, 6)) {
                case 0: text[at] = static_cast<char>(roll(0, 255)); break;
                case 1: text.erase(at, roll(1, 50)); break;
                case 2: text.resize(at); break;
                case 3: text.insert(at, text.substr(roll(0, at), roll(1, 50))); break;
                case 4: text.insert(at, pick(odd)); break;
                default: text.replace(digits, text.find_first_not_of("0123456789", digits) - digits, pick(odd));
            }
        }
        return text;
    }

private:
    std::mt19937_64 random_;
};

void for_each_seed(int seeds, const std::function<void(Inventor&)>& property) {
    for (int seed = 0; seed < seeds && !testing::Test::HasFailure(); ++seed) {
        SCOPED_TRACE(fmt::format("seed {}", seed));
        Inventor invent(seed);
        EXPECT_NO_THROW(property(invent));
    }
}

/// `sound_text` also checks that what it makes reads back.
void check_reader(bool (*accepts)(std::string_view), const std::function<std::string(Inventor&)>& sound_text) {
    constexpr int seeds = 100;
    constexpr int damages = 4;
    int refused = 0;
    for_each_seed(seeds, [&](Inventor& invent) {
        const std::string text = sound_text(invent);
        EXPECT_TRUE(accepts(text));
        for (int count = 0; count < damages; ++count) refused += accepts(invent.damaged(text)) ? 0 : 1;
    });
    EXPECT_GT(refused, seeds);
}

TEST(Properties, OfTheLevelReader) {
    check_reader(readers::try_level, [](Inventor& invent) {
        const CustomLevel level = invent.level();
        EXPECT_TRUE(parse_level(format_level(level), "").level == level);
        return format_level(level);
    });
}

TEST(Properties, OfTheReplayReader) {
    EXPECT_TRUE(readers::try_replay("frames 5\n9999999 hold Z 5"));
    check_reader(readers::try_replay, [](Inventor& invent) {
        const Replay replay = invent.replay();
        const std::string text = format_replay(replay);
        EXPECT_TRUE(parse_replay(invent.pick(ways_of_saving(replace_all(text, "\n", "\r\n"))).second, "") == replay);
        return format_replay(replay);
    });
}

TEST(Properties, OfTheSnapshotReader) {
    check_reader(readers::try_snapshot, [](Inventor& invent) {
        const Replay run = invent.replay();
        EXPECT_TRUE(parse_snapshot(format_snapshot(run), "") == run);
        // Damage is refused unless it is harmless: it never gives another run.
        for (int count = 0; count < 10; ++count) {
            const std::string bytes = invent.damaged(format_snapshot(run));
            const auto read = readers::unless_refused([&] { return parse_snapshot(bytes, readers::file_name); });
            EXPECT_TRUE(read.value_or(run) == run);
        }
        return format_snapshot(run);
    });
}

TEST(Properties, OfTheSceneReader) {
    check_reader(readers::try_scene, [](Inventor& invent) {
        const std::string title = invent.word();
        const int first = invent.roll(0, 20);
        const int last = first + invent.roll(0, 20);
        std::string text = invent.scene(title, first, last);
        const Scene scene = parse_scene(text, "");
        EXPECT_EQ(scene.title, title);
        EXPECT_EQ(scene.expectations.size(), 2U);
        for (int frame = 0; frame < scene.replay.frames; ++frame)
            EXPECT_EQ(scene.replay.input.is_held(frame, 'Z'), frame >= first && frame <= last);
        return text;
    });
}

TEST(Properties, OfTheSaveReader) {
    check_reader(readers::try_save, [](Inventor& invent) {
        const Save save = invent.save();
        std::string text = format_save(save);
        EXPECT_TRUE(parse_save(text, "") == save);
        EXPECT_FALSE(readers::try_save(text.substr(0, invent.roll(0, std::ssize(text) - 2))));
        return text;
    });
}

TEST(Properties, OfThePreferencesReader) {
    check_reader(readers::try_preferences, [](Inventor& invent) {
        const Preferences preferences = invent.preferences();
        EXPECT_TRUE(parse_preferences(format_preferences(preferences), "") == preferences);
        return format_preferences(preferences);
    });
}

TEST(Properties, ATimelineIsEditedLikeATableOfKeys) {
    using enum InputEvent::Type;
    constexpr int frames = 12;
    for_each_seed(200, [](Inventor& invent) {
        std::array<std::array<bool, 2>, frames + 1> table{};
        std::array<int, frames + 1> wheel_turns{};
        Timeline timeline;
        for (int frame = 0; frame < frames; ++frame) {
            for (int count = invent.roll(0, 3); count > 0; --count) {
                const InputEvent event{invent.pick(std::array{Press, Release, WheelUp}), Button(invent.roll(0, 1))};
                timeline.append(frame, {&event, 1});
                if (event.type == WheelUp) ++wheel_turns[frame];
                else table[frame][event.button] = event.type == Press;
            }
            table[frame + 1] = table[frame];
        }
        for (int edit = 0; edit < 20; ++edit) {
            const int at = invent.roll(0, frames - 1);
            if (invent.roll(0, 9) == 0) {
                timeline.cut(at);
                std::fill(table.begin() + at, table.end(), at == 0 ? std::array{false, false} : table[at - 1]);
                std::fill(wheel_turns.begin() + at, wheel_turns.end(), 0);
                EXPECT_LE(timeline.end_frame(), at);
            } else {
                const auto button = static_cast<Button>(invent.roll(0, 1));
                table[at][button] = invent.flip();
                timeline.set_held(at, button, table[at][button]);
            }
            std::array<bool, 2> down{};
            for (int frame = 0; frame <= frames; ++frame) {
                for (const InputEvent& event : timeline.at(frame))
                    if (event.type != WheelUp) down[event.button] = event.type == Press;
                ASSERT_EQ(down, table[frame]);
                ASSERT_EQ(down, (std::array{timeline.is_held(frame, 0), timeline.is_held(frame, 1)}));
                ASSERT_EQ(std::ranges::count(timeline.at(frame), WheelUp, &InputEvent::type), wheel_turns[frame]);
            }
        }
    });
}

}  // namespace
}  // namespace whipcrack
