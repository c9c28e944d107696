#include "game/stage.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <stdexcept>
#include <utility>

#include "game/core/play.hpp"
#include "game/game.hpp"
#include "game/monsters/creatures.hpp"
#include "game/shops/shopkeeper.hpp"

namespace whipcrack {
namespace {

Moment moment_of(const World& world) {
    Moment moment{world.run, world.player, world.hero(), {}};
    world.entities.each_anywhere([&](const Entity& entity) { moment.entities.emplace_back(entity); });
    std::ranges::sort(moment.entities, {}, [](const Berth& it) { return it.entity().serial; });
    return moment;
}

Gauge of_oldest(Kind family, std::string (*read)(const Moment&, const Entity&)) {
    return [=](const Moment& now) { return now.find(family) == nullptr ? "none" : read(now, now[family]); };
}

}  // namespace

Replay scripted(std::string script) {
    std::ranges::replace(script, ';', '\n');
    return parse_replay(script, "script");
}

Replay staged(const Rows& rows, const std::string& script) {
    std::string level;
    for (std::size_t row = 0; row < 32; ++row) level += fmt::format("{:40}\\r\\n", row < rows.size() ? rows[row] : "");
    std::ranges::replace(level, ' ', '0');
    level += R"(NOBODY\r\nCAVE\r\n4\r\n4\r\n4\r\nNONE\r\n0\r\n0\r\n)";
    return scripted(fmt::format(R"(start custom stage; file levels/stage.lvl "{}"; {})", level, script));
}

Stagehand adding(Kind kind, Point at, int on_frame) {
    return [=](Play& play, int frame) {
        if (frame == on_frame) play.spawn(kind, at);
    };
}

Stagehand holding(const Dummy& dummy) {
    return [=](Play& play, int frame) {
        const Point place{play.hero().x + dummy.offset.x, play.hero().y + dummy.offset.y};
        if (frame == dummy.from_frame) {
            Entity& monster = play.spawn(dummy.kind, place);
            if (Flesh* const flesh = flesh_of(monster)) flesh->hit_points = Dummy::hit_points;
            if (dummy.enraged) enrage(as<Monster>(monster));
            if (auto* keeper = if_a<Shopkeeper>(monster)) keeper->has_gun = false;
        }
        for (Entity& monster : play.each(dummy.kind)) {
            monster.move_to(place.x, place.y);
            monster.set_velocity(0, 0);
        }
        if (dummy.kind == Kind::Piranha || dummy.kind == Kind::DeadFish || dummy.kind == Kind::Megamouth) {
            const SpriteInfo& size = info(info(dummy.kind).sprite);
            // Water cannot be moved, so it is laid anew.
            if (Entity* const old = play.first(Kind::Water)) play.world.entities.mark_destroyed(*old);
            play.spawn(Kind::WaterSwim, place.x + (size.width / 2) - 8, place.y + (size.height / 2) - 8);
        }
    };
}

const Entity* Moment::find(Kind family) const {
    return find_if([=](const Entity& it) { return it.is(family); });
}

const Entity& Moment::operator[](Kind family) const {
    if (const Entity* found = find(family)) return *found;
    throw std::runtime_error(fmt::format("there is no {}", info(family).name));
}

const Entity* Moment::find_if(const std::function<bool(const Entity&)>& test) const {
    const auto found = std::ranges::find_if(entities, [&](const Berth& it) { return test(it.entity()); });
    return found == entities.end() ? nullptr : &found->entity();
}

int Moment::hit_points(Kind family) const { return hit_points_of((*this)[family]); }

std::string_view Moment::status(Kind family) const {
    const Fields fields = fields_of((*this)[family]);
    const Fields::Value* const found = fields.find("status");
    return found != nullptr ? std::get<std::string_view>(*found) : "";
}

int Moment::count(Kind family) const {
    return static_cast<int>(std::ranges::count_if(entities, [&](const Berth& it) { return it.entity().is(family); }));
}

Trial::Trial(const Pack& pack, const Replay& replay, const Stagehand& stagehand) {
    const Content content{&pack, replay.files};
    const auto world = std::make_unique<World>();
    start(*world, content, replay.setup);
    moments_.push_back(moment_of(*world));
    for (int frame = 0; frame < replay.frames; ++frame) {
        if (Play play(*world, content); stagehand) stagehand(play, frame);
        step(*world, content, replay.input.at(frame));
        moments_.push_back(moment_of(*world));
    }
}

const Moment& Trial::operator[](int frame) const { return moments_.at(static_cast<std::size_t>(frame) + 1); }

std::string Trial::history(const Gauge& gauge) const {
    std::string reading = gauge(moments_.front());
    std::string story = reading;
    for (std::size_t index = 1; index < moments_.size(); ++index)
        if (const std::string before = std::exchange(reading, gauge(moments_[index])); before != reading)
            story += fmt::format(", {} at {}", reading, index - 1);
    return story;
}

Gauge hearts() {
    return [](const Moment& now) { return std::to_string(now.run.life); };
}

Gauge stance() {
    return [](const Moment& now) -> std::string {
        switch (now.player.stance) {
            case Stance::Standing: return "standing";
            case Stance::Running: return "walking";
            case Stance::Ducking: return "ducking";
            case Stance::Jumping: return "jumping";
            case Stance::Falling: return "falling";
            default: return "other";
        }
    };
}

Gauge number_of(Kind family) {
    return [=](const Moment& now) { return std::to_string(now.count(family)); };
}

Gauge hit_points(Kind family) {
    return of_oldest(family, [](const Moment&, const Entity& it) { return std::to_string(hit_points_of(it)); });
}

Gauge mood(Kind family) {
    return of_oldest(family, [](const Moment& now, const Entity& it) -> std::string {
        for (const auto& [status, word] :
             {std::pair{"Stunned", "stunned"}, {"Dead", "dead"}, {"Attacking", "attacking"}})
            if (now.status(it.kind) == status) return word;
        return "calm";
    });
}

Gauge offset(Kind family) {
    return of_oldest(family, [](const Moment& now, const Entity& it) {
        return fmt::format("{}/{}", (it.x - now.hero.x).raw(), (it.y - now.hero.y).raw());
    });
}

void Mechanics::SetUp() {
    if (GetParam() == "original" && original_rules() == nullptr) GTEST_SKIP() << "there is no ../shared";
}

const Pack& Mechanics::pack() { return GetParam() == "original" ? *original_rules() : builtin_rules(); }

Trial Mechanics::play(const Rows& rows, const std::string& script, const Stagehand& stagehand) {
    return {pack(), staged(rows, script), stagehand};
}

INSTANTIATE_TEST_SUITE_P(Pack, Mechanics, testing::Values("builtin", "original"),
                         [](const auto& test) { return std::string(test.param); });

}  // namespace whipcrack
