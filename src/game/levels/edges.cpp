// Tops and undersides for the ground. A vein of gold on an edge is lost with its sprite.
#include "game/behaviour.hpp"
#include "game/levels/generator.hpp"

namespace whipcrack {
namespace {

struct Edges {
    Sprite top;
    Sprite bottom;
    Sprite both;
};

struct Exposure {
    bool top;
    bool bottom;
};

bool joins(Play& play, const Body& block, int down) {
    return play.block_at(block.kind, block.x, block.y + down) ||
           (block.kind == Kind::Brick && play.block_at(Kind::HardBlock, block.x, block.y + down));
}

Exposure trim(Play& play, Body& block, int floor, const Edges& edges) {
    const Exposure open{block.y != 0 && !joins(play, block, -16), block.y < floor && !joins(play, block, 16)};
    if (open.top || open.bottom) block.sprite = !open.bottom ? edges.top : open.top ? edges.both : edges.bottom;
    return open;
}

void add_fringe(Play& play, Background strip, int piece, const Body& block, int down) {
    play.add_decal(strip, {16 * piece, 0, 16, 16}, block.x, block.y + down, fringe_depth);
}

int roll_common_fringe(Play& play) { return play.random.roll(1, 3) < 3 ? 0 : 1; }

void dress_brick(Play& play, Body& block, int floor) {
    const Exposure open = trim(play, block, floor, {Sprite::CaveUp, Sprite::BrickDown, Sprite::CaveUp2});
    if (open.top && play.world.settings.high_detail)
        add_fringe(play, Background::CaveTop, roll_common_fringe(play), block, -16);
}

void dress_lush(Play& play, Body& block, int floor) {
    const Exposure open = trim(play, block, floor, {Sprite::LushUp, Sprite::LushDown, Sprite::LushUp2});
    if (!play.world.settings.high_detail) return;
    if (open.top)
        add_fringe(play, Background::CaveTop2, play.random.one_in(8) ? 2 : roll_common_fringe(play), block, -16);
    if (!open.bottom || play.solid_at(block.x, block.y + 16)) return;
    if (play.random.one_in(12)) add_fringe(play, Background::CaveTop2, 3, block, 16);
    else if (play.random.one_in(12)) add_fringe(play, Background::CaveTop2, 4, block, 16);
}

void maybe_loosen(Play& play, Body& block) {
    const auto rests_on = [&](Kind kind) { return play.block_at(kind, block.x, block.y + 16); };
    if (!play.random.one_in(4) || (!rests_on(Kind::Brick) && !rests_on(Kind::HardBlock))) return;
    play.spawn(Kind::PushBlock, block.x, block.y);
    play.destroy(block);
}

void dress_screen(Play& play, Actor& dresser) {
    dress_terrain(play, View::height - cell_size);
    play.destroy(dresser);
}

}  // namespace

void dress_terrain(Play& play, int floor) {
    play.each_solid(Kind::Brick, [&](Body& block) { dress_brick(play, block, floor); });
    play.each_solid(Kind::Lush, [&](Body& block) { dress_lush(play, block, floor); });
    play.each_solid(Kind::Block, [&](Body& block) { maybe_loosen(play, block); });
}

const Behaviour behaviour::screen_dresser{.create = dress_screen};

}  // namespace whipcrack
