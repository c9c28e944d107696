#include "game/terrain/blocks.hpp"

#include "game/behaviour.hpp"
#include "game/items/item.hpp"
#include "game/shops/trade.hpp"

namespace whipcrack {
namespace {

constexpr Rubble stone{Sprite::RubbleLush, Sprite::RubbleLushSmall};

/// Ground with veins of gold, and now and then something buried in it.
struct Earth {
    Sprite thin_vein;
    Sprite rich_vein;
    std::array<Chance, 3> gems;
    Rubble rubble;
};

constexpr Earth mines_earth{Sprite::BrickGold,
                            Sprite::BrickGoldBig,
                            {{{100, Kind::SapphireBig}, {120, Kind::EmeraldBig}, {140, Kind::RubyBig}}},
                            {Sprite::Rubble, Sprite::RubbleSmall}};
constexpr Earth jungle_earth{Sprite::LushGold,
                             Sprite::LushGoldBig,
                             {{{80, Kind::SapphireBig}, {100, Kind::EmeraldBig}, {120, Kind::RubyBig}}},
                             stone};

const Earth& earth_of(const Body& block) { return block.kind == Kind::Lush ? jungle_earth : mines_earth; }

struct Buried {
    Kind kind;
    int across = 0;
    int down = 0;
};

constexpr auto buried_items = std::to_array<Buried>({
    {Kind::Jetpack, 0, -2},   {Kind::CapePickup},    {Kind::Shotgun},        {Kind::Mattock},
    {Kind::Teleporter, 0, 3}, {Kind::Gloves, 0, -1}, {Kind::Spectacles},     {Kind::WebCannon, -2, 0},
    {Kind::Pistol},           {Kind::Mitt, 0, -1},   {Kind::Paste},          {Kind::SpringShoes},
    {Kind::SpikeShoes},       {Kind::Machete},       {Kind::BombBox, 0, -2}, {Kind::Bow},
    {Kind::Compass},          {Kind::ParaPickup},    {Kind::RopePile},
});

void bury_something(Play& play, const Body& block) {
    if (const Kind gem = draw_lot(play, earth_of(block).gems); gem != Kind::None) {
        play.spawn(gem, block.x + 8, block.y + 8);
    } else if (play.random.one_in(1200)) {
        const Buried& item = buried_items[static_cast<std::size_t>(play.random.roll(0, buried_items.size() - 1))];
        spawn_free(play, item.kind, block.x + 8 + item.across, block.y + 8 + item.down);
    }
}

void lay_earth(Play& play, Body& block) {
    const World& world = play.world;
    if (block.kind == Kind::Brick && play.random.one_in(10)) block.sprite = Sprite::Brick2;
    const int richness = play.random.roll(1, 100);
    const bool inside_border =
        block.x > 1 && block.x < world.room_width - 16 && block.y > 1 && block.y < world.room_height - 16;
    if (richness < 20) block.sprite = earth_of(block).thin_vein;
    else if (richness < 30) block.sprite = earth_of(block).rich_vein;
    else if (world.in_level() && inside_border) bury_something(play, block);
}

void drop_gold(Play& play, const Body& block, bool with_nugget) {
    for (int piece = 0; piece < (with_nugget ? 4 : 3); ++piece) {
        Actor& gold =
            play.spawn(piece < 3 ? Kind::GoldChunk : Kind::GoldNugget, play.random.around(block.x + 8, block.y + 8, 4));
        gold.vx = play.random.difference(0, 3);
        gold.vy = play.random.roll(2, 4);
    }
}

/// Takes with it what stood on it, and drops the lamp that hung from it.
void disturb_neighbours(Play& play, Body& block) {
    const Real middle = block.x + 8;
    if (block.shop_wall) anger_all_shopkeepers(play, Offence::Vandalism);
    for (const Kind kind : {Kind::Spikes, Kind::TikiTorch, Kind::Grave}) {
        if (play.at(kind, middle, block.y - 1) == nullptr) continue;
        if (Actor* const standing = play.met_at(kind, block, middle, block.y - 1)) play.destroy(*standing);
    }
    for (const auto& [hung, loose] : {std::pair{Kind::LampRed, Kind::LampRedItem}, {Kind::Lamp, Kind::LampItem}}) {
        Actor* const lamp =
            play.at(hung, middle, block.y + 18) != nullptr ? play.met_at(hung, block, middle, block.y + 16) : nullptr;
        if (lamp == nullptr) continue;
        play.spawn(loose, lamp->x + 8, lamp->y + 12);
        play.destroy(*lamp);
    }
    play.level.water_may_drain = true;
}

void crumble_earth(Play& play, Body& block) {
    const Earth& earth = earth_of(block);
    disturb_neighbours(play, block);
    if (!leaves_rubble(play, block)) return;
    drop_rubble(play, block, earth.rubble);
    if (block.sprite == earth.thin_vein || block.sprite == earth.rich_vein)
        drop_gold(play, block, block.sprite == earth.rich_vein);
}

void lay_stone(Play& play, Body& block) {
    if (play.run.city_of_gold) block.sprite = Sprite::GoldBlock;
}

/// quirk(quiet-stone): stone disturbs nothing, so breaking it angers no shopkeeper.
void crumble_stone(Play& play, Body& block) {
    if (block.kind == Kind::Block ? block.leaves_no_rubble : !leaves_rubble(play, block)) return;
    if (play.run.city_of_gold) drop_gold(play, block, true);
    else drop_rubble(play, block, stone);
}

void crumble_sandstone(Play& play, Body& block) {
    if (leaves_rubble(play, block)) drop_rubble(play, block, sandstone);
}

void crumble_shop_floor(Play& play, Body& block) {
    disturb_neighbours(play, block);
    crumble_sandstone(play, block);
}

void create_push_block(Play& play, Actor& block) {
    lay_stone(play, block);
    block.gravity = 0.6_r;
}

}  // namespace

void drop_rubble(Play& play, const Body& block, const Rubble& rubble) {
    for (const Kind kind : {Kind::Rubble, Kind::RubbleSmall, Kind::RubbleSmall})
        play.spawn(kind, play.random.around(block.x + 8, block.y + 8, 8))
            .show(kind == Kind::Rubble ? rubble.large : rubble.small);
}

void remove_unsupported_spikes(Play& play) {
    for (Actor& spikes : play.each(Kind::Spikes))
        if (!play.solid_at(spikes.x, spikes.y + 16)) play.destroy(spikes);
}

const Behaviour behaviour::solid{.crumble = disturb_neighbours};
const Behaviour behaviour::earth{.lay = lay_earth, .crumble = crumble_earth};
const Behaviour behaviour::stone{.lay = lay_stone, .crumble = crumble_stone};
const Behaviour behaviour::bedrock{.lay = [](Play&, Body& block) { block.invincible = true; }};
const Behaviour behaviour::shop_floor{.crumble = crumble_shop_floor};
const Behaviour behaviour::carved_block{.crumble = crumble_sandstone};
const Behaviour behaviour::push_block{.create = create_push_block, .crumble = crumble_stone, .outside_room = vanish};

}  // namespace whipcrack
