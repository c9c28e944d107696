// Between levels: his loot and kills are laid out one by one while he walks from door to door.
#include "game/core/behaviour.hpp"
#include "game/core/costume.hpp"
#include "game/items/ball_and_chain.hpp"
#include "game/levels/progress.hpp"
#include "game/monsters/damsel.hpp"
#include "game/screens/ending.hpp"
#include "game/screens/show.hpp"
#include "game/screens/tunnel_man.hpp"

namespace whipcrack {
namespace {

constexpr Timer lay_out_next{0};
constexpr Timer reveal_next{1};
constexpr Timer walk_on{5};

Sprite picture_of(const World& world, Tallied what) {
    using enum Sprite;
    constexpr ByEnum<Tallied, Sprite> pictures{{
        GoldChunk,    Emerald,         Sapphire,        Ruby,
        GoldNugget,   GoldBarDraw,     GoldBarsDraw,    EmeraldBig,
        SapphireBig,  RubyBig,         Diamond,         DamselLeft,
        ScarabDisp,   GoldIdolIco,     CrystalSkullIco, BatLeft,
        SnakeLeft,    Spider,          DeadFishLeftIco, PiranhaLeftIco,
        SkeletonLeft, ZombieLeft,      VampireLeft,     FrogLeft,
        FireFrogLeft, MonkeyLeft,      ManTrapLeft,     YetiLeft,
        UFO,          Alien,           AlienBossDisp,   CavemanLeft,
        HawkLeft,     GiantSpiderDisp, MegaMouth,       YetiKingDisp,
        TombLordDisp, DamselLeftIco,   ShopLeftIco,
    }};
    if (captive(world) == Character::Spelunker && what == Tallied::SavedDamsel) return StandLeft;
    if (captive(world) == Character::Spelunker && what == Tallied::KilledDamsel) return StandLeftIco;
    return pictures[what];
}

void create_tally(Play& play, Entity& tally) {
    play.say(play.world.screens.message.frames, {});
    play.world.screens.tally = {};
    if (play.run.has(Gear::Cape)) play.spawn(Kind::Cape, 0, 0);
    if (play.run.level <= 1) {  // The tutorial gives him nothing to keep.
        clear_run(play);
        play.world.career.first_time = false;
    }
    if (const Entity* walker = play.first(Kind::Walker); walker != nullptr && play.run.punishments >= 2)
        shackle(play, *walker);
    tally.start_timer(lay_out_next, 10);
    tally.start_timer(reveal_next, 30);
    if (play.run.tally[Tallied::SavedDamsel] > 0) play.spawn(Kind::GratefulDamsel, 184, 184);
    maybe_bring_tunnel_man(play);
    play.music(SoundAction::StopMusic);
}

/// A full row starts again a little lower, overlapping the last.
void wrap_row(TallyScreen& screen) {
    const bool loot = screen.stage == TallyScreen::Stage::Loot;
    const int top = loot ? 83 : 91;
    if (screen.next_x <= (loot ? 272 : 232)) return;
    screen.next_x = loot ? 100 : 96;
    screen.next_y = screen.next_y + 2 > top + 4 ? top : screen.next_y + 2;
}

void lay_out(Play& play, Entity& picture) {
    TallyScreen& screen = play.world.screens.tally;
    auto& counts = play.run.tally.values;
    const auto what =
        static_cast<Tallied>(std::ranges::find_if(counts, [](int count) { return count > 0; }) - counts.begin());
    if (what >= Tallied::Bat && screen.stage == TallyScreen::Stage::Loot) {
        screen.stage = TallyScreen::Stage::Kills;
        picture.move_to(screen.next_x = 96, screen.next_y = 91);
    }
    if (what == Tallied::Count) {
        screen.stage = TallyScreen::Stage::Money;
        return play.destroy(picture);
    }
    --play.run.tally[what];
    picture.show(picture_of(play.world, what));
    (what < Tallied::Bat ? screen.any_loot : screen.any_kills) = true;
    screen.next_x += screen.stage == TallyScreen::Stage::Loot ? 4 : 8;
}

void add_picture(Play& play, Entity& tally) {
    TallyScreen& screen = play.world.screens.tally;
    wrap_row(screen);
    Entity& picture = play.spawn(Kind::TallyPicture, screen.next_x, screen.next_y);
    picture.image_speed = 0;
    if (screen.stage >= TallyScreen::Stage::Loot) lay_out(play, picture);
    if (screen.stage != TallyScreen::Stage::Money) tally.start_timer(lay_out_next, screen.hurried ? 1 : 3);
}

void reveal(Play& play, Entity& tally) {
    TallyScreen& screen = play.world.screens.tally;
    screen.stage = screen.stage == TallyScreen::Stage::Opening ? TallyScreen::Stage::Time : TallyScreen::Stage::Loot;
    if (screen.stage == TallyScreen::Stage::Time) tally.start_timer(reveal_next, screen.hurried ? 1 : 30);
}

void step_tally(Play& play, Entity& /*tally*/) {
    TallyScreen& screen = play.world.screens.tally;
    const int earned = play.run.level_money;
    if (play.pressed(Action::Attack) || play.start_pressed()) {
        if (screen.stage == TallyScreen::Stage::Money && screen.money_shown == earned && !is_appealing(play))
            return go_on_from_tally(play);
        screen.hurried = true;
    }
    adjust_gift(play);
    if (screen.stage == TallyScreen::Stage::Money)
        screen.money_shown = screen.hurried ? earned : std::min(screen.money_shown + 100, earned);
}

void judge_pace(Play& play, Entity& /*tally*/) {
    // quirk(minutes-forgotten): only the seconds count, so 1:15 spares him the dark as 0:15 does.
    if (play.world.screens.tally.stage != TallyScreen::Stage::Opening)
        play.run.spared_darkness = play.run.level_ticks / 1000 % 60 <= 20;
}

void start_walking(Play& play, Walker& walker) {
    walker.doing = Walker::Walking;
    walker.show(costume(play.world).run);
}

void step_walker(Play& play, Walker& walker) {
    constexpr int door = 280;
    const Costume& sprites = costume(play.world);
    if (play.world.room == Room::Vault) return walk_to_the_lift(play, walker);
    if (walker.doing != Walker::Walking) return;
    Appeal& appeal = play.world.screens.appeal;
    auto* const damsel = as<GratefulDamsel>(play.at(Kind::GratefulDamsel, walker.x + 8, walker.y));
    if (damsel != nullptr && !damsel->kissed) {
        walker.doing = Walker::Idle;
        walker.show(sprites.stand);
        walker.start_timer(walk_on, 30);
        damsel->doing = GratefulDamsel::Kissing;
        damsel->show(kissing_sprite(play.world));
    } else if (appeal.stage == Appeal::Stage::Waiting && play.at(Kind::TunnelMan, walker.x + 8, walker.y) != nullptr) {
        walker.doing = Walker::Idle;
        walker.show(sprites.stand);
        appeal.stage = Appeal::Stage::Greeting;
    } else if (walker.x < door) {
        walker.x += 2;
    } else if (walker.sprite != sprites.exit) {
        play.sound(Sound::Steps);
        walker.show(sprites.exit);
    }
}

void end_walker_animation(Play& play, Walker& walker) {
    if (walker.sprite == costume(play.world).exit) play.destroy(walker);
}

void create_grateful_damsel(Play& play, Entity& damsel) {
    damsel.image_speed = 0.5_r;
    damsel.show(costume(captive(play.world)).stand);
}

void step_grateful_damsel(Play& play, Entity& damsel) {
    if (!lips_meet(damsel)) return;
    play.spawn(Kind::Heart, damsel.x - 8, damsel.y - 8);
    play.sound(Sound::Kiss);
}

void finish_kiss(Play& play, GratefulDamsel& damsel) {
    if (damsel.doing != GratefulDamsel::Kissing) return;
    damsel.kissed = true;
    damsel.show(costume(captive(play.world)).stand);
}

}  // namespace

const Behaviour behaviour::tally = Rules<Entity>{
    .create = rule<create_tally>,
    .timers = {{{lay_out_next, rule<add_picture>}, {reveal_next, rule<reveal>}}},
    .step = rule<step_tally>,
    .on_draw = rule<judge_pace>,
};

const Behaviour behaviour::walker = Rules<Walker>{
    .create = rule<start_walking>,
    .timers = {{{walk_on, rule<start_walking>}}},
    .step = rule<step_walker>,
    .on_draw = rule<face_right>,
    .animation_end = rule<end_walker_animation>,
};

/// He gets the heart on leaving, kissed or not, and only one however many he saved.
const Behaviour behaviour::grateful_damsel = Rules<GratefulDamsel>{
    .create = rule<create_grateful_damsel>,
    .step = rule<step_grateful_damsel>,
    .animation_end = rule<finish_kiss>,
    .room_end = [](Play& play, Entity&) { ++play.run.life; },
};

}  // namespace whipcrack
