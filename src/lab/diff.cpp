#include "lab/diff.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>
#include <set>

#include "base/fnv.hpp"
#include "catalog/ids.hpp"
#include "formats/text/text.hpp"
#include "lab/scene/census.hpp"
#include "lab/scene/fields.hpp"
#include "session/session.hpp"

namespace whipcrack {
namespace {

using Differences = std::vector<Difference>;
using NamedTexts = std::map<std::string, std::string>;

void add_named_differences(NamedTexts a, NamedTexts b, const std::string& if_absent, Differences& found) {
    for (const auto& named : a) b.try_emplace(named.first, if_absent);
    for (const auto& [name, text] : b)
        if (const std::string& other = a.try_emplace(name, if_absent).first->second; other != text)
            found.push_back({name, other, text});
}

/// Under the names of a replay's lines.
NamedTexts setup_texts(const Replay& replay, const Pack& pack) {
    const Setup& setup = replay.setup;
    const Settings& it = setup.settings;
    NamedTexts texts{
        {"pack", fmt::format("{:016x}", pack.hash)},
        {"seed", std::to_string(setup.seed)},
        {"settings", fmt::format("{:d} {:d} {:d} {:d} {} {} {}", it.full_screen, it.high_detail, it.down_to_run,
                                 it.gamepad_on, it.scale, it.music_volume, it.sound_volume)},
        {"keys", fmt::format("{}", fmt::join(setup.keys, " "))},
        {"gamepad", fmt::format("{}", fmt::join(setup.gamepad, " "))},
        {"highscore", fmt::format("{}", fmt::join(setup.high_scores, " "))}};
    if (setup.start == Setup::Start::Level) texts["start"] = fmt::format("level {}", setup.level);
    if (setup.start == Setup::Start::Custom) texts["start"] = "custom " + quoted_for_message(setup.custom_level);
    if (setup.race) texts["race"] = "yes";
    if (setup.player_at) texts["at"] = fmt::format("{} {}", setup.player_at->x, setup.player_at->y);
    for (const auto& [name, value] : setup.overrides) texts["set " + name] = value;
    for (const auto& [path, bytes] : replay.files)
        texts["file " + quoted_for_message(path)] =
            fmt::format("{} bytes, hash {:016x}", bytes.size(), fnv_hash(bytes));
    return texts;
}

std::string input_text(Input input) {
    std::vector<std::string> events;
    for (const InputEvent& event : input) {
        const std::string line = format_replay_input(0, {&event, 1});
        events.push_back(line.substr(2, line.size() - 3));
    }
    return events.empty() ? "nothing" : fmt::format("{}", fmt::join(events, " + "));
}

std::optional<Parting> first_other_input(const Replay& a, const Replay& b) {
    const int end = std::min(a.frames, b.frames);
    for (int frame = -1;;) {
        frame = std::min(a.input.next_frame(frame + 1).value_or(end), b.input.next_frame(frame + 1).value_or(end));
        if (frame >= end) return std::nullopt;
        if (!std::ranges::equal(a.input.at(frame), b.input.at(frame)))
            return Parting{frame, {{"input", input_text(a.input.at(frame)), input_text(b.input.at(frame))}}};
    }
}

/// Unrounded, as the least difference is one.
std::string exact_text(const Value& value) {
    const auto* number = std::get_if<double>(&value);
    return number != nullptr ? fmt::format("{}", *number + 0.0) : text_of(value);
}

/// Compares worlds, under the names that scenes use.
class WorldComparer {
public:
    WorldComparer(const World& a, const World& b) : a_{&a}, b_{&b} {
        for (const std::string_view group : {"player", "level", "game", "stats"})
            for (const std::string_view name : field_names(group))
                // These come with the saved scores, so almost any two recordings would part on them at once.
                if (!name.starts_with("record_") && !name.ends_with("_tunnel"))
                    world_fields_.emplace_back(fmt::format("{}.{}", group, name), world_field(group, name));
    }

    Differences compare() {
        const auto random = [](const Sight& it) { return fmt::format("{:08x}", it.world->random.state()); };
        if (random(a_) != random(b_)) found_.push_back({"random", random(a_), random(b_)});
        for (const auto& [name, read] : world_fields_)
            if (read(a_) != read(b_)) found_.push_back({name, exact_text(read(a_)), exact_text(read(b_))});
        compare_entities();
        compare_terrain();
        std::ranges::stable_partition(found_, [](const Difference& it) { return it.field.starts_with("player."); });
        return std::exchange(found_, {});
    }

private:
    using EntityList = std::vector<const Entity*>;

