#include "shell/run/starts.hpp"

#include <algorithm>

#include "formats/text/text.hpp"
#include "game/levels/level_name.hpp"
#include "game/world/world.hpp"
#include "platform/system.hpp"
#include "session/review.hpp"
#include "shell/run/rehearsal.hpp"
#include "shell/run/run_page.hpp"
#include "shell/run/shell.hpp"
#include "storage/data_folder.hpp"
#include "storage/level_folder.hpp"
#include "storage/replay_file.hpp"
#include "storage/warn.hpp"

namespace whipcrack {

namespace {

using Purpose = RunPlan::Purpose;
using Entry = RunPlan::Entry;

Replay with_intro_skipped(const Pack& pack, Replay opening) {
    constexpr int most_frames = 600;
    Tape tape(pack, std::move(opening));
    while (tape.world().room != Room::Title && tape.frame() < most_frames)
        tape.record(std::array{
            InputEvent{tape.frame() % 2 == 0 ? InputEvent::Type::Release : InputEvent::Type::Press, key::enter}});
    return tape.replay();
}

/// As against what `setup_for_level` rolls.
bool is_chosen(const Override& line) {
    return line.name != "no-dark-level" && line.name != "lake" && line.name != "moai-made";
}

std::string seed_text(std::int32_t seed) { return fmt::format("SEED {}", seed); }

/// It has the same levels in reach, and goes at the same pace.
RunPlan restart_of(const RunPage& run, Replay replay) {
    replay.tools = {};
    return {.replay = std::move(replay),
            .purpose = run.purpose() == Purpose::Trial ? Purpose::Trial : Purpose::Practice,
            .other_levels = run.game().other_levels(),
            .rival = run.racing().rival(),
            .keeps_pace = true};
}

/// What the run on this tape began with. One that began at the title has that from the doors that he took.
Setup beginning_of(const Tape& tape) {
    const Setup& given = tape.replay().setup;
    if (tape.splits().start() < 0) return given;
    const Session start = tape.session_at(tape.splits().start());
    const World& world = start.world();
    if (!world.in_generated_level())
        return {.start = Setup::Start::Custom,
                .custom_level = std::string(with_spaces_escaped(world.custom.first.view()).view())};
    Setup setup = setup_for_level(given.seed, world.run.level);
    setup.race = given.race;
    if (world.character == Character::Damsel) setup.overrides.push_back({"damsel", "1"});
    if (world.character == Character::TunnelMan)
        setup.overrides.insert(setup.overrides.end(), {{"tunnel-man", "1"},
                                                       {"life", std::to_string(world.run.life)},
                                                       {"bombs", std::to_string(world.run.bombs)},
                                                       {"ropes", std::to_string(world.run.ropes)}});
    return setup;
}

void warn_of(Shell& shell, const LevelChain& levels) {
    for (const std::string& warning : levels.warnings) print_warning(warning);
    if (!levels.warnings.empty()) shell.say(levels.warnings.front());
}

}  // namespace

GameFiles folder_levels(const Shell& shell) {
    return shell.has_data_folder() ? read_level_folder(levels_folder_in(shell.data_folder())).files : GameFiles{};
}

RunPlan plan_for(Shell& shell, Setup setup, Purpose purpose) {
    RunPlan plan{{.setup = std::move(setup)}, purpose};
    shell.sitting().levels_changed = false;
    plan.replay.files = folder_levels(shell);
    return plan;
}

GameFiles levels_to_go_on_to(Shell& shell, const Replay& replay, GameFiles kept) {
    GameFiles levels;
    // A chain of levels may be from another folder.
    if (const RunPage* const run = shell.run(); run != nullptr && replay.setup.start == Setup::Start::Custom &&
                                                run->game().setup().custom_level == replay.setup.custom_level) {
        levels = run->tape().replay().files;
        levels.insert(run->game().other_levels().begin(), run->game().other_levels().end());
        std::erase_if(levels, [](const auto& level) { return level.second.empty(); });
    }
    levels.merge(kept);
    levels.merge(folder_levels(shell));
    return levels;
}

void play_from_file(Shell& shell, RunPlan plan, const std::filesystem::path& file) {
    try {
        shell.play(std::move(plan));
    } catch (const RunStopped& stop) {
        throw BadInput(file.string(), stop.what());
    }
}

RunPlan prepared(Shell& shell, RunPlan plan) {
    if (plan.purpose == Purpose::Watch || plan.entry == Entry::Resume) return plan;
    // A new player who comes back to the title has still not been shown the tutorial.
    const Records& records = shell.profile().save().records;
    const bool is_new = plan.entry == Entry::Title && shell.run() != nullptr &&
                        shell.run()->tape().world().career.first_time &&
                        records == Records{.first_time = records.first_time};
    const bool had_high_detail = plan.replay.setup.settings.high_detail;
    apply_save(shell.profile().save(), plan.replay.setup);
    if (plan.entry == Entry::Again) plan.replay.setup.settings.high_detail = had_high_detail;
    if (is_new) plan.replay.setup.high_scores = shell.run()->game().setup().high_scores;
    if (plan.entry == Entry::Title) plan.replay = with_intro_skipped(*plan.pack, std::move(plan.replay));
    return plan;
}

void play_whole_game(Shell& shell, Entry entry) {
    RunPlan plan = plan_for(shell, {.seed = shell.host().new_seed()}, Purpose::Earnest);
    plan.entry = entry;
    shell.play(std::move(plan));
}

void leave_practice(Shell& shell) {
    RunPlan plan = plan_for(shell, {.seed = shell.host().new_seed()}, Purpose::Earnest);
    plan.replay.files = levels_to_go_on_to(shell, shell.run()->tape().replay());
    plan.entry = Entry::Title;
    plan.greeting = "THIS GAME COUNTS FOR SCORES";
    shell.play(std::move(plan));
}

void play_seed(Shell& shell, std::int32_t seed) {
    RunPlan plan = plan_for(shell, setup_for_level(seed, 1), Purpose::Practice);
    plan.greeting = seed_text(seed);
    shell.play(std::move(plan));
}

void play_race(Shell& shell, std::int32_t seed) {
    RunPlan plan = plan_for(shell, setup_for_level(seed, 1), Purpose::Practice);
    plan.replay.setup.race = true;
    plan.greeting = "RACE ON " + seed_text(seed);
    shell.play(std::move(plan));
}

void race_against_replay(Shell& shell) {
    const RunPage& run = *shell.run();
    const auto rival = std::make_shared<const Replay>(run.tape().whole());
    const Splits its_run = review(*run.shared_pack(), *rival).run;
    if (!its_run.has_begun()) throw BadInput("this replay reaches no level, so there is nothing to race");
    RunPlan plan{*rival, Purpose::Practice, Entry::Resume, run.shared_pack()};
    plan.replay.input.cut(plan.replay.frames = its_run.start() + 1);
    plan.replay.tools = {};
    plan.other_levels = levels_to_go_on_to(shell, *rival);
    plan.rival = rival;
    shell.play(std::move(plan));
}

void play_custom_level(Shell& shell, const std::filesystem::path& file, Purpose purpose) {
    LevelChain chain = read_level_chain(file);
    warn_of(shell, chain);
    const Setup setup{.seed = shell.host().new_seed(), .start = Setup::Start::Custom, .custom_level = chain.first};
    shell.play({{.setup = setup, .files = std::move(chain.files)}, purpose});
}

void watch_replay(Shell& shell, const std::filesystem::path& file) {
    RunPlan plan{read_replay(file), Purpose::Watch};
    const auto& stamp = plan.replay.pack;
    const bool has_pack = stamp ? stamp->hash == shell.pack().hash : plan.replay.setup.start != Setup::Start::Boot;
    plan.pack =
        has_pack ? shell.shared_pack()
                 : std::make_shared<const Pack>(shell.library().open_for(plan.replay, file.string(), {}, Parts::All));
    if (!stamp)
        plan.greeting = fmt::format("IT NAMES NO PACK, SO IT PLAYS WITH {}", quoted_for_message(plan.pack->name));
    plan.source = file;
    refuse_missing_screens(*plan.pack, plan.replay, file.string());
    play_from_file(shell, std::move(plan), file);
}

void restart_on_same_seed(Shell& shell) {
    const RunPage& run = *shell.run();
    RunPlan plan = restart_of(run, run.tape().replay());
    // A run that began at the title has no seed of its own, but the same way there leads to the same caves.
    const bool from_title = run.tape().splits().start() >= 0;
    plan.replay.frames = run.tape().splits().start() + 1;
    plan.replay.input.cut(plan.replay.frames);
    plan.entry = from_title ? Entry::Resume : Entry::Again;
    const std::filesystem::path& folder = run.shared_pack()->folder;
    const bool takes_up_edits = !from_title && !folder.empty() && folder == shell.pack().folder;
    plan.pack = takes_up_edits ? shell.shared_pack() : run.shared_pack();
    shell.play(std::move(plan));
}

void restart_on_new_seed(Shell& shell) {
    const RunPage& run = *shell.run();
    const Setup old = beginning_of(run.tape());
    const std::int32_t seed = shell.host().new_seed();
    RunPlan plan = restart_of(run, {.setup = old, .files = run.tape().replay().files});
    Setup& setup = plan.replay.setup;
    setup.seed = seed;
    plan.rival.reset();
    if (old.start != Setup::Start::Custom) {
        setup = setup_for_level(seed, old.start == Setup::Start::Level ? old.level : 1);
        std::ranges::copy_if(old.overrides, std::back_inserter(setup.overrides), is_chosen);
        setup.race = old.race;
        // A whole game has no equipment but that of a character whom the player has unlocked.
        const bool is_earned = run.purpose() == Purpose::Earnest && setup.level == 1;
        if (is_earned || setup == setup_for_level(seed, 1)) plan.purpose = Purpose::Earnest;
    }
    if (run.purpose() == Purpose::Trial) plan.purpose = Purpose::Trial;
    plan.greeting = seed_text(seed);
    if (run.game().counts() && plan.purpose == Purpose::Practice) plan.greeting += ", AS PRACTICE";
    shell.play(std::move(plan));
}

std::int32_t daily_seed(std::time_t now) {
    const std::tm date = platform::utc_time(now);
    return ((date.tm_year + 1900) * 10000) + ((date.tm_mon + 1) * 100) + date.tm_mday;
}

}  // namespace whipcrack
