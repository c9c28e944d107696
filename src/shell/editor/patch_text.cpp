#include "shell/editor/patch_text.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/bad_input.hpp"
#include "formats/level/level_layout.hpp"
#include "formats/text/text.hpp"

namespace whipcrack::editor {

namespace {

constexpr std::string_view patch_mark = "whipcrack-tiles";
constexpr int patch_version = 1;

class PatchReader {
public:
    /// Both must outlive it.
    PatchReader(std::string_view text, std::string_view name) : lines_(text), name_(name) {}

    std::optional<Patch> read() {
        std::string_view head = next_line();
        if (take_word(head) != patch_mark) return {};
        if (const std::string_view version = take_word(head); parse_number<int>(version) != patch_version)
            refuse(fmt::format("these tiles are of version {}, and this Whipcrack reads version {}",
                               quoted_for_message(version), patch_version));
        const std::size_t columns = read_size(take_word(head), CustomLevel::width, "columns");
        Patch patch(read_size(trimmed(head), CustomLevel::height, "rows"));
        for (auto& row : patch) row = read_row(columns);
        for (auto& row : patch)
            for (Square& square : row)
                if (has_text(square.tile)) square.text = read_text();
        if (!next_line().empty()) refuse("there is more here than the tiles and their texts");
        return patch;
    }

private:
    [[noreturn]] void refuse(std::string_view cause) const { throw BadInput(name_, line_number_, cause); }

    /// The next that is not blank. Empty at the end.
    std::string_view next_line() {
        while (const auto line = lines_.next()) {
            line_number_ = line->number;
            if (!line->text.empty()) return line->text;
        }
        return {};
    }

    [[nodiscard]] std::size_t read_size(std::string_view word, std::size_t most, std::string_view what) const {
        const std::size_t size = parse_number<std::size_t>(word).value_or(0);
        if (size == 0 || size > most)
            refuse(fmt::format("there must be from 1 to {} {}, not {}", most, what, quoted_for_message(word)));
        return size;
    }

    std::vector<Square> read_row(std::size_t columns) {
        const std::string_view tiles = next_line();
        if (tiles.size() != columns || !std::ranges::all_of(tiles, is_level_tile))
            refuse(fmt::format("expected a row of {} tiles, not {}", columns, quoted_for_message(tiles)));
        std::vector<Square> row;
        for (const char tile : tiles) row.push_back({tile});
        return row;
    }

    std::string read_text() {
        const std::string_view line = next_line();
        if (line.size() < 2 || !line.starts_with('"') || !line.ends_with('"'))
            refuse(fmt::format("expected a sign's or door's text in quotes, not {}", quoted_for_message(line)));
        return std::string(line.substr(1, line.size() - 2));
    }

    LineReader lines_;
    std::string_view name_;
    int line_number_ = 1;
};

}  // namespace

std::string format_patch(const Patch& patch) {
    std::string tiles = fmt::format("{} {} {} {}\n", patch_mark, patch_version, patch.front().size(), patch.size());
    std::string texts;
    for (const auto& row : patch) {
        for (const Square& square : row) {
            tiles += square.tile;
            // The quotes keep an empty text, and spaces at either end.
            if (has_text(square.tile)) texts += fmt::format("\"{}\"\n", square.text);
        }
        tiles += '\n';
    }
    return tiles + texts;
}

std::optional<Patch> parse_patch(std::string_view bytes, std::string_view name) {
    const std::string text = as_utf8(decode_text(bytes));
    return PatchReader(text, name).read();
}

}  // namespace whipcrack::editor
