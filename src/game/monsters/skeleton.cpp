// The Skeleton lies like any heap of bones until he comes near, then walks on and on, off ledges too.
#include "game/effects/effects.hpp"
#include "game/monsters/monster.hpp"

namespace whipcrack {
namespace {

/// For heaps of bones, and a spent parachute.
void settle(Play& play, Entity& heap) {
    if (!play.solid_at(heap.x + 8, heap.y + 16)) {
        heap.y += heap.vy;
        heap.vy += 0.2_r;
    }
    if (play.solid_at(heap.x + 8, heap.y + 15)) heap.y -= 1;
}

Rest rest_of_heap(Play& play, const Entity& heap) {
    return rest_if(play.solid_at(heap.x + 8, heap.y + 16) && !play.solid_at(heap.x + 8, heap.y + 15));
}

void lie_in_wait(Play& play, Entity& heap) {
    if (!play.view.sees(heap, 16, 0)) return;
    settle(play, heap);
    const Point prey = offset_to_player(play, heap);
    if (abs(prey.y) < 8 && abs(prey.x) < 64) heap.show(Sprite::SkeletonCreateL);
}

void finish_rising(Play& play, Entity& heap) {
    if (heap.sprite != Sprite::SkeletonCreateL) return;
    play.spawn(Kind::Skeleton, heap.x, heap.y);
    play.destroy(heap);
}

constexpr Species skeleton_species{.hit_points = 1,
                                   .bounds = upright,
                                   .image_speed = 0.5_r,
                                   .cause = Cause::Skeleton,
                                   .tallied = Tallied::Skeleton,
                                   .bloodless = true,
                                   .tile = 'K'};

struct Skeleton : Monster {
    enum class Doing : std::uint8_t { Idle, Walking };
    using enum Doing;

    Doing doing = Idle;
};

void create_skeleton(Play& play, Skeleton& skeleton) {
    create_monster(play, skeleton);
    skeleton.frames_to_go = 20;
    skeleton.facing = play.exists(Kind::Hero) ? facing_towards(play.hero().x, skeleton.x + 8) : Facing::Right;
}

void march(Play& play, Skeleton& skeleton) {
    const bool boxed_in = wall_at(play, skeleton, Facing::Left, 4) && wall_at(play, skeleton, Facing::Right, 4);
    if (!boxed_in && against_a_wall(play, skeleton)) skeleton.turn_round();
    skeleton.vx = sign(skeleton.facing);
}

void step_skeleton(Play& play, Skeleton& skeleton) {
    if (!endure_world(play, skeleton)) return;
    fall(play, skeleton);
    if (crushed(play, skeleton)) skeleton.hit_points = 0;
    if (skeleton.hit_points < 1) {
        const Point middle{skeleton.x + 8, skeleton.y + 8};
        scatter_skeleton(play, middle, middle);
        die(play, skeleton);
    }
    if (on_floor(play, skeleton)) skeleton.vy = 0;

    if (is_doing(skeleton, Skeleton::Walking)) march(play, skeleton);
    else if (--skeleton.frames_to_go == 0) switch_to(skeleton, Skeleton::Walking);

    climb_out_of_solids(play, skeleton);
    skeleton.show(is_doing(skeleton, Skeleton::Walking) ? Sprite::SkeletonWalkLeft : Sprite::SkeletonLeft);
}

}  // namespace

const Behaviour behaviour::heap = Rules<Entity>{.step = rule<settle>, .rest = rule<rest_of_heap>};
const Behaviour behaviour::lurking_skeleton = Rules<Entity>{.step = rule<lie_in_wait>,
                                                            .rest = rule<rest_unseen_unless<Sprite::SkeletonCreateL>>,
                                                            .animation_end = rule<finish_rising>};
const MonsterBehaviour behaviour::skeleton{
    skeleton_species,
    Rules<Skeleton>{.create = rule<create_skeleton>, .step = rule<step_skeleton>, .rest = rule<rest_unseen>}};

}  // namespace whipcrack
