// Rubble, drips and leaves, which fall until they hit something.
#include "game/behaviour.hpp"

namespace whipcrack {
namespace {

void create_rubble(Play& /*play*/, Actor& piece) {
    piece.gravity = 0.6_r;
    if (piece.kind == Kind::LavaDrip) piece.image_speed = 0.4_r;
}

void create_leaf(Play& /*play*/, Actor& leaf) {
    leaf.vy = 0.4_r;
    leaf.gravity = 0.01_r;
    leaf.image_speed = 0.2_r;
}

void meet_water(Play& play, Actor& piece) {
    if (piece.kind == Kind::Drip) return play.destroy(piece);
    piece.vy = piece.kind == Kind::Leaf ? 0 : 0.2_r;
    if (piece.kind == Kind::Leaf) piece.show(Sprite::LeafStill);
}

void step_rubble(Play& play, Actor& piece) {
    piece.move_to(piece.x + piece.vx, piece.y + piece.vy);
    piece.vy += piece.gravity;
    if (play.water_at(piece.x, piece.y)) meet_water(play, piece);
    else if (play.at(Kind::Lava, piece.x, piece.y) != nullptr) play.destroy(piece);
    if (play.solid_at(piece.x, piece.y) || play.view.has_lost(piece, 32)) play.destroy(piece);
}

/// quirk(ghostly-rubble): only the Mines' ground stops it, so it falls through the Ice Caves.
void step_dark_rubble(Play& play, Actor& piece) {
    piece.y += piece.vy;
    piece.vy += piece.gravity;
    if (play.block_at(Kind::Brick, piece.x, piece.y) || play.block_at(Kind::Block, piece.x, piece.y))
        play.destroy(piece);
}

}  // namespace

const Behaviour behaviour::rubble{.create = create_rubble, .step = step_rubble};
const Behaviour behaviour::leaf{.create = create_leaf};
const Behaviour behaviour::lava_drip{.animation_end = vanish};
const Behaviour behaviour::dark_grit{.outside_room = vanish};
const Behaviour behaviour::dark_rubble{.create = create_rubble, .step = step_dark_rubble, .outside_room = vanish};

}  // namespace whipcrack
