#include <algorithm>

#include "shell/menus/menus.hpp"
#include "shell/menus/preference_row.hpp"
#include "shell/run/shell.hpp"
#include "shell/ui/menu.hpp"

namespace whipcrack {

namespace {

constexpr const char* from_next_run = "THIS CHANGES PLAY, SO IT HOLDS FROM THE NEXT RUN";

/// It stops at its ends, or a key that is held for silence would go on to the loudest.
Row volume_row(std::string label, int volume, const std::function<void(int)>& set) {
    const auto adjust = [=](int step) { set(std::clamp(volume + step, 0, loudest_volume)); };
    return {std::move(label), std::to_string(volume), {}, adjust};
}

void open_pack_menu(Shell& shell) {
    open_menu(shell, "PACK", [&shell, places = shell.library().installed()] {
        Rows rows;
        for (const PackPlace& place : places) {
            const auto choose = [&shell, place] {
                shell.use_pack(load_from(place, Parts::All));
                shell.top().close();
                shell.library().choose(place);
            };
            rows.push_back({place ? place->filename().string() : "BUILT IN",
                            "",
                            choose,
                            {},
                            "IT HOLDS FROM THE NEXT RUN. THE MAIN MENU IMPORTS THE ORIGINAL"});
        }
        return rows;
    });
}

Rows settings_rows(Shell& shell) {
    const Settings& now = shell.profile().save().settings;
    const auto setter = [&]<class Value>(Value Settings::* field) {
        return
            [&shell, field](Value value) { shell.change_options([&](Save& save) { save.settings.*field = value; }); };
    };
    Rows rows{
        volume_row("MUSIC", now.music_volume, setter(&Settings::music_volume)),
        volume_row("SOUND", now.sound_volume, setter(&Settings::sound_volume)),
        switch_row("FULL SCREEN", shell.host().is_full_screen(), [&](bool) { shell.switch_full_screen(); }),
        preference_row(shell, "WHOLE PIXELS", &Preferences::whole_pixels, "OFF, THE PICTURE GROWS TO FILL THE WINDOW"),
        preference_row(shell, "SMOOTH MOTION", &Preferences::smooth_motion,
                       "DRAWS BETWEEN FRAMES ON A FAST DISPLAY, UP TO A FRAME LATE"),
        preference_row(shell, "TIMER AND SPLITS", &Preferences::timer),
        switch_row("HIGH DETAIL", now.high_detail, setter(&Settings::high_detail), from_next_run),
        switch_row("DOWN TO RUN", now.down_to_run, setter(&Settings::down_to_run), from_next_run),
        switch_row("GAMEPAD", now.gamepad_on, setter(&Settings::gamepad_on)),
        {"PACK", shell.pack().name.substr(0, 24), [&] { open_pack_menu(shell); }},
    };
    const auto resize = [&shell, set = setter(&Settings::scale)](int scale) {
        shell.host().set_scale(scale);
        set(scale);
    };
    if (shell.host().has_window()) rows.insert(rows.begin() + 3, number_row("WINDOW SIZE", now.scale, 1, 8, resize));
    return rows;
}

}  // namespace

void open_settings_menu(Shell& shell) {
    open_menu(shell, "SETTINGS", [&shell] { return settings_rows(shell); });
}

}  // namespace whipcrack
