// What lies on top of blocks. The snugger the spot, the richer the odds.
#include "game/items/item.hpp"
#include "game/levels/population.hpp"

namespace whipcrack {
namespace {

constexpr auto litter = std::to_array<Chance>({{100, Kind::Rock}, {40, Kind::Jar}});
constexpr auto boxes = std::to_array<Chance>({{10, Kind::Crate}, {15, Kind::Chest}});
constexpr auto nook_treasure = std::to_array<Chance>(
    {{3, Kind::GoldBar}, {6, Kind::GoldBars}, {6, Kind::EmeraldBig}, {8, Kind::SapphireBig}, {10, Kind::RubyBig}});
constexpr auto pit_gold = std::to_array<Chance>({{4, Kind::GoldBar}, {8, Kind::GoldBars}});
constexpr auto pit_gems = std::to_array<Chance>({{8, Kind::EmeraldBig}, {9, Kind::SapphireBig}, {10, Kind::RubyBig}});
constexpr auto open_gold = std::to_array<Chance>({{40, Kind::GoldBar}, {50, Kind::GoldBars}});

/// Each of these says whether it put something on the block.
class Spot {
public:
    Spot(Play& play, const Body& block) : play_(&play), x_(block.x), y_(block.y) {}

    bool put(Kind kind) {
        if (kind == Kind::None) return false;
        const bool tall = kind == Kind::GoldBars || kind == Kind::Crate || kind == Kind::Chest ||
                          kind == Kind::LockedChest || kind == Kind::Damsel;
        spawn_free(*play_, kind, x_ + 8, y_ - (tall ? 8 : kind == Kind::Jar ? 6 : 4));
        return true;
    }

    bool draw(std::span<const Chance> chances) { return put(draw_lot(*play_, chances)); }

    /// quirk(webs-everywhere): these odds were meant for the surroundings of a Giant Spider.
    bool web(int odds) {
        if (!play_->random.one_in(odds) || play_->run.area == Area::Ice) return false;
        play_->spawn(Kind::Web, x_, y_ - 16);
        return true;
    }

    bool bones(int odds) {
        if (play_->random.roll(1, odds) > (play_->level.cemetery ? 11 : 1)) return false;
        const bool alive = play_->random.one_in(8);
        play_->spawn(alive ? Kind::LurkingSkeleton : Kind::Bones, x_, y_ - 16);
        if (!alive) play_->spawn(Kind::Skull, x_ + 12, y_ - 4);
        return true;
    }

    bool damsel() {
        auto& level = play_->level;
        if (!play_->random.one_in(8) || level.has_damsel || play_->liquid_at(x_ + 8, y_ - 8)) return false;
        level.has_damsel = true;
        return put(Kind::Damsel);
    }

private:
    Play* play_;
    Real x_;
    Real y_;
};

/// While the locked chest is still to come, nooks hold nothing else, and its odds shorten with each.
void fill_nook(Play& play, Spot spot, int& chest_odds) {
    if (spot.web(5)) return;
    if (chest_odds > 0) {
        chest_odds = play.random.one_in(chest_odds) && spot.put(Kind::LockedChest) ? 0 : chest_odds - 1;
        return;
    }
    if (!spot.draw(boxes) && !spot.damsel() && !spot.bones(40 - (2 * play.run.level))) spot.draw(nook_treasure);
}

bool is_taken(Play& play, const Body& block) {
    const auto stands_there = [&](Kind kind) { return play.at(kind, block.x, block.y - 8) != nullptr; };
    return stands_there(Kind::Chest) || stands_there(Kind::Spikes) || play.is_within(32, block, Kind::Entrance) ||
           play.is_within(32, block, Kind::Exit) || play.is_within(64, block, Kind::GoldIdol);
}

[[gnu::noinline]] void cover_with_loot(Play& play, const Body& block, int& chest_odds) {
    if (block.is(Kind::KaliAltar) || is_taken(play, block)) return;
    Spot spot(play, block);
    const int level = play.run.level;
    if (play.at(Kind::Treasure, block.x, block.y - 1) == nullptr) {
        if (spot.draw(litter)) return;
        const bool left = play.solid_at(block.x - 16, block.y - 16);
        const bool right = play.solid_at(block.x + 16, block.y - 16);
        if ((left || right) && play.solid_at(block.x, block.y - 32)) return fill_nook(play, spot, chest_odds);
        if (left && right) {
            if (!spot.web(10) && !spot.draw(pit_gold) && !spot.bones(80 - level)) spot.draw(pit_gems);
            return;
        }
    }
    if (!spot.draw(open_gold)) spot.bones(140 - (2 * level));
}

}  // namespace

void scatter_loot(Play& play, const Body& block, int& chest_odds) {
    if (!is_covered(play, block)) cover_with_loot(play, block, chest_odds);
}

}  // namespace whipcrack
