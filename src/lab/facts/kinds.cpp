#include "lab/facts/kinds.hpp"

#include "game/dispatch.hpp"
#include "game/items/catalogue.hpp"
#include "game/items/idol.hpp"
#include "game/items/treasure.hpp"
#include "lab/ids.hpp"

namespace whipcrack {
namespace {

using enum Kind;

struct Name {
    Kind kind;
    std::string_view name;
};

/// Every other is its id, in separate words.
constexpr auto names = std::to_array<Name>({
    {Player1, "Spelunker"},
    {Jaws, "Megamouth"},
    {ManTrap, "Mantrap"},
    {SpiderHang, "Hanging Spider"},
    {GiantSpiderHang, "Hanging Giant Spider"},
    {Shopkeeper2, "Challenge Shopkeeper"},
    {FireFrogBomb, "Dying Fire Frog"},
    {EmeraldBig, "Big Emerald"},
    {SapphireBig, "Big Sapphire"},
    {RubyBig, "Big Ruby"},
    {ParaPickup, "Parachute"},
    {CapePickup, "Cape"},
    {Gloves, "Climbing Gloves"},
    {Mitt, "Pitcher's Mitt"},
    {Crown, "Hedjet"},
    {RopeThrow, "Rope"},
    {LampItem, "Lamp"},
    {LampRedItem, "Red Lamp"},
    {Ball, "Ball and Chain"},
    {Ball2, "Ball and Chain"},
    {DarkFall, "Falling Platform"},
    {Barrier, "Forcefield"},
    {BarrierEmitter, "Forcefield Emitter"},
});

constexpr std::array trap_families{
    ArrowTrapLeft, ArrowTrapRight, Barrier,   BarrierEmitter, Boulder,      CeilingTrap,     DarkFall,
    GiantTikiHead, Lava,           PushBlock, SmashTrap,      SmashTrapLit, SpearTrapBottom, SpearTrapTop,
    Spikes,        SpringTrap,     ThinIce,   TrapBlock,      Web};

bool is_treasure(Kind kind) { return is_a(kind, GoldIdol) || (is_a(kind, Treasure) && kind != Treasure); }

}  // namespace

std::string familiar_name(Kind kind) {
    if (const auto found = std::ranges::find(names, kind, &Name::kind); found != names.end())
        return std::string(found->name);
    std::string name;
    for (const char letter : id_of(kind)) {
        if (!name.empty() && name.back() >= 'a' && letter < 'a') name += ' ';
        name += letter;
    }
    return name;
}

std::string_view group_of(Kind kind) {
    if (kind == Player1 || kind == Damsel || kind == TunnelMan) return "character";
    if ((is_a(kind, Enemy) && kind != Enemy) || kind == Ghost || kind == Olmec) return "monster";
    if (is_treasure(kind)) return "treasure";
    // The items that the catalogue lacks are never made.
    if (item_type(kind).kind == kind) return "item";
    return std::ranges::any_of(trap_families, [&](Kind family) { return is_a(kind, family); }) ? "trap" : "other";
}

std::optional<int> worth_of(Arena& arena, Kind kind, Area area) {
    if (!is_treasure(kind) && kind != Scarab) return std::nullopt;
    Play play = arena.fresh();
    play.run.area = area;
    Actor& loot = play.spawn(kind, play.hero().x, play.hero().y);
    if (loot.is(GoldIdol)) return cash_in_idol(play, loot, play.hero());
    if (kind == Scarab) {
        find_meeting(kind, Player1)->with_actor(play, loot, play.hero());
    } else {
        loot.as<own::Treasure>().collectible = true;
        collect_treasure(play, loot);
    }
    return play.run.uncounted_money;
}

}  // namespace whipcrack
