#include "game/items/breakables.hpp"

#include "game/core/behaviour.hpp"
#include "game/core/grip.hpp"
#include "game/core/physics.hpp"
#include "game/items/impact.hpp"
#include "game/items/item.hpp"

namespace whipcrack {
namespace {

/// The speeds above which it breaks.
struct Toughness {
    int rising;
    int sideways;
    int falling;
};

constexpr Toughness jar_toughness{3, 3, 3};
constexpr Toughness skull_toughness{0, 2, 3};

constexpr auto jar_contents = std::to_array<Chance>({
    {3, Kind::GoldChunk},
    {6, Kind::GoldNugget},
    {12, Kind::EmeraldBig},
    {12, Kind::SapphireBig},
    {12, Kind::RubyBig},
    {6, Kind::Spider},
    {12, Kind::Snake},
});

/// Says whether it broke.
bool fly_and_shatter(Play& play, Breakable& it) {
    const Toughness& toughness = it.kind == Kind::Jar ? jar_toughness : skull_toughness;
    it.depth = depth::ground;
    if (resting_bed(play, it) == Bed::Floor) {
        it.contacts = {.bottom = true};
        return false;
    }
    move(play, it);
    if (it.vy < 6) it.vy += it.gravity;
    const Contacts touching = it.contacts = play.contacts_of(it);
    bool broke = it.kind == Kind::Jar && play.solid_at(it.x, it.y);
    if (touching.top && it.vy < 0) {
        broke = broke || it.vy < -toughness.rising;
        bounce_off_ceiling(it);
    }
    if (touching.side()) {
        broke = broke || abs(it.vx) > toughness.sideways;
        bounce_off_wall(it);
    }
    if (touching.bottom) {
        broke = broke || it.vy > toughness.falling;
        bounce_off_floor(it);
        scrape_along_floor(it);
    }
    ease_off_wall(it, touching);
    if (touching.side()) it.vy = 0;
    if (abs(it.vy) < 1 && on_floor(play, it, 0)) {
        it.y -= 1;
        it.vy = 0;
    }
    sink_in_lava(play, it);
    if (under_lava(play, it)) play.destroy(it);
    return broke;
}

void step_breakable(Play& play, Breakable& it) {
    it.contacts = {};
    if (it.held) follow_hands(play, it, 0, 4);
    const bool broke = !it.held && fly_and_shatter(play, it);
    if (!smash_on_creatures(play, it) && !broke) return;
    if (it.held) empty_hands(play);
    play.destroy(it);
}

Rest rest_of_breakable(Play& play, const Breakable& it) {
    bool breaks = false;
    const auto try_flying = [&](Play& same, Breakable& trial) { breaks = fly_and_shatter(same, trial); };
    return rest_if(!it.held && it.cost <= 0 && it.depth == depth::ground && stays_put(play, it, try_flying) && !breaks);
}

void crack(Play& play, const Breakable& it) {
    play.sound(Sound::Break);
    play.spawn(Kind::SmokePuff, it.x, it.y);
}

/// It flies away from what was hit.
void throw_shard(Play& play, const Breakable& it, Kind kind) {
    Entity& shard = play.spawn(kind, it.x - 2, it.y - 2);
    if (it.contacts.side()) shard.vx = play.random.roll(1, 3) * (it.contacts.left ? 1 : -1);
    else shard.vx = play.random.difference(1, 3);
    shard.vy = play.random.roll(0, 3) * (it.contacts.top ? 1 : -1);
}

void spill_contents(Play& play, const Breakable& jar, const Contacts& walls) {
    const Kind found = draw_lot(play, jar_contents);
    const int clear_of_wall = walls.left ? 8 : walls.right ? -8 : 0;
    if (found == Kind::Snake) play.spawn(found, jar.x + (clear_of_wall - 8), jar.y - 8);
    else if (found == Kind::Spider) play.spawn(found, jar.x - 8, jar.y - 8);
    else if (found != Kind::None) play.spawn(found, jar.x, jar.y);
}

void shatter_jar(Play& play, Breakable& jar) {
    destroy_item(play, jar);
    if (!jar.shatters) return;
    crack(play, jar);
    for (int shard = 0; shard < 3; ++shard) throw_shard(play, jar, Kind::RubbleSmall);
    spill_contents(play, jar, jar.contacts);
}

/// quirk(jar-rolls-twice): the whip breaks it, and then it breaks again, so it may hold two things.
void whip_jar(Play& play, Breakable& jar, Entity& /*whip*/) {
    crack(play, jar);
    for (int piece = 0; piece < 3; ++piece) {
        Entity& shard = play.spawn(Kind::RubbleSmall, jar.x - 2, jar.y - 2);
        shard.vx = play.random.difference(1, 3);
    }
    spill_contents(play, jar, {});
    if (jar.held) empty_hands(play);
    play.destroy(jar);
}

void shatter_skull(Play& play, Breakable& skull) {
    destroy_item(play, skull);
    if (!skull.shatters) return;
    crack(play, skull);
    // The number of pieces is rolled anew before each one.
    for (int pieces = 0; pieces < play.random.roll(1, 2); ++pieces) throw_shard(play, skull, Kind::Bone);
}

}  // namespace

const Behaviour behaviour::jar = Rules<Breakable>{
    .destroy = rule<shatter_jar>,
    .step = rule<step_breakable>,
    .rest = rule<rest_of_breakable>,
    .meetings = {{{Kind::Whip, rule<whip_jar>}, {Kind::Bullet, rule<vanish_on_meeting>}}},
};

const Behaviour behaviour::skull = Rules<Breakable>{
    .destroy = rule<shatter_skull>,
    .step = rule<step_breakable>,
    .rest = rule<rest_of_breakable>,
    .meetings = {{{Kind::Bullet, rule<vanish_on_meeting>}}},
};

}  // namespace whipcrack
