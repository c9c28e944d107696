#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "base/bad_input.hpp"
#include "formats/level/level.hpp"
#include "formats/level/level_layout.hpp"
#include "formats/text/pasted.hpp"

namespace whipcrack {
namespace {

constexpr std::size_t grid_width = CustomLevel::width;
constexpr std::size_t grid_height = CustomLevel::height;

using Lines = std::span<const SourceLine>;

std::string_view indentation_of(const SourceLine& line) {
    return line.text.empty() ? ""
                             : std::string_view(line.text.data() - line.indent, static_cast<std::size_t>(line.indent));
}

class LevelReader {
public:
    /// `around` is what a message said besides. Both texts must outlive it.
    LevelReader(std::string_view text, std::string_view name, std::string_view around = {})
        : name_(name), around_(around), layout_(find_level_layout(text)), footer_(layout_.footer) {}

    /// A fence's closing marks would pass for an author or a note.
    [[nodiscard]] bool is_fenced() const {
        const auto opens = [](const SourceLine& line) {
            const std::string start = lower_case(line.text.substr(0, 5));
            return start.starts_with("```") || start.starts_with("~~~") || start == "[code" ||
                   start.starts_with("<pre");
        };
        return std::ranges::any_of(layout_.before, opens);
    }

    /// So would a short signature right under the grid pass for an author and a tune.
    [[nodiscard]] bool is_only_signed() const {
        std::vector<SourceLine> lines = layout_.footer;
        std::erase_if(lines, [](const SourceLine& line) { return line.text.empty(); });
        return !lines.empty() && lines.size() <= 2 && lines.front().text == "--";
    }

    ParsedLevel read() {
        check_row_count();
        find_margin();
        for (std::size_t y = 0; y < grid_height; ++y) result_.level.rows[y] = read_row(y);
        add_notes(layout_.before);
        read_footer();
        // A blank count leaves over the 0 that was meant for it.
        if (footer_.size() != 1 || footer_.front().text != "0") add_notes(footer_);
        add_notes(lines_of(around_));
        if (count_tiles("@") == 0) warn("there is no entrance (@), so the player starts in the top left corner");
        if (count_tiles("X") == 0) warn("there is no exit (X)");
        return std::move(result_);
    }

private:
    void warn(std::string_view text) { result_.warnings.push_back(fmt::format("{}: {}", name_, text)); }

    std::size_t count_row_like() const {
        std::size_t count = 0;
        for (const auto* part : {&layout_.before, &layout_.rows, &layout_.footer})
            count += static_cast<std::size_t>(std::ranges::count_if(*part, is_row_like));
        return count;
    }

    void check_row_count() const {
        const Lines rows = layout_.rows;
        if (rows.size() < grid_height && count_row_like() == 0)
            throw BadInput(
                name_, 1, fmt::format("not a level: there is no grid of {} rows of {} tiles", grid_height, grid_width));
        if (rows.size() < grid_height)
            throw BadInput(
                name_, rows.back().number,
                fmt::format("the file ends after {} rows of tiles, but a level has {}", count_row_like(), grid_height));

        const auto ends_grid = [](const SourceLine& line) {
            return !line.text.empty() && (!is_whole_row(line) || is_ruler(line));
        };
        std::vector<SourceLine> grid(
            std::ranges::find_if(layout_.before.rbegin(), layout_.before.rend(), ends_grid).base(),
            layout_.before.end());
        grid.insert(grid.end(), rows.begin(), rows.end());
        grid.insert(grid.end(), footer_.begin(), std::ranges::find_if(footer_, ends_grid));
        std::erase_if(grid, [](const SourceLine& line) { return line.text.empty(); });
        if (grid.size() > grid_height)
            throw BadInput(name_, grid[grid_height].number,
                           fmt::format("the grid has {} rows, but a level has {}", grid.size(), grid_height));
    }

    /// There is none if the whole rows are indented unevenly.
    void find_margin() {
        for (const SourceLine& row : layout_.rows) {
            if (!is_whole_row(row)) continue;
            if (margin_ && margin_ != indentation_of(row)) return margin_.reset();
            margin_ = indentation_of(row);
        }
    }

    /// With the spaces that it has beyond the grid's own indentation, which are its writer's.
    std::string own_text(const SourceLine& line) const {
        const std::string_view indentation = indentation_of(line);
        const bool has_own = margin_ && indentation.starts_with(*margin_);
        return std::string(has_own ? indentation.substr(margin_->size()) : "").append(line.text);
    }

