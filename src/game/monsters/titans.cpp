// The Yeti King and the Tomb Lord lumber from wall to wall, and stop to attack him from afar.
#include "game/effects/effects.hpp"
#include "game/items/item.hpp"
#include "game/monsters/monster.hpp"
#include "game/monsters/touch.hpp"
#include "game/terrain/ice.hpp"

namespace whipcrack {
namespace {

constexpr Species yeti_king_species{.hit_points = 30,
                                    .bounds = towering,
                                    .image_speed = 0.25_r,
                                    .cause = Cause::YetiKing,
                                    .tallied = Tallied::YetiKing,
                                    .stomp = {16, 16, 8, Rounding::Up},
                                    .bite = 2,
                                    .crack = Lash::PiercesHead,
                                    .tile = 'Y'};
constexpr Species tomb_lord_species{.hit_points = 20,
                                    .bounds = towering,
                                    .image_speed = 0.25_r,
                                    .cause = Cause::TombLord,
                                    .tallied = Tallied::TombLord,
                                    .stomp = {16, 16, 8},
                                    .bite = 2,
                                    .build = Build::Embalmed,
                                    .crack = Lash::HurtsHead,
                                    .bloodless = true,
                                    .tile = 'T'};

struct Titan : Monster {
    enum class Doing : std::uint8_t { Idle, Walking, Turning, Attacking };
    using enum Doing;

    Doing doing = Idle;
    int frames_to_attack = 0;
};

struct SpritePair {
    Sprite left;
    Sprite right;

