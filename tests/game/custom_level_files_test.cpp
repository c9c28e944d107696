// Levels' files as the game itself reads them, and their names in its menu.
#include "formats/level/level_names.hpp"
#include "game/sitting.hpp"
#include "storage/level_folder.hpp"
#include "support/scratch.hpp"
#include "support/texts.hpp"

namespace whipcrack {
namespace {

Sitting in_level_of(const std::string& bytes) {
    Sitting game(builtin_rules(),
                 {.setup = {.start = Setup::Start::Custom, .custom_level = "A"}, .files = {{"levels/a.lvl", bytes}}});
    game.wait(2);
    return game;
}

Sitting at_level_list(const GameFiles& files) {
    Sitting game(builtin_rules(), {.files = files});
    game.skip_intro();
    game.until([&] { return game.world().screens.menu.open; }, key::f1 + 2);
    return game;
}

TEST(CustomLevelFiles, NumbersAreReadAsTheOriginalReadsThem) {
    const std::string bytes = sample_grid() + "ME\nCAVE\n2.9\n1e1\n99999999999\nNONE\n1.5\nA\nB\n.5\nHELLO";
    const auto supplies = [](const Sitting& game) {
        return std::tuple(game.world().run.life, game.world().run.bombs, game.world().run.ropes);
    };
    Sitting game = at_level_list({{"levels/a.lvl", bytes}});
    game.hold('A');
    game.hold(key::enter);
    EXPECT_EQ(supplies(game), std::tuple(2, 10, 99));
    game.walk_to((31 * 16) + 8);
    EXPECT_EQ(game.world().screens.message.first.view(), "HELLO");

    EXPECT_EQ(supplies(in_level_of(bytes)), std::tuple(2, 1, 99)) << "as a replay's start line defines it";
    EXPECT_EQ(supplies(in_level_of(bytes_for_game(parse_level(bytes, "").level))), std::tuple(2, 10, 99));
}

TEST(CustomLevelFiles, ASignOfFullLengthInCyrillicIsShownWhole) {
    const Scratch scratch;
    const std::string text = "СЪЕШЬ ЖЕ ЕЩЁ ЭТИХ МЯГКИХ ФРАНЦУЗСКИХ Б";
    scratch.write("a.lvl", replace_all(sample_level(), "THIS WAY", text));
    Sitting game = in_level_of(read_level_folder(scratch.folder()).files.at("levels/a.lvl"));
    game.walk_to((31 * 16) + 8);
    EXPECT_EQ(game.world().screens.message.first.view(), text);
}

TEST(CustomLevelFiles, ANameWithASpaceCanBeTypedAndLeadsOn) {
    const Scratch scratch;
    scratch.write("My Cave.lvl", sample_level("ЛАЗ"));
    scratch.write("my_cave.lvl", replace_all(sample_level(), "A TESTER", "WRONG"));
    scratch.write("ход.lvl", replace_all(sample_level(), "A TESTER", "WRONG"));
    // Its second entrance is for those who come from the first level.
    scratch.write("лаз.lvl", replace_all(sample_grid(), "I", "@") + "SECOND\nCAVE\n4\n4\n4\nNONE\n3\n\nMY CAVE\n\n0");
    Sitting game = at_level_list(read_level_folder(scratch.folder()).files);
    const auto& names = game.world().screens.menu.names;
    EXPECT_EQ(std::tuple(names[0].view(), names[1].view(), names[2].view()), std::tuple("лаз", "ход", "MY CAVE"));
    for (const char letter : std::string("MY CAVE\r")) game.hold(static_cast<Button>(letter));
    EXPECT_EQ(game.world().custom.author.view(), "A TESTER");
    game.slip_through(Kind::Exit);
    game.until_in(Room::LoadLevel, 'X');
    EXPECT_EQ(game.world().custom.author.view(), "SECOND");
    EXPECT_EQ(game.world().hero().x, (31 * 16) + 8);
}

}  // namespace
}  // namespace whipcrack
