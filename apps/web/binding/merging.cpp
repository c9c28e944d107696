// Adds an exported save and preferences to the player's own, of which nothing is lost.
#include <algorithm>

#include "storage/board.hpp"
#include "storage/data_folder.hpp"
#include "storage/files.hpp"
#include "web/binding/browser.hpp"
#include "web/binding/exports.hpp"

namespace whipcrack {
namespace {

/// Takes theirs for each of these that the player has left as it came.
template <class Options, class... Field>
void fill_in(Options& ours, const Options& theirs, const Options& usual, Field Options::*... fields) {
    ((ours.*fields = ours.*fields == usual.*fields ? theirs.*fields : ours.*fields), ...);
}

}  // namespace

/// It changes nothing if it fails to read the file.
WEB_EXPORT const char* web_merge_save(const char* file) {
    return outcome([&] {
        const Save theirs = parse_save(read_file(file, save_size_limit), file);
        Shell& shell = web_shell();
        shell.profile().flush();
        shell.profile().change_options([&](Save& ours) {
            ours.records = best_of(ours.records, theirs.records);
            std::ranges::transform(ours.totals, theirs.totals, ours.totals.begin(), std::ranges::max);
            fill_in(ours, theirs, Save{}, &Save::keys, &Save::gamepad);
            fill_in(ours.settings, theirs.settings, Settings{}, &Settings::full_screen, &Settings::high_detail,
                    &Settings::down_to_run, &Settings::gamepad_on, &Settings::scale, &Settings::music_volume,
                    &Settings::sound_volume);
        });
        shell.sounds().set_volumes(shell.profile().save().settings);
        // A world keeps the records that it began with. This gets the player a new one at the title.
        shell.sitting().levels_changed = true;
    });
}

WEB_EXPORT const char* web_merge_preferences(const char* file) {
    return outcome([&] {
        const Preferences theirs = parse_preferences(read_file(file, {"the preferences", 1}), file);
        web_shell().profile().change_preferences([&](Preferences& ours) {
            fill_in(ours, theirs, page_preferences(), &Preferences::whole_pixels, &Preferences::smooth_motion,
                    &Preferences::timer, &Preferences::game_clock, &Preferences::ghost, &Preferences::machine_ghost,
                    &Preferences::offer_import, &Preferences::category, &Preferences::tool_keys);
        });
    });
}

/// `data` is an export's data folder.
WEB_EXPORT const char* web_merge_bests(const char* data) {
    return outcome([&] {
        for (const std::filesystem::path& file : newest_files(std::filesystem::path(data) / "bests", ".times"))
            Board(web_shell().data_folder(), file.stem().string()).merge({data, file.stem().string()});
    });
}

/// For the runs to come.
WEB_EXPORT const char* web_use_default_pack() {
    return outcome([] { web_shell().use_pack(web_shell().library().open(std::nullopt, Parts::All)); });
}

}  // namespace whipcrack
