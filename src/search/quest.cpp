#include "search/quest.hpp"

#include "base/bad_input.hpp"
#include "formats/save/records.hpp"
#include "game/core/costume.hpp"
#include "search/pilgrimage.hpp"
#include "search/screens.hpp"
#include "session/session.hpp"

namespace whipcrack::search {
namespace {

constexpr int olmecs_level = 16;

Branch branch_at(const Session& session) {
    return Branch{.frames_kept = session.frames_played()}.with({}, session.world());
}

Session played(const Quest& quest, int frames) {
    Session session(*quest.pack, quest.given);
    session.follow(quest.given.input, frames);
    return session;
}

/// Each wait at the title leads to another first level.
Quest quest_from_end(const Pack& pack, Replay given, int title_waits) {
    Quest quest{&pack, std::move(given)};
    Session end = played(quest, quest.given.frames);
    if (end.has_quit()) throw BadInput("the game quits before the replay ends, so nothing can follow");
    if (end.world().screens.paused) {
        using enum InputEvent::Type;
        quest.given.input.cut(quest.given.frames);
        quest.given.input.append(quest.given.frames++,
                                 std::array{InputEvent{Release, key::escape}, InputEvent{Press, key::escape}});
        quest.given.input.append(quest.given.frames++, std::array{InputEvent{Release, key::escape}});
        end = played(quest, quest.given.frames);
    }
    if (is_lost(end.world())) throw BadInput("the player is dead when the replay ends");
    const auto world = std::make_unique_for_overwrite<World>();
    const bool has_begun = end.world().run.ticks > 0 || end.world().in_level();
    for (int wait = 0; wait < (has_begun ? 1 : title_waits); ++wait) {
        Keys keys;
        *world = end.world();
        if (pass_screens(*world, quest.content, keys, wait) && !is_over(*world))
            quest.starts.push_back(branch_at(end).with(keys, *world));
    }
    if (quest.starts.empty() && end.win()) throw BadInput("the run is won already");
    if (quest.starts.empty()) throw BadInput("the replay ends on a screen from which no level can be reached");
    return quest;
}

/// The levels of a replay's last run, as it played them.
struct Stage {
    Branch start;
    Keys keys;
    Aim aim;  ///< Where it left, or else where it last stood.
    bool is_secret_door = false;
    bool is_golden = false;
    bool is_left = false;
    int milliseconds = 0;
    int least_life = 0;
};

void note_frame(Stage& stage, const World& world, Room room) {
    stage.keys.push_back(keys_down(world));
    stage.milliseconds = world.run.ticks;
    stage.is_left = world.room != room || !world.player.present;
    if (stage.is_left) return;
    if (!stage.aim.is_door) stage.aim = {tile_of_player(world), is_exiting(world)};
    stage.is_secret_door = world.run.bound_for_black_market || world.run.city_of_gold;
    stage.is_golden = world.run.city_of_gold;
    stage.least_life = std::min(stage.least_life, world.run.life);
}

Finish finish_of(const Stage& last) {
    return {last.start, last.keys, last.start.frames() + static_cast<int>(last.keys.size()), last.milliseconds};
}

std::vector<Stage> stages_of(const Quest& quest, int first_frame) {
    std::vector<Stage> stages;
    Room room = Room::None;
    for (Session session = played(quest, first_frame);;) {
        const World& world = session.world();
        if (is_in_play(world) && !is_lost(world) && (stages.empty() || stages.back().is_left)) {
            if (!stages.empty() && world.run.level != stages.back().start.level + 1) stages.clear();
            stages.push_back(
                {.start = branch_at(session), .aim = {tile_of_player(world), false}, .least_life = world.run.life});
            room = world.room;
        }
        if (session.frames_played() >= quest.given.frames || session.has_quit() || world.room == Room::Vault) break;
        session.advance(quest.given.input.at(session.frames_played()));
        if (!stages.empty() && !stages.back().is_left) note_frame(stages.back(), session.world(), room);
    }
    return stages;
}

}  // namespace

Branch Branch::with(const Keys& more, const World& end) const {
    Branch next{frames_kept, keys, std::make_shared<const PackedWorld>(end), end.run.level, end.run.ticks};
    next.keys.insert(next.keys.end(), more.begin(), more.end());
    return next;
}

Aim Quest::aim_in(const World& world) const {
    if (by_way_of_city) return aim_towards_city(world);
    const int level = world.run.level;
    Aim aim = aims.contains(level) ? aims.at(level) : Aim{};
    aim.least_life = least_life;
    return aim;
}

Replay Quest::replay_of(const Branch& from, const Keys& more) const {
    Session session = played(*this, from.frames_kept);
    for (const Keys* part : {&from.keys, &more}) {
        for (const HeldKeys keys : *part) {
            const KeyChanges events = key_changes(session.world(), keys);
            session.advance({events.begin(), events.end()});
        }
    }
    Replay replay = session.replay();
    replay.tools = given.tools;
    replay.tools.add(Tool::Search);
    return replay;
}

Quest quest_for_exit(const Pack& pack, Replay given) {
    Quest quest = quest_from_end(pack, std::move(given), 1);
    quest.last_level = quest.starts.front().level;
    return quest;
}

Quest quest_for_win(const Pack& pack, Replay given) {
    if (given.setup.start == Setup::Start::Custom) throw BadInput("custom levels do not lead to a win of the game");
    Quest quest = quest_from_end(pack, std::move(given), 40);
    quest.last_level = olmecs_level;
    quest.by_game_clock = true;
    return quest;
}

Quest quest_for_city(const Pack& pack, Replay given) {
    Quest quest = quest_for_win(pack, std::move(given));
    quest.by_way_of_city = true;
    const auto world = std::make_unique_for_overwrite<World>();
    quest.starts.front().world->unpack_into(*world);
    if (world->run.level == olmecs_level || !is_on_course_for_city(*world))
        throw BadInput("the City of Gold can no longer be reached from where the replay ends");
    return quest;
}

void resume(Quest& quest, const Replay& earlier) {
    const int first_frame = quest.given.frames;
    const auto head_of = [&](Timeline input) {
        input.cut(first_frame);
        return input;
    };
    if (earlier.setup != quest.given.setup || earlier.files != quest.given.files || !earlier.pack ||
        earlier.pack->hash != quest.pack->hash || head_of(earlier.input) != head_of(quest.given.input))
        return;
    const Quest other{quest.pack, earlier};
    if (!played(other, earlier.frames).win()) return;
    const std::vector<Stage> stages = stages_of(other, first_frame);
    if (quest.by_way_of_city && std::ranges::none_of(stages, &Stage::is_golden)) return;
    quest.given.input = earlier.input;
    for (const Stage& stage : stages) quest.starts.push_back(stage.start);
    quest.to_beat = finish_of(stages.back());
}

Quest quest_for_haste(const Pack& pack, Replay given, int first_frame) {
    Quest quest{&pack, std::move(given)};
    std::vector<Stage> stages = stages_of(quest, first_frame);
    if (stages.empty() || (stages.size() == 1 && stages.back().keys.empty()))
        throw BadInput("the replay plays no frame of a level, so there is nothing to improve");
    const Stage& last = stages.back();
    if (last.least_life <= 0)
        throw BadInput(
            "the run ends in death: go back to before that, or in its file end it there with a 'frames' line");

    // A change in one generated level makes all later ones different, which only some ends can bear.
    const bool is_custom = quest.given.setup.start == Setup::Start::Custom;
    const bool keeps_last_level =
        !is_custom && (!last.aim.is_door || std::ranges::any_of(stages, &Stage::is_secret_door));
    quest.least_life = last.least_life;
    for (const Stage& stage : std::span(stages).last(keeps_last_level ? 1 : stages.size())) {
        quest.starts.push_back(stage.start);
        quest.least_life = std::min(quest.least_life, stage.least_life);
        const bool is_fixed = is_custom || keeps_last_level;
        if (is_fixed && (stage.start.level != olmecs_level || !stage.aim.is_door))
            quest.aims[stage.start.level] = stage.aim;
    }
    quest.last_level = last.start.level;
    quest.ends_in_doorway = last.aim.is_door && !last.is_left;
    quest.to_beat = finish_of(last);
    // Where a beam cannot do the whole level, it may yet do the end of it.
    for (const int quarters : {1, 2, 3})
        if (const Session then =
                played(quest, last.start.frames() + (static_cast<int>(last.keys.size()) * quarters / 4));
            is_in_play(then.world()) && !then.world().screens.paused)
            quest.starts.push_back(branch_at(then));
    return quest;
}

Replay new_game(std::int32_t seed) {
    return {.setup = {.seed = seed, .high_scores = high_scores_of({.first_time = false, .plays = 1, .deaths = 1})}};
}

}  // namespace whipcrack::search
