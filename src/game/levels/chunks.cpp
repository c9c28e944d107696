// Choosing a section's chunk from the pack, and the obstacles that go into it. docs/chunks.md lists the pools.
#include "game/levels/generator.hpp"

namespace whipcrack {
namespace {

using Tiles = std::string_view;

/// Picks for one section. Chunks are counted from 1, as the rolls are.
class Chooser {
    using enum Pool;

public:
    Chooser(Play& play, Section section)
        : play_(&play), level_(&play.level), section_(section), role_(play.level.plan[section]) {}

    Tiles choose(Style style) {
        switch (style) {
            case Style::Mines: return mines();
            case Style::Jungle: return jungle();
            case Style::Market: return market();
            case Style::Ice: return ice();
            case Style::YetiLair: return yeti_lair();
            case Style::Temple: return temple();
            default: return any(section_.row < 4 ? OlmecUpper : OlmecLower);
        }
    }

    Tiles obstacle(Pool pool) {
        // The Jungle's last three are rare. Olmec's hall rolls for two more than it has, which leave a gap.
        if (pool == JungleGround || pool == MarketGround) return one_in(8) ? roll(pool, 3, 5) : roll(pool, 1, 2);
        return pool == OlmecAir ? roll(pool, 1, 8) : any(pool);
    }

    [[nodiscard]] Shop shop() const { return shop_; }

private:
    bool one_in(int odds) { return play_->random.one_in(odds); }

    [[nodiscard]] Tiles take(Pool pool, int number) const {
        const ChunkPool& chunks = play_->content.pack->chunks[static_cast<std::size_t>(pool)];
        return number > std::ssize(chunks) ? Tiles() : chunks[static_cast<std::size_t>(number - 1)];
    }

    Tiles roll(Pool pool, int first, int last) { return take(pool, play_->random.roll(first, last)); }
    Tiles any(Pool pool) { return roll(pool, 1, pool_table[static_cast<std::size_t>(pool)].count); }

    /// Some of the choices come in two variants, which are neighbours in the pool.
    Tiles with_variants(Pool pool, int choice, std::initializer_list<int> doubled) {
        int number = choice;
        for (const int twin : doubled)
            if (twin < choice || (twin == choice && !one_in(2))) ++number;
        return take(pool, number);
    }

    [[nodiscard]] bool is_start() const { return section_ == level_->plan.start; }
    [[nodiscard]] bool is_end() const { return section_ == level_->plan.end; }
    [[nodiscard]] bool is_open() const { return role_ == Role::Side || role_ == Role::Path; }
    [[nodiscard]] bool is_shop() const { return role_ == Role::Shop || role_ == Role::ShopMirrored; }
    [[nodiscard]] bool is_under_drop() const {
        return section_.row > 0 && level_->plan[{section_.column, section_.row - 1}] == Role::Drop;
    }

    /// The second half of the pool leaves downwards.
    Tiles start(Pool pool) {
        const int half = pool_table[static_cast<std::size_t>(pool)].count / 2;
        return role_ == Role::Drop ? roll(pool, half + 1, 2 * half) : roll(pool, 1, half);
    }

    /// Which side room: now and then the altar, which comes after the idol in its pool, else any up to the idol.
    int side(int idol, int altar_odds, bool may_have_altar, bool may_have_idol) {
        if (one_in(altar_odds) && may_have_altar && !level_->has_altar) {
            level_->has_altar = true;
            return idol + 1;
        }
        const int number = play_->random.roll(1, may_have_idol && !level_->has_idol ? idol : idol - 1);
        level_->has_idol = level_->has_idol || number == idol;
        return number;
    }

    Tiles shop_in(Pool plain, Pool mirrored, Shop last = Shop::Kissing) {
        shop_ = static_cast<Shop>(play_->random.roll(0, static_cast<int>(last)));
        if (shop_ == Shop::Kissing) level_->has_damsel = true;
        return take(role_ == Role::Shop ? plain : mirrored, shop_ == Shop::Dice ? 2 : shop_ == Shop::Kissing ? 3 : 1);
    }

    Tiles drop_or_pit(Pool drop, Pool pit, Pool pit_bottom) {
        if (role_ == Role::Pit || role_ == Role::PitBottom) return any(role_ == Role::Pit ? pit : pit_bottom);
        return role_ == Role::PitTop ? roll(drop, 4, 12) : roll(drop, 1, is_under_drop() ? 8 : 12);
    }