    void compare_entities() {
        const EntityList all_a = living_entities(*a_.world);
        const EntityList all_b = living_entities(*b_.world);
        // Only a short cut: padding that differs costs time, and no more.
        const auto bytes_of = [](const Entity* it) {
            return std::string_view(reinterpret_cast<const char*>(it), it->words * Berth::word);
        };
        if (std::ranges::equal(all_a, all_b, {}, bytes_of, bytes_of)) return;
        std::set<Kind> kinds;
        for (const EntityList* all : {&all_a, &all_b})
            for (const Entity* entity : *all) kinds.insert(entity->kind);
        for (const Kind kind : kinds) compare_family(kind, entities_of(*a_.world, kind), entities_of(*b_.world, kind));
    }

    static EntityList living_entities(const World& world) {
        EntityList living;
        world.entities.each_anywhere([&](const Entity& entity) { living.push_back(&entity); });
        return living;
    }

    void compare_family(Kind kind, const EntityList& a, const EntityList& b) {
        if (a.size() != b.size()) {
            found_.push_back(
                {fmt::format("count({})", id_of(kind)), std::to_string(a.size()), std::to_string(b.size())});
            return;
        }
        for (std::size_t index = 0; index < a.size(); ++index) {
            if (a[index]->kind != kind && b[index]->kind != kind) continue;
            for (const auto& [field, read] : entity_fields_) {
                const Value of_a = read(a_, *a[index]);
                const Value of_b = read(b_, *b[index]);
                if (of_a == of_b) continue;
                const std::string who = kind == Kind::Hero ? "player" : fmt::format("{}[{}]", id_of(kind), index + 1);
                found_.push_back({fmt::format("{}.{}", who, field), exact_text(of_a), exact_text(of_b)});
            }
        }
    }

    void compare_terrain() {
        const auto look = [](const Body& it) { return std::tuple(it.x, it.y, it.kind, it.sprite, bool{it.destroyed}); };
        if (std::ranges::equal(a_.world->entities.terrain().all(), b_.world->entities.terrain().all(), {}, look, look))
            return;
        add_named_differences(terrain_texts(*a_.world), terrain_texts(*b_.world), "nothing", found_);
    }

    static NamedTexts terrain_texts(const World& world) {
        NamedTexts texts;
        for (const Body& block : world.entities.terrain().all()) {
            if (block.destroyed) continue;
            std::string& text = texts[fmt::format("terrain({}, {})", rounded(block.x), rounded(block.y))];
            text += fmt::format("{}{} as {}", text.empty() ? "" : " + ", id_of(block.kind), id_of(block.sprite));
        }
        return texts;
    }

    static std::vector<std::pair<std::string_view, EntityField>> named_entity_fields() {
        std::vector<std::pair<std::string_view, EntityField>> fields;
        for (const std::string_view name : field_names())
            // The edges would only repeat each difference of place.
            if (name != "left" && name != "top" && name != "right" && name != "bottom")
                fields.emplace_back(name, entity_field(name));
        return fields;
    }

    Sight a_;
    Sight b_;
    std::vector<std::pair<std::string, Term>> world_fields_;
    std::vector<std::pair<std::string_view, EntityField>> entity_fields_ = named_entity_fields();
    Differences found_;
};

constexpr std::string_view going_on = "going on";

std::string_view state_after(const Session& session, const Replay& replay) {
    return session.has_quit() ? "quit" : session.frame() + 1 >= replay.frames ? "ended" : going_on;
}

}  // namespace

ReplayDiff diff_replays(const Replay& a, const Pack& pack_of_a, const Replay& b, const Pack& pack_of_b) {
    ReplayDiff diff{.input = first_other_input(a, b)};
    add_named_differences(setup_texts(a, pack_of_a), setup_texts(b, pack_of_b), "not given", diff.setup);
    Session run_a(pack_of_a, a);
    Session run_b(pack_of_b, b);
    WorldComparer comparer(run_a.world(), run_b.world());
    for (int frame = -1;; ++frame) {
        Differences found = comparer.compare();
        if (a.setup.seed != b.setup.seed)
            found.insert(found.begin(), {"seed", std::to_string(a.setup.seed), std::to_string(b.setup.seed)});
        if (!found.empty()) {
            diff.play = Parting{frame, std::move(found)};
            break;
        }
        diff.frames_alike = frame + 1;
        const std::string state_a(state_after(run_a, a));
        const std::string state_b(state_after(run_b, b));
        if ((state_a == going_on) != (state_b == going_on)) diff.play = Parting{frame + 1, {{"run", state_a, state_b}}};
        if (state_a != going_on || state_b != going_on) break;
        run_a.advance(a.input.at(frame + 1));
        run_b.advance(b.input.at(frame + 1));
    }
    return diff;
}

}  // namespace whipcrack
