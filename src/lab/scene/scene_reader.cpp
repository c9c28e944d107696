#include <fmt/format.h>
#include <fmt/ranges.h>

#include <toml++/toml.hpp>

#include "base/bad_input.hpp"
#include "formats/text/pasted.hpp"
#include "formats/text/text.hpp"
#include "game/screens/records.hpp"
#include "lab/scene/parts.hpp"
#include "storage/files.hpp"

namespace whipcrack {
namespace {

constexpr std::string_view level_name = "SCENE";
constexpr int most_seeds = 100'000;

/// Indexed by Record.
constexpr auto record_names = std::to_array<std::string_view>(
    {"money", "seconds", "kills", "saves", "plays", "wins", "deaths", "odd-tunnel", "even-tunnel", "challenges"});

class SceneReader {
public:
    explicit SceneReader(std::string_view name) { scene_.file = name; }

    Scene read(const toml::table& top, Draft draft) {
        if (const auto* format = top.get("format"); format != nullptr && number(*format, 1, 1'000'000) > scene_version)
            refuse(*format, "this scene is from a later release of Whipcrack");
        allow_only(
            top, {"format", "title", "caption", "map",     "legend", "music", "next", "signs", "find",   "boot", "seed",
                  "frames", "input", "start",   "records", "expect", "seeds", "clip", "keys",  "chunks", "needs"});
        if (!top.contains("title")) throw BadInput(scene_.file, "it has no title");
        scene_.title = text(*top.get("title"));
        with(top, "caption", [&](const auto& it) { scene_.caption = text(it); });
        scene_.replay.setup.seed = 1;
        with(top, "seed",
             [&](const auto& it) { scene_.replay.setup.seed = number(it, INT32_MIN, INT32_MAX - (1 << 22)); });
        with(top, "seeds", [&](const auto& it) { scene_.seeds = number(it, 1, most_seeds); });
        read_place(top);
        with(top, "start", [&](const auto& it) { read_start(table(it)); });
        with(top, "records", [&](const auto& it) { read_records(table(it)); });
        with(top, "needs", [&](const auto& it) { read_need(it); });
        with(top, "chunks", [&](const auto& it) { read_chunks(it); });
        with(top, "keys", [&](const auto& it) { read_keys(table(it)); });
        with(top, "input",
             [&](const auto& it) { scene_.replay.input = parse_input(text(it), scene_.replay.setup.keys); });
        with(top, "expect", [&](const auto& it) { read_expectations(table(it)); });
        if (scene_.expectations.empty() && draft == Draft::No)
            throw BadInput(scene_.file, "it has no expectation, so it proves nothing: add some under [expect]");
        settle_frames(top);
        with(top, "clip", [&](const auto& it) { read_clip(table(it)); });
        if (const auto problem = start_problem(scene_.replay.setup)) throw BadInput(scene_.file, *problem);
        return std::move(scene_);
    }

private:
    static int line_of(const toml::node& node) { return static_cast<int>(node.source().begin.line); }
    [[noreturn]] void refuse(const toml::node& node, std::string_view cause) const {
        throw BadInput(scene_.file, line_of(node), cause);
    }

    template <class Read>
    void reading(const toml::node& node, Read read) const {
        try {
            read(node);
        } catch (const BadExpression& error) {
            refuse(node, error.what());
        }
    }
    template <class Read>
    void with(const toml::table& table, std::string_view key, Read read) const {
        if (const toml::node* node = table.get(key)) reading(*node, read);
    }

    void allow_only(const toml::table& table, std::initializer_list<std::string_view> keys) const {
        for (const auto& [key, node] : table)
            if (std::ranges::find(keys, key.str()) == keys.end())
                refuse(node, fmt::format("unknown key {}: here there may be {}", quoted_for_message(key.str()),
                                         fmt::join(keys, ", ")));
    }

    [[nodiscard]] const std::string& text(const toml::node& node) const {
        if (!node.is_string()) refuse(node, "expected text in quotes");
        return node.as_string()->get();
    }
    [[nodiscard]] int number(const toml::node& node, int least, int most) const {
        const auto value = node.value_exact<std::int64_t>();
        if (!value || *value < least || *value > most)
            refuse(node, fmt::format("expected a whole number from {} to {}", least, most));
        return static_cast<int>(*value);
    }
    [[nodiscard]] bool flag(const toml::node& node) const {
        if (!node.is_boolean()) refuse(node, "expected true or false");
        return node.as_boolean()->get();
    }
    [[nodiscard]] const toml::table& table(const toml::node& node) const {
        if (!node.is_table()) refuse(node, "expected a table of names and values");
        return *node.as_table();
    }
    [[nodiscard]] const toml::array& list(const toml::node& node, std::size_t size = 0) const {
        if (!node.is_array() || (size > 0 && node.as_array()->size() != size))
            refuse(node, size > 0 ? fmt::format("expected a list of {}", size) : "expected a list");
        return *node.as_array();
    }

