// What each character of a chunk builds.
#include "game/items/item.hpp"
#include "game/levels/generator.hpp"
#include "game/shops/stock.hpp"

namespace whipcrack {
namespace {

constexpr int statue_depth = 10001;
constexpr int poster_depth = 9004;

Body& place_ground(Play& play, Real x, Real y) {
    return play.place(play.random.one_in(10) ? Kind::Block : Kind::Brick, x, y);
}

void place_door(Play& play, Real x, Real y) {
    Body& threshold = play.place(Kind::Brick, x, y + 16);
    if (section_at(x, y) == play.level.plan.start) {
        play.spawn(Kind::Entrance, x, y);
        return;
    }
    play.spawn(Kind::Exit, x, y);
    play.level.exit_x = rounded(x);
    play.level.exit_y = rounded(y);
    threshold.invincible = true;
}

void place_kali(Play& play, Real x, Real y) {
    play.spawn(Kind::SacAltarLeft, x, y);
    play.spawn(Kind::SacAltarRight, x + 16, y);
    play.add_decal(Background::KaliBody, {0, 0, 64, 64}, x - 16, y - 48, statue_depth);
    play.spawn(Kind::KaliHead, x + 16, y - 64);
}

void place_stone_giant(Play& play, Real x, Real y) {
    play.spawn(Kind::GiantTikiHead, x + 16, y + 12);
    play.add_decal(Background::Tiki, {0, 0, 32, 64}, x, y + 32, statue_depth);
    play.add_decal(Background::TikiArms, {16 * play.random.roll(0, 2), 0, 16, 16}, x + 32, y + 32, statue_depth);
    play.add_decal(Background::TikiArms, {16 * play.random.roll(0, 2), 16, 16, 16}, x - 16, y + 32, statue_depth);
}

void place_damsel_for_sale(Play& play, Real x, Real y) {
    Actor& damsel = play.spawn(Kind::Damsel, x + 8, y + 8);
    damsel.for_sale = true;
    damsel.status = Status::ForSale;
}

void build_shop_tile(Play& play, char tile, Shop shop, Real x, Real y) {
    constexpr std::array signs{Sprite::SignGeneral,  Sprite::SignBomb,  Sprite::SignWeapon,  Sprite::SignRare,
                               Sprite::SignClothing, Sprite::SignCraps, Sprite::SignKissing, Sprite::SignGeneral};
    switch (tile) {
        case '.':
            if (!play.solid_at(x, y)) place_ground(play, x, y).shop_wall = true;
            break;
        case 'b': play.place(Kind::BrickSmooth, x, y).shop_wall = true; break;
        case '+': {
            Actor& glass = play.spawn(Kind::Solid, x, y);
            glass.show(Sprite::IceBlock);
            glass.shop_wall = true;
            break;
        }
        case 'K': play.spawn(Kind::Shopkeeper, x, y).as<own::Shopkeeper>().shop = shop; break;
        case 'k': play.spawn(Kind::Sign, x, y).show(signs[static_cast<std::size_t>(shop)]); break;
        case 'l': play.spawn(play.level.has_damsel ? Kind::LampRed : Kind::Lamp, x, y); break;
        case 'i': stock_shelf(play, shop, x, y); break;
        case 'd': play.spawn(Kind::Dice, x + 8, y + 8); break;
        case 'D': place_damsel_for_sale(play, x, y); break;
        case 'q':
            play.random.roll(1, 6);  // The original draws this and does not use it.
            put_up_prize(play, x + 8, y + 8);
            break;
        case 'Q':
            if (shop == Shop::Dice) play.add_decal(Background::DiceSign, {0, 0, 48, 32}, x, y, poster_depth);
            break;
        case 'W':
            if (play.run.wanted())
                play.add_decal(Background::Wanted, {32 * static_cast<int>(play.world.character), 0, 32, 32}, x, y,
                               poster_depth);
            break;
        default: break;
    }
}

void build_feature(Play& play, char tile, Shop shop, Real x, Real y) {
    switch (tile) {
        case '9': place_door(play, x, y); break;
        case 'x': place_kali(play, x, y); break;
        case 'B': place_stone_giant(play, x, y); break;
        case 'I': play.spawn(Kind::GoldIdol, x + 16, y + 12); break;
        case 'A':
            play.spawn(Kind::AltarLeft, x, y);
            play.spawn(Kind::AltarRight, x + 16, y);
            break;
        case 'a': play.spawn(Kind::Chest, x, y); break;
        case 'S': play.spawn(Kind::Snake, x, y); break;
        case 's':
            if (play.random.one_in(10)) play.spawn(Kind::Snake, x, y);
            else if (play.random.one_in(2)) play.place(Kind::Brick, x, y);
            break;
        case 'T': play.spawn(Kind::RubyBig, x + 8, y + 8); break;
        case 'M':
            play.place(Kind::Brick, x, y);
            spawn_free(play, Kind::Mattock, x + 8, y + 8);
            break;
        default: build_shop_tile(play, tile, shop, x, y);
    }
}

/// Each chance is rolled for every tile that gets that far, whatever the tile is.
void build_tile(Play& play, char tile, Shop shop, Real x, Real y) {
    const bool free = (tile == '1' || tile == '2') && !play.solid_at(x, y);
    if ((tile == '1' && free) || (play.random.one_in(2) && free)) place_ground(play, x, y);
    else if (tile == 'L' || tile == 'P') play.spawn(tile == 'L' ? Kind::LadderOrange : Kind::LadderTop, x, y);
    else if (play.random.one_in(3) && tile == '7') play.spawn(Kind::Spikes, x, y);
    else if (play.random.one_in(4) && tile == '4') play.spawn(Kind::PushBlock, x, y);
    else build_feature(play, tile, shop, x, y);
}

}  // namespace

void build_chunk(Play& play, const Chunk& chunk, const Actor& corner) {
    for (int index = 0; const char tile : chunk.tiles) {
        build_tile(play, tile, chunk.shop, corner.x + (index % Chunk::columns * cell_size),
                   corner.y + (index / Chunk::columns * cell_size));
        ++index;
    }
}

}  // namespace whipcrack
