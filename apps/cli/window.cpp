#include "cli/window.hpp"

#include "base/bad_input.hpp"

#if WHIPCRACK_DESKTOP

#include <fmt/format.h>

#include "desktop/desktop.hpp"
#include "desktop/error_box.hpp"
#include "import/importer.hpp"
#include "shell/app.hpp"
#include "storage/warn.hpp"

#endif

namespace whipcrack {

#if WHIPCRACK_DESKTOP

ExitStatus run_in_window(const std::optional<std::filesystem::path>& data, Pack pack, bool full_screen,
                         const std::function<void(Shell&)>& begin) {
    Desktop desktop;
    App shell(desktop, data, std::move(pack));
    begin(shell);
    const auto importer = [&](const std::string& file, const Progress& progress) {
        const Imported imported = import_original(file, std::nullopt, shell.library(), progress);
        shell.use_pack(load_from(imported.folder, Parts::All));
        std::string outcome = "This is your pack from the next run.";
        if (imported.new_levels > 0) {
            shell.sitting().levels_changed = true;
            outcome += fmt::format(" It came with {} custom level(s).", imported.new_levels);
        }
        for (const std::string& warning : imported.warnings) {
            print_warning(warning);
            outcome += "\n\n" + warning;
        }
        return outcome;
    };
    desktop.run(shell, full_screen || shell.profile().save().settings.full_screen, importer);
    if (shell.profile().is_failing()) throw BadInput("some of this game's progress could not be saved");
    return shell.lost_output() ? ExitStatus::BadUsageOrInput : ExitStatus::Done;
}

void show_error(const std::string& text) { show_error_box(text); }

#else

ExitStatus run_in_window(const std::optional<std::filesystem::path>& /*data*/, Pack /*pack*/, bool /*full_screen*/,
                         const std::function<void(Shell&)>& /*begin*/) {
    throw BadInput("this build has no window: to play, build with SDL2 and WHIPCRACK_DESKTOP=ON");
}

void show_error(const std::string& /*text*/) {}

#endif

}  // namespace whipcrack
