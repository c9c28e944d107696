// The Jungle's graves, totems and monsters, and the buried way into the Black Market.
#include "game/items/item.hpp"
#include "game/levels/population.hpp"

namespace whipcrack {
namespace {

constexpr auto grave_goods =
    std::to_array<Chance>({{2, Kind::GoldNugget}, {4, Kind::SapphireBig}, {6, Kind::EmeraldBig}, {8, Kind::RubyBig}});
constexpr auto undead = std::to_array<Chance>({{25, Kind::Zombie}, {160, Kind::Vampire}});
constexpr auto amphibians = std::to_array<Chance>({{120, Kind::FireFrog}, {30, Kind::Frog}});

void maybe_dig_grave(Play& play, const Body& block) {
    const Real above = block.y - 16;
    if (!play.random.one_in(20) || is_covered(play, block) || is_on_seam(block.x)) return;
    if (play.at(Kind::Entrance, block.x, above) != nullptr || play.at(Kind::Exit, block.x, above) != nullptr) return;
    // quirk(grave-in-the-way): it needs no room above it, so it can plug a passage.
    Entity& grave = play.spawn(Kind::Grave, block.x, above);
    // quirk(many-ashes): there was meant to be at most one grave with a shotgun under it.
    if (play.random.one_in(40)) {
        grave.show(Sprite::GraveAsh);
        spawn_free(play, Kind::Shotgun, block.x + 8, block.y + 8);
    } else if (play.at(Kind::Treasure, block.x + 8, block.y + 8) == nullptr) {
        if (const Kind goods = draw_lot(play, grave_goods); goods != Kind::None)
            play.spawn(goods, block.x + 8, block.y + 8);
    }
}

bool may_hide_door(Play& play, Body& block) {
    const Body* above = play.solid_met_at(block, block.x, block.y - 16);
    return above != nullptr && above->kind != Kind::Tree && !above->invincible && !block.is(Kind::KaliAltar);
}

void hide_door(Play& play, Body& block) {
    play.spawn(Kind::MarketExit, block.x, block.y - 16);
    block.invincible = true;
    play.run.made_market_entrance = true;
}

void maybe_add_totem(Play& play, Body& block) {
    const Real x = block.x;
    const Real y = block.y;
    if (!suits_totem(play, block) || play.solid_within(x, y - 32, x + 15, y - 1) ||
        play.at(Kind::MarketExit, x, y) != nullptr || distance_to_entrance(play, block) <= 64)
        return;
    if (play.random.one_in(20) && play.level.dark && !play.liquid_at(x, y - 32)) play.spawn(Kind::TikiTorch, x, y - 32);
    else if (play.random.one_in(12) && !is_on_seam(x)) raise_totem(play, block);
}

Kind roll_walker(Play& play, const Body& block) {
    if (play.level.cemetery) return draw_lot(play, undead);
    if (!play.liquid_at(block.x, block.y - 16)) {
        const bool is_shop_floor = play.level.black_market && rounded(block.y) % 128 == 0;
        if (play.random.one_in(60) && !is_shop_floor) return Kind::Mantrap;
        if (play.random.one_in(60)) return Kind::Caveman;
    }
    return draw_lot(play, amphibians);
}

void add_jungle_monsters(Play& play, const Body& block) {
    if (has_room_below(play, block) && !maybe_hang_scarab(play, block) &&
        play.random.one_in(play.level.cemetery ? 60 : 80))
        play.spawn(Kind::Bat, block.x, block.y + 16);
    if (block.y <= 16 || is_covered(play, block) || play.at(Kind::Monster, block.x, block.y) != nullptr ||
        play.at(Kind::Spikes, block.x, block.y) != nullptr)
        return;
    if (const Kind walker = roll_walker(play, block); walker != Kind::None) play.spawn(walker, block.x, block.y - 16);
}

}  // namespace

void populate_jungle(Play& play, bool hide_market) {
    Run& run = play.run;
    const auto is_buried = [&](const Body& block) { return block.y > 32 && is_covered(play, block); };
    if (play.level.cemetery) play.each_body(Kind::Lush, [&](const Body& block) { maybe_dig_grave(play, block); });
    play.each_body(Kind::Solid, [&](Body& block) {
        maybe_add_scenery(play, block, Background::Trees);
        if (play.level.plan.shop_at(block.x, block.y)) return;
        if (!hide_market || run.made_market_entrance || !is_buried(block)) maybe_add_totem(play, block);
        else if (play.random.roll(1, run.market_odds) <= 1 && may_hide_door(play, block)) hide_door(play, block);
        else --run.market_odds;
        scatter_loot(play, block);
        if (!is_near_start(play, block)) add_jungle_monsters(play, block);
    });
    // quirk(market-everywhere): should chance place no door, one goes behind every buried block.
    if (hide_market && !run.made_market_entrance) {
        play.each_body(Kind::Solid, [&](Body& block) {
            if (is_buried(block) && may_hide_door(play, block)) hide_door(play, block);
        });
    }
    for (const Entity& vine : play.each(Kind::Vine))
        if (play.random.one_in(15)) play.spawn(Kind::Monkey, vine.x, vine.y);
    play.each_body(Kind::Water, [&](const Body& water) {
        if (!play.solid_at(water.x, water.y) && play.random.one_in(30))
            play.spawn(play.level.cemetery ? Kind::DeadFish : Kind::Piranha, water.x + 4, water.y + 4);
    });
}

}  // namespace whipcrack