    Tiles mines() {
        if (is_start()) return start(MinesStart);
        if (is_end()) return is_under_drop() ? roll(MinesExit, 2, 4) : roll(MinesExit, 3, 6);
        if (role_ == Role::Side) return take(MinesSide, side(10, 16, play_->run.level > 1, section_.row != 3));
        if (role_ == Role::Path) return with_variants(MinesPath, play_->random.roll(1, 12), {8, 12});
        if (role_ == Role::Landing) return with_variants(MinesLanding, play_->random.roll(1, 8), {8});
        if (is_shop()) return shop_in(MinesShop, MinesShopMirrored);
        return drop_or_pit(MinesDrop, MinesSnakePit, MinesSnakePitBottom);
    }

    Tiles jungle_side() {
        constexpr int idol = 9;  // Its first variant is the cemetery's.
        const int number = side(idol, 12, true, true);
        return take(JungleSide, number > idol || (number == idol && !level_->cemetery) ? number + 1 : number);
    }

    Tiles jungle() {
        if (is_start()) return start(JungleStart);
        if (is_end() && level_->lake) return roll(JungleExit, 5, 5);
        if (is_end()) return is_under_drop() ? roll(JungleExit, 1, 2) : roll(JungleExit, 3, 4);
        if (play_->random.roll(1, 3) <= 2 && role_ == Role::Side) return jungle_side();
        if (is_open()) return with_variants(JunglePath, play_->random.roll(1, 10), {6});
        if (is_shop()) return shop_in(JungleShop, JungleShopMirrored);
        switch (role_) {
            case Role::Landing: return any(JungleLanding);
            case Role::PitTop: return any(JungleLakeBottom);
            case Role::Pit: return roll(JungleLakeTop, 1, is_under_drop() ? 5 : 8);
            case Role::PitBottom: return any(JungleMegamouth);
            default: return roll(JungleDrop, 1, is_under_drop() ? 5 : 6);
        }
    }

    /// From a random trade on, the first that is not taken. The fifth try is always a general store.
    Shop next_trade() {
        constexpr int trades = 5;
        const int first = play_->random.roll(0, trades - 1);
        for (int tried = 0; tried < trades; ++tried) {
            const int trade = (first + tried) % trades;
            if ((level_->market_trades & (1 << trade)) != 0) continue;
            level_->market_trades |= 1 << trade;
            if (tried < trades - 1) return static_cast<Shop>(trade);
        }
        return Shop::General;
    }

    Tiles market() {
        if (is_start()) return start(MarketStart);
        if (is_end()) return is_under_drop() ? roll(MarketExit, 1, 2) : roll(MarketExit, 3, 4);
        if (role_ == Role::Path || role_ == Role::Landing) return any(role_ == Role::Path ? MarketPath : MarketLanding);
        if (!is_shop()) return roll(MarketDrop, 1, is_under_drop() ? 5 : 6);
        shop_ = role_ == Role::ShopMirrored ? Shop::Dice : section_.column == 3 ? Shop::Ankh : next_trade();
        return take(shop_ == Shop::Dice ? MarketDiceHouse : shop_ == Shop::Ankh ? MarketAnkhShop : MarketShop, 1);
    }

    Tiles ice() {
        if (is_start()) return start(IceStart);
        if (is_end()) return any(IceExit);
        if (one_in(2) && role_ == Role::Side) return take(IceSide, side(9, 12, true, true));
        if (play_->random.roll(1, 10) < 10 && (is_open() || role_ == Role::Drop)) return any(IcePath);
        if (is_shop()) return shop_in(IceShop, IceShopMirrored);
        switch (role_) {
            case Role::Landmark: return any(IceMoai);
            case Role::PitTop: return any(IceShipLeft);
            case Role::Pit: return any(IceShipMiddle);
            case Role::PitBottom: return any(IceShipRight);
            default: return any(IceOther);
        }
    }

    /// The King's chunk grows likelier row by row, until there is one.
    Tiles lair_path() {
        constexpr int king = 10;
        if (play_->exists(Kind::YetiKing)) return roll(YetiLairPath, 1, king - 1);
        const int number = play_->random.roll(1, king);
        const bool due = section_.row >= 3 || (one_in(2) && section_.row >= 2) || (one_in(3) && section_.row >= 1);
        return take(YetiLairPath, due ? king : number);
    }

