// Each area's ground, with veins of gold, and now and then something buried in it.
#include "game/core/behaviour.hpp"
#include "game/items/item.hpp"
#include "game/terrain/blocks.hpp"

namespace whipcrack {
namespace {

struct Earth {
    Kind kind;
    Sprite thin_vein;
    Sprite rich_vein;
    int sapphire_odds;  ///< Emeralds are one in 20 more, and rubies one in 40 more.
};

constexpr auto earths = std::to_array<Earth>({
    {Kind::Brick, Sprite::BrickGold, Sprite::BrickGoldBig, 100},
    {Kind::Lush, Sprite::LushGold, Sprite::LushGoldBig, 80},
    {Kind::Dark, Sprite::DarkGold, Sprite::DarkGoldBig, 40},
    {Kind::Temple, Sprite::TempleGold, Sprite::TempleGoldBig, 60},
});

const Earth& earth_of(const Body& block) { return *std::ranges::find(earths, block.kind, &Earth::kind); }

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
    {Kind::Compass},          {Kind::ParachutePack}, {Kind::RopePile},
});

void bury_something(Play& play, const Body& block) {
    const int odds = earth_of(block).sapphire_odds;
    const auto gems =
        std::to_array<Chance>({{odds, Kind::SapphireBig}, {odds + 20, Kind::EmeraldBig}, {odds + 40, Kind::RubyBig}});
    if (const Kind gem = draw_lot(play, gems); gem != Kind::None) {
        play.spawn(gem, block.x + 8, block.y + 8);
    } else if (play.random.one_in(1200)) {
        const Buried& item = buried_items[static_cast<std::size_t>(play.random.roll(0, buried_items.size() - 1))];
        spawn_free(play, item.kind, block.x + 8 + item.across, block.y + 8 + item.down);
    }
}

bool is_gilded(const Play& play, const Body& block) { return block.kind == Kind::Temple && play.run.city_of_gold; }

void lay_earth(Play& play, Body& block) {
    const World& world = play.world;
    if (block.kind == Kind::Brick && play.random.one_in(10)) block.sprite = Sprite::Brick2;
    const int richness = play.random.roll(1, 100);
    if (block.kind == Kind::Dark && world.room == Room::Intro) return;
    const bool inside_border =
        block.x > 1 && block.x < world.room_width - 16 && block.y > 1 && block.y < world.room_height - 16;
    if (is_gilded(play, block)) block.sprite = Sprite::GTemple;
    else if (richness < 20) block.sprite = earth_of(block).thin_vein;
    else if (richness < 30) block.sprite = earth_of(block).rich_vein;
    else if (world.in_level() && inside_border) bury_something(play, block);
}

void crumble_earth(Play& play, Body& block) {
    const Earth& earth = earth_of(block);
    disturb_neighbours(play, block);
    if (!leaves_rubble(play, block)) return;
    if (block.kind == Kind::Dark) drop_dark_rubble(play, block);
    else drop_rubble(play, block, block.kind == Kind::Brick ? soil : stone);
    if (block.sprite == earth.thin_vein) drop_gold(play, block, false);
    else if (block.sprite == earth.rich_vein || is_gilded(play, block)) drop_gold(play, block, true);
    if (block.holds_ruby) play.spawn(Kind::RubyBig, block.x + 8, block.y + 8);
}

}  // namespace

const Behaviour behaviour::earth = Rules<Body>{.create = rule<lay_earth>, .destroy = rule<crumble_earth>};

}  // namespace whipcrack
