// What the page shows around the picture, as JSON. page/game.ts has the types.
#include <nlohmann/json.hpp>

#include "formats/digest/digest.hpp"
#include "game/world/world.hpp"
#include "shell/run/run_page.hpp"
#include "shell/ui/menu.hpp"
#include "web/binding/browser.hpp"
#include "web/binding/exports.hpp"

namespace whipcrack {
namespace {

using nlohmann::json;

std::string text_of(const json& value) { return value.dump(-1, ' ', false, json::error_handler_t::replace); }

json describe(RunPage& run) {
    const Setup& setup = run.game().setup();
    const World& world = run.tape().world();
    return {{"frame", run.tape().frame()},
            {"lastFrame", run.tape().last_frame()},
            {"watching", run.game().is_watching()},
            {"running", run.transport().state == Transport::State::Running},
            {"welcome", run.game().is_at_welcome()},
            {"inLevel", world.in_level()},
            {"paused", world.screens.paused},
            {"alive", world.run.life > 0},
            {"covered", run_on_top() == nullptr},
            {"start", std::array{"boot", "level", "custom"}[static_cast<std::size_t>(setup.start)]},
            {"seed", setup.seed},
            {"level", setup.level},
            {"speed", run.transport().speed_name()},
            {"showsBoxes", web_shell().sitting().overlays.boxes}};
}

}  // namespace

WEB_EXPORT const char* web_status() {
    return answer([] {
        Shell& shell = web_shell();
        const Preferences& preferences = shell.profile().preferences();
        return text_of({{"over", shell.is_over()},
                        {"takesText", shell.takes_text()},
                        {"takesPaste", shell.takes_paste()},
                        {"wholePixels", preferences.whole_pixels},
                        {"smooth", preferences.smooth_motion},
                        {"unsaved", shell.has_unsaved_work()},
                        {"atStake", shell.has_run_at_stake()},
                        {"message", shell.message()},
                        {"run", shell.run() != nullptr ? describe(*shell.run()) : json()}});
    });
}

/// The labels of the menu on top and the row that is chosen, or null.
WEB_EXPORT const char* web_menu() {
    return answer([] {
        Menu* const menu = web_shell().is_over() ? nullptr : dynamic_cast<Menu*>(&web_shell().top());
        if (menu == nullptr) return json().dump();
        json labels = json::array();
        for (const Row& row : menu->rows()) labels.push_back(row.label);
        return text_of({{"rows", labels}, {"cursor", menu->cursor()}});
    });
}

/// What the key of each action and tool is called.
WEB_EXPORT const char* web_key_names() {
    return answer([] {
        const Controls& controls = web_shell().controls();
        json names{{"actions", json::array()}};
        for (std::size_t action = 0; action < default_keys.size(); ++action)
            names["actions"].push_back(controls.name_of(static_cast<Action>(action), Device::Keys));
        for (std::size_t tool = 0; tool < tool_key_table.size(); ++tool)
            names["tools"][std::string(tool_key_table[tool].id)] =
                controls.name_of(static_cast<ToolKey>(tool), Device::Keys);
        return names.dump();
    });
}

WEB_EXPORT const char* web_digest_line() {
    return answer([] {
        const RunPage* const run = web_shell().run();
        return run != nullptr ? digest_line(run->tape().world(), run->tape().frame()) : "";
    });
}

}  // namespace whipcrack
