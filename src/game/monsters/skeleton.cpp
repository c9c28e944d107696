// The Skeleton lies like any heap of bones until he comes near, then walks on and on, off ledges too.
#include "game/effects/effects.hpp"
#include "game/monsters/monster.hpp"

namespace whipcrack {
namespace {

/// For heaps of bones, and a spent parachute.
void settle(Play& play, Actor& heap) {
    if (!play.solid_at(heap.x + 8, heap.y + 16)) {
        heap.y += heap.vy;
        heap.vy += 0.2_r;
    }
    if (play.solid_at(heap.x + 8, heap.y + 15)) heap.y -= 1;
}

void lie_in_wait(Play& play, Actor& heap) {
    if (!play.view.sees(heap, 16, 0)) return;
    settle(play, heap);
    const Point prey = offset_to_player(play, heap);
    if (abs(prey.y) < 8 && abs(prey.x) < 64) heap.show(Sprite::SkeletonCreateL);
}

void finish_rising(Play& play, Actor& heap) {
    if (heap.sprite != Sprite::SkeletonCreateL) return;
    play.spawn(Kind::Skeleton, heap.x, heap.y);
    play.destroy(heap);
}

void create_skeleton(Play& play, Actor& skeleton) {
    create_monster(play, skeleton);
    skeleton.counter = 20;
    skeleton.facing = play.exists(Kind::Player1) ? facing_towards(play.hero().x, skeleton.x + 8) : Facing::Right;
}

void march(Play& play, Actor& skeleton) {
    const bool boxed_in = wall_at(play, skeleton, Facing::Left, 4) && wall_at(play, skeleton, Facing::Right, 4);
    if (!boxed_in && against_a_wall(play, skeleton)) skeleton.turn_round();
    skeleton.vx = sign(skeleton.facing);
}

void step_skeleton(Play& play, Actor& skeleton) {
    if (!endure_world(play, skeleton)) return;
    fall(play, skeleton);
    if (crushed(play, skeleton)) skeleton.hit_points = 0;
    if (skeleton.hit_points < 1) {
        const Point middle{skeleton.x + 8, skeleton.y + 8};
        scatter_skeleton(play, middle, middle);
        die(play, skeleton);
    }
    if (on_floor(play, skeleton)) skeleton.vy = 0;

    if (skeleton.status == Status::Walking) march(play, skeleton);
    else if (--skeleton.counter == 0) skeleton.status = Status::Walking;

    climb_out_of_solids(play, skeleton);
    skeleton.show(skeleton.status == Status::Walking ? Sprite::SkeletonWalkLeft : Sprite::SkeletonLeft);
}

}  // namespace

const Behaviour behaviour::heap{.step = settle};
const Behaviour behaviour::lurking_skeleton{.step = lie_in_wait, .animation_end = finish_rising};
const Behaviour behaviour::skeleton{.create = create_skeleton, .step = step_skeleton};

}  // namespace whipcrack