    void read_place(const toml::table& top) {
        const bool boots = top.contains("boot") && flag(*top.get("boot"));
        if (int{boots} + int{top.contains("map")} + int{top.contains("find")} != 1)
            throw BadInput(scene_.file, "it must have just one of `map`, [find] and `boot = true`");
        with(top, "map", [&](const auto& it) { read_map(text(it), top); });
        with(top, "find", [&](const auto& it) { read_search(table(it)); });
        for (const std::string_view key : {"legend", "music", "next", "signs"})
            if (!scene_.map && top.contains(key)) refuse(*top.get(key), fmt::format("`{}` is only for a `map`", key));
        if (boots && top.contains("start")) refuse(*top.get("start"), "a scene that boots cannot have [start]");
    }

    void read_map(std::string_view map, const toml::table& top) {
        Legend legend;
        with(top, "legend", [&](const auto& it) {
            for (const auto& [key, node] : table(it)) {
                if (key.length() != 1) refuse(node, "each key of the legend must be one ASCII character");
                legend[key.str().front()] = tile_named(text(node));
            }
        });
        CustomLevel level;
        const auto line = [&](const toml::node& node) {
            if (text(node).find_first_of("\r\n") != std::string::npos) refuse(node, "this must be one line");
            return upper_case(text(node));
        };
        with(top, "music", [&](const auto& it) { level.music = line(it); });
        with(top, "next", [&](const auto& it) { level.next_level = line(it); });
        with(top, "signs", [&](const auto& it) {
            for (const auto& sign : list(it)) level.sign_texts.push_back(line(sign));
        });
        scene_.clip.focus = scene_.map = lay_map(map, legend, level);
        scene_.replay.files[level_path(level_name)] = format_level(level);
        scene_.replay.setup.start = Setup::Start::Custom;
        scene_.replay.setup.custom_level = level_name;
    }

    void read_search(const toml::table& find) {
        allow_only(find, {"level", "where", "at"});
        scene_.replay.setup.start = Setup::Start::Level;
        with(find, "level", [&](const auto& it) { scene_.replay.setup.level = number(it, 1, highest_start_level); });
        Search& search = scene_.search.emplace();
        const auto read_all = [&](const toml::array& texts, std::vector<Expression>& into) {
            Memories none;
            for (const toml::node& node : texts)
                reading(node, [&](const auto& it) {
                    into.push_back(
                        parse_expression(it.is_number() ? fmt::format("{:f}", it.value_or(0.0)) : text(it), none));
                });
            if (!none.empty()) refuse(texts, "[find] looks only at the start, so it cannot use '@'");
        };
        with(find, "where", [&](const auto& it) { read_all(list(it), search.where); });
        with(find, "at", [&](const auto& it) { read_all(list(it, 2), search.at); });
    }

    void read_start(const toml::table& start) {
        Setup& setup = scene_.replay.setup;
        for (const auto& [key, node] : start) {
            if (key == "at") {
                const auto along = [&, &place = node](std::size_t axis) {
                    const auto pixels = list(place, 2)[axis].value<double>();
                    if (!pixels) refuse(place, "expected two numbers");
                    return *pixels;
                };
                setup.player_at = {along(0) + scene_.origin().x.raw(), along(1) + scene_.origin().y.raw()};
            } else if (key == "down-to-run") {
                setup.settings.down_to_run = flag(node);
            } else if (key == "high-detail") {
                setup.settings.high_detail = flag(node);
            } else {
                read_override(key.str(), node);
            }
        }
    }

    void read_override(std::string_view name, const toml::node& node) {
        Override line{std::string(name), {}};
        if (node.is_boolean()) line.value = flag(node) ? "1" : "0";
        else line.value = node.is_number() ? fmt::format("{}", node.value_or(0.0)) : text(node);
        if (const auto problem = override_problem(line)) refuse(node, *problem);
        scene_.replay.setup.overrides.push_back(std::move(line));
    }

    void read_need(const toml::node& need) {
        if (text(need) != "original") refuse(need, "a scene can need only the pack \"original\"");
        scene_.needs_original = true;
    }

    void read_chunks(const toml::node& chunks) {
        if (scene_.map) refuse(chunks, "a map is not built from chunks: use [find]");
        for (const auto& [key, node] : table(chunks))
            reading(node, [&, pool = key.str()](const auto& it) { scene_.chunks.insert(parse_chunk(pool, text(it))); });
    }

