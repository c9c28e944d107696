#include "lab/facts/kinds.hpp"

#include "catalog/ids.hpp"
#include "game/core/dispatch.hpp"
#include "game/items/catalogue.hpp"
#include "game/items/idol.hpp"
#include "game/items/treasure.hpp"

namespace whipcrack {
namespace {

struct Name {
    Kind kind;
    std::string_view name;
};

/// Every other is its id, in separate words.
constexpr auto names = std::to_array<Name>({
    {Kind::Hero, "Spelunker"},
    {Kind::Megamouth, "Megamouth"},
    {Kind::Mantrap, "Mantrap"},
    {Kind::HangingSpider, "Hanging Spider"},
    {Kind::HangingGiantSpider, "Hanging Giant Spider"},
    {Kind::Challenger, "Challenge Shopkeeper"},
    {Kind::DyingFireFrog, "Dying Fire Frog"},
    {Kind::EmeraldBig, "Big Emerald"},
    {Kind::SapphireBig, "Big Sapphire"},
    {Kind::RubyBig, "Big Ruby"},
    {Kind::ParachutePack, "Parachute"},
    {Kind::CapePickup, "Cape"},
    {Kind::Gloves, "Climbing Gloves"},
    {Kind::Mitt, "Pitcher's Mitt"},
    {Kind::Hedjet, "Hedjet"},
    {Kind::ThrownRope, "Rope"},
    {Kind::LampItem, "Lamp"},
    {Kind::LampRedItem, "Red Lamp"},
    {Kind::Ball, "Ball and Chain"},
    {Kind::TallyBall, "Ball and Chain"},
    {Kind::FallingPlatform, "Falling Platform"},
    {Kind::Barrier, "Forcefield"},
    {Kind::BarrierEmitter, "Forcefield Emitter"},
});

constexpr std::array trap_families{Kind::ArrowTrapLeft,
                                   Kind::ArrowTrapRight,
                                   Kind::Barrier,
                                   Kind::BarrierEmitter,
                                   Kind::Boulder,
                                   Kind::CeilingTrap,
                                   Kind::FallingPlatform,
                                   Kind::StoneHead,
                                   Kind::Lava,
                                   Kind::PushBlock,
                                   Kind::SmashTrap,
                                   Kind::SmashTrapLit,
                                   Kind::SpearTrapBottom,
                                   Kind::SpearTrapTop,
                                   Kind::Spikes,
                                   Kind::SpringTrap,
                                   Kind::ThinIce,
                                   Kind::TrapBlock,
                                   Kind::Web};

bool is_treasure(Kind kind) {
    return is_a(kind, Kind::GoldIdol) || (is_a(kind, Kind::Treasure) && kind != Kind::Treasure);
}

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
    if (kind == Kind::Hero || kind == Kind::Damsel || kind == Kind::TunnelMan) return "character";
    if ((is_a(kind, Kind::Monster) && kind != Kind::Monster) || kind == Kind::Ghost || kind == Kind::Olmec)
        return "monster";
    if (is_treasure(kind)) return "treasure";
    // The items that the catalogue lacks are never made.
    if (item_type(kind).kind == kind) return "item";
    return std::ranges::any_of(trap_families, [&](Kind family) { return is_a(kind, family); }) ? "trap" : "other";
}

std::optional<int> worth_of(Arena& arena, Kind kind, Area area) {
    if (!is_treasure(kind) && kind != Kind::Scarab) return std::nullopt;
    Play play = arena.fresh();
    play.run.area = area;
    Entity& loot = play.spawn(kind, play.hero().x, play.hero().y);
    if (loot.is(Kind::GoldIdol)) return cash_in_idol(play, loot, play.hero());
    if (kind == Kind::Scarab) {
        play.table.meeting_of(kind, Kind::Hero)->call(play, loot, play.hero());
    } else {
        as<Treasure>(loot).collectible = true;
        collect_treasure(play, as<Treasure>(loot));
    }
    return play.run.uncounted_money;
}

}  // namespace whipcrack
