// Between levels: his loot and kills are laid out one by one while he walks from door to door.
#include "game/behaviour.hpp"
#include "game/items/ball_and_chain.hpp"
#include "game/levels/progress.hpp"
#include "game/monsters/damsel.hpp"
#include "game/player/costume.hpp"
#include "game/screens/ending.hpp"
#include "game/screens/show.hpp"
#include "game/screens/tunnel_man.hpp"

namespace whipcrack {
namespace {

using Stage = TallyScreen::Stage;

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

void create_tally(Play& play, Actor& tally) {
    play.say(play.world.screens.message.frames, {});
    play.world.screens.tally = {};
    if (play.run.has(Gear::Cape)) play.spawn(Kind::Cape, 0, 0);
    if (play.run.level <= 1) {  // The tutorial gives him nothing to keep.
        clear_run(play);
        play.world.career.first_time = false;
    }
    if (const Actor* walker = play.first(Kind::PDummy); walker != nullptr && play.run.punishments >= 2)
        shackle(play, *walker);
    tally.start_timer(lay_out_next, 10);
    tally.start_timer(reveal_next, 30);
    if (play.run.tally[Tallied::SavedDamsel] > 0) play.spawn(Kind::DamselKiss, 184, 184);
    maybe_bring_tunnel_man(play);
    play.music(SoundAction::StopMusic);
}

/// A full row starts again a little lower, overlapping the last.
void wrap_row(TallyScreen& screen) {
    const bool loot = screen.stage == Stage::Loot;
    const int top = loot ? 83 : 91;
    if (screen.next_x <= (loot ? 272 : 232)) return;
    screen.next_x = loot ? 100 : 96;
    screen.next_y = screen.next_y + 2 > top + 4 ? top : screen.next_y + 2;
}

void lay_out(Play& play, Actor& picture) {
    TallyScreen& screen = play.world.screens.tally;
    auto& counts = play.run.tally.values;
    const auto what =
        static_cast<Tallied>(std::ranges::find_if(counts, [](int count) { return count > 0; }) - counts.begin());
    if (what >= Tallied::Bat && screen.stage == Stage::Loot) {
        screen.stage = Stage::Kills;
        picture.move_to(screen.next_x = 96, screen.next_y = 91);
    }
    if (what == Tallied::Count) {
        screen.stage = Stage::Money;
        return play.destroy(picture);
    }
    --play.run.tally[what];
    picture.show(picture_of(play.world, what));
    (what < Tallied::Bat ? screen.any_loot : screen.any_kills) = true;
    screen.next_x += screen.stage == Stage::Loot ? 4 : 8;
}

void add_picture(Play& play, Actor& tally) {
    TallyScreen& screen = play.world.screens.tally;
    wrap_row(screen);
    Actor& picture = play.spawn(Kind::Sprite, screen.next_x, screen.next_y);
    picture.image_speed = 0;
    if (screen.stage >= Stage::Loot) lay_out(play, picture);
    if (screen.stage != Stage::Money) tally.start_timer(lay_out_next, screen.hurried ? 1 : 3);
}

void reveal(Play& play, Actor& tally) {
    TallyScreen& screen = play.world.screens.tally;
    screen.stage = screen.stage == Stage::Opening ? Stage::Time : Stage::Loot;
    if (screen.stage == Stage::Time) tally.start_timer(reveal_next, screen.hurried ? 1 : 30);
}

void step_tally(Play& play, Actor& /*tally*/) {
    TallyScreen& screen = play.world.screens.tally;
    const int earned = play.run.level_money;
    if (play.pressed(Action::Attack) || play.start_pressed()) {
        if (screen.stage == Stage::Money && screen.money_shown == earned && !is_appealing(play))
            return go_on_from_tally(play);
        screen.hurried = true;
    }
    adjust_gift(play);
    if (screen.stage == Stage::Money)
        screen.money_shown = screen.hurried ? earned : std::min(screen.money_shown + 100, earned);
}

void judge_pace(Play& play, Actor& /*tally*/) {
    // quirk(minutes-forgotten): only the seconds count, so 1:15 spares him the dark as 0:15 does.
    if (play.world.screens.tally.stage != Stage::Opening)
        play.run.spared_darkness = play.run.level_ticks / 1000 % 60 <= 20;
}

void start_walking(Play& play, Actor& walker) {
    walker.status = Status::Walking;
    walker.show(costume(play.world).run);
}

void step_walker(Play& play, Actor& walker) {
    constexpr int door = 280;
    const Costume& sprites = costume(play.world);
    if (play.world.room == Room::End) return walk_to_the_lift(play, walker);
    if (walker.status != Status::Walking) return;
    Appeal& appeal = play.world.screens.appeal;
    Actor* const damsel = play.at(Kind::DamselKiss, walker.x + 8, walker.y);
    if (damsel != nullptr && !damsel->as<own::Damsel>().kissed) {
        walker.status = Status::Idle;
        walker.show(sprites.stand);
        walker.start_timer(walk_on, 30);
        start_kiss(play.world, *damsel);
    } else if (appeal.stage == Appeal::Stage::Waiting && play.at(Kind::TunnelMan, walker.x + 8, walker.y) != nullptr) {
        walker.status = Status::Idle;
        walker.show(sprites.stand);
        appeal.stage = Appeal::Stage::Greeting;
    } else if (walker.x < door) {
        walker.x += 2;
    } else if (walker.sprite != sprites.exit) {
        play.sound(Sound::Steps);
        walker.show(sprites.exit);
    }
}

void end_walker_animation(Play& play, Actor& walker) {
    if (walker.sprite == costume(play.world).exit) play.destroy(walker);
}

void create_grateful_damsel(Play& play, Actor& damsel) {
    damsel.own = own::Damsel{};
    damsel.image_speed = 0.5_r;
    damsel.show(costume(captive(play.world)).stand);
}

void step_grateful_damsel(Play& play, Actor& damsel) {
    if (!lips_meet(damsel)) return;
    play.spawn(Kind::Heart, damsel.x - 8, damsel.y - 8);
    play.sound(Sound::Kiss);
}

void finish_kiss(Play& play, Actor& damsel) {
    if (damsel.status != Status::Kissing) return;
    damsel.as<own::Damsel>().kissed = true;
    damsel.show(costume(captive(play.world)).stand);
}

}  // namespace

const Behaviour behaviour::tally{
    .create = create_tally,
    .timers = {{{lay_out_next, add_picture}, {reveal_next, reveal}}},
    .step = step_tally,
    .on_draw = judge_pace,
};

const Behaviour behaviour::walker{
    .create = start_walking,
    .timers = {{{walk_on, start_walking}}},
    .step = step_walker,
    .on_draw = face_right,
    .animation_end = end_walker_animation,
};

/// He gets the heart on leaving, kissed or not, and only one however many he saved.
const Behaviour behaviour::grateful_damsel{
    .create = create_grateful_damsel,
    .step = step_grateful_damsel,
    .animation_end = finish_kiss,
    .room_end = [](Play& play, Actor&) { ++play.run.life; },
};

}  // namespace whipcrack
