#include "game/levels/fixtures.hpp"

#include "game/levels/signs.hpp"
#include "game/monsters/damsel.hpp"
#include "game/shops/shopkeeper.hpp"
#include "game/shops/stock.hpp"
#include "game/terrain/blocks.hpp"
#include "game/traps/idol_trap.hpp"

namespace whipcrack::fixture {
namespace {

/// Branches grow on either side, but never on two tiles in a row.
void sprout(Play& play, Real x, Real y, std::array<bool, 2>& had_branch) {
    for (const std::size_t side : {0U, 1U}) {
        had_branch[side] = play.random.roll(1, 5) < 4 && !had_branch[side];
        if (had_branch[side]) play.spawn(Kind::TreeBranch, x + (side == 0 ? 16 : -16), y);
    }
}

void back_with_metal(const Site& site, int across, int down, int depth) {
    site.play.add_decal(Background::AlienShip3, {0, 0, 16, 16}, site.x + across, site.y + down, depth);
}

}  // namespace

void door(const Site& site) {
    Play& play = site.play;
    Body& threshold = play.place(ground_of(play.run.area), site.x, site.y + 16);
    if (section_at(site.x, site.y) == play.level.plan.start) return put<Kind::Entrance>(site);
    put<Kind::Exit>(site);
    play.level.exit_x = rounded(site.x);
    play.level.exit_y = rounded(site.y);
    threshold.invincible = true;
}

void kali(const Site& site) {
    all_of<put<Kind::KaliAltar>, put<Kind::KaliAltarRight, 16>, put<Kind::KaliHead, 16, -64>>(site);
    site.play.add_decal(Background::KaliBody, {0, 0, 64, 64}, site.x - 16, site.y - 48, depth::statue);
}

void stone_giant(const Site& site) {
    const auto& [play, x, y, shop] = site;
    put<Kind::StoneHead, 16, 12>(site);
    play.add_decal(Background::Tiki, {0, 0, 32, 64}, x, y + 32, depth::statue);
    play.add_decal(Background::TikiArms, {16 * play.random.roll(0, 2), 0, 16, 16}, x + 32, y + 32, depth::statue);
    play.add_decal(Background::TikiArms, {16 * play.random.roll(0, 2), 16, 16, 16}, x - 16, y + 32, depth::statue);
}

/// Up to six tiles tall, if there is headroom.
void tree(const Site& site) {
    Play& play = site.play;
    const Real x = site.x;
    Real top = site.y;
    std::array<bool, 2> had_branch{};
    put<Kind::Tree>(site);
    for (int grown = 0; grown < 5 && play.random.roll(0, grown) <= 2; ++grown) {
        if (play.solid_at(x - 16, top - 32) || play.solid_at(x, top - 32) || play.solid_at(x + 16, top - 32)) break;
        top -= 16;
        play.spawn(Kind::Tree, x, top);
        if (grown < 4) sprout(play, x, top, had_branch);
    }
    for (const int side : {-16, 16}) play.spawn(Kind::Leaves, x + side, top);
}

/// The further from the idol, the sooner it gives way.
void timed_trap_block(const Site& site) {
    auto& block = site.play.spawn<TrapBlock>(Kind::TrapBlock, site.x, site.y);
    if (const Entity* idol = site.play.first(Kind::GoldIdol))
        block.frames_to_fall = std::max(40 - rounded(abs(site.x - (idol->x - 8))), 0);
}

void ruby_block(const Site& site) { site.play.place(Kind::Temple, site.x, site.y).holds_ruby = true; }

void unbreakable_rock(const Site& site) { site.play.place(Kind::Dark, site.x, site.y).invincible = true; }

void lady_xoc(const Site& site) {
    constexpr std::array<std::array<Kind, 3>, 6> gems_from_edge{{
        {Kind::None, Kind::None, Kind::None},
        {Kind::None, Kind::None, Kind::Diamond},
        {Kind::None, Kind::SapphireBig, Kind::None},
        {Kind::EmeraldBig, Kind::None, Kind::None},
        {Kind::None, Kind::None, Kind::RubyBig},
        {Kind::None, Kind::None, Kind::None},
    }};
    for (int down = 0; const auto& gems : gems_from_edge) {
        for (int column = 0; column < 5; ++column) {
            const int across = column * cell_size;
            site.play.spawn<XocBlock>(Kind::XocBlock, site.x + across, site.y + down).gem =
                gems[static_cast<std::size_t>(std::min(column, 4 - column))];
            site.play.add_decal(Background::LadyXoc, {across, down, 16, 16}, site.x + across, site.y + down,
                                depth::mural);
        }
        down += cell_size;
    }
}

void moai(const Site& site) {
    all_of<put<Kind::Moai>, put<Kind::MoaiMiddle, 16>, put<Kind::MoaiRight, 32>, put<Kind::MoaiInside, 16, 16>,
           put<Kind::ThinIce, 16, 32>>(site);
    for (const int down : {16, 32}) back_with_metal(site, 16, down, depth::inside_moai);
    site.play.spawn<Labelled>(Kind::Exit, site.x + 16, site.y + 48).secret = true;
    put_free<Kind::Hedjet, 24, 56>(site);
}

void hull(const Site& site, Sprite look, int down, int backing_depth) {
    site.play.spawn(Kind::AlienShip, site.x, site.y + down).show(look);
    back_with_metal(site, 0, down, backing_depth);
}

void ship_nose(const Site& site) {
    hull(site, Sprite::AlienFront, 0, depth::scenery);
    hull(site, Sprite::AlienFront, 16, depth::inside_ship);
    hull(site, Sprite::AlienFront2, 32, depth::inside_ship);
}

void ship_panel(const Site& site) {
    site.play.add_decal(Background::AlienShip, {site.play.random.one_in(3) ? 32 : 0, 0, 32, 64}, site.x, site.y,
                        depth::scenery);
}

void ship_arch(const Site& site) {
    site.play.add_decal(Background::AlienShip2, {0, 0, 32, 48}, site.x, site.y, depth::scenery);
}

void shopkeeper(const Site& site) { site.play.spawn<Shopkeeper>(Kind::Shopkeeper, site.x, site.y).shop = site.shop; }

void shop_sign(const Site& site) {
    constexpr std::array signs{Sprite::SignGeneral,  Sprite::SignBomb,  Sprite::SignWeapon,  Sprite::SignRare,
                               Sprite::SignClothing, Sprite::SignCraps, Sprite::SignKissing, Sprite::SignGeneral};
    site.play.spawn(Kind::Sign, site.x, site.y).show(signs[static_cast<std::size_t>(site.shop)]);
}

void shop_lamp(const Site& site) {
    site.play.spawn(site.play.level.has_damsel ? Kind::LampRed : Kind::Lamp, site.x, site.y);
}

void shelf(const Site& site) { stock_shelf(site.play, site.shop, site.x, site.y); }

void prize(const Site& site) {
    site.play.random.roll(1, 6);  // The original draws this and does not use it.
    put_up_prize(site.play, site.x + 8, site.y + 8);
}

void damsel_for_sale(const Site& site) {
    auto& damsel = site.play.spawn<Damsel>(Kind::Damsel, site.x + 8, site.y + 8);
    damsel.for_sale = true;
    damsel.doing = Damsel::ForSale;
}

void dice_poster(const Site& site) {
    if (site.shop == Shop::Dice)
        site.play.add_decal(Background::DiceSign, {0, 0, 48, 32}, site.x, site.y, depth::poster);
}

void wanted_poster(const Site& site) {
    const int face = 32 * static_cast<int>(site.play.world.character);
    if (site.play.run.wanted())
        site.play.add_decal(Background::Wanted, {face, 0, 32, 32}, site.x, site.y, depth::poster);
}

}  // namespace whipcrack::fixture
