#pragma once

#include "shell/run/shell.hpp"
#include "shell/ui/menu.hpp"

namespace whipcrack {

inline Row preference_row(Shell& shell, std::string label, bool Preferences::* field, std::string hint = {}) {
    const auto set = [&shell, field](bool on) {
        shell.profile().change_preferences([&](Preferences& next) { next.*field = on; });
    };
    return switch_row(std::move(label), shell.profile().preferences().*field, set, std::move(hint));
}

}  // namespace whipcrack
