// Rules that are easy to get wrong.
#include "game/monsters/creatures.hpp"
#include "game/sitting.hpp"

namespace whipcrack {
namespace {

TEST_P(Mechanics, OlmecIsNotStuckInHimself) {
    const Trial scene(pack(), scripted("start level 16; frames 200"));
    EXPECT_EQ(scene.history([](const Moment& now) { return std::to_string(rounded(now[Kind::Olmec].y)); }), "496");
}

TEST_P(Mechanics, TheMattockDigsNothingAtTheTitleOrTheScores) {
    const auto digs = [](Sitting& game) {
        const Play play = game.backstage();
        play.world.character = Character::TunnelMan;
        game.wait(5);
        const Point floor{play.hero().x + (16 * sign(play.player.facing)), play.hero().y + 9};
        EXPECT_TRUE(play.solid_at(floor.x, floor.y));
        play.each_body(Kind::Solid, [](Body& block) { block.invincible = false; });
        game.hold('X', 40);
        return !play.solid_at(floor.x, floor.y);
    };
    Sitting cave(pack(), staged({"@", "1111"}, ""));
    EXPECT_TRUE(digs(cave));
    Sitting lobby(pack(), champions_boot());
    lobby.skip_intro();
    EXPECT_FALSE(digs(lobby));
    lobby.enter(Kind::ScoresDoor);
    EXPECT_FALSE(digs(lobby));
}

TEST_P(Mechanics, AShotDamselBleedsBehindHer) {
    for (const auto& [facing, across] : {std::pair{Facing::Left, 8}, {Facing::Right, -8}}) {
        const Trial scene = play({"@    D", "11111111"}, "frames 3", [way = facing](Play& play, int frame) {
            Entity& damsel = *play.first(Kind::Damsel);
            flesh_of(damsel)->facing = way;
            if (frame == 2) play.spawn(Kind::Bullet, damsel.x, damsel.y);
        });
        EXPECT_EQ((scene[2][Kind::Blood].x - scene[2][Kind::Damsel].x).raw(), across);
    }
}

}  // namespace
}  // namespace whipcrack
