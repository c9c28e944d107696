// Sound, chunk and room files are all runs of sections, each of which starts with `KEYWORD NAME`.
#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <span>

#include "content/text.hpp"

namespace whipcrack {

/// `parse(id, rest of the header, body)` makes each section's value.
template <typename Id, typename Value, typename Parse>
void parse_sections(const TextFile& file, std::string_view keyword, Id (*named)(std::string_view),
                    std::map<Id, Value>& values, Parse parse) {
    const std::vector<TextLine> lines = text_lines(file);
    auto start = std::ranges::find_if(lines, [](const TextLine& line) { return !line.text.empty(); });
    while (start != lines.end()) {
        Words header(*start);
        if (!header.accept(keyword)) start->fail(fmt::format("expected '{} NAME'", keyword));
        const std::string_view name = header.word("a name");
        const Id id = named(name);
        if (id == Id::None) start->fail(fmt::format("there is no {} called {}", keyword, name));
        if (values.contains(id)) start->fail(fmt::format("{} is defined already", name));
        const auto end =
            std::find_if(start + 1, lines.end(), [&](const TextLine& line) { return Words(line).peek() == keyword; });
        values.emplace(id, parse(id, header, std::span(start + 1, end)));
        start = end;
    }
}

}  // namespace whipcrack