    std::string read_row(std::size_t y) {
        const SourceLine& row = layout_.rows[y];
        const auto refuse = [&](std::size_t x, std::string cause) {
            if (count_row_like() < grid_height)
                cause += fmt::format("; only {} lines look like rows, of the {} needed", count_row_like(), grid_height);
            throw BadInput(name_, row.number, row.indent + static_cast<int>(x) + 1, cause);
        };
        const auto x = static_cast<std::size_t>(std::ranges::find_if_not(row.text, is_level_tile) - row.text.begin());
        if (x < std::min(row.text.size(), grid_width)) {
            const auto continues = [](char byte) { return (byte & 0xC0) == 0x80; };
            const std::string letter(row.text.begin() + x,
                                     std::find_if_not(row.text.begin() + x + 1, row.text.end(), continues));
            refuse(x, fmt::format("unknown tile {} in row {}", quoted_for_message(letter), y + 1));
        }
        if (row.text.size() > grid_width)
            refuse(grid_width,
                   fmt::format("row {} is {} tiles wide, but must be {}", y + 1, row.text.size(), grid_width));
        if (row.text.size() == grid_width) return std::string(row.text);

        result_.warnings.push_back(fmt::format("{}:{}: row {} has {} of its {} tiles, so the rest are empty", name_,
                                               row.number, y + 1, row.text.size(), grid_width));
        // To the original, a space before the tiles is an empty one.
        const std::size_t spaces = own_text(row).size() - row.text.size();
        std::string tiles = std::string(spaces + row.text.size() <= grid_width ? spaces : 0, '0').append(row.text);
        tiles.resize(grid_width, '0');
        return tiles;
    }

    void read_footer() {
        CustomLevel& level = result_.level;
        read_text(level.author);
        read_text(level.music);
        read_supply(level.hearts, level.supply_spellings[0], "hearts");
        read_supply(level.bombs, level.supply_spellings[1], "bombs");
        read_supply(level.ropes, level.supply_spellings[2], "ropes");
        read_text(level.next_level);

        // In a level with no doors, the original's editor writes both counts on one line.
        const std::size_t doors = count_tiles("@X");
        const std::string_view count = footer_.empty() ? "" : footer_.front().text;
        const bool joined = doors == 0 && count.size() > 1 && count.starts_with('0') && parse_number<int>(count);
        if (!joined)
            for (const SourceLine& line : read_list(doors, "door labels")) level.door_labels.emplace_back(line.text);
        for (const SourceLine& line : read_list(count_tiles("I"), "sign texts"))
            level.sign_texts.push_back(own_text(line));
    }

    const SourceLine& take_line() {
        const SourceLine& line = footer_.front();
        footer_ = footer_.subspan(1);
        return line;
    }

    void read_text(std::string& text) {
        if (!footer_.empty()) text = take_line().text;
    }

    double read_number(std::string_view what) {
        const SourceLine& line = take_line();
        if (const auto number = footer_number(line.text)) return *number;
        throw BadInput(name_, line.number,
                       fmt::format("the number of {} must be written in digits, as 4 or 4.5, not {}", what,
                                   quoted_for_message(line.text)));
    }

    void read_supply(int& amount, std::string& spelling, std::string_view what) {
        if (footer_.empty()) return;
        const std::string_view text = footer_.front().text;
        amount = supply_from(read_number(what));
        if (!parse_number<int>(text)) spelling = text;
    }

    /// A line for each of `wanted` tiles. As in the game, the last one given serves for the rest.
    std::vector<SourceLine> read_list(std::size_t wanted, std::string_view what) {
        const double count = footer_.empty() ? 0 : read_number(what);
        std::vector<SourceLine> lines;
        while (static_cast<double>(lines.size()) < count && !footer_.empty()) lines.push_back(take_line());
        if (add_notes(Lines(lines).subspan(std::min(wanted, lines.size()))))
            warn(fmt::format("the grid has room for {} of the {} {}; the rest become notes", wanted, lines.size(),
                             what));
        const bool ran_out = lines.empty() || static_cast<double>(lines.size()) < count;
        lines.resize(wanted, ran_out ? SourceLine{} : lines.back());
        return lines;
    }

    /// As a paragraph of their own. False if they are all blank.
    bool add_notes(Lines lines) {
        while (!lines.empty() && lines.front().text.empty()) lines = lines.subspan(1);
        while (!lines.empty() && lines.back().text.empty()) lines = lines.first(lines.size() - 1);
        std::vector<std::string>& notes = result_.level.notes;
        if (!lines.empty() && !notes.empty()) notes.emplace_back();
        for (const SourceLine& line : lines) notes.push_back(own_text(line));
        return !lines.empty();
    }

    std::size_t count_tiles(std::string_view tiles) const {
        std::size_t count = 0;
        for (const std::string& row : result_.level.rows)
            for (const char tile : tiles) count += static_cast<std::size_t>(std::ranges::count(row, tile));
        return count;
    }

    std::string_view name_;
    std::string_view around_;
    LevelLayout layout_;
    Lines footer_;  ///< What is still unread.
    std::optional<std::string_view> margin_;
    ParsedLevel result_;
};

ParsedLevel read_unwrapped(std::string_view text, std::string_view name) {
    const auto [inside, around] = unwrapped(text, name);
    try {
        return LevelReader(inside, name, around).read();
    } catch (const BadInput&) {
        return LevelReader(straightened(inside), name, around).read();
    }
}

}  // namespace

ParsedLevel parse_level(std::string_view bytes, std::string_view name) {
    const std::string text = as_utf8(decode_text(bytes));
    LevelReader as_it_is(text, name);
    // A sign or a note may hold anything, so a sound level is left alone unless a fence opens before it.
    const bool is_wrapped = as_it_is.is_fenced() || as_it_is.is_only_signed();
    try {
        return is_wrapped ? read_unwrapped(text, name) : as_it_is.read();
    } catch (const BadInput&) {
        return is_wrapped ? as_it_is.read() : read_unwrapped(text, name);
    }
}

}  // namespace whipcrack
