#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <span>

#include "content/bad_input.hpp"
#include "formats/level.hpp"
#include "formats/text.hpp"

namespace whipcrack {
namespace {

constexpr std::size_t width = CustomLevel::width;
constexpr std::size_t height = CustomLevel::height;

using Lines = std::span<const SourceLine>;

bool is_tile(char c) { return level_tiles.find(c) != std::string_view::npos; }

bool is_row(const SourceLine& line) { return line.text.size() == width && std::ranges::all_of(line.text, is_tile); }

/// A title's underline, which happens to be made of tiles.
bool is_ruler(const SourceLine& line) {
    return line.text.find_first_not_of(line.text.front()) == std::string_view::npos &&
           std::string_view("-=_*#~+").find(line.text.front()) != std::string_view::npos;
}

/// From 0 to 100: how much a line looks like a row of tiles.
int likeness(const SourceLine& line) {
    if (is_row(line)) return is_ruler(line) ? 99 : 100;
    const auto tiles = static_cast<std::size_t>(std::ranges::count_if(line.text, is_tile));
    return static_cast<int>(90 * tiles / std::max(line.text.size(), width));
}

/// Whether the lines go on as a footer does: author, music, and then numbers.
bool starts_footer(Lines lines) {
    const auto is_number = [&](std::size_t i) { return parse_number<int>(lines[i].text).has_value(); };
    return lines.size() > 2 && !is_number(1) && is_number(2);
}

/// Where the grid starts among lines that are not blank. A broken row must still count as a row, or the message
/// would point elsewhere, so this takes the best 32 lines rather than the first good one.
std::size_t grid_start(Lines lines) {
    std::vector<int> scores(lines.size());
    std::ranges::transform(lines, scores.begin(), likeness);
    std::size_t best = 0;
    int best_score = -1;
    for (std::size_t first = 0; first + height <= lines.size(); ++first) {
        const auto rows = std::span(scores).subspan(first, height);
        const Lines after = lines.subspan(first + height);
        const int score = std::reduce(rows.begin(), rows.end()) + (after.empty() || starts_footer(after) ? 50 : 0);
        if (score > best_score) {
            best = first;
            best_score = score;
        }
    }
    return best;
}

class LevelReader {
public:
    explicit LevelReader(std::string_view name) : name_(name) {}

    ParsedLevel read(std::string_view bytes) {
        const Windows1252 text = to_windows_1252(decode_text(bytes));
        if (text.lossy) warn("characters that Windows-1252 lacks became '?'");
        std::vector<SourceLine> lines;
        LineReader reader(text.bytes);
        while (const auto line = reader.next()) lines.push_back(*line);

        const bool double_spaced = read_grid(lines);
        for (std::size_t i = last_row_line_ + (double_spaced ? 1 : 0); i < lines.size(); i += double_spaced ? 2 : 1)
            footer_lines_.push_back(lines[i]);
        read_footer();
        if (count_tiles("@") == 0) warn("there is no entrance (@), so the player starts in the top left corner");
        if (count_tiles("X") == 0) warn("there is no exit (X)");
        return std::move(result_);
    }

private:
    void warn(std::string_view text) { result_.warnings.push_back(fmt::format("{}: {}", name_, text)); }

    /// Returns whether the whole file has gained a blank line after each of its own.
    bool read_grid(Lines all) {
        std::vector<SourceLine> lines;
        std::ranges::copy_if(all, std::back_inserter(lines), [](const SourceLine& line) { return !line.text.empty(); });
        const std::size_t first = grid_start(lines);
        const Lines rows = Lines(lines).subspan(first, std::min(height, lines.size()));
        check_row_count(lines, first, rows);
        for (std::size_t y = 0; y < height; ++y) {
            check_row(rows[y], y, lines);
            result_.level.rows[y] = rows[y].text;
        }
        last_row_line_ = static_cast<std::size_t>(rows.back().number);
        for (std::size_t i = last_row_line_; i < all.size(); i += 2)
            if (!all[i].text.empty()) return false;
        return rows.back().number - rows.front().number == 2 * (static_cast<int>(height) - 1);
    }