    [[nodiscard]] Sprite operator[](Facing facing) const { return by_side(facing, left, right); }
    [[nodiscard]] bool has(Sprite sprite) const { return sprite == left || sprite == right; }
};

struct TitanWays {
    SpritePair standing, walking, turning, attacking;
    void (*attack)(Play&, Titan&);
    void (*fall_apart)(Play&, Titan&);
};

/// His roar shakes ice loose.
void roar(Play& play, Titan& /*king*/) {
    play.sound(Sound::YetiYell, SoundAction::PlayIfSilent);
    if (const Entity* king = play.first(Kind::YetiKing)) {
        play.each_body(Kind::Ice, [&](Body& ice) {
            if (!play.random.one_in(60) || abs(king->x + 16 - (ice.x + 8)) <= 16 ||
                length(king->x - ice.x, king->y - ice.y) >= 96)
                return;
            play.spawn(Kind::IceBlock, ice.x, ice.y);
            play.destroy(ice);
        });
    }
    crack_thin_ice(play);
}

void fell_king(Play& play, Titan& king) {
    const Point wound = play.random.beyond(king.x + 14, king.y + 14, 0, 4);
    spill_blood(play, wound.x, wound.y, 3);
    scatter_big_bones(play, king.x + 14, king.y + 14);
    for (int count = 0; count < 4; ++count) {
        constexpr auto hoard = std::to_array<Chance>({{12, Kind::SpikeShoes}, {2, Kind::SapphireBig}});
        const Kind found = draw_lot(play, hoard);
        toss_out(play, spawn_free(play, found == Kind::None ? Kind::RopePile : found, king.x + 16, king.y + 16));
    }
}

void spit_fly(Play& play, Titan& lord) {
    Entity& fly = play.spawn(Kind::Fly, lord.x + by_side(lord.facing, 8, 24), lord.y + 12 + play.random.roll(0, 4));
    fly.vx = play.random.roll(3, 5) * sign(lord.facing);
}

void fell_lord(Play& play, Titan& lord) {
    play.random.beyond(0, 0, 0, 4);  // A place for the blood that he does not have.
    scatter_big_bones(play, lord.x + 14, lord.y + 12);
    if (play.run.level == 13) play.spawn(Kind::Sceptre, lord.x + 16, lord.y + 16);
}

const TitanWays& ways_of(const Titan& titan) {
    using enum Sprite;
    static constexpr TitanWays king{{YetiKingLeft, YetiKingRight},
                                    {YetiKingWalkL, YetiKingWalkR},
                                    {YetiKingTurnL, YetiKingTurnR},
                                    {YetiKingYellL, YetiKingYellR},
                                    roar,
                                    fell_king};
    static constexpr TitanWays lord{{TombLordLeft, TombLordRight},
                                    {TombLordWalkL, TombLordWalkR},
                                    {TombLordTurnL, TombLordTurnR},
                                    {TombLordAttackL, TombLordAttackR},
                                    spit_fly,
                                    fell_lord};
    return titan.kind == Kind::YetiKing ? king : lord;
}

void create_titan(Play& play, Titan& titan) {
    create_walker(play, titan);
    titan.can_pick_up = false;
}

void lumber(Play& play, Titan& titan) {
    const Entity& hero = play.hero();
    const Real ahead = (hero.x - (titan.x + 16)) * sign(titan.facing);
    if (titan.frames_to_go > 0) --titan.frames_to_go;
    if (wall_at(play, titan, titan.facing) ||
        (ahead < 0 && abs(hero.y - (titan.y + 32)) < 16 && titan.frames_to_go == 0)) {
        titan.show(ways_of(titan).turning[opposite(titan.facing)]);
        switch_to(titan, Titan::Turning);
        titan.frames_to_go = 30;
    } else if (ahead > 0 && abs(hero.y - (titan.y + 16)) < 32 && titan.frames_to_attack == 0) {
        titan.show(ways_of(titan).attacking[titan.facing]);
        switch_to(titan, Titan::Attacking);
        titan.image = titan.vx = 0;
    } else {
        titan.vx = sign(titan.facing);
    }
}

void rampage(Play& play, Titan& titan) {
    if (titan.frames_to_attack > 0) --titan.frames_to_attack;
    if (titan.is_down()) {
        // quirk(stunned-king): only the Tomb Lord gets over being stunned by a fly or by magma.
        if (titan.kind == Kind::TombLord) switch_to(titan, Titan::Walking);
        return;
    }
    switch (titan.doing) {
        case Titan::Idle:
            if (titan.frames_to_go > 0) --titan.frames_to_go;
            if (titan.frames_to_go <= 0) switch_to(titan, Titan::Walking);
            break;
        case Titan::Walking: lumber(play, titan); break;
        case Titan::Turning: titan.vx = 0; break;
        case Titan::Attacking:
            titan.vx = 0;
            titan.image_speed = 0.5_r;
            titan.frames_to_attack = 100;
            if (titan.image >= 7 && titan.image <= 12) ways_of(titan).attack(play, titan);
            break;
    }
}

void step_titan(Play& play, Titan& titan) {
    endure_world(play, titan);
    if (!play.view.sees(titan, 36, 0)) return;
    const TitanWays& ways = ways_of(titan);
    fall(play, titan);
    if (play.solid_at(titan.x + 16, titan.y + 16)) titan.hit_points = 0;
    if (titan.hit_points < 1) {
        ways.fall_apart(play, titan);
        count_kill(play, titan);
        play.destroy(titan);
    }
    if (!titan.is_stunned() && on_floor(play, titan)) titan.vy = 0;
    if (titan.frames_immune > 0) --titan.frames_immune;
    rampage(play, titan);
    climb_out_of_solids(play, titan);
    if (is_doing(titan, Titan::Walking)) titan.show(ways.walking[titan.facing]);
    if (is_doing(titan, Titan::Idle)) titan.show(ways.standing[titan.facing]);
}

void touch_as_titan(Play& play, Titan& titan, Entity& /*hero*/) {
    const Touch touch = touch_between(play, titan);
    if (touch == Touch::Bite) buffet(play, titan, species_of(titan).cause);
    if (touch != Touch::Stomp) return;
    take_stomp(play, titan);
    bleed_on_spikes(play, titan);
    titan.counts_as_kill = true;
    if (titan.bloodless) play.spawn(Kind::Bone, titan.x + 16, titan.y);
    else play.spawn(Kind::Blood, titan.x + 16, titan.y + 8);
}

void finish_move(Play& /*play*/, Titan& titan) {
    const TitanWays& ways = ways_of(titan);
    if (ways.turning.has(titan.sprite)) {
        titan.facing = titan.sprite == ways.turning.left ? Facing::Left : Facing::Right;
        switch_to(titan, Titan::Walking);
    } else if (ways.attacking.has(titan.sprite)) {
        switch_to(titan, Titan::Idle);
        titan.frames_to_go = 30;
        titan.image_speed = 0.25_r;
    }
}

constexpr Rules<Titan> titan_rules{
    .create = rule<create_titan>,
    .step = rule<step_titan>,
    .meetings = {{{Kind::Character, rule<touch_as_titan>}}},
    .animation_end = rule<finish_move>,
};

}  // namespace

const MonsterBehaviour behaviour::yeti_king{yeti_king_species, titan_rules};
const MonsterBehaviour behaviour::tomb_lord{tomb_lord_species, titan_rules};

}  // namespace whipcrack
