// The Yeti King and the Tomb Lord lumber from wall to wall, and stop to attack him from afar.
#include "game/effects/effects.hpp"
#include "game/items/item.hpp"
#include "game/monsters/monster.hpp"
#include "game/monsters/touch.hpp"

namespace whipcrack {
namespace {

struct Pair {
    Sprite left;
    Sprite right;

    [[nodiscard]] Sprite operator[](Facing facing) const { return by_side(facing, left, right); }
    [[nodiscard]] bool has(Sprite sprite) const { return sprite == left || sprite == right; }
};

struct Titan {
    Pair standing, walking, turning, attacking;
    Rule attack;
    Rule fall_apart;
};

/// His roar shakes ice loose.
void roar(Play& play, Actor& /*king*/) {
    play.sound(Sound::YetiYell, SoundAction::PlayIfSilent);
    if (const Actor* king = play.first(Kind::YetiKing)) {
        play.each_body(Kind::Ice, [&](Body& ice) {
            if (!play.random.one_in(60) || abs(king->x + 16 - (ice.x + 8)) <= 16 ||
                length(king->x - ice.x, king->y - ice.y) >= 96)
                return;
            play.spawn(Kind::IceBlock, ice.x, ice.y);
            play.destroy(ice);
        });
    }
    for (Actor& sheet : play.each(Kind::ThinIce)) sheet.hit_points -= 2;
}

void fell_king(Play& play, Actor& king) {
    const Point wound = play.random.beyond(king.x + 14, king.y + 14, 0, 4);
    spill_blood(play, wound.x, wound.y, 3);
    scatter_big_bones(play, king.x + 14, king.y + 14);
    for (int count = 0; count < 4; ++count) {
        constexpr auto hoard = std::to_array<Chance>({{12, Kind::SpikeShoes}, {2, Kind::SapphireBig}});
        const Kind found = draw_lot(play, hoard);
        toss_out(play, spawn_free(play, found == Kind::None ? Kind::RopePile : found, king.x + 16, king.y + 16));
    }
}

void spit_fly(Play& play, Actor& lord) {
    Actor& fly = play.spawn(Kind::Fly, lord.x + by_side(lord.facing, 8, 24), lord.y + 12 + play.random.roll(0, 4));
    fly.vx = play.random.roll(3, 5) * sign(lord.facing);
}

void fell_lord(Play& play, Actor& lord) {
    play.random.beyond(0, 0, 0, 4);  // A place for the blood that he does not have.
    scatter_big_bones(play, lord.x + 14, lord.y + 12);
    if (play.run.level == 13) play.spawn(Kind::Sceptre, lord.x + 16, lord.y + 16);
}

const Titan& ways_of(const Actor& titan) {
    using enum Sprite;
    static constexpr Titan king{{YetiKingLeft, YetiKingRight},
                                {YetiKingWalkL, YetiKingWalkR},
                                {YetiKingTurnL, YetiKingTurnR},
                                {YetiKingYellL, YetiKingYellR},
                                roar,
                                fell_king};
    static constexpr Titan lord{{TombLordLeft, TombLordRight},
                                {TombLordWalkL, TombLordWalkR},
                                {TombLordTurnL, TombLordTurnR},
                                {TombLordAttackL, TombLordAttackR},
                                spit_fly,
                                fell_lord};
    return titan.kind == Kind::YetiKing ? king : lord;
}

void create_titan(Play& play, Actor& titan) {
    create_walker(play, titan);
    titan.own = own::Titan{};
    titan.can_pick_up = false;
}

void lumber(Play& play, Actor& titan) {
    const Actor& hero = play.hero();
    const Real ahead = (hero.x - (titan.x + 16)) * sign(titan.facing);
    if (titan.counter > 0) --titan.counter;
    if (wall_at(play, titan, titan.facing) || (ahead < 0 && abs(hero.y - (titan.y + 32)) < 16 && titan.counter == 0)) {
        titan.show(ways_of(titan).turning[opposite(titan.facing)]);
        titan.status = Status::Turning;
        titan.counter = 30;
    } else if (ahead > 0 && abs(hero.y - (titan.y + 16)) < 32 && titan.as<own::Titan>().frames_to_attack == 0) {
        titan.show(ways_of(titan).attacking[titan.facing]);
        titan.status = Status::Attacking;
        titan.image = titan.vx = 0;
    } else {
        titan.vx = sign(titan.facing);
    }
}

void rampage(Play& play, Actor& titan) {
    int& frames_to_attack = titan.as<own::Titan>().frames_to_attack;
    if (frames_to_attack > 0) --frames_to_attack;
    switch (titan.status) {
        case Status::Idle:
            if (titan.counter > 0) --titan.counter;
            if (titan.counter <= 0) titan.status = Status::Walking;
            break;
        case Status::Walking: lumber(play, titan); break;
        case Status::Turning: titan.vx = 0; break;
        case Status::Attacking:
            titan.vx = 0;
            titan.image_speed = 0.5_r;
            frames_to_attack = 100;
            if (titan.image >= 7 && titan.image <= 12) ways_of(titan).attack(play, titan);
            break;
        default:
            // quirk(stunned-king): only the Tomb Lord gets over being stunned by a fly or by magma.
            if (titan.kind == Kind::TombLord) titan.status = Status::Walking;
    }
}

void step_titan(Play& play, Actor& titan) {
    endure_world(play, titan);
    if (!play.view.sees(titan, 36, 0)) return;
    const Titan& ways = ways_of(titan);
    fall(play, titan);
    if (play.solid_at(titan.x + 16, titan.y + 16)) titan.hit_points = 0;
    if (titan.hit_points < 1) {
        ways.fall_apart(play, titan);
        count_kill(play, titan);
        play.destroy(titan);
    }
    if (titan.status != Status::Stunned && on_floor(play, titan)) titan.vy = 0;
    if (titan.frames_immune > 0) --titan.frames_immune;
    rampage(play, titan);
    climb_out_of_solids(play, titan);
    if (titan.status == Status::Walking) titan.show(ways.walking[titan.facing]);
    if (titan.status == Status::Idle) titan.show(ways.standing[titan.facing]);
}

void touch_as_titan(Play& play, Actor& titan, Actor& /*hero*/) {
    const Touch touch = touch_between(play, titan);
    if (touch == Touch::Bite) buffet(play, titan, species_of(titan).cause);
    if (touch != Touch::Stomp) return;
    take_stomp(play, titan);
    bleed_on_spikes(play, titan);
    titan.counts_as_kill = true;
    if (titan.bloodless) play.spawn(Kind::Bone, titan.x + 16, titan.y);
    else play.spawn(Kind::Blood, titan.x + 16, titan.y + 8);
}

void finish_move(Play& /*play*/, Actor& titan) {
    const Titan& ways = ways_of(titan);
    if (ways.turning.has(titan.sprite)) {
        titan.facing = titan.sprite == ways.turning.left ? Facing::Left : Facing::Right;
        titan.status = Status::Walking;
    } else if (ways.attacking.has(titan.sprite)) {
        titan.status = Status::Idle;
        titan.counter = 30;
        titan.image_speed = 0.25_r;
    }
}

}  // namespace

const Behaviour behaviour::titan{.create = create_titan,
                                 .step = step_titan,
                                 .meetings = {{{Kind::Character, touch_as_titan}}},
                                 .animation_end = finish_move};

}  // namespace whipcrack
