#include "agent/achievements.hpp"

#include "agent/playing.hpp"
#include "game/shops/shopkeeper.hpp"
#include "search/screens.hpp"
#include "session/keys.hpp"

namespace whipcrack::agent {
namespace {

using Past = Achiever::Past;

struct Achievement {
    std::string_view name;
    bool (*is_earned)(const World&, const Past&);
};

/// Whether the player has just used up a bomb or rope by its key. A Monkey can take one too, and Item takes one out.
bool has_used(const World& world, Action supply, int before, int now) {
    return now < before && (keys_down(world) & key_of(supply)) != 0 && !world.player.intent.item_pressed;
}

template <int Statistics::* Count>
bool counts(const World& world, const Past& past) {
    return world.deeds.counts.*Count > past.deeds_before.counts.*Count;
}

template <Cause Monster>
bool kills(const World& world, const Past& past) {
    return world.deeds.counts.kills[Monster] > past.deeds_before.counts.kills[Monster];
}

template <Stance Wanted>
bool takes_stance(const World& world, const Past& /*past*/) {
    return world.player.stance == Wanted;
}

template <Gear Wanted>
bool gains(const World& world, const Past& past) {
    return world.run.has(Wanted) && !past.first.has(Wanted);
}

template <Kind... Things>
bool wields(const World& world, const Past& past) {
    return ((world.player.favourite == Things && past.first_held != Things) || ...);
}

template <int Dollars>
bool earns(const World& world, const Past& past) {
    return std::int64_t{world.run.money} + world.run.uncounted_money - past.first.money - past.first.uncounted_money >=
           Dollars;
}

template <Tallied... Treasures>
bool picks_up(const World& world, const Past& past) {
    return ((world.run.tally[Treasures] > past.before.tally[Treasures]) || ...);
}

template <int Level>
bool reaches(const World& world, const Past& past) {
    return !world.player.dead && world.run.level >= Level && past.first.level < Level;
}

template <int Exits>
bool finishes(const World& /*world*/, const Past& past) {
    return past.exits >= Exits;
}

/// A Shopkeeper who is struck attacks, though the player is not wanted for that.
bool faces_anger(const World& world) {
    return world.run.wanted() ||
           world.entities.any(Kind::Shopkeeper, [](const Entity& it) { return as<Shopkeeper>(it).angered; });
}

// A new one goes at the end, so that the others keep their places.
constexpr auto achievements = std::to_array<Achievement>({
    {"throw_rope",
     [](const World& now, const Past& past) { return has_used(now, Action::Rope, past.before.ropes, now.run.ropes); }},
    {"throw_bomb",
     [](const World& now, const Past& past) { return has_used(now, Action::Bomb, past.before.bombs, now.run.bombs); }},
    {"climb", takes_stance<Stance::Climbing>},
    {"hang_from_ledge", takes_stance<Stance::Hanging>},
    {"swim", [](const World& now, const Past&) { return now.player.swimming && now.run.life > 0; }},
    {"stomp", [](const World& now, const Past& past) { return now.deeds.stomps > past.deeds_before.stomps; }},
    {"collect_gold", picks_up<Tallied::GoldChunk, Tallied::GoldNugget, Tallied::GoldBar, Tallied::GoldBars>},
    {"collect_gem", picks_up<Tallied::Emerald, Tallied::Sapphire, Tallied::Ruby, Tallied::BigEmerald,
                             Tallied::BigSapphire, Tallied::BigRuby, Tallied::Diamond>},
    {"earn_5000", earns<5000>},
    {"earn_20000", earns<20'000>},
    {"open_crate", counts<&Statistics::crates_opened>},
    {"open_chest", counts<&Statistics::chests_opened>},
    {"take_idol", wields<Kind::GoldIdol, Kind::CrystalSkull>},
    {"sell_idol", picks_up<Tallied::Idol, Tallied::CrystalSkull>},
    {"carry_damsel", wields<Kind::Damsel>},
    {"save_damsel",
     [](const World& now, const Past& past) { return now.run.damsels_saved > past.first.damsels_saved; }},
    {"buy_item", counts<&Statistics::items_bought>},
    {"buy_kiss", counts<&Statistics::kisses_bought>},
    {"anger_shopkeeper",
     [](const World& now, const Past& past) { return !past.first_faced_anger && faces_anger(now); }},
    {"play_dice", counts<&Statistics::dice_games_played>},
    {"please_kali", [](const World& now, const Past& past) { return now.run.favour > past.before.favour; }},
    {"anger_kali", [](const World& now, const Past& past) { return now.run.favour < past.before.favour; }},
    {"kill_bat", kills<Cause::Bat>},
    {"kill_snake", kills<Cause::Snake>},
    {"kill_spider", kills<Cause::Spider>},
    {"kill_giant_spider", kills<Cause::GiantSpider>},
    {"kill_caveman", kills<Cause::Caveman>},
    {"kill_skeleton", kills<Cause::Skeleton>},
    {"kill_zombie", kills<Cause::Zombie>},
    {"kill_frog", kills<Cause::Frog>},
    {"kill_mantrap", kills<Cause::Mantrap>},
    {"kill_piranha", kills<Cause::Piranha>},
    {"kill_yeti", kills<Cause::Yeti>},
    {"kill_ufo", kills<Cause::Ufo>},
    {"kill_hawkman", kills<Cause::Hawkman>},
    {"kill_shopkeeper", kills<Cause::Shopkeeper>},
    {"kill_tomb_lord", kills<Cause::TombLord>},
    {"kill_olmec", kills<Cause::Olmec>},
    {"get_udjat_eye", gains<Gear::UdjatEye>},
    {"get_compass", gains<Gear::Compass>},
    {"get_gloves", gains<Gear::Gloves>},
    {"get_cape", gains<Gear::Cape>},
    {"get_jetpack", gains<Gear::Jetpack>},
    {"get_ankh", gains<Gear::Ankh>},
    {"wield_mattock", wields<Kind::Mattock>},
    {"wield_shotgun", wields<Kind::Shotgun>},
    {"finish_level", finishes<1>},
    {"finish_three_levels", finishes<3>},
    {"finish_unhurt", [](const World& now, const Past& past) { return is_leaving_level(now) && !past.was_hurt; }},
    {"finish_in_darkness", [](const World& now, const Past&) { return is_leaving_level(now) && now.level.dark; }},
    {"reach_jungle", reaches<5>},
    {"reach_ice_caves", reaches<9>},
    {"reach_temple", reaches<13>},
    {"reach_olmec", reaches<16>},
    {"reach_black_market",
     [](const World& now,
        const Past&
            past) { return !now.player.dead && now.run.bound_for_black_market && !past.first.bound_for_black_market; }},
    {"reach_city_of_gold",
     [](const World& now,
        const Past& past) { return !now.player.dead && now.run.city_of_gold && !past.first.city_of_gold; }},
    {"win", [](const World& now, const Past&) { return is_leaving_level(now) && now.room == Room::Olmec; }},
});
static_assert(achievements.size() < 64);

}  // namespace

std::vector<std::string_view> achievement_names() {
    std::vector<std::string_view> names(achievements.size());
    std::ranges::transform(achievements, names.begin(), &Achievement::name);
    return names;
}

void Achiever::begin(const World& world) {
    past_ = {world.run, world.run, world.deeds, world.player.favourite, faces_anger(world)};
    earned_ = 0;
}

Feats Achiever::note(const World& world) {
    const bool was_revived = past_.before.has(Gear::Ankh) && !world.run.has(Gear::Ankh);
    past_.was_hurt = past_.was_hurt || was_revived || world.run.life < past_.before.life;
    past_.exits += is_leaving_level(world) ? 1 : 0;
    Feats fresh = 0;
    for (std::size_t index = 0; index < achievements.size(); ++index)
        if (achievements[index].is_earned(world, past_)) fresh |= Feats{1} << index;
    fresh &= ~earned_;
    earned_ |= fresh;
    past_.before = world.run;
    past_.deeds_before = world.deeds;
    if (is_leaving_level(world)) {
        past_.was_hurt = false;
        past_.before.tally = {};
    }
    return fresh;
}

Feats achievements_in(const Pack& pack, const Replay& replay, int first_frame) {
    Session game(pack, replay);
    follow(game, replay.input, first_frame);
    while (!search::is_in_play(game.world()) && game.frames_played() < replay.frames && !game.has_quit())
        follow(game, replay.input, game.frames_played() + 1);
    Achiever achiever;
    achiever.begin(game.world());
    while (game.frames_played() < replay.frames && !game.has_quit() && !game.world().player.dead) {
        const bool was_in_play = search::is_in_play(game.world());
        follow(game, replay.input, game.frames_played() + 1);
        if (was_in_play && game.world().player.present) achiever.note(game.world());
    }
    return achiever.earned();
}

}  // namespace whipcrack::agent
