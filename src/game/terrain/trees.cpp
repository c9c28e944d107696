// Trunks, branches and leaves, each of which falls apart when what holds it is gone.
#include "game/core/behaviour.hpp"
#include "game/terrain/blocks.hpp"

namespace whipcrack {
namespace {

void fell_trunk(Play& play, Body& trunk) {
    disturb_neighbours(play, trunk);
    if (leaves_rubble(play, trunk)) drop_rubble(play, trunk, soil);
}

bool has_tree_beside(Play& play, const Entity& leaves, int side) {
    return play.at(Kind::Tree, leaves.x + side, leaves.y) != nullptr ||
           play.at(Kind::Leaves, leaves.x + side, leaves.y) != nullptr;
}

void create_leaves(Play& play, Entity& leaves) {
    const bool dead = play.level.cemetery;
    if (has_tree_beside(play, leaves, -16)) leaves.show(dead ? Sprite::LeavesDeadR : Sprite::LeavesRight);
    else if (dead) leaves.show(Sprite::LeavesDead);
}

bool is_between_trees(Play& play, const Entity& leaves) {
    return has_tree_beside(play, leaves, -16) && has_tree_beside(play, leaves, 16);
}

bool leaves_are_held(Play& play, const Entity& leaves) {
    const bool needs_right = leaves.sprite != Sprite::LeavesRight && leaves.sprite != Sprite::LeavesDeadR;
    const bool needs_left = leaves.sprite != Sprite::Leaves && leaves.sprite != Sprite::LeavesDead;
    return (!needs_left || has_tree_beside(play, leaves, -16)) && (!needs_right || has_tree_beside(play, leaves, 16));
}

void step_leaves(Play& play, Entity& leaves) {
    if (is_between_trees(play, leaves)) leaves.show(Sprite::LeavesTop);
    if (play.view.sees(leaves, 16, 16) && !leaves_are_held(play, leaves)) play.destroy(leaves);
}

Rest rest_of_leaves(Play& play, const Entity& leaves) {
    return rest_if(leaves_are_held(play, leaves) &&
                   (leaves.sprite == Sprite::LeavesTop || !is_between_trees(play, leaves)));
}

void scatter_leaves(Play& play, Entity& part) {
    constexpr std::array bare{Sprite::LeavesDead, Sprite::LeavesDeadR, Sprite::TreeBranchDeadL,
                              Sprite::TreeBranchDeadR};
    if (std::ranges::count(bare, part.sprite) > 0) return;
    for (int count = part.kind == Kind::Leaves ? 2 : 1; count > 0; --count)
        play.spawn(Kind::Leaf, play.random.around(part.x + 8, part.y + 8, 8));
}

void create_branch(Play& play, Entity& branch) {
    if (play.level.cemetery) branch.show(Sprite::TreeBranchDeadR);
}

bool branch_is_held(Play& play, const Entity& branch) {
    return play.at(Kind::Tree, branch.x - 16, branch.y) != nullptr ||
           play.at(Kind::Tree, branch.x + 16, branch.y) != nullptr;
}

void step_branch(Play& play, Entity& branch) {
    if (play.view.sees(branch, 16, 16) && !branch_is_held(play, branch)) play.destroy(branch);
}

Rest rest_of_branch(Play& play, const Entity& branch) {
    return rest_unseen_or_if(play, branch, [&] { return branch_is_held(play, branch); });
}

}  // namespace

const Behaviour behaviour::trunk =
    Rules<Entity>{.destroy = rule<fell_trunk>,
                  .step = [](Play& play, Entity& wood) { need_support(play, wood, 16, 16); },
                  .rest = rule<rest_on_support>};
const Behaviour behaviour::leaves = Rules<Entity>{.create = rule<create_leaves>,
                                                  .destroy = rule<scatter_leaves>,
                                                  .step = rule<step_leaves>,
                                                  .rest = rule<rest_of_leaves>};
const Behaviour behaviour::branch = Rules<Entity>{.create = rule<create_branch>,
                                                  .destroy = rule<scatter_leaves>,
                                                  .step = rule<step_branch>,
                                                  .rest = rule<rest_of_branch>};

}  // namespace whipcrack
