#include "shell/editor/palette.hpp"

#include <algorithm>

#include "catalog/ids.hpp"
#include "formats/level/level.hpp"
#include "game/levels/custom.hpp"
#include "media/draw/pictures.hpp"

namespace whipcrack::editor {

namespace {

struct Look {
    char tile;
    std::string_view name;
    Sprite sprite;
    Sprite surface = Sprite::None;  ///< Where nothing of its sort is above it.
};

namespace table {
using enum Sprite;
// clang-format off
constexpr auto looks = std::to_array<Look>({
    {'0', "NOTHING", None}, {'@', "ENTRANCE", Entrance}, {'X', "EXIT", Exit}, {'I', "SIGN", MsgSign},

    {'1', "MINE GROUND", Brick, CaveUp}, {'2', "JUNGLE GROUND", Lush, LushUp}, {'3', "ICE CAVE GROUND", Dark, DarkUp},
    {'4', "TEMPLE WALL", Temple, TempleUp}, {'i', "ICE", Ice, IceUp}, {'d', "FALLING PLATFORM", DarkFall},
    {'B', "PUSH BLOCK", Block}, {'w', "WATER", Water, WaterTop}, {'l', "LAVA", Lava, LavaTop},

    {'L', "LADDER", Ladder}, {'P', "LADDER PLATFORM", LadderTop}, {'v', "VINE", Vine}, {'t', "VINE TOP", VineTop},
    {'|', "TREE TRUNK", TreeTrunk}, {'x', "TREE TOP", TreeTop}, {')', "LEAVES", Leaves},
    {'q', "BRANCH", TreeBranchRight},

    {'&', "WEB", Web}, {'^', "SPIKES", Spikes}, {'<', "ARROW TRAP, LEFT", ArrowTrapLeft},
    {'>', "ARROW TRAP, RIGHT", ArrowTrapRight}, {']', "SPEAR TRAP TOP", SpearTrap1},
    {'[', "SPEAR TRAP BOTTOM", SpearTrap2}, {'_', "SPRING", SpringTrap}, {'+', "SMASH TRAP", SmashTrap},

    {'b', "BAT", BatHang}, {'n', "SNAKE", SnakeLeft}, {'s', "SPIDER", SpiderHang},
    {'S', "GIANT SPIDER", GiantSpiderHang}, {'K', "SKELETON", SkeletonLeft}, {'h', "CAVEMAN", CavemanLeft},
    {'!', "SHOPKEEPER", ShopLeft}, {'f', "FROG", FrogLeft}, {'F', "FIRE FROG", FireFrogLeft},
    {'z', "ZOMBIE", ZombieLeft}, {'A', "VAMPIRE", VampireLeft}, {'M', "MANTRAP", ManTrapLeft},
    {'m', "MONKEY", MonkeyLeft}, {'p', "PIRANHA", PiranhaLeft}, {'{', "GIANT FISH", MegamouthLeft}, {'a', "ALIEN", Alien},
    {'U', "UFO", UFO}, {'E', "ALIEN BOSS", AlienBoss}, {'y', "YETI", YetiLeft}, {'Y', "YETI KING", YetiKingLeft},
    {'H', "HAWKMAN", HawkLeft}, {'T', "TOMB LORD", TombLordLeft},

    {'r', "ROCK", Rock}, {'j', "JAR", Jar}, {'k', "BONES AND SKULL", BonesLeft}, {'c', "CHEST", Chest},
    {'C', "CRATE", Crate}, {'D', "DAMSEL", DamselLeft},

    {'$', "GOLD BAR", GoldBar}, {'*', "GOLD BARS", GoldBars}, {'#', "IDOL", GoldIdol},
    {'O', "CRYSTAL SKULL", CrystalSkull}, {'5', "EMERALD", EmeraldBig}, {'6', "SAPPHIRE", SapphireBig},
    {'7', "RUBY", RubyBig}, {'8', "DIAMOND", Diamond},

    {'.', "BOMB BAG", BombBag}, {':', "BOMB BOX", BombBox}, {'R', "ROPES", RopePile}, {'u', "BOMB PASTE", Paste},

    {'/', "MACHETE", MacheteRight}, {'}', "BOW", BowRight}, {'-', "PISTOL", PistolRight},
    {'=', "SHOTGUN", ShotgunRight}, {'W', "WEB CANNON", WebCannonR}, {'?', "TELEPORTER", Teleporter},
    {'(', "MATTOCK", MattockRight},

    {'`', "PARACHUTE", ParaPickup}, {'o', "COMPASS", Compass}, {'~', "SPRING SHOES", SpringShoes},
    {'V', "SPIKE SHOES", SpikeShoes}, {'%', "SPECTACLES", Spectacles}, {'G', "GLOVES", Glove}, {'g', "MITT", Mitt},
    {'\\', "CAPE", Cape}, {'J', "JETPACK", JetpackRight},
});
// clang-format on
}  // namespace table

/// With any monster of catalog/additions.def, after the others.
const std::vector<Look>& looks() {
    static const auto all = [] {
        std::vector<Look> found(table::looks.begin(), table::looks.end());
        for (const char tile : level_tiles())
            if (const Kind kind = kind_of_tile(tile); std::ranges::count(found, tile, &Look::tile) == 0)
                found.insert(std::ranges::find(found, 'r', &Look::tile), {tile, id_of(kind), info(kind).sprite});
        return found;
    }();
    return all;
}

std::string_view monster_tiles() {
    static const std::string tiles = [] {
        std::string found;
        for (const Look& look : looks())
            if (is_a(kind_of_tile(look.tile), Kind::Monster)) found += look.tile;
        return found;
    }();
    return tiles;
}

constexpr Colour plant_green = rgb(72, 160, 64);
constexpr Colour loot_yellow = rgb(240, 220, 110);
const Look& look_of(char tile) {
    const auto found = std::ranges::find(looks(), tile, &Look::tile);
    return found == looks().end() ? looks().front() : *found;
}

Sprite sprite_among(const Look& look, const Neighbours& beside) {
    using enum Sprite;
    const auto is_tree = [](char tile) { return tile == '|' || tile == 'x'; };
    if (look.tile == 'q' && is_tree(beside.right)) return TreeBranchLeft;
    if (look.tile == ')' && is_tree(beside.left)) return LeavesRight;
    const bool is_liquid = look.tile == 'w' || look.tile == 'l';
    const bool is_covered = beside.above == look.tile || beside.above == '\0' ||
                            (is_liquid && (is_solid(beside.above) || beside.above == 'p' || beside.above == '{'));
    return look.surface == None || is_covered ? look.sprite : look.surface;
}

}  // namespace

std::span<const TileGroup> tile_groups() {
    static const auto groups = std::to_array<TileGroup>({
        {"BASICS", "0@XI", 0, colour::white},
        {"TERRAIN", "1234idBwl", 0, rgb(150, 112, 72)},
        {"CLIMBING", "LPvt", 0, plant_green},
        {"TREES", "|x)q", 0, plant_green},
        {"TRAPS", "&^<>][_+", 0, rgb(200, 120, 220)},
        {"MONSTERS", monster_tiles(), 1, rgb(240, 72, 72)},
        {"TO CARRY", "rjkcCD", 1, loot_yellow},
        {"TREASURE", "$*#O5678", 2, loot_yellow},
        {"SUPPLIES", ".:Ru", 2, loot_yellow},
        {"WEAPONS, TOOLS", "/}-=W?(", 2, loot_yellow},
        {"EQUIPMENT", "`o~V%Gg\\J", 2, loot_yellow},
    });
    return groups;
}

const TileGroup& group_of(char tile) {
    const auto groups = tile_groups();
    const auto found = std::ranges::find_if(
        groups, [&](const TileGroup& group) { return group.tiles.find(tile) != std::string_view::npos; });
    return found == groups.end() ? groups.front() : *found;
}

std::string_view name_of(char tile) { return look_of(tile).name; }

char tile_after(char tile, int places) {
    const auto count = std::ssize(looks());
    return looks().begin()[(&look_of(tile) - looks().data() + (places % count) + count) % count].tile;
}

bool is_solid(char tile) { return std::string_view("1234idB|x<>][+").find(tile) != std::string_view::npos; }

Colour colour_of(char tile) {
    if (tile == '@') return rgb(112, 232, 128);
    if (tile == 'X') return colour::gold;
    if (tile == 'w') return rgb(56, 104, 208);
    if (tile == 'l') return rgb(248, 128, 32);
    return tile == '0' ? colour::black : group_of(tile).colour;
}

void draw_tile(Canvas& canvas, char tile, int x, int y, const Neighbours& beside, double opacity) {
    using enum Sprite;
    const auto draw = [&](Sprite sprite, int across, int down) {
        canvas.sprite(sprite, 0, x + across, y + down, {.opacity = opacity});
    };
    const Sprite sprite = sprite_among(look_of(tile), beside);
    const SpriteInfo& size = info(sprite);
    // A fish brings its own water.
    const int water = tile == '{' ? 8 : tile == 'p' ? 1 : 0;
    for (int index = 0; index < water; ++index) draw(Water, index % 4 * tile_size, index / 4 * tile_size);
    if (tile == '{') draw(MegamouthBody1L, tile_size, 0);
    if (tile == 'p') draw(sprite, 4, 4);
    else if (size.origin_x > 0) draw(sprite, tile_size / 2, tile_size - size.height + size.origin_y);
    else draw(sprite, 0, 0);
    if (tile == 'k') draw(Skull, 12, 12);
}

Picture icon_of(const Pack& pack, char tile, Colour background) {
    const SpriteInfo& size = info(look_of(tile).sprite);
    const int side = std::max(size.width, size.height) > tile_size ? 2 * tile_size : tile_size;
    Picture icon{side, side, std::vector<Colour>(static_cast<std::size_t>(side) * side, background)};
    Canvas canvas(pack, icon);
    draw_tile(canvas, tile, 0, 0, {.above = '0'});
    return side == tile_size ? icon : halved(icon);
}

}  // namespace whipcrack::editor
