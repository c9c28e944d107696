// Makes the shell, and starts what the page asks for.
#include "import/importer.hpp"
#include "shell/app.hpp"
#include "shell/menus/import_menu.hpp"
#include "shell/run/linked_caves.hpp"
#include "shell/run/run_page.hpp"
#include "shell/run/starts.hpp"
#include "storage/data_folder.hpp"
#include "storage/replay_file.hpp"
#include "web/binding/browser.hpp"
#include "web/binding/exports.hpp"

namespace whipcrack {
namespace {

std::optional<App> the_shell;  // NOLINT(*-avoid-non-const-global-variables): it lasts between the page's calls

/// Whoever follows a link has no hand on the keys yet, so it waits for him.
void play_linked(const RunPlan& plan) {
    web_shell().ask_to_end_run([plan] {
        web_shell().play(plan);
        // A dark level is not lit until its first frame.
        web_shell().run()->transport().state = Transport::State::Running;
        web_shell().tick();
        web_shell().tick();
        web_shell().hold();
    });
}

void resume_linked(Replay replay) {
    Shell& shell = web_shell();
    RunPlan plan = plan_to_go_on_from(std::move(replay));
    if (plan.replay.pack && plan.replay.pack->hash != shell.pack().hash)
        plan.pack = std::make_shared<const Pack>(shell.library().open_for(plan.replay, "the link", {}, Parts::All));
    play_linked(plan);
}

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
        if (!std::filesystem::exists(preferences_file_in(stored_folder)))
            web_shell().profile().set_preferences(page_preferences());
    });
}

WEB_EXPORT const char* web_play_game(bool welcomes) {
    return outcome([&] { play_whole_game(web_shell(), welcomes ? RunPlan::Entry::Welcome : RunPlan::Entry::Afresh); });
}

/// Unless the player has answered before.
WEB_EXPORT const char* web_offer_import() {
    return outcome([] { offer_import(web_shell()); });
}

/// With the player's own pack and settings.
WEB_EXPORT const char* web_play_seed(std::int32_t seed, int level) {
    return outcome(
        [&] { play_linked(plan_for(web_shell(), setup_for_level(seed, level), RunPlan::Purpose::Practice)); });
}

/// With the sender's, as the caves depend on both. No `pack_name` is the built-in pack.
WEB_EXPORT const char* web_play_their_seed(std::int32_t seed, int level, bool high_detail, const char* pack_name,
                                           const char* pack_hash) {
    return outcome([&] {
        Replay replay{.setup = setup_for_level(seed, level)};
        apply_save(web_shell().profile().save(), replay.setup);
        replay.setup.settings.high_detail = high_detail;
        replay.pack = *pack_name == '\0' ? PackStamp{"builtin", builtin_pack(Parts::RulesOnly).hash}
                                         : PackStamp{pack_name, std::stoull(pack_hash, nullptr, 16)};
        resume_linked(std::move(replay));
    });
}

/// Gives the player the controls at a replay's end.
WEB_EXPORT const char* web_resume(const char* file) {
    return outcome([&] { resume_linked(read_replay(file)); });
}

/// A level or a replay. The shell shows what is wrong with it, and warns of it.
WEB_EXPORT const char* web_open(const char* file) {
    return outcome([&] { web_shell().open_file(file); });
}

WEB_EXPORT const char* web_check_replay(const char* file) {
    return outcome([&] { read_replay(file); });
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
        web_shell().sitting().levels_changed = true;
        withdraw_offer(web_shell());
        std::string warnings;
        for (const std::string& warning : imported.warnings) warnings += warning + '\n';
        return warnings;
    });
}

}  // namespace whipcrack
