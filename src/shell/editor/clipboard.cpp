#include <fmt/format.h>

#include "base/bad_input.hpp"
#include "shell/editor/filing.hpp"
#include "shell/editor/patch_text.hpp"
#include "shell/run/shell.hpp"

namespace whipcrack::editor {

namespace {

constexpr std::string_view pasted_text_name = "the pasted text";

void paste_level(Bench& bench, std::string_view text) {
    settle_changes(bench, [&bench, pasted = parse_level(text, pasted_text_name)] {
        bench.document.change([&](CustomLevel& level) { level = pasted.level; });
        bench.start_over();
        if (pasted.warnings.empty()) bench.shell.say("PASTED A WHOLE LEVEL");
        else show_warnings(bench, pasted.warnings);
    });
}

}  // namespace

void copy_level(Bench& bench) {
    bench.shell.host().set_clipboard(level_as_text(bench.level()));
    bench.shell.say("COPIED THE WHOLE LEVEL AS TEXT");
}

void copy_selection(Bench& bench) {
    if (!bench.selection) return copy_level(bench);
    bench.clip = patch_of(bench.level(), *bench.selection);
    bench.shell.host().set_clipboard(format_patch(bench.clip));
    bench.shell.say(fmt::format("COPIED {} BY {} TILES", bench.clip.front().size(), bench.clip.size()));
}

void cut_selection(Bench& bench) {
    if (!bench.selection) return bench.shell.say("SELECT SOME TILES FIRST");
    copy_selection(bench);
    bench.erase_selection();
}

void paste(Bench& bench, std::string_view text) {
    if (text.size() > level_size_limit.bytes()) throw BadInput(pasted_text_name, level_size_limit.complaint());
    // Where there is no clipboard, it is always empty.
    if (text.find_first_not_of(" \r\n") != std::string_view::npos) {
        std::optional<Patch> patch = parse_patch(text, pasted_text_name);
        if (!patch) return paste_level(bench, text);
        bench.clip = std::move(*patch);
    }
    if (bench.clip.empty()) throw BadInput("there is nothing to paste");
    bench.selection.reset();
    bench.take_tool(Tool::Paste);
}

}  // namespace whipcrack::editor
