// How a command declares its own arguments. Only subcommand.cpp sees the parser, which is slow to compile.
#pragma once

#include <functional>
#include <list>
#include <memory>
#include <string>
#include <vector>

#include "cli/commands.hpp"

namespace CLI {  // NOLINT(readability-identifier-naming)
class App;
}

namespace whipcrack {

/// The variables that it is given must outlive the parsing: keep them in a shared_ptr that `run` holds.
class Subcommand {
public:
    /// Every such command takes `--pack` and `--data`.
    using Run = std::function<ExitStatus(const PackChoice&)>;

    Subcommand(CLI::App& app, Run& run) : app_(&app), run_(&run) {}

    /// A name with no dashes is a positional argument. `type` is what the help calls an option's value.
    Subcommand& option(const std::string& name, Argument& value, const std::string& type, const std::string& help);
    Subcommand& required(const std::string& name, std::string& value, const std::string& help);
    /// A positional argument takes all the rest; an option may be given many times, and with many values if its
    /// `type` ends with three dots.
    Subcommand& many(const std::string& name, std::vector<std::string>& values, const std::string& type,
                     const std::string& help);
    Subcommand& flag(const std::string& name, bool& value, const std::string& help);
    void runs(Run run) { *run_ = std::move(run); }

private:
    CLI::App* app_;
    Run* run_;
};

class Commands {
public:
    explicit Commands(CLI::App& app) : app_(&app) {}

    /// `footer` ends the command's help, and has its examples.
    Subcommand add(const std::string& name, const std::string& description, const std::string& footer);

    struct Entry {
        CLI::App* app;
        Subcommand::Run run;
    };
    [[nodiscard]] const std::list<Entry>& all() const { return entries_; }

private:
    CLI::App* app_;
    std::list<Entry> entries_;
};

void add_scene_command(Commands& commands);
void add_clip_command(Commands& commands);
void add_facts_command(Commands& commands);
void add_map_command(Commands& commands);
/// `data` is what `--data` will hold.
void add_edit_command(Commands& commands, const Argument& data);
void add_route_command(Commands& commands);
void add_improve_command(Commands& commands);
void add_verify_command(Commands& commands);
void add_seeds_command(Commands& commands);
void add_diff_command(Commands& commands);

}  // namespace whipcrack
