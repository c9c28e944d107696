#include "formats/text/pasted.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <vector>

#include "formats/text/text.hpp"

namespace whipcrack {
namespace {

constexpr auto nowhere = std::string_view::npos;
/// Shorter than a level's row, in which ` and ~ are tiles.
constexpr std::size_t longest_fence = 24;

/// A text's lines, of which the wrapping is taken away bit by bit.
class Post {
public:
    Post(std::string_view text, std::string_view name) : name_(name) {
        for (std::string_view rest = text; !rest.empty();) {
            lines_.push_back(rest.substr(0, rest.find_first_of("\r\n")));
            rest.remove_prefix(lines_.back().size());
            rest.remove_prefix(rest.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, rest.size()));
        }
    }

    /// Says whether there was one: all of the text, or what follows a line such as "You wrote:".
    bool leave_quotation() {
        const auto first = std::ranges::find_if(lines_, is_quoted);
        if (first == lines_.end()) return false;
        const auto last = std::ranges::find_if(lines_.rbegin(), lines_.rend(), is_quoted).base();
        const std::span quotation(first, last);
        if (!std::ranges::all_of(quotation, [](auto line) { return is_quoted(line) || is_blank(line); })) return false;
        const auto before = std::find_if_not(std::reverse_iterator(first), lines_.rend(), is_blank);
        // A level's rows may start with an arrow trap, but never with a space after it.
        const bool is_spaced =
            std::ranges::any_of(quotation, [](auto line) { return trimmed(line).starts_with("> "); });
        const bool is_introduced = before == lines_.rend() || trimmed(*before).ends_with(':');
        const bool is_all = before == lines_.rend() && std::all_of(last, lines_.end(), is_blank);
        if (!is_all && !(is_spaced && is_introduced)) return false;
        set_aside({lines_.begin(), first});
        set_aside({last, lines_.end()});
        for (std::string_view& line : quotation)
            line.remove_prefix(is_blank(line) ? 0 : line.find('>') + (trimmed(line).starts_with("> ") ? 2 : 1));
        return true;
    }

    void leave_code_block() {
        const auto first = std::ranges::find_if(lines_, [](auto line) { return after_opening(line).has_value(); });
        if (first == lines_.end()) return;
        *first = *after_opening(*first);
        const auto last = std::find_if(first, lines_.end(), [](auto line) { return before_closing(line).has_value(); });
        if (last == lines_.end()) return;  // Half of the fence was copied, and either half may be the text.
        *last = *before_closing(*last);
        if (const auto next = std::find_if(last + 1, lines_.end(), after_opening); next != lines_.end())
            throw BadInput(name_, static_cast<int>(next - lines_.begin()) + 1,
                           "a second block of code starts here: keep only the one to read");
        set_aside({lines_.begin(), first});
        set_aside({last + 1, lines_.end()});
    }

    void drop_signature() { set_aside({std::ranges::find(lines_, "-- "), lines_.end()}); }

    Unwrapped finish() {
        for (const std::string_view line : lines_) result_.text.append(line).append("\n");
        return std::move(result_);
    }

private:
    static bool is_blank(std::string_view line) { return trimmed(line).empty(); }
    static bool is_quoted(std::string_view line) { return trimmed(line).starts_with('>'); }

    static std::optional<std::string_view> after_opening(std::string_view line) {
        line = trimmed(line);
        if (line.starts_with("```") || line.starts_with("~~~")) {
            const std::string_view rest = trimmed(line.substr(std::min(line.find_first_not_of(line[0]), line.size())));
            if (rest.find_first_of(" \t#") != nowhere) return line[0] == '`' ? std::optional(rest) : std::nullopt;
            // One word names the language.
            return line.size() <= longest_fence ? std::optional<std::string_view>("") : std::nullopt;
        }
        const std::size_t size = line.size();
        while (starts_with_tag(line)) line.remove_prefix(line.find_first_of("]>") + 1);
        return line.size() < size ? std::optional(line) : std::nullopt;
    }

    static bool starts_with_tag(std::string_view line) {
        const std::size_t end = line.find_first_of("]>");
        const std::string tag = lower_case(line.substr(0, std::min(end, line.find_first_of(" ="))));
        return end != nowhere && (tag == "[code" || tag == "[pre" || tag == "<code" || tag == "<pre");
    }

    static std::optional<std::string_view> before_closing(std::string_view line) {
        const std::string lower = lower_case(trimmed(line));
        const std::size_t indent = line.find(trimmed(line));
        for (const char* tag : {"[/code]", "[/pre]", "</code>", "</pre>"})
            if (const std::size_t at = lower.find(tag); at != nowhere) return line.substr(0, indent + at);
        if (!lower.ends_with("```") && !lower.ends_with("~~~")) return std::nullopt;
        if (lower.size() > longest_fence && lower.find(' ') == nowhere) return std::nullopt;
        return line.substr(0, indent + (lower.find_last_not_of(lower.back()) + 1));
    }

    void set_aside(std::span<std::string_view> lines) {
        for (std::string_view& line : lines) {
            if (!is_blank(line)) result_.around.append(trimmed(line)).append("\n");
            line = {};
        }
    }

    std::string_view name_;
    std::vector<std::string_view> lines_;
    Unwrapped result_;
};

struct Spelling {
    std::string_view fancy;  ///< In UTF-8.
    std::string_view plain;
};

// `&amp;` comes last, so that nothing is unescaped twice.
constexpr auto spellings = std::to_array<Spelling>({
    {"\u201C", "\""}, {"\u201D", "\""},  {"\u201E", "\""}, {"\u2033", "\""}, {"\u00AB", "\""}, {"\u00BB", "\""},
    {"\u2018", "'"},  {"\u2019", "'"},   {"\u201A", "'"},  {"\u2032", "'"},  {"\u2212", "-"},  {"\u2013", "-"},
    {"\u2014", "--"}, {"\u2026", "..."}, {"\u00A0", " "},  {"\u202F", " "},  {"\u2009", " "},  {"\u3000", " "},
    {"\u200B", ""},   {"\u200E", ""},    {"\u2060", ""},   {"\uFEFF", ""},   {"\u00AD", ""},   {"&quot;", "\""},
    {"&#34;", "\""},  {"&#39;", "'"},    {"&apos;", "'"},  {"&lt;", "<"},    {"&gt;", ">"},    {"&nbsp;", " "},
    {"&amp;", "&"},
});

std::string replaced(std::string_view text, std::string_view from, std::string_view to) {
    std::string result;
    for (std::size_t at = text.find(from); at != nowhere; at = text.find(from)) {
        result.append(text.substr(0, at)).append(to);
        text.remove_prefix(at + from.size());
    }
    return result.append(text);
}

}  // namespace

Unwrapped unwrapped(std::string_view text, std::string_view name) {
    constexpr int deepest_quotation = 8;
    Post post(text, name);
    for (int depth = 0; depth < deepest_quotation && post.leave_quotation(); ++depth) {
    }
    post.leave_code_block();
    post.drop_signature();
    return post.finish();
}

std::string straightened(std::string_view text) {
    const bool is_wide = is_utf8(text);
    std::string result(text);
    for (const auto& [fancy, plain] : spellings) {
        const Windows1252 narrow = to_windows_1252(fancy);
        if (is_wide || !narrow.lossy) result = replaced(result, is_wide ? fancy : narrow.bytes, plain);
    }
    return result;
}

}  // namespace whipcrack
