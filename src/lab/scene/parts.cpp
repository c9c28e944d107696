#include "lab/scene/parts.hpp"

#include <fmt/format.h>

#include "catalog/ids.hpp"
#include "content/checks.hpp"
#include "formats/replay/buttons.hpp"
#include "game/levels/custom.hpp"
#include "lab/scene/fields.hpp"
#include "lab/scene/tokens.hpp"

namespace whipcrack {
namespace {

int take_frame(Tokens& tokens) {
    const int frame = tokens.whole_number();
    if (frame < -1 || frame >= max_scene_frames) throw BadExpression("a frame must be from -1 to 99,999");
    return frame;
}

std::pair<int, int> finish_range(int first, Tokens& tokens) {
    const int last = tokens.accept("-") ? take_frame(tokens) : first;
    if (last < first) throw BadExpression("a range must not run backwards");
    return {first, last};
}

void read_odds(Tokens& tokens, Expectation& it) {
    it.form = Expectation::Form::Odds;
    it.out_of = tokens.whole_number();
    if (it.out_of < 1 || it.times < 0 || it.times > it.out_of)
        throw BadExpression("odds must be from 0 in N to N in N");
    tokens.expect("at");
    it.first = it.last = take_frame(tokens);
}

void read_when(Tokens& tokens, Expectation& it) {
    using enum Expectation::Form;
    constexpr int to_the_end = max_scene_frames;
    it.last = to_the_end;
    if (tokens.accept("always")) return;
    if (tokens.accept("never")) {
        it.form = Never;
    } else if (tokens.accept("first")) {
        it.form = First;
        it.times = take_frame(tokens);
        it.first = std::min(it.times, 0);
    } else if (tokens.accept("for")) {
        it.form = For;
        it.times = take_frame(tokens);
    } else {
        it.form = tokens.accept("some") ? Some : Every;
        it.times = take_frame(tokens);
        if (it.form == Every && tokens.accept("in")) read_odds(tokens, it);
        else std::tie(it.first, it.last) = finish_range(it.times, tokens);
    }
}

struct KeyHold {
    Button key;
    int first;
    int last;
};

/// A key is let go where no other hold of it goes on.
std::vector<TimedEvent> releases_of(const std::vector<KeyHold>& holds) {
    // By key and first frame: the last frame of all its holds that have begun by then.
    std::map<Button, std::map<int, int>> reach;
    for (const KeyHold& it : holds) reach[it.key][it.first] = std::max(reach[it.key][it.first], it.last);
    for (auto& [key, lasts] : reach)
        for (int furthest = 0; auto& [first, last] : lasts) last = furthest = std::max(furthest, last);
    std::vector<TimedEvent> events;
    for (const KeyHold& it : holds)
        if (std::prev(reach[it.key].upper_bound(it.last))->second == it.last)
            events.push_back({it.last + 1, {InputEvent::Type::Release, it.key}});
    return events;
}

Button key_named(std::string_view name, const KeyBindings& keys) {
    if (const auto action = action_named(name)) return keys[*action];
    if (const auto button = button_named(name)) return *button;
    throw BadExpression(no_such_action("key", name));
}

std::vector<std::string_view> rows_of(std::string_view map) {
    std::vector<std::string_view> rows;
    for (LineReader lines(map); const auto line = lines.next();)
        if (!line->text.empty()) rows.push_back(line->text);
    if (rows.empty()) throw BadExpression("the map is empty");
    for (std::size_t row = 0; row < rows.size(); ++row)
        if (rows[row].size() != rows[0].size())
            throw BadExpression(fmt::format("row {} of the map has {} tiles, but the first has {}", row + 1,
                                            rows[row].size(), rows[0].size()));
    if (rows.size() > CustomLevel::height || rows[0].size() > CustomLevel::width)
        throw BadExpression("the map is too large: the limit is 40 by 32 tiles");
    return rows;
}

char tile_meant(char letter, const Legend& legend) {
    if (const auto meant = legend.find(letter); meant != legend.end()) return meant->second;
    if (letter == '.') return '0';
    if (letter == '#') return '1';
    if (level_tiles().find(letter) == std::string_view::npos)
        throw BadExpression(fmt::format("the map has the unknown tile {}: give it a kind in `legend`",
                                        quoted_for_message({&letter, 1})));
    return letter;
}

}  // namespace

Expectation parse_expectation(std::string_view text, Memories& memories) {
    const std::size_t colon = text.find(':');
    if (colon == std::string_view::npos)
        throw BadExpression("it must start by saying when, such as '12:' or 'always:'");
    Expectation expectation{.text = std::string(text)};
    Tokens when(text.substr(0, colon));
    read_when(when, expectation);
    if (!when.ended()) throw BadExpression("expected ':' " + when.where());
    const std::size_t known = memories.size();
    expectation.condition = parse_expression(trimmed(text.substr(colon + 1)), memories);
    if (expectation.condition.readings.empty()) throw BadExpression("it reads nothing of the game");
    // The other forms look for a frame on which it holds, and it holds on none too early.
    const bool reads_each = expectation.form == Expectation::Form::Every ||
                            expectation.form == Expectation::Form::Never || expectation.form == Expectation::Form::Odds;
    for (const Memory& memory : std::span(memories).subspan(known))
        if (reads_each && memory.frame > expectation.first)
            throw BadExpression(
                fmt::format("'@{}' is not known yet on frame {}, which this reads", memory.frame, expectation.first));
    return expectation;
}

Timeline parse_input(std::string_view text, const KeyBindings& keys) {
    std::vector<KeyHold> holds;
    for (LineReader lines(text); const auto line = lines.next();) {
        std::string_view words = line->text.substr(0, line->text.find('#'));
        if (words.empty()) continue;
        Tokens range(take_word(words));
        const auto [first, last] = finish_range(take_frame(range), range);
        if (first < 0 || !range.ended() || trimmed(words).empty())
            throw BadExpression(
                fmt::format("the input {} must be a frame or a range, then keys", quoted_for_message(line->text)));
        for (std::string_view name; !(name = take_word(words)).empty();)
            holds.push_back({key_named(name, keys), first, last});
    }
    std::vector<TimedEvent> events = releases_of(holds);
    // Within a frame releases come first, so that a key which is let go and pressed again stays down.
    for (const KeyHold& it : holds) events.push_back({it.first, {InputEvent::Type::Press, it.key}});
    return Timeline(std::move(events));
}

void bind_key(std::string_view action, std::string_view button, KeyBindings& keys) {
    const auto place = action_named(action);
    if (!place) throw BadExpression(no_such_action("action", action));
    const auto key = button_named(button);
    if (!key) throw BadExpression("there is no key called " + quoted_for_message(button));
    keys[*place] = *key;
}

std::pair<Pool, std::string> parse_chunk(std::string_view pool, std::string_view rows) {
    const auto shape = std::ranges::find(pool_table, pool, &PoolInfo::name);
    if (shape == pool_table.end()) throw BadExpression("there is no pool called " + quoted_for_message(pool));
    std::pair chunk{static_cast<Pool>(shape - pool_table.begin()), std::string()};
    bool is_ragged = false;
    for (LineReader lines(rows); const auto line = lines.next();) {
        is_ragged = is_ragged || (!line->text.empty() && std::ssize(line->text) != shape->width);
        chunk.second += line->text;
    }
    if (is_ragged || std::cmp_not_equal(chunk.second.size(), shape->width * shape->height))
        throw BadExpression(fmt::format("a chunk of {} has {} rows of {} tiles", pool, shape->height, shape->width));
    if (const std::string fault = chunk_fault(chunk.first, chunk.second); !fault.empty()) throw BadExpression(fault);
    return chunk;
}

char tile_named(std::string_view name) {
    if (name.size() == 1 && level_tiles().find(name.front()) != std::string_view::npos) return name.front();
    const std::optional<Kind> kind = from_id<Kind>(name);
    if (!kind) throw BadExpression("there is no kind called " + quoted_for_message(name));
    constexpr auto placed_as = std::to_array<std::pair<Kind, Kind>>({{Kind::Spider, Kind::HangingSpider},
                                                                     {Kind::GiantSpider, Kind::HangingGiantSpider},
                                                                     {Kind::Water, Kind::WaterSwim},
                                                                     {Kind::Ladder, Kind::PlainLadder}});
    const auto other = std::ranges::find(placed_as, *kind, &std::pair<Kind, Kind>::first);
    const char tile = tile_for(other != placed_as.end() ? other->second : *kind);
    if (tile == '\0') throw BadExpression(fmt::format("a custom level cannot hold a {}", id_of(*kind)));
    return tile;
}

Box lay_map(std::string_view map, const Legend& legend, CustomLevel& level) {
    const std::vector<std::string_view> rows = rows_of(map);
    const std::size_t left = (CustomLevel::width - rows[0].size()) / 2;
    const std::size_t top = (CustomLevel::height - rows.size()) / 2;
    level.rows.fill(std::string(CustomLevel::width, '1'));
    bool has_entrance = false;
    std::size_t signs = 0;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        for (std::size_t column = 0; column < rows[row].size(); ++column) {
            const char tile = level.rows[top + row][left + column] = tile_meant(rows[row][column], legend);
            has_entrance = has_entrance || tile == '@';
            if (tile == '@' || tile == 'X') level.door_labels.emplace_back();
            if (tile == 'I') ++signs;
        }
    }
    if (!has_entrance) throw BadExpression("the map has no '@' for him to start at");
    level.sign_texts.resize(signs);
    const auto pixel = [](std::size_t tiles) { return static_cast<int>(tiles + 1) * cell_size; };
    return {pixel(left), pixel(top), pixel(left + rows[0].size()) - 1, pixel(top + rows.size()) - 1};
}

}  // namespace whipcrack
