// What each character of a chunk builds in each style of level. docs/chunks.md has the same for people.
//
// A tile goes down its legend until an entry takes it. An entry with odds rolls for every tile that gets that far,
// whatever the tile is, so the place of those entries is a rule.
#include "game/levels/fixtures.hpp"

namespace whipcrack {
namespace fixture::legend {
namespace {

using enum Kind;

enum class Needs : std::uint8_t { Nothing, Space };

/// What becomes of a tile that an entry has taken.
enum class Then : std::uint8_t { Stop, GoOn, SkipOne };

struct Entry {
    char tile;
    void (*build)(const Site&);
    Needs needs = Needs::Nothing;
    int odds = 0;
    Then then = Then::Stop;
};

constexpr Entry solid(char tile, void (*build)(const Site&), Then then = Then::Stop) {
    return {tile, build, Needs::Space, 0, then};
}
constexpr Entry half_solid(void (*build)(const Site&), Then then = Then::Stop) {
    return {'2', build, Needs::Space, 2, then};
}
constexpr Entry chance(int odds, char tile, void (*build)(const Site&)) { return {tile, build, Needs::Nothing, odds}; }

constexpr auto mine_rock = either<10, put<Block>, put<Brick>>;
constexpr auto ice_rock = either<10, put<Ice>, put<Dark>>;
constexpr auto lair_rock = either<6, put<Dark>, put<Ice>>;
constexpr auto temple_rock = either<10, put<Block>, put<Temple>>;
constexpr auto pool = put<WaterSwim>;
constexpr auto idol = put<GoldIdol, 16, 12>;
constexpr auto pedestal = all_of<put<AltarLeft>, put<AltarRight, 16>>;
constexpr auto gaming_die = put<Dice, 8, 8>;
constexpr auto chest = put<Chest, 8, 8>;
constexpr auto gold_bars = put<GoldBars, 8, 8>;
constexpr auto lurker = either<1, put<LurkingSkeleton>>;

template <Kind Gem>
constexpr auto gem = put<Gem, 8, 12>;

constexpr Entry ladder{'L', put<PlainLadder>};
constexpr Entry ladder_top{'P', put<LadderTop>};
constexpr Entry vine{'L', put<Vine>};
constexpr Entry vine_top{'P', put<VineTop>};
constexpr Entry maybe_spikes = chance(3, '7', put<Spikes>);
constexpr Entry maybe_push_block = chance(4, '4', put<PushBlock>);
constexpr Entry maybe_ice = chance(2, 'j', put<Ice>);

/// Every legend has these after its own first part.
constexpr auto common = std::to_array<Entry>({
    {'9', door},
    {'K', shopkeeper},
    {'k', shop_sign},
    {'l', shop_lamp},
    {'q', prize},
    {'Q', dice_poster},
    {'W', wanted_poster},
    {'+', shop_wall<Solid, Sprite::IceBlock>},
    {'x', kali},
});

constexpr auto mines = std::to_array<Entry>({
    solid('1', mine_rock),
    half_solid(mine_rock),
    ladder,
    ladder_top,
    maybe_spikes,
    maybe_push_block,
    {'A', pedestal},
    {'I', idol},
    {'B', stone_giant},
    {'a', put<Chest>},
    {'S', put<Snake>},
    {'s', either<10, put<Snake>, either<2, put<Brick>>>},
    {'T', put<RubyBig, 8, 8>},
    {'M', all_of<put<Brick>, put_free<Mattock>>},
    solid('.', either<10, shop_wall<Block>, shop_wall<Brick>>),
    {'b', shop_wall<BrickSmooth>},
    {'i', shelf},
    {'d', gaming_die},
    {'D', damsel_for_sale},
});

constexpr auto jungle = std::to_array<Entry>({
    solid('1', put<Lush>, Then::SkipOne),
    half_solid(put<Lush>, Then::GoOn),
    solid('t', put<Temple>, Then::GoOn),
    solid('r', either<2, put<Temple>, put<Lush>>),
    solid('3', either<2, pool, put<Lush>>),
    vine,
    vine_top,
    maybe_spikes,
    {'v', all_of<pool, put<Lush>>},
    {',', all_of<pool, either<2, put<Lush>>>},
    {'J', all_of<pool, put<Megamouth>>},
    {'I', idol},
    {'C', put<CrystalSkull, 16, 12>},
    {'B', timed_trap_block},
    {'u', gaming_die},
    {'D', damsel_for_sale},
});

constexpr auto market = std::to_array<Entry>({
    solid('1', put<Lush>, Then::SkipOne),
    half_solid(put<Lush>, Then::GoOn),
    solid('t', put<Temple>),
    solid('3', either<2, pool, put<Lush>>),
    vine,
    vine_top,
    {'G', put<PlainLadder>},
    {'H', put<LadderTop>},
    maybe_spikes,
    {'I', put<GoldIdol, 16, 8>},
    {'B', put<TrapBlock>},
    {'l', put<Lamp>},
    // quirk(ankh-off-the-shelf): it has a price, but is never marked as for sale.
    {'A', put<Ankh, 8, 8>},
    {'z', gaming_die},
});

/// The last part of the two above.
constexpr auto greenery = std::to_array<Entry>({
    {'s', put<Spikes>},
    {'4', put<PushBlock>},
    {'c', put<Chest>},
    {'d', all_of<pool, put<Chest>>},
    {'w', pool},
    {'p', lurker},
    {'T', tree},
    solid('.', shop_wall<Lush>),
    {'b', shop_wall<BrickSmooth, Sprite::LushSmooth>},
    {'i', shelf},
});

constexpr auto ice = std::to_array<Entry>({
    solid('1', ice_rock),
    half_solid(ice_rock),
    vine,
    {'P', put<Vine>},
    {'7', put<Spikes>},
    maybe_push_block,
    {'a', either<1, put<Chest>>},
    {'I', idol},
    {'Y', put<Yeti>},
    {'T', all_of<put<Dark>, put_free<Jetpack>>},
    {'c', put<ThinIce>},
    {'i', put<Ice>},
    {'A', ship<Sprite::AlienTop>},
    {'B', ship<Sprite::AlienFloor>},
    {'b', either<2, ice_rock, ship<Sprite::AlienFloor>>},
    {'C', ship_nose},
    {'D', ship<Sprite::AlienFront3>},
    {'E', ship_panel},
    {'G', ship_arch},
    {'X', put<AlienBoss>},
    {'t', put<BarrierEmitter>},
    solid('M', moai),
    solid('m', unbreakable_rock),
    solid('.', shop_wall<Dark>),
    {':', shop_wall<BrickSmooth, Sprite::DarkSmooth>},
    {'$', shelf},
    {'u', gaming_die},
    {'!', damsel_for_sale},
});
constexpr auto ice_last = std::to_array<Entry>({maybe_ice, {'f', put<FallingPlatform>}, {'w', pool}});

constexpr auto yeti_lair = std::to_array<Entry>({
    solid('1', lair_rock, Then::GoOn),
    half_solid(lair_rock, Then::GoOn),
    solid('t', put<ThinIce>),
    ladder,
    ladder_top,
    maybe_spikes,
    maybe_push_block,
    {'A', pedestal},
    {'a', put<Chest>},
    {'I', put<GoldIdol, 16, 8>},
    {'B', put<StoneHead, 16, 12>},
    {'s', put<Spikes>},
    {'S', put<Snake>},
    {'T', put<RubyBig, 8, 8>},
    {'i', put<Ice>},
    solid('.', shop_wall<Dark>),
    {'b', shop_wall<BrickSmooth, Sprite::DarkSmooth>},
    {'$', shelf},
    {'d', gaming_die},
    {'D', damsel_for_sale},
});
constexpr auto yeti_lair_last = std::to_array<Entry>({maybe_ice, {'Y', put<YetiKing>}, {'y', put<Yeti>}});

constexpr auto temple = std::to_array<Entry>({
    // quirk(jungle-in-the-city): the City of Gold gets this earth too, and does not gild it.
    solid('1', either<100, put<Lush>, temple_rock>),
    half_solid(temple_rock),
    solid('3', either<2, put<Lava>, put<Temple>>),
    solid('R', ruby_block),
    ladder,
    ladder_top,
    maybe_spikes,
    maybe_push_block,
    {'a', chest},
    {'c', either<2, chest, put<Crate, 8, 8>>},
    {'t', either<120, gem<RubyBig>, either<80, gem<SapphireBig>, either<60, gem<EmeraldBig>, gold_bars>>>},
    {'X', lady_xoc},
    {'I', idol},
    {';', all_of<put_free<Damsel>, put<GoldIdol, 24, 12>>},
    {'B', either<1, put<TrapBlock>>},
    {'C', put<CeilingTrap>},
    {'D', all_of<put<Door>, put<FalseWall>, put<FalseWall, 0, 16>>},
    {'?', put<TombLord>},
    {'w', put<Lava>},
    {'d', put<Lush>},
    {'e', either<2, put<Lush>>},
    {'T', tree},
    solid('.', shop_wall<Temple>),
    {'b', shop_wall<Temple>},
    {'l', put<Lamp>},
    {'p', put<LampRed>},
    {'i', shelf},
    {'u', gaming_die},
    {'A', damsel_for_sale},
});

constexpr auto hoard = either<
    15, chest,
    either<6, gold_bars,
           either<6, gem<EmeraldBig>,
                  either<8, gem<SapphireBig>, either<10, gem<RubyBig>, either<10, put<Crate, 8, 8>, temple_rock>>>>>>;

constexpr auto olmec = std::to_array<Entry>({
    solid('1', temple_rock),
    half_solid(temple_rock),
    vine,
    vine_top,
    maybe_spikes,
    maybe_push_block,
    {'a', either<1, chest>},
    {'T', hoard},
    {'I', either<1, put<GoldIdol, 16>>},
    {'C', put<CeilingTrap>},
    {'D', all_of<put<FalseWall>, put<FalseWall, 0, 16>, put<Door>>},
    {'w', pool},
});

struct Legend {
    static constexpr std::size_t most_entries = 80;

