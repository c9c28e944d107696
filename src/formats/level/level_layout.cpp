#include "formats/level/level_layout.hpp"

#include <algorithm>
#include <numeric>
#include <span>

#include "formats/level/level.hpp"

namespace whipcrack {
namespace {

using LineSpan = std::span<const SourceLine>;

bool is_blank(const SourceLine& line) { return line.text.empty(); }

/// From 0 to 100: how much a line looks like a row. A short or blank one may be a row, which a sentence is not.
int likeness(const SourceLine& line) {
    if (is_whole_row(line)) return is_ruler(line) ? 99 : 100;
    const auto tiles = static_cast<std::size_t>(std::ranges::count_if(line.text, is_level_tile));
    if (tiles == line.text.size() && tiles < CustomLevel::width)
        return static_cast<int>(30 + (60 * tiles / CustomLevel::width));
    return static_cast<int>(80 * tiles / std::max(line.text.size(), CustomLevel::width));
}

/// Whether the original would find numbers, or blanks, just where it needs them, and at least one number.
bool is_footer(LineSpan lines) {
    const auto text_at = [&](std::size_t index) { return index < lines.size() ? lines[index].text : ""; };
    bool has_number = false;
    for (const std::size_t index : {2U, 3U, 4U, 6U}) {
        if (text_at(index).size() >= CustomLevel::width || !footer_number(text_at(index))) return false;
        has_number = has_number || !text_at(index).empty();
    }
    return has_number;
}

/// The same for a footer that may be broken further on.
bool starts_footer(LineSpan lines) {
    const auto is_number = [&](std::size_t index) { return parse_number<double>(lines[index].text).has_value(); };
    return lines.size() > 2 && !is_number(1) && is_number(2) && !is_whole_row(lines[2]);
}

class GridFinder {
public:
    explicit GridFinder(LineSpan all) : all_(all) {
        std::ranges::remove_copy_if(all, std::back_inserter(filled_), is_blank);
    }

    std::vector<SourceLine> find() {
        // A blank line is an empty row to the original, but a paste may have brought it.
        consider(all_, 10);
        consider(filled_, 0);
        if (best_.empty()) return filled_;
        return {best_.begin(), best_.end()};
    }

private:
    void consider(LineSpan lines, int favour) {
        std::vector<int> scores(lines.size());
        std::ranges::transform(lines, scores.begin(), likeness);
        for (std::size_t first = 0; first + CustomLevel::height <= lines.size(); ++first) {
            const LineSpan rows = lines.subspan(first, CustomLevel::height);
            const auto own = std::span(scores).subspan(first, CustomLevel::height);
            const int score = std::reduce(own.begin(), own.end()) + favour + score_of_footer_after(rows.back());
            if (score <= best_score_ || !may_be_grid(rows)) continue;
            best_ = rows;
            best_score_ = score;
        }
    }

    /// With no footer to confirm them, blank lines do not make up for missing rows.
    bool may_be_grid(LineSpan rows) const {
        if (is_blank(rows.front()) && rows.front().number > 1) return false;  // It is the gap under a title.
        return std::ranges::none_of(rows, is_blank) || is_footer(lines_after(all_, rows.back())) ||
               (is_row_like(rows.front()) && is_row_like(rows.back()) &&
                std::ranges::count_if(rows, is_blank) < std::ssize(rows) / 2 - 1);
    }

    static LineSpan lines_after(LineSpan lines, const SourceLine& line) {
        return {std::ranges::upper_bound(lines, line.number, {}, &SourceLine::number), lines.end()};
    }

    int score_of_footer_after(const SourceLine& last_row) const {
        constexpr int for_a_footer = 150;
        const auto for_music = [](LineSpan footer) {
            return std::ranges::count(level_tunes, footer[1].text) > 0 ? 20 : 0;
        };
        // A number for the music shows that this is only the later part of a footer.
        const LineSpan exact = lines_after(all_, last_row);
        if (is_footer(exact) && !parse_number<double>(exact[1].text)) return for_a_footer + for_music(exact) + 1;
        const LineSpan loose = lines_after(filled_, last_row);
        return loose.empty() ? for_a_footer / 3 : starts_footer(loose) ? for_a_footer + for_music(loose) : 0;
    }

    LineSpan all_;
    std::vector<SourceLine> filled_;
    LineSpan best_;
    int best_score_ = -1;
};

/// Whether the whole level has gained a blank line after each of its own.
bool is_double_spaced(LineSpan rows, LineSpan footer) {
    for (std::size_t index = 0; index < footer.size(); index += 2)
        if (!is_blank(footer[index])) return false;
    return rows.back().number - rows.front().number == 2 * (static_cast<int>(CustomLevel::height) - 1);
}

}  // namespace

bool is_level_tile(char letter) { return level_tiles().find(letter) != std::string_view::npos; }

bool is_whole_row(const SourceLine& line) {
    return line.text.size() == CustomLevel::width && std::ranges::all_of(line.text, is_level_tile);
}

bool is_ruler(const SourceLine& line) {
    return line.text.find_first_of("-=_*#~+") == 0 &&
           line.text.find_first_not_of(line.text.front()) == std::string_view::npos;
}

bool is_row_like(const SourceLine& line) { return likeness(line) > 60; }

std::vector<SourceLine> lines_of(std::string_view text) {
    std::vector<SourceLine> lines;
    LineReader reader(text);
    while (const auto line = reader.next()) lines.push_back(*line);
    return lines;
}

LevelLayout find_level_layout(std::string_view text) {
    const std::vector<SourceLine> all = lines_of(text);
    LevelLayout layout;
    layout.rows = GridFinder(all).find();
    if (layout.rows.size() < CustomLevel::height) return layout;
    layout.before.assign(all.begin(), all.begin() + (layout.rows.front().number - 1));

    const LineSpan rest = LineSpan(all).subspan(static_cast<std::size_t>(layout.rows.back().number));
    const std::size_t step = is_double_spaced(layout.rows, rest) ? 2 : 1;
    std::vector<SourceLine> spaced_singly;
    for (std::size_t index = step - 1; index < rest.size(); index += step) spaced_singly.push_back(rest[index]);
    LineSpan footer = spaced_singly;
    while (!footer.empty() && is_blank(footer.back())) footer = footer.first(footer.size() - 1);
    while (!footer.empty() && is_blank(footer.front()) && !is_footer(footer) && !starts_footer(footer))
        footer = footer.subspan(1);
    layout.footer.assign(footer.begin(), footer.end());
    return layout;
}

}  // namespace whipcrack
