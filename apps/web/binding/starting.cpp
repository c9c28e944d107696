// Makes the shell, and starts what the page asks for.
#include "formats/level.hpp"
#include "import/importer.hpp"
#include "shell/data_folder.hpp"
#include "shell/run/run_page.hpp"
#include "shell/run/starts.hpp"
#include "web/binding/browser.hpp"
#include "web/binding/exports.hpp"

namespace whipcrack {
namespace {

std::optional<Shell> the_shell;

}  // namespace

Browser& browser() {
    static Browser the_browser;
    return the_browser;
}

Shell& web_shell() { return the_shell.value(); }

/// The pack has no sounds until `web_dub`.
WEB_EXPORT const char* web_boot() {
    return outcome([] {
        the_shell.emplace(browser(), stored_folder, PackLibrary(stored_folder).open(std::nullopt, Parts::Silent));
        await_sounds(web_shell().shared_pack());
        if (std::filesystem::exists(preferences_file_in(stored_folder))) return;
        // A browser's window is seldom near a whole number of screens.
        Preferences preferences;
        preferences.whole_pixels = false;
        web_shell().profile().set_preferences(preferences);
    });
}

WEB_EXPORT const char* web_play_game(bool welcomes) {
    return outcome([&] { play_whole_game(web_shell(), welcomes ? RunPlan::Entry::Welcome : RunPlan::Entry::Afresh); });
}

WEB_EXPORT const char* web_play_seed(std::int32_t seed, int level) {
    return outcome([&] {
        web_shell().play(plan_for(web_shell(), setup_for_level(seed, level), RunPlan::Purpose::Practice));
        // The page holds it on the first frame, before which a dark level is not yet lit.
        web_shell().tick();
        web_shell().tick();
    });
}

/// A level or a replay. The shell shows what is wrong with it, and warns of it.
WEB_EXPORT const char* web_open(const char* file) {
    return outcome([&] { web_shell().open_file(file); });
}

/// Shows a replay from a frame on, and stays when it ends.
WEB_EXPORT const char* web_watch(const char* file, int frame) {
    return outcome([&] {
        watch_replay(web_shell(), file);
        RunPage& run = *web_shell().run();
        run.open_timeline();
        run.game().seek(frame - 1);
        run.transport().state = Transport::State::Running;
    });
}

/// Answers with the importer's warnings, one a line.
WEB_EXPORT const char* web_import(const char* file) {
    return answer([&] {
        const Imported imported = import_original(file, std::nullopt, web_shell().library(), [](std::string_view) {});
        web_shell().use_pack(load_from(imported.folder, Parts::All));
        std::string warnings;
        for (const std::string& warning : imported.warnings) warnings += warning + '\n';
        return warnings;
    });
}

WEB_EXPORT const char* web_check_level(const char* file) {
    return outcome([&] { read_level(file); });
}

WEB_EXPORT const char* web_check_save(const char* file) {
    return outcome([&] { parse_save(read_file(file, save_size_limit), file); });
}

}  // namespace whipcrack
