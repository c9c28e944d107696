// Kali's altar: her gifts for sacrifices, and her punishments for breaking it.
#include "game/traps/kali.hpp"

#include "game/core/behaviour.hpp"
#include "game/effects/effects.hpp"
#include "game/items/ball_and_chain.hpp"
#include "game/items/item.hpp"
#include "game/monsters/ghost.hpp"
#include "game/terrain/blocks.hpp"

namespace whipcrack {
namespace {

constexpr Timer release_spiders{0};
constexpr int beyond_forgiveness = -8;

struct Gift {
    Kind kind;
    Gear gear;
};

constexpr auto first_gifts = std::to_array<Gift>({
    {Kind::CapePickup, Gear::Cape},
    {Kind::Gloves, Gear::Gloves},
    {Kind::Spectacles, Gear::Spectacles},
    {Kind::Mitt, Gear::Mitt},
    {Kind::SpringShoes, Gear::SpringShoes},
    {Kind::SpikeShoes, Gear::SpikeShoes},
    {Kind::Paste, Gear::Paste},
    {Kind::Compass, Gear::Compass},
});

/// From a random place in her list, the next thing that he lacks.
Kind choose_first_gift(Play& play) {
    const Run& run = play.run;
    const auto start = static_cast<std::size_t>(play.random.roll(0, first_gifts.size() - 1));
    for (std::size_t tried = 0; tried < first_gifts.size(); ++tried) {
        const Gift& gift = first_gifts[(start + tried) % first_gifts.size()];
        if (!run.has(gift.gear) && (gift.gear != Gear::Cape || !run.has(Gear::Jetpack))) return gift.kind;
    }
    return run.has(Gear::Jetpack) ? Kind::BombBox : Kind::Jetpack;
}

const char* give(Play& play, const Entity& victim, int gift) {
    play.run.gifts_from_kali = gift;
    if (const Entity* altar = play.first(Kind::KaliAltarRight)) {
        if (gift == 1)
            for (const int drift : {-1, 1}) play.spawn(Kind::Poof, altar->x, victim.y - 8).vx = drift;
        spawn_free(play, gift == 1 ? choose_first_gift(play) : Kind::Kapala, altar->x, victim.y - 8);
    }
    return "A GIFT APPEARS ON THE ALTAR.";
}

const char* bless(Play& play) {
    Run& run = play.run;
    if (run.gifts_from_kali >= 3 && run.favour < 32 + ((run.gifts_from_kali - 2) * 16)) return "SHE ADORES YOU.";
    if (run.gifts_from_kali < 3 && run.bombs < 80) {
        run.gifts_from_kali = 3;
        run.bombs = 99;
        return "YOUR BAG SAGS WITH BOMBS.";
    }
    ++run.gifts_from_kali;
    run.life += play.random.roll(4, 8);
    return "NEW STRENGTH FLOODS THROUGH YOU.";
}

/// Gives what is due, and says how she feels.
const char* reward(Play& play, const Entity& victim) {
    const Run& run = play.run;
    if (run.favour <= beyond_forgiveness) return "HER FURY IS PAST ALL MENDING.";
    if (run.favour < 0) return "SHE HAS NOT FORGOTTEN.";
    if (run.favour == 0) return "THE DEBT IS PAID.";
    if (run.favour >= 32) return bless(play);
    if (run.favour >= 16) return run.gifts_from_kali >= 2 ? "SHE IS DELIGHTED." : give(play, victim, 2);
    if (run.favour >= 8) return run.gifts_from_kali >= 1 ? "SHE SMILES ON YOU." : give(play, victim, 1);
    return "SHE TAKES NOTE OF YOU.";
}

void punish(Play& play) {
    Level& level = play.level;
    const int earlier = play.run.punishments++;
    if (earlier == 1) {
        shackle(play, play.hero());
    } else if (earlier == 0 || (level.dark && level.has_ghost)) {
        for (Entity& head : play.each(Kind::KaliHead)) head.start_timer(release_spiders, 1);
    } else {
        level.dark = true;
        if (!level.has_ghost) summon_ghost(play);
    }
}

struct Altar : Entity {
    bool holy = true;
};

void break_altar(Play& play, Altar& half) {
    if (leaves_rubble(play, half)) drop_rubble(play, half, sandstone);
    if (!half.holy) return;
    play.say(200, "THE ALTAR LIES BROKEN.", "KALI WILL HAVE HER REVENGE.");
    play.level.shake(10);
    play.run.favour -= 16;
    punish(play);
    // This half is not yet marked as gone, so it crumbles a second time.
    for (Altar& any_half : play.each<Altar>(Kind::KaliAltar)) {
        any_half.holy = false;
        play.destroy(any_half);
    }
}

void step_altar(Play& play, Entity& half) { need_support(play, half, 20, 4); }

void create_head(Play& play, Entity& head) {
    constexpr std::array faces{Sprite::KaliHead1, Sprite::KaliHead2, Sprite::KaliHead3};
    head.show(faces[static_cast<std::size_t>(play.random.roll(0, 2))]);
}

void burst_with_spiders(Play& play, Entity& head) {
    head.show(Sprite::GTHHole);
    for (int count = 0; count < 6; ++count) {
        Entity& spider = play.spawn(Kind::Spider, head.x, head.y);
        spider.vx = play.random.difference(0, 3);
        spider.vy = -play.random.roll(1, 3);
    }
    play.sound(Sound::Thump);
}

}  // namespace

void accept_offering(Play& play, Entity& victim, Real worth) {
    const bool counts = play.run.favour > beyond_forgiveness;
    if (counts) play.run.favour += worth;
    play.say(200, counts ? "KALI TAKES THE OFFERING." : "KALI SWALLOWS THE OFFERING WHOLE.", reward(play, victim));
    play.level.frames_shaking = 10;
    play.destroy(victim);
}

const Behaviour behaviour::kali_altar = Rules<Altar>{
    .destroy = rule<break_altar>,
    .step = rule<step_altar>,
    .rest = rule<rest_on_support>,
};

const Behaviour behaviour::kali_head =
    Rules<Entity>{.create = rule<create_head>, .timers = {{{release_spiders, rule<burst_with_spiders>}}}};

}  // namespace whipcrack
