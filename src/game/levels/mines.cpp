// The Mines' monsters, arrow traps, and the locked chest with its key.
#include "game/levels/population.hpp"

namespace whipcrack {
namespace {

void hang_monster(Play& play, const Body& block, bool& giant_to_come) {
    const auto hang = [&](Kind kind) { play.spawn(kind, block.x, block.y + 16); };
    if (play.random.one_in(40) && giant_to_come && !play.solid_at(block.x + 16, block.y + 16) &&
        !play.solid_at(block.x + 16, block.y + 32)) {
        giant_to_come = false;
        return hang(Kind::HangingGiantSpider);
    }
    if (play.random.one_in(60) && play.level.dark) return hang(Kind::Lamp);
    if (maybe_hang_scarab(play, block)) return;
    if (play.random.one_in(60)) hang(Kind::Bat);
    else if (play.random.one_in(80)) hang(Kind::HangingSpider);
}

void add_mine_monsters(Play& play, const Body& block, bool& giant_to_come) {
    if (has_room_below(play, block) && play.at(Kind::Monster, block.x, block.y + 16) == nullptr)
        hang_monster(play, block, giant_to_come);
    if (is_covered(play, block)) return;
    if (play.random.one_in(60)) play.spawn(Kind::Snake, block.x, block.y - 16);
    else if (play.random.one_in(800)) play.spawn(Kind::Caveman, block.x, block.y - 16);
}

void put_chest_by_exit(Play& play, const Entity& exit) {
    // For the right side, the original looks at the door's own tile.
    const auto is_clear = [&](Real x) {
        return !play.solid_at(x, exit.y) && play.at(Kind::Treasure, x, exit.y + 15) == nullptr &&
               play.at(Kind::Chest, x, exit.y + 8) == nullptr && play.at(Kind::Spikes, x, exit.y + 8) == nullptr;
    };
    play.spawn(Kind::LockedChest, exit.x + (is_clear(exit.x - 8) ? -8 : is_clear(exit.x + 8) ? 24 : 8), exit.y + 8);
}

/// It takes the place of some treasure that lies in the open. Says whether there was any.
bool hide_key(Play& play) {
    for (int pass = 1; pass <= 8; ++pass) {
        for (Entity& treasure : play.each(Kind::Treasure)) {
            if ((pass < 8 && !play.random.one_in(8)) || play.solid_at(treasure.x, treasure.y)) continue;
            play.spawn(Kind::Key, treasure.x, treasure.kind == Kind::GoldBars ? treasure.y + 4 : treasure.y);
            play.destroy(treasure);
            return true;
        }
    }
    return false;
}

}  // namespace

void populate_mines(Play& play, bool hide_udjat_eye) {
    int chest_odds = hide_udjat_eye ? 8 : 0;
    bool giant_to_come = play.random.one_in(6);
    play.each_body(Kind::Solid, [&](const Body& block) {
        if (play.level.plan.shop_at(block.x, block.y) || block.y <= 16) return;
        scatter_loot(play, block, chest_odds);
        if (!is_near_start(play, block)) add_mine_monsters(play, block, giant_to_come);
    });
    if (const Entity* exit = play.first(Kind::Exit); exit != nullptr && chest_odds > 0) put_chest_by_exit(play, *exit);
    if (play.exists(Kind::LockedChest) && hide_key(play)) play.run.made_udjat_eye = true;
    play.each_body(Kind::Block, [&](Body& block) { maybe_make_arrow_trap(play, block, 4); });
}

}  // namespace whipcrack