    void check_row_count(Lines lines, std::size_t first, Lines rows) const {
        const auto row_like = static_cast<std::size_t>(std::ranges::count_if(rows, is_row_like));
        if (row_like == 0 && rows.size() < height)
            throw BadInput(name_, 1,
                           fmt::format("not a level: there is no grid of {} rows of {} tiles", height, width));
        if (rows.size() < height)
            throw BadInput(name_, rows.back().number,
                           fmt::format("the file ends after {} rows of tiles, but a level has {}", row_like, height));

        const auto is_extra = [](const SourceLine& line) { return is_row(line) && !is_ruler(line); };
        std::size_t begin = first;
        std::size_t end = first + height;
        while (begin > 0 && is_extra(lines[begin - 1])) --begin;
        while (end < lines.size() && is_extra(lines[end])) ++end;
        if (end - begin > height)
            throw BadInput(name_, lines[begin + height].number,
                           fmt::format("the grid has {} rows, but a level has {}", end - begin, height));
    }

    static bool is_row_like(const SourceLine& line) { return likeness(line) > 60; }

    void check_row(const SourceLine& row, std::size_t y, Lines lines) const {
        if (is_row(row)) return;
        const auto rows_in_file = static_cast<std::size_t>(std::ranges::count_if(lines, is_row_like));
        const std::string hint = rows_in_file < height ? fmt::format("; only {} lines look like rows, of the {} needed",
                                                                     rows_in_file, height)
                                                       : "";
        const auto refuse = [&](std::size_t x, const std::string& cause) {
            throw BadInput(name_, row.number, row.indent + static_cast<int>(x) + 1, cause + hint);
        };
        const auto x = static_cast<std::size_t>(std::ranges::find_if_not(row.text, is_tile) - row.text.begin());
        if (x < std::min(row.text.size(), width))
            refuse(x, fmt::format("unknown tile {} in row {}", quoted_for_message(row.text.substr(x, 1)), y + 1));
        refuse(std::min(row.text.size(), width),
               fmt::format("row {} is {} tiles wide, but must be {}", y + 1, row.text.size(), width));
    }

    void read_footer() {
        footer_ = footer_lines_;
        while (!footer_.empty() && footer_.back().text.empty()) footer_ = footer_.first(footer_.size() - 1);
        while (!footer_.empty() && footer_.front().text.empty() && !starts_footer(footer_)) take_line();

        CustomLevel& level = result_.level;
        read_text(level.author);
        read_text(level.music);
        read_number(level.hearts, "hearts");
        read_number(level.bombs, "bombs");
        read_number(level.ropes, "ropes");
        read_text(level.next_level);

        // In a level with no doors, the editor writes both counts on one line: see format_level.
        const std::size_t doors = count_tiles("@X");
        const bool joined =
            doors == 0 && !footer_.empty() && footer_.front().text.size() > 1 && footer_.front().text.starts_with('0');
        if (!joined) level.door_labels = read_list(doors, "door labels");
        level.sign_texts = read_list(count_tiles("I"), "sign texts");
    }

    const SourceLine& take_line() {
        const SourceLine& line = footer_.front();
        footer_ = footer_.subspan(1);
        return line;
    }

    void read_text(std::string& text) {
        if (!footer_.empty()) text = take_line().text;
    }

    void read_number(int& number, std::string_view what) {
        if (footer_.empty()) return;
        const SourceLine& line = take_line();
        const auto value = parse_number<int>(line.text);
        if (!value)
            throw BadInput(
                name_, line.number,
                fmt::format("the number of {} must be a whole number, not {}", what, quoted_for_message(line.text)));
        number = *value;
    }

    /// One text for each of `wanted` tiles. As in the game, the last one given serves for the rest.
    std::vector<std::string> read_list(std::size_t wanted, std::string_view what) {
        int count = 0;
        read_number(count, what);
        std::vector<std::string> texts;
        for (; count > 0 && !footer_.empty(); --count) texts.emplace_back(take_line().text);
        if (std::any_of(texts.begin() + static_cast<std::ptrdiff_t>(std::min(wanted, texts.size())), texts.end(),
                        [](const std::string& text) { return !text.empty(); }))
            warn(fmt::format("the grid has room for {} of the {} {}; the rest are left out", wanted, texts.size(),
                             what));
        texts.resize(wanted, texts.empty() || count > 0 ? "" : texts.back());
        return texts;
    }

    std::size_t count_tiles(std::string_view tiles) const {
        std::size_t count = 0;
        for (const std::string& row : result_.level.rows)
            for (const char tile : tiles) count += static_cast<std::size_t>(std::ranges::count(row, tile));
        return count;
    }

    std::string_view name_;
    ParsedLevel result_;
    std::size_t last_row_line_ = 0;
    std::vector<SourceLine> footer_lines_;
    Lines footer_;  ///< What is still unread.
};

}  // namespace

ParsedLevel parse_level(std::string_view bytes, std::string_view name) { return LevelReader(name).read(bytes); }

}  // namespace whipcrack
