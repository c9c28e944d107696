// A shell with a data folder of its own, worked by events as a front end sends them.
#pragma once

#include <gtest/gtest.h>

#include "shell/app.hpp"
#include "shell/run/run_page.hpp"
#include "support/scratch.hpp"

namespace whipcrack {

struct TestHost : Host {
    bool is_full_screen() const override { return full_screen; }
    void set_full_screen(bool wanted) override { full_screen = wanted; }
    void set_scale(int wanted) override { scale = wanted; }
    std::string clipboard() override { return copied; }
    void set_clipboard(const std::string& text) override { copied = text; }
    void offer(const std::filesystem::path& file) override { offered = file; }
    double pixel_size() const override { return css_width / 320; }
    bool pick_original() override { return has_picker && ++picks > 0; }
    std::vector<Place> places() const override { return known_places; }
    std::optional<std::filesystem::path> program_folder() const override { return program; }
    std::string import_original(const std::filesystem::path& source) override {
        if (source.stem() == "other") throw BadInput(source.string(), "this is another program");
        imported = source;
        return "This is your pack from the next run.";
    }
    bool tell_livesplit(std::string_view lines) override {
        livesplit += lines;
        return true;
    }
    std::time_t now() const override { return 1'251'806'400; }  // noon UTC on 1 September 2009
    std::int32_t new_seed() override { return ++last_seed; }

    bool full_screen = false;
    int scale = 0;
    std::string copied;
    std::string livesplit;
    std::filesystem::path offered;
    std::int32_t last_seed = 100;
    double css_width = 320;
    bool has_picker = false;
    int picks = 0;
    std::vector<Place> known_places;
    std::optional<std::filesystem::path> program;
    std::filesystem::path imported;
};

class Desk : public testing::Test {
protected:
    using Setup = whipcrack::Setup;  // GoogleTest has a member of that name.
    enum class Hand : std::uint8_t { Keys, Pad, Mouse };

    Desk() { start_again(); }

    /// As if the program were killed and started again. The shell has no page yet.
    void start_again();
    /// Starts a level, and plays until he stands still.
    void play(Setup setup = setup_for_level(7, 1), RunPlan::Purpose purpose = RunPlan::Purpose::Practice);

    void tick(int times = 1);
    void key_down(Button button) { shell->handle({.type = Event::Type::KeyDown, .source = button, .button = button}); }
    void key_up(Button button) { shell->handle({.type = Event::Type::KeyUp, .source = button, .button = button}); }
    /// Each of these lets go again after so many ticks.
    void key(Button button, int ticks = 0);
    void pad(PadButton button, int ticks = 0);
    /// In pixels of the 320x240 screen.
    void click(double x, double y, Button button = key::left_mouse);

    /// Goes through menus by their rows' labels, with `hand` alone. It opens the main one if none is open.
    void choose(std::initializer_list<std::string_view> labels);
    std::string value_of(std::string_view label);
    void leave_menus();

    /// Draws the screen. If WHIPCRACK_PICTURES names a folder, it goes there too, for people to look at.
    Picture look(const std::string& name = {});

    RunPage& run() { return *shell->run(); }
    const World& world() { return run().tape().world(); }
    int frame() { return run().tape().frame(); }
    std::string digest();
    /// Of the last frame of a replay, played with no shell.
    static std::string last_digest_of(const std::filesystem::path& replay);
    std::vector<std::filesystem::path> files_in(const std::string& folder, const std::string& ending = ".txt") const;

    Scratch scratch;
    TestHost host;
    std::optional<App> shell;
    Hand hand = Hand::Keys;

private:
    void move_to_row(int row);
};

}  // namespace whipcrack