    Tiles yeti_lair() {
        if (is_start()) return start(YetiLairStart);
        if (is_end()) return is_under_drop() ? roll(YetiLairExit, 1, 4) : roll(YetiLairExit, 3, 6);
        if (play_->random.roll(1, 4) < 4 && role_ == Role::Side)
            return roll(YetiLairSide, 1, section_.row == 3 ? 2 : 1);
        if (is_open()) return lair_path();
        if (role_ == Role::Landing) return any(YetiLairLanding);
        if (is_shop()) return shop_in(YetiLairShop, YetiLairShopMirrored);
        return drop_or_pit(YetiLairDrop, YetiLairSnakePit, YetiLairSnakePitBottom);
    }

    /// The City of Gold has three rooms of its own, one of them in the idol's place, and no altar.
    int temple_side() {
        constexpr int idol = 12;
        const int number = play_->run.city_of_gold ? play_->random.roll(1, 14) : side(idol, 12, true, true);
        if (play_->run.city_of_gold) return number == idol ? 15 : number;
        return number > idol ? 16 : number;
    }

    Tiles temple() {
        if (is_start()) return start(TempleStart);
        if (is_end()) return any(TempleExit);
        if (!one_in(4) && role_ == Role::Side) return with_variants(TempleSide, temple_side(), {10});
        if (is_open()) return roll(TemplePath, 1, play_->run.city_of_gold ? 12 : 10);
        if (is_shop()) return shop_in(TempleShop, TempleShopMirrored, level_->has_damsel ? Shop::Dice : Shop::Kissing);
        switch (role_) {
            case Role::Landing: return any(TempleLanding);
            case Role::Landmark: return take(TempleXoc, 1);
            case Role::PitTop: return take(TemplePitTop, 1);
            case Role::Pit: return take(TemplePit, 1);
            case Role::PitBottom: return take(TemplePitBottom, 1);
            default: return any(TempleDrop);
        }
    }

    Play* play_;
    Level* level_;
    Section section_;
    Role role_;
    Shop shop_ = Shop::General;
};

/// The pools for the markers 8, 5 and 6, and for a marker of the style's own.
struct Obstacles {
    Pool door, ground, air;
    char marker = '\0';
    Pool marked = Pool::None;

    [[nodiscard]] Pool operator[](char tile) const {
        return tile == '8' ? door : tile == '5' ? ground : tile == '6' ? air : tile == marker ? marked : Pool::None;
    }
};

constexpr ByEnum<Style, Obstacles> obstacles{{{
    {Pool::MinesDoor, Pool::MinesGround, Pool::MinesAir},
    {Pool::JungleDoor, Pool::JungleGround, Pool::JungleAir, 'V', Pool::JungleVines},
    {Pool::MarketDoor, Pool::MarketGround, Pool::MarketAir, 'V', Pool::MarketVines},
    {Pool::IceDoor, Pool::IceGround, Pool::IceAir, 'F', Pool::IcePlatforms},
    {Pool::YetiLairDoor, Pool::YetiLairGround, Pool::YetiLairAir},
    {Pool::TempleDoor, Pool::TempleGround, Pool::TempleAir, 'r', Pool::TempleBlock},
    {Pool::OlmecDoor, Pool::OlmecGround, Pool::OlmecAir},
}}};

/// An obstacle's top left goes on its marker. What overhangs the right edge wraps to the next row.
void add_obstacles(Chooser& chooser, Style style, Chunk& chunk) {
    for (std::size_t marker = 0; marker < chunk.tiles.size(); ++marker) {
        if (chunk.tiles[marker] < '5') continue;  // As most are.
        const Pool pool = obstacles[style][chunk.tiles[marker]];
        if (pool == Pool::None) continue;
        const PoolInfo& shape = pool_table[static_cast<std::size_t>(pool)];
        const Tiles obstacle = chooser.obstacle(pool);
        const auto width = static_cast<std::size_t>(shape.width);
        for (std::size_t tile = 0; tile < width * static_cast<std::size_t>(shape.height); ++tile)
            if (const std::size_t to = marker + (tile / width * Chunk::columns) + (tile % width);
                to < chunk.tiles.size())
                chunk.tiles[to] = obstacle.empty() ? '0' : obstacle[tile];
    }
}

}  // namespace

Chunk choose_chunk(Play& play, Style style, Section section) {
    Chooser chooser(play, section);
    Chunk chunk;
    chunk.tiles.fill('0');
    std::ranges::copy(chooser.choose(style), chunk.tiles.begin());
    chunk.shop = chooser.shop();
    add_obstacles(chooser, style, chunk);
    return chunk;
}

}  // namespace whipcrack
