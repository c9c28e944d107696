#include "support/texts.hpp"

#include "base/bad_input.hpp"
#include "formats/text/text.hpp"

namespace whipcrack {
namespace {

std::string widened(std::string_view text, std::size_t zeros_before, std::size_t zeros_after) {
    std::string wide;
    for (const char c : text) wide.append(zeros_before, '\0').append(1, c).append(zeros_after, '\0');
    return wide;
}

}  // namespace

std::string sample_grid() {
    std::vector<std::string> rows(32, '1' + std::string(38, '0') + '1');
    rows.front() = rows.back() = std::string(40, '1');
    rows[30][3] = '@';
    rows[30][30] = 'I';
    rows[30][36] = 'X';
    std::string grid;
    for (const std::string& row : rows) grid += row + "\r\n";
    return grid;
}

std::string sample_level(std::string_view next_level, std::string_view exit_label) {
    return sample_grid() + "A TESTER\r\nCAVE\r\n5\r\n6\r\n7\r\n" + std::string(next_level) + "\r\n2\r\n\r\n" +
           std::string(exit_label) + "\r\n1\r\nTHIS WAY";
}

std::vector<std::pair<std::string, std::string>> ways_of_saving(const std::string& clean) {
    const std::string unended = clean.substr(0, clean.find_last_not_of("\r\n") + 1);
    const std::string pasted = "\n\n  " + replace_all(clean, "\r\n", " \n  ") + " \n\n";
    return {
        {"LF", replace_all(clean, "\r\n", "\n")},
        {"CR", replace_all(clean, "\r\n", "\r")},
        {"CR CR LF", replace_all(clean, "\r\n", "\r\r\n")},
        {"double spacing", replace_all(clean, "\r\n", "\n\n")},
        {"UTF-8 mark", "\xEF\xBB\xBF" + clean},
        {"UTF-16 LE", "\xFF\xFE" + widened(clean, 0, 1)},
        {"UTF-16 BE", "\xFE\xFF" + widened(clean, 1, 0)},
        {"UTF-16 LE, no mark", widened(clean, 0, 1)},
        {"UTF-16 BE, no mark", widened(clean, 1, 0)},
        {"UTF-32 LE", std::string("\xFF\xFE\0\0", 4) + widened(clean, 0, 3)},
        {"blank lines first", "\r\n \r\n" + clean},
        {"blank lines last", clean + "\r\n\r\n\r\n"},
        {"indented by spaces", "    " + replace_all(clean, "\r\n", "\r\n    ")},
        {"indented by tabs", "\t" + replace_all(clean, "\r\n", "\r\n\t")},
        {"indented by no-break spaces", "\xC2\xA0" + replace_all(clean, "\r\n", "\r\n\xC2\xA0")},
        {"trailing spaces", replace_all(clean, "\r\n", " \t \r\n") + "  "},
        {"no final newline", unended},
        {"a final newline", unended + "\r\n"},
        {"DOS end mark", unended + "\r\n\x1A"},
        {"pasted, then UTF-16", "\xFF\xFE" + widened(pasted, 0, 1)},
    };
}

std::string replace_all(std::string text, std::string_view from, std::string_view to) {
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
        text.replace(at, from.size(), to);
    return text;
}

std::vector<std::string> split_lines(std::string_view text) {
    std::vector<std::string> lines;
    LineReader reader(text);
    while (const auto line = reader.next()) lines.emplace_back(line->text);
    return lines;
}

testing::AssertionResult has_text(std::string_view text, std::string_view part) {
    if (text.find(part) != std::string_view::npos) return testing::AssertionSuccess();
    return testing::AssertionFailure() << "no \"" << part << "\" in \"" << text << '"';
}

std::string complaint_of(const std::function<void()>& action) {
    try {
        action();
    } catch (const BadInput& error) {
        return error.what();
    }
    return "accepted";
}

}  // namespace whipcrack
