// The desk, with ways to bring a run to its milestones and to check what it has written.
#pragma once

#include <algorithm>

#include "formats/digest/digest.hpp"
#include "formats/level/level.hpp"
#include "game/world/world.hpp"
#include "shell/desk.hpp"
#include "shell/run/starts.hpp"
#include "storage/replay_file.hpp"
#include "support/texts.hpp"

namespace whipcrack {

class RunDesk : public Desk {
protected:
    static constexpr Button f2 = key::function(2);
    static constexpr Button f3 = key::function(3);
    static constexpr Button f5 = key::function(5);
    static constexpr Button f7 = key::function(7);
    static constexpr Button f8 = key::function(8);
    static constexpr Button f9 = key::function(9);

    /// Starts it as `play --record run.txt --digest run.digest` does, but with no welcome.
    void record(RunPlan plan) {
        plan.files = {scratch.path("run.txt"), scratch.path("run.digest")};
        shell->play(std::move(plan));
        tick(10);
    }
    RunPlan level_plan(RunPlan::Purpose purpose = RunPlan::Purpose::Practice) {
        return plan_for(*shell, setup_for_level(7, 1), purpose);
    }
    RunPlan title_plan() {
        RunPlan plan = plan_for(*shell, {.seed = 5}, RunPlan::Purpose::Earnest);
        plan.entry = RunPlan::Entry::Title;
        return plan;
    }
    /// Its exit is next to its entrance, and its one sign says "SECRET OF" and its name.
    std::string add_level(const std::string& name, std::string_view next = "NONE",
                          const std::string& folder = "data/levels/") {
        CustomLevel level = parse_level(sample_level(next), "").level;
        std::swap(level.rows[30][4], level.rows[30][36]);
        level.sign_texts = {"SECRET OF " + name};
        return scratch.write(folder + name + ".lvl", format_level(level));
    }

    void tap(Button button) {
        key(button, 1);
        tick();
    }
    void load_by_name(std::string_view capitals) {
        for (const char letter : capitals) tap(static_cast<Button>(letter));
        tap(key::enter);
        tick(10);
    }
    /// In a sample level.
    void walk_to_the_tally() {
        for (int tries = 0; tries < 100 && world().room == Room::LoadLevel; ++tries) {
            key(key::right, 2);
            tap(key::up);
        }
        ASSERT_TRUE(is_tally(world().room));
    }
    void leave_the_tally() {
        for (int tries = 0; tries < 900 && is_tally(world().room); ++tries) tap('X');
        tick(5);
    }
    void give_up() {
        tap(key::escape);
        tap(key::f1);
        tick(5);
    }
    void leave_game_over() {
        for (int count = 0; count < 2; ++count) tap('X');
        tick(5);
    }

    /// The digest of a replay's every frame, played with no shell.
    std::string digests_of(const Replay& replay) {
        Session session(shell->pack(), replay);
        std::string lines = digest_line(session.world(), -1) + '\n';
        while (session.frame() + 1 < replay.frames) {
            session.advance(replay.input.at(session.frame() + 1));
            lines += digest_line(session.world(), session.frame()) + '\n';
        }
        return lines;
    }
    void expect_files_to_hold_the_run() {
        EXPECT_EQ(last_digest_of(scratch.path("run.txt")), digest());
        EXPECT_TRUE(digests_of(read_replay(scratch.path("run.txt"))) == scratch.read("run.digest"));
    }
    bool some_recording_ends_with(const std::string& line) {
        return std::ranges::any_of(files_in("recordings"),
                                   [&](const auto& file) { return last_digest_of(file) == line; });
    }
};

}  // namespace whipcrack