    void read_keys(const toml::table& keys) {
        for (const auto& [key, node] : keys)
            reading(node,
                    [&, action = key.str()](const auto& it) { bind_key(action, text(it), scene_.replay.setup.keys); });
    }

    void read_records(const toml::table& records) {
        ByEnum<Record, int> values;
        values[Record::OddTunnel] = tunnel_prices[0] + 1;
        values[Record::EvenTunnel] = tunnel_prices[1] + 1;
        for (const auto& [key, node] : records) {
            const auto name = std::ranges::find(record_names, key.str());
            if (name == record_names.end())
                refuse(node, fmt::format("unknown record {}: choose from {}", quoted_for_message(key.str()),
                                         fmt::join(record_names, ", ")));
            values.values[static_cast<std::size_t>(name - record_names.begin())] = number(node, 0, 999'999);
        }
        for (std::size_t place = 0; place < values.values.size(); ++place)
            scene_.replay.setup.high_scores[place] = values.values[place] + offset_of(static_cast<Record>(place));
    }

    void read_expectations(const toml::table& expect) {
        for (const auto& [key, node] : expect) {
            try {
                scene_.expectations.push_back(parse_expectation(text(node), scene_.memories));
            } catch (const BadExpression& error) {
                refuse(node, fmt::format("in {}: {}", quoted_for_message(key.str()), error.what()));
            }
            scene_.expectations.back().name = key.str();
            scene_.expectations.back().line = line_of(node);
        }
        std::ranges::stable_sort(scene_.expectations, {}, &Expectation::line);
    }

    void settle_frames(const toml::table& top) {
        const auto last_named = [](const Expectation& it) { return it.last < max_scene_frames ? it.last : it.times; };
        int& frames = scene_.replay.frames;
        frames = scene_.replay.input.end_frame();
        for (const Expectation& it : scene_.expectations) frames = std::max(frames, last_named(it) + 1);
        frames += 30;
        with(top, "frames", [&](const auto& it) { frames = number(it, 1, max_scene_frames); });
        for (Expectation& it : scene_.expectations) {
            if (last_named(it) >= frames + int{it.form == Expectation::Form::For})
                throw BadInput(scene_.file, it.line, fmt::format("the scene's last frame is {}", frames - 1));
            it.last = std::min(it.last, frames - 1);
        }
        for (const Memory& memory : scene_.memories)
            if (memory.frame < -1 || memory.frame >= frames)
                throw BadInput(scene_.file, fmt::format("'@{}' is not a frame of the scene", memory.frame));
    }

    void read_clip(const toml::table& clip) {
        allow_only(clip, {"frames", "crop", "slow", "show"});
        ClipStyle& style = scene_.clip;
        with(clip, "frames", [&](const auto& it) {
            style.first_frame = number(list(it, 2)[0], 0, scene_.replay.frames - 1);
            style.last_frame = number(list(it, 2)[1], style.first_frame, max_scene_frames);
        });
        with(clip, "crop", [&](const auto& it) {
            if (it.is_string() && text(it) == "screen") return void(style.crop = whole_screen);
            const toml::array& parts = list(it, 4);
            const int left = number(parts[0], 0, whole_screen.right);
            const int top = number(parts[1], 0, whole_screen.bottom);
            style.crop = {left, top, left + number(parts[2], 1, screen_width - left) - 1,
                          top + number(parts[3], 1, screen_height - top) - 1};
        });
        with(clip, "slow", [&](const auto& it) { style.slow = number(it, 1, slowest_clip); });
        with(clip, "show", [&](const auto& it) {
            for (const toml::node& name : list(it))
                if (!style.overlays.turn_on(text(name))) refuse(name, "a clip can show boxes, hp, fall and keys");
        });
    }

    Scene scene_;
};

}  // namespace

Scene parse_scene(std::string_view bytes, std::string_view name, Draft draft) {
    if (bytes.size() > scene_size_limit.bytes()) throw BadInput(name, scene_size_limit.complaint());
    return read_pasted(as_utf8(decode_text(bytes)), name, [&](std::string_view pasted) {
        std::string text;
        for (LineReader lines(pasted); const auto line = lines.next();) text.append(line->text).append("\n");
        try {
            return SceneReader(name).read(toml::parse(text), draft);
        } catch (const toml::parse_error& error) {
            throw BadInput(name, static_cast<int>(error.source().begin.line), error.description());
        }
    });
}

Scene read_scene(const std::filesystem::path& path, Draft draft) {
    return parse_scene(read_file(path, scene_size_limit), path.string(), draft);
}

}  // namespace whipcrack