    /// How far a tile gets before any entry could take it, and how often it is rolled for on the way.
    struct Shortcut {
        std::uint8_t entries = 0;
        std::uint8_t rolls = 0;
    };

    constexpr Legend(std::initializer_list<std::span<const Entry>> parts) {
        for (const auto part : parts)
            for (const Entry& entry : part) entries.at(size++) = entry;
        for (std::size_t tile = 0; tile < shortcuts.size(); ++tile)
            shortcuts[tile] = way_on(static_cast<char>(tile), 0);
        for (std::size_t index = 0; index < size; ++index) {
            const Entry& entry = entries[index];
            after_missing[index] = way_on(entry.tile, index + 1);
            after_building[index] = way_on(entry.tile, index + (entry.then == Then::SkipOne ? 2 : 1));
        }
    }

    [[nodiscard]] constexpr Shortcut way_on(char tile, std::size_t first) const {
        Shortcut way{static_cast<std::uint8_t>(first)};
        for (; way.entries < size && entries[way.entries].tile != tile; ++way.entries)
            way.rolls += entries[way.entries].odds != 0 ? 1 : 0;
        return way;
    }

    std::array<Entry, most_entries> entries{};
    std::size_t size = 0;
    std::array<Shortcut, 128> shortcuts{};
    std::array<Shortcut, most_entries> after_missing{};
    std::array<Shortcut, most_entries> after_building{};
};

constexpr ByEnum<Style, Legend> legends{{{
    {mines, common},
    {jungle, common, greenery},
    {market, common, greenery},
    {ice, common, ice_last},
    {yeti_lair, common, yeti_lair_last},
    {temple, common},
    {olmec, common},
}}};

constexpr auto leaps = Random::leaps<Legend::most_entries>();

void build_tile(Play& play, const Legend& legend, char tile, Point corner, int across, int down, Shop shop) {
    for (auto way = legend.shortcuts[static_cast<unsigned char>(tile) % legend.shortcuts.size()];;) {
        play.random.skip(leaps[way.rolls]);
        if (way.entries >= legend.size) return;
        const Site site{play, corner.x + across, corner.y + down, shop};
        const Entry& entry = legend.entries[way.entries];
        const bool lucky = entry.odds == 0 || play.random.one_in(entry.odds);
        const bool builds =
            entry.tile == tile && lucky && (entry.needs != Needs::Space || !play.solid_at(site.x, site.y));
        if (builds) entry.build(site);
        if (builds && entry.then == Then::Stop) return;
        way = (builds ? legend.after_building : legend.after_missing)[way.entries];
    }
}

}  // namespace
}  // namespace fixture::legend

void build_chunk(Play& play, Style style, const Chunk& chunk, Point corner) {
    const fixture::legend::Legend& legend = fixture::legend::legends[style];
    const char* tile = chunk.tiles.data();
    for (int down = 0; down < Chunk::rows * cell_size; down += cell_size)
        for (int across = 0; across < Chunk::columns * cell_size; across += cell_size)
            fixture::legend::build_tile(play, legend, *tile++, corner, across, down, chunk.shop);
}

}  // namespace whipcrack
