// What the game's tabs tell each other. Lists of paths are JSON.
#include <nlohmann/json.hpp>

#include "web/binding/browser.hpp"
#include "web/binding/exports.hpp"

namespace whipcrack {

WEB_EXPORT const char* web_own_claims() {
    return answer([] {
        nlohmann::json paths = nlohmann::json::array();
        for (const auto& claim : browser().own_claims)
            if (const auto path = claim.lock()) paths.push_back(*path);
        return paths.dump();
    });
}

WEB_EXPORT const char* web_note_claims(const char* paths) {
    return outcome([&] { browser().claims_of_all_tabs = nlohmann::json::parse(paths).get<std::set<std::string>>(); });
}

WEB_EXPORT void web_note_levels_changed() { web_shell().sitting().levels_changed = true; }

}  // namespace whipcrack
