// Rubble, drips and leaves, which fall until they hit something.
#include "game/core/behaviour.hpp"

namespace whipcrack {
namespace {

constexpr Real gravity_of(Kind piece) { return piece == Kind::Leaf ? 0.01_r : 0.6_r; }

void create_leaf(Play& /*play*/, Entity& leaf) {
    leaf.vy = 0.4_r;
    leaf.image_speed = 0.2_r;
}

void meet_water(Play& play, Entity& piece) {
    if (piece.kind == Kind::Drip) return play.destroy(piece);
    piece.vy = piece.kind == Kind::Leaf ? 0 : 0.2_r;
    if (piece.kind == Kind::Leaf) piece.show(Sprite::LeafStill);
}

void step_rubble(Play& play, Entity& piece) {
    piece.move_to(piece.x + piece.vx, piece.y + piece.vy);
    piece.vy += gravity_of(piece.kind);
    if (play.water_at(piece.x, piece.y)) meet_water(play, piece);
    else if (play.at(Kind::Lava, piece.x, piece.y) != nullptr) play.destroy(piece);
    if (play.solid_at(piece.x, piece.y) || play.view.has_lost(piece, 32)) play.destroy(piece);
}

/// quirk(ghostly-rubble): only the Mines' ground stops it, so it falls through the Ice Caves.
void step_dark_rubble(Play& play, Entity& piece) {
    piece.y += piece.vy;
    piece.vy += gravity_of(piece.kind);
    if (play.block_at(Kind::Brick, piece.x, piece.y) || play.block_at(Kind::Block, piece.x, piece.y))
        play.destroy(piece);
}

}  // namespace

const Behaviour behaviour::rubble = Rules<Entity>{.step = rule<step_rubble>};
const Behaviour behaviour::leaf = Rules<Entity>{.create = rule<create_leaf>};
const Behaviour behaviour::lava_drip =
    Rules<Entity>{.create = [](Play&, Entity& drip) { drip.image_speed = 0.4_r; }, .animation_end = rule<vanish>};
const Behaviour behaviour::dark_grit = Rules<Entity>{.outside_room = rule<vanish>};
const Behaviour behaviour::dark_rubble = Rules<Entity>{.step = rule<step_dark_rubble>, .outside_room = rule<vanish>};

}  // namespace whipcrack
