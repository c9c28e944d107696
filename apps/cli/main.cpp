// Reads the command line and runs the command.
#include <CLI/CLI.hpp>
#include <exception>
#include <iostream>

#include "base/bad_input.hpp"
#include "cli/commands.hpp"
#include "cli/help.hpp"
#include "cli/subcommand.hpp"
#include "cli/window.hpp"
#include "platform/console.hpp"
#include "storage/data_folder.hpp"

namespace whipcrack {
namespace {

/// Unlike a plain option, this tells an empty argument from a missing one.
CLI::Option* add_argument(CLI::App& app, const std::string& name, Argument& value, const std::string& type,
                          const std::string& description) {
    return app.add_option_function<std::string>(
                  name, [&value](const std::string& text) { value = text; }, description)
        ->type_name(type);
}

void add_pack(CLI::App& app, Argument& pack) {
    add_argument(app, "--pack", pack, "DIR", "Use this pack: a folder, an installed pack's name, or 'builtin'");
}

CLI::App& add_play(CLI::App& app, PlayArguments& arguments) {
    CLI::App& play = *app.add_subcommand("play", "Open the game in a window")->footer(help::play);
    auto* file = add_argument(play, "LEVEL.lvl", arguments.level_file, "", "A custom level to play");
    auto* seed =
        add_argument(play, "--seed", arguments.seed, "N", "Skip the title; the same seed gives the same first level");
    auto* level = add_argument(play, "--level", arguments.level, "N", "Skip the title and start on this level");
    add_argument(play, "--record", arguments.record, "FILE", "Write the run to a replay as it is played");
    auto* replay = add_argument(play, "--replay", arguments.replay, "FILE", "Watch a replay instead of playing");
    add_argument(play, "--digest", arguments.digest, "FILE", "Write the run's digest as it is played");
    play.add_flag("--fullscreen", arguments.full_screen, "Start in full screen");
    auto* race = play.add_flag("--race", arguments.race, "Seed every level from --seed, so that two players can race");
    race->excludes(replay);
    level->excludes(file);
    replay->excludes(file, seed, level);
    return play;
}

CLI::App& add_replay(CLI::App& app, ReplayArguments& arguments) {
    CLI::App& replay = *app.add_subcommand("replay", "Play a replay with no window, and say how it ended");
    replay.footer(help::replay);
    replay.add_option("FILE", arguments.file, "The replay")->type_name("")->required();
    auto* digest = replay.add_flag("--digest", arguments.digest, "Print a line a frame that fingerprints the run");
    auto* things = add_argument(replay, "--things", arguments.things_frame, "FRAME", "Print every thing on that frame");
    replay.add_option("--picture", arguments.picture, "Save the 320x240 screen after that frame")
        ->type_name("FRAME OUT.png")
        ->type_size(2)
        ->expected(1)
        ->allow_extra_args(false)
        ->excludes(digest, things);
    things->excludes(digest);
    replay.add_flag("--state", arguments.state, "Print each frame's sounds, counts and scores as JSON")
        ->excludes(digest, things, "--picture");
    return replay;
}

CLI::App& add_progress(CLI::App& app, Argument& import_from) {
    CLI::App& progress = *app.add_subcommand("progress", "Print your saved progress, or import the original's");
    progress.footer(help::progress);
    add_argument(progress, "--import", import_from, "PATH", "The original's folder, its stats.txt or a .cfg file");
    return progress;
}

void add_data(CLI::App& app, Argument& data) {
    add_argument(app, "--data", data, "DIR", "Keep the save, custom levels and packs in this folder");
}

CLI::App& add_import(CLI::App& app, std::string& source, Argument& to) {
    CLI::App& command =
        *app.add_subcommand("import", "Take the pictures, sounds and levels of your Spelunky Classic 1.1");
    command.footer(help::importing);
    command.add_option("SOURCE", source, "Spelunky.exe, its folder, or the zip that it came in")
        ->type_name("")
        ->required();
    add_argument(command, "--to", to, "DIR", "Write the pack here, not in the data folder");
    return command;
}

/// `target` is the one argument that an action takes.
CLI::App& add_pack_actions(CLI::App& app, Argument& target, Argument& pack, Argument& data) {
    CLI::App& command = *app.add_subcommand("pack", "List, choose, install, export, check or draw content packs");
    command.footer(help::pack)->require_subcommand(1);
    const auto add = [&](const char* name, const char* does) -> CLI::App& {
        CLI::App& action = *command.add_subcommand(name, does);
        add_data(action, data);
        return action;
    };
    add("list", "List the installed packs; * marks the default");
    add_argument(add("use", "Make a pack the default"), "PACK", target, "", "A folder, a name, or 'builtin'")
        ->required();
    add_argument(add("install", "Install a zipped pack, and make it the default"), "ZIP", target, "",
                 "A pack's folder, zipped")
        ->required();
    CLI::App& exporting = add("export", "Write a pack as a folder, to make a mod of");
    add_argument(exporting, "DIR", target, "", "A new or empty folder")->required();
    CLI::App& check = add("check", "Name each file of a pack that is misshapen or never used");
    add_argument(check, "PACK", target, "", "A folder, a name, or 'builtin' (default: the default pack)");
    CLI::App& sheet = add("sheet", "Draw all of a pack's pictures, labelled");
    add_argument(sheet, "OUT.png", target, "", "The picture to write")->required();
    CLI::App& freeze = add("freeze", "For a release: keep the built-in pack's silhouettes, chunks and rooms");
    add_argument(freeze, "DIR", target, "", "The project's content/released")->required();
    for (CLI::App* action : {&exporting, &check, &sheet}) add_pack(*action, pack);
    return command;
}

ExitStatus run_pack_action(const CLI::App& command, const Argument& target, const PackChoice& choice) {
    if (target && target->empty()) throw BadInput("the name of the pack, folder or file is empty");
    if (command.got_subcommand("use")) return run_pack_use(*target, choice);
    if (command.got_subcommand("install")) return run_pack_install(*target, choice);
    if (command.got_subcommand("export")) return run_pack_export(*target, choice);
    if (command.got_subcommand("check")) return run_pack_check(target, choice);
    if (command.got_subcommand("sheet")) return run_pack_sheet(*target, choice);
    if (command.got_subcommand("freeze")) return run_pack_freeze(*target);
    return run_pack_list(choice);
}

/// As against a misspelt command.
bool names_a_file(const std::filesystem::path& word) {
    std::error_code ignored;
    return word.has_extension() || word.has_parent_path() || std::filesystem::is_regular_file(word, ignored);
}

/// As by a double click, or by a file dropped on the program.
bool may_have_no_terminal(int count, const char* const* words) {
    std::error_code ignored;
    if (count < 2) return true;
    const std::string_view first = words[1];
    const bool opens_window = first == "play" || first == "edit" || first.starts_with("--") || names_a_file(first);
    return (opens_window && platform::errors_are_lost()) ||
           (std::filesystem::path(first).is_absolute() && std::filesystem::exists(first, ignored));
}

ExitStatus run(int count, const char* const* words) {
    CLI::App app(help::about, "whipcrack");
    app.footer(help::overview);
    // On Windows too, /runs/a.txt is a file.
    app.allow_windows_style_options(false);
    // The help is laid out by hand, in columns. Every command shares this formatter.
    app.get_formatter()->enable_description_formatting(false);
    app.get_formatter()->enable_footer_formatting(false);
    app.set_version_flag("--version", "whipcrack " WHIPCRACK_VERSION, "Print the version and exit");
    app.require_subcommand(0, 1);
    Argument file;
    add_argument(app, "FILE", file, "",
                 "With no command: a level to play, a replay to watch, or the original to import");

    PlayArguments play_arguments;
    CLI::App& play = add_play(app, play_arguments);
    ReplayArguments replay_arguments;
    CLI::App& replay = add_replay(app, replay_arguments);
    Argument import_from;
    CLI::App& progress = add_progress(app, import_from);
    std::string level_file;
    CLI::App& level = *app.add_subcommand("level", "Check a custom level, and print it as the original would save it");
    level.footer(help::level)->add_option("FILE.lvl", level_file, "The level")->type_name("")->required();
    Argument level_to;
    add_argument(level, "--to", level_to, "OUT.lvl", "Write it to this new file, and print nothing");
    std::vector<std::string> bench_files;
    CLI::App& bench = *app.add_subcommand("bench", "Time the engine on replays, and print the figures as JSON");
    bench.footer(help::bench)->add_option("FILE", bench_files, "Replays (default: the bundled demo)")->type_name("");
    std::string import_source;
    Argument import_to;
    CLI::App& importing = add_import(app, import_source, import_to);
    Argument pack;
    Argument data;
    Argument pack_target;
    CLI::App& pack_actions = add_pack_actions(app, pack_target, pack, data);
    for (CLI::App* command : {&app, &play, &replay, &bench}) add_pack(*command, pack);
    for (CLI::App* command : {&app, &play, &replay, &progress, &bench, &importing, &pack_actions})
        add_data(*command, data);

    Commands commands(app);
    add_scene_command(commands);
    add_clip_command(commands);
    add_facts_command(commands);
    add_map_command(commands);
    add_edit_command(commands, data);
    add_route_command(commands);
    add_improve_command(commands);
    add_verify_command(commands);
    add_seeds_command(commands);
    add_diff_command(commands);
    for (const Commands::Entry& command : commands.all()) {
        add_pack(*command.app, pack);
        add_data(*command.app, data);
    }

    try {
        app.parse(count, words);
    } catch (const CLI::Success& request) {
        app.exit(request);
        return ExitStatus::Done;
    } catch (const CLI::ParseError& error) {
        const auto chosen = app.get_subcommands();
        const std::string command = chosen.empty() ? "" : chosen.front()->get_name() + " ";
        throw BadInput(std::string(error.what()) + "\nRun 'whipcrack " + command + "--help' for examples.");
    }

    if (file && (!app.get_subcommands().empty() || !names_a_file(*file)))
        throw BadInput("there is no command '" + *file + "'\nRun 'whipcrack --help' for examples.");

    const PackChoice choice{pack, find_data_folder(data)};
    if (play.parsed()) return run_play(play_arguments, choice);
    if (progress.parsed()) return run_progress(import_from, data);
    if (replay.parsed()) return run_replay(replay_arguments, choice);
    if (level.parsed()) return run_level(level_file, level_to);
    if (bench.parsed()) return run_bench(bench_files, choice);
    if (importing.parsed()) return run_import(import_source, import_to, choice);
    if (pack_actions.parsed()) return run_pack_action(pack_actions, pack_target, choice);
    for (const Commands::Entry& command : commands.all())
        if (command.app->parsed()) return command.run(choice);
    if (file || has_window) return run_open(file, choice);
    std::cerr << app.help();
    return ExitStatus::BadUsageOrInput;
}

}  // namespace
}  // namespace whipcrack

int main(int count, char** words) {
    using whipcrack::ExitStatus;
    whipcrack::platform::start_program(count, words);
    try {
        const ExitStatus status = whipcrack::run(count, words);
        whipcrack::finish_printing();
        return static_cast<int>(status);
    } catch (const std::exception& error) {
        std::cerr << "whipcrack: " << error.what() << '\n';
        if (count < 2) std::cerr << "Run 'whipcrack --help' for the commands.\n";
        if (whipcrack::may_have_no_terminal(count, words)) whipcrack::show_error(error.what());
        return static_cast<int>(ExitStatus::BadUsageOrInput);
    }
}
