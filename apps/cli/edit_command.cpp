#include "base/bad_input.hpp"
#include "cli/subcommand.hpp"
#include "cli/window.hpp"
#include "shell/editor/editor.hpp"
#include "storage/data_folder.hpp"

namespace whipcrack {

namespace {

constexpr const char* edit_footer =
    R"(In the editor, F1 lists the controls and Tab opens the menu.

Examples:
  whipcrack edit               a new level, to save among those that F3 lists at the title
  whipcrack edit cave.lvl      that level, which need not exist yet
  whipcrack edit pasted.txt    a new level from a text, which is left as it is)";

struct EditArguments {
    Argument file;
    bool full_screen = false;
};

ExitStatus run_edit(const EditArguments& arguments, const PackChoice& choice, const Argument& data) {
    if (arguments.file && arguments.file->empty()) throw BadInput("the name of the level is empty");
    const std::optional<std::filesystem::path> file = arguments.file;
    return run_in_window(find_data_folder(data), choice.open_to_play(), arguments.full_screen,
                         [&](Shell& shell) { open_editor(shell, file); });
}

}  // namespace

void add_edit_command(Commands& commands, const Argument& data) {
    const auto arguments = std::make_shared<EditArguments>();
    commands.add("edit", "Open the level editor in a window", edit_footer)
        .option("FILE.lvl", arguments->file, "", "The level to change or make")
        .flag("--fullscreen", arguments->full_screen, "Start in full screen")
        .runs([arguments, &data](const PackChoice& choice) { return run_edit(*arguments, choice, data); });
}

}  // namespace whipcrack
