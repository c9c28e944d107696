// How each sort of entity looks: most are just their sprite.
#include "game/core/costume.hpp"
#include "game/shops/dice.hpp"
#include "game/shops/shopkeeper.hpp"
#include "game/traps/web.hpp"
#include "media/draw/parts.hpp"

namespace whipcrack {
namespace {

void draw_pose(Canvas& canvas, const Pose& pose, const Ink& ink) {
    canvas.sprite(pose.sprite, pose.image, pose.x(), pose.y(), ink);
}

/// He wears the jetpack behind him, or over his back when that is turned.
void draw_explorer(Canvas& canvas, const World& world, const Pose& pose, Facing facing, bool back_turned, Colour tint) {
    const bool jetpack = world.run.has(Gear::Jetpack);
    if (jetpack && !back_turned)
        canvas.sprite(by_side(facing, Sprite::JetpackLeft, Sprite::JetpackRight), pose.image,
                      pose.x() - (4 * sign(facing)), pose.y() - 1);
    draw_pose(canvas, pose,
              {.mirrored = facing == Facing::Right, .tint = jetpack && back_turned ? colour::white : tint});
    if (jetpack && back_turned) canvas.sprite(Sprite::JetpackBack, pose.image, pose.x(), pose.y());
}

void draw_player(Canvas& canvas, const World& world, const Entity& hero) {
    const Player& player = world.player;
    const Pose& pose = hero.drawn;
    if (player.blinked_out) return;
    const Facing facing = hero.scale_x < 0 ? Facing::Right : Facing::Left;
    const bool back_turned =
        (player.stance == Stance::Climbing || pose.sprite == costume(world).exit) && !player.swinging;
    draw_explorer(canvas, world, pose, facing, back_turned,
                  player.blood_glow > 0 ? rgb(200 + player.blood_glow, 0, 0) : colour::white);
    const Real bow = pose.x() + (4 * sign(facing));
    if (player.nocked == Nocked::Arrow)
        canvas.sprite(by_side(facing, Sprite::ArrowLeft, Sprite::ArrowRight), pose.image, bow, pose.y() + 1);
    if (player.nocked == Nocked::BombArrow)
        canvas.sprite(by_side(facing, Sprite::BombArrowLeft, Sprite::BombArrowRight), player.bomb_arrow_flash ? 0 : 1,
                      bow, pose.y() + 2);
}

void draw_walker(Canvas& canvas, const World& world, const Entity& walker) {
    const Pose& pose = walker.drawn;
    const bool leaving = pose.sprite == costume(world).exit;
    const Facing facing = walker.scale_x < 0 ? Facing::Right : Facing::Left;
    draw_explorer(canvas, world, pose, facing, leaving, colour::white);
    if (!leaving)
        canvas.sprite(picture_of_item(world.run.carried), pose.image, pose.x() + (4 * sign(facing)), pose.y() + 2);
}

/// The more it is hurt, the more its bones show.
void draw_megamouth_body(Canvas& canvas, const Monster& head) {
    using enum Sprite;
    const Pose& pose = head.drawn;
    const std::size_t wear = head.hit_points < 10 ? 2 : head.hit_points < 20 ? 1 : 0;
    if (pose.sprite == MegamouthLeft)
        canvas.sprite(std::array{MegamouthBody1L, MegamouthBody2L, MegamouthBody3L}[wear], 0, pose.x() + 16, pose.y());
    if (pose.sprite == MegamouthRight)
        canvas.sprite(std::array{MegamouthBody1R, MegamouthBody2R, MegamouthBody3R}[wear], 0, pose.x() - 48, pose.y());
}

void draw_monster(Canvas& canvas, const Monster& monster) {
    const Pose& pose = monster.drawn;
    const bool has_both_sides = monster.kind == Kind::YetiKing || monster.kind == Kind::TombLord;
    const bool right = monster.facing == Facing::Right && !has_both_sides;
    canvas.sprite(pose.sprite, pose.image, right ? pose.x() + 16 : pose.x(), pose.y(), {.mirrored = right});
    if (monster.kind == Kind::Megamouth) draw_megamouth_body(canvas, monster);
    const auto* keeper = if_a<Shopkeeper>(monster);
    if (keeper != nullptr && keeper->has_gun && !keeper->is_peaceful())
        canvas.sprite(right ? Sprite::ShotgunRight : Sprite::ShotgunLeft, 0, pose.x() + (right ? 10 : 6),
                      pose.y() + 10);
}

/// The rules hold an idol high enough for one that fills its box. A shorter one would float before his face.
int sag_of(const Canvas& canvas, const World& world, const Item& item) {
    if (!item.held || !item.is(Kind::GoldIdol) || !world.player.present) return 0;
    const int over_his_feet = rounded(world.hero().drawn.y() - item.drawn.y()) + 3;
    return std::max(0, std::min(canvas.headroom(item.drawn.sprite), over_his_feet));
}

/// The tally's rows are spaced to leave the giants room, and its pictures move with them.
void draw_tally_picture(Canvas& canvas, const Pose& pose) {
    if (pose.sprite == Sprite::None) return;
    const bool is_loot = pose.y() < 91;  // Where the rules start the kills.
    const bool is_giant = info(pose.sprite).height > 24;
    const Real y = is_loot ? pose.y() - 8 : is_giant ? Real(tally_row::felled - 4) : pose.y() - 2;
    canvas.sprite(pose.sprite, pose.image, pose.x(), y);
}

void draw_item(Canvas& canvas, const World& world, const Item& item) {
    Pose pose = item.drawn;
    pose.at_y += static_cast<float>(sag_of(canvas, world, item));
    draw_pose(canvas, pose,
              {.mirrored = item.scale_x < 0, .turn = item.kind == Kind::Arrow ? item.turn() : SineCosine{}});
    if (item.cost > 0) canvas.sprite(Sprite::SmallCollect, item.sparkle - 1, pose.x(), pose.y() - 12);
    const auto* die = if_a<Die>(item);
    if (die != nullptr && !die->rolled && world.player.bet > 0)
        canvas.sprite(Sprite::RedArrowDown, 0, pose.x(), pose.y() - 12);
}

[[gnu::noinline]] void draw_dressed(Canvas& canvas, const World& world, const Entity& entity) {
    if (entity.kind == Kind::Hero) draw_player(canvas, world, entity);
    else if (entity.kind == Kind::Walker || entity.kind == Kind::Faller) draw_walker(canvas, world, entity);
    else if (entity.kind == Kind::TallyPicture) draw_tally_picture(canvas, entity.drawn);
    else if (const auto* monster = if_a<Monster>(entity)) draw_monster(canvas, *monster);
    else if (const auto* item = if_a<Item>(entity)) draw_item(canvas, world, *item);
    else if (const auto* web = if_a<Web>(entity)) draw_pose(canvas, entity.drawn, {.opacity = web->opacity.raw()});
    else draw_pose(canvas, entity.drawn, {.mirrored = entity.scale_x < 0, .turn = entity.turn()});
}

}  // namespace

Sprite picture_of_item(Kind kind) { return kind == Kind::None ? Sprite::None : info(kind).sprite; }

void draw_entity(Canvas& canvas, const World& world, const Entity& entity) {
    static constexpr KindSet dressed = members_of(
        std::array{Kind::Hero, Kind::Walker, Kind::Faller, Kind::TallyPicture, Kind::Monster, Kind::Item, Kind::Web});
    const Pose& pose = entity.drawn;
    if (!dressed.has(entity.kind) && !entity.is_distorted()) canvas.sprite(pose.sprite, pose.image, pose.x(), pose.y());
    else draw_dressed(canvas, world, entity);
}

}  // namespace whipcrack
