// Trunks, branches and leaves, each of which falls apart when what holds it is gone.
#include "game/behaviour.hpp"
#include "game/terrain/blocks.hpp"

namespace whipcrack {
namespace {

void fell_trunk(Play& play, Body& trunk) {
    disturb_neighbours(play, trunk);
    if (leaves_rubble(play, trunk)) drop_rubble(play, trunk, soil);
}

bool has_tree_beside(Play& play, const Actor& leaves, int side) {
    return play.at(Kind::Tree, leaves.x + side, leaves.y) != nullptr ||
           play.at(Kind::Leaves, leaves.x + side, leaves.y) != nullptr;
}

void create_leaves(Play& play, Actor& leaves) {
    const bool dead = play.level.cemetery;
    if (has_tree_beside(play, leaves, -16)) leaves.show(dead ? Sprite::LeavesDeadR : Sprite::LeavesRight);
    else if (dead) leaves.show(Sprite::LeavesDead);
}

void step_leaves(Play& play, Actor& leaves) {
    const bool left = has_tree_beside(play, leaves, -16);
    const bool right = has_tree_beside(play, leaves, 16);
    if (left && right) leaves.show(Sprite::LeavesTop);
    const bool needs_right = leaves.sprite != Sprite::LeavesRight && leaves.sprite != Sprite::LeavesDeadR;
    const bool needs_left = leaves.sprite != Sprite::Leaves && leaves.sprite != Sprite::LeavesDead;
    if (play.view.sees(leaves, 16, 16) && ((needs_left && !left) || (needs_right && !right))) play.destroy(leaves);
}

void scatter_leaves(Play& play, Actor& part) {
    constexpr std::array bare{Sprite::LeavesDead, Sprite::LeavesDeadR, Sprite::TreeBranchDeadL,
                              Sprite::TreeBranchDeadR};
    if (std::ranges::count(bare, part.sprite) > 0) return;
    for (int count = part.kind == Kind::Leaves ? 2 : 1; count > 0; --count)
        play.spawn(Kind::Leaf, play.random.around(part.x + 8, part.y + 8, 8));
}

void create_branch(Play& play, Actor& branch) {
    if (play.level.cemetery) branch.show(Sprite::TreeBranchDeadR);
}

void step_branch(Play& play, Actor& branch) {
    if (play.view.sees(branch, 16, 16) && play.at(Kind::Tree, branch.x - 16, branch.y) == nullptr &&
        play.at(Kind::Tree, branch.x + 16, branch.y) == nullptr)
        play.destroy(branch);
}

}  // namespace

const Behaviour behaviour::trunk{.crumble = fell_trunk,
                                 .step = [](Play& play, Actor& wood) { need_support(play, wood, 16, 16); }};
const Behaviour behaviour::leaves{.create = create_leaves, .destroy = scatter_leaves, .step = step_leaves};
const Behaviour behaviour::branch{.create = create_branch, .destroy = scatter_leaves, .step = step_branch};

}  // namespace whipcrack
