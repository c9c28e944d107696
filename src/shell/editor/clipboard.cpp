#include <fmt/format.h>

#include "base/bad_input.hpp"
#include "shell/editor/filing.hpp"
#include "shell/run/shell.hpp"

namespace whipcrack::editor {

namespace {

std::string patch_text(const Patch& patch) {
    std::string text;
    for (const auto& row : patch) {
        for (const Square& square : row) text += square.tile;
        text += '\n';
    }
    return text;
}

/// A clipboard may change line ends.
std::string without_spaces(std::string_view text) {
    std::string kept(text);
    std::erase_if(kept, [](char letter) { return letter == ' ' || letter == '\r' || letter == '\n'; });
    return kept;
}

}  // namespace

void copy_level(Bench& bench) {
    bench.shell.host().set_clipboard(level_as_text(bench.level()));
    bench.shell.say("COPIED THE WHOLE LEVEL AS TEXT");
}

void copy_selection(Bench& bench) {
    if (!bench.selection) return copy_level(bench);
    bench.clip = patch_of(bench.level(), *bench.selection);
    bench.shell.host().set_clipboard(patch_text(bench.clip));
    bench.shell.say(fmt::format("COPIED {} BY {} TILES", bench.clip.front().size(), bench.clip.size()));
}

void cut_selection(Bench& bench) {
    if (!bench.selection) return bench.shell.say("SELECT SOME TILES FIRST");
    copy_selection(bench);
    bench.erase_selection();
}

void paste(Bench& bench, std::string_view text) {
    // Where there is no clipboard, it is always empty.
    const std::string letters = without_spaces(text);
    if (bench.clip.empty() || (!letters.empty() && letters != without_spaces(patch_text(bench.clip))))
        return paste_level(bench, text);
    bench.selection.reset();
    bench.take_tool(Tool::Paste);
}

void paste_level(Bench& bench, std::string_view text) {
    constexpr std::string_view source = "the pasted text";
    if (text.empty()) throw BadInput("there is nothing to paste");
    if (text.size() > level_size_limit.bytes()) throw BadInput(source, level_size_limit.complaint());
    settle_changes(bench, [&bench, pasted = parse_level(text, source)] {
        bench.document.change([&](CustomLevel& level) { level = pasted.level; });
        bench.start_over();
        if (pasted.warnings.empty()) bench.shell.say("PASTED A WHOLE LEVEL");
        else show_warnings(bench, pasted.warnings);
    });
}

}  // namespace whipcrack::editor
