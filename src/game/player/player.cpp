// The player's frame from top to bottom.
#include "game/core/behaviour.hpp"
#include "game/core/costume.hpp"
#include "game/items/bow.hpp"
#include "game/items/containers.hpp"
#include "game/items/handling.hpp"
#include "game/levels/darkness.hpp"
#include "game/player/steps.hpp"
#include "game/screens/game_over.hpp"
#include "game/screens/title.hpp"
#include "game/shops/trade.hpp"

namespace whipcrack {
namespace {

void create_player(Play& play, Entity& hero) {
    play.player = {};
    play.player.body = hero.slot;
    play.player.present = true;
    play.player.in_control = play.world.room != Room::Olmec;
    hero.bounds = {-5, -8, 5, 8};
    hero.show(costume(play.world).stand);
}

void mind_belongings(Play& play, const Entity& hero) {
    forget_what_is_gone(play);
    cap_supplies(play.run);
    wear_cape(play, hero);
    pulse_blood_glow(play.player);
    burn_bomb_arrow(play, hero);
}

void move_about(Play& play, Entity& hero) {
    Player& player = play.player;
    if (player.in_control) {
        // quirk(soft-exit): a landing hurts a frame late, and by then a door may have taken control.
        track_fall(play, hero);
        if (player.stance != Stance::Flipping && !player.helpless() && !is_exiting(play.world)) obey_keys(play, hero);
        else if (player.stance != Stance::Ducking && player.stance != Stance::Flipping)
            player.stance = Stance::Standing;
    }
    if (player.helpless()) tumble(play, hero);
    else if (play.world.in_level()) look_around(play);
}

void use_hands(Play& play, Entity& hero) {
    if (play.player.dead) play.player.intent.attack_pressed = play.pressed(Action::Attack);
    swing_weapon(play, hero);
    notice_shoplifting(play, hero);
    open_containers(play, hero);
    enter_plain_door(play, hero);
    enter_exit(play, hero);
    if (play.player.dead) answer_game_over(play);
    act(play, hero);
    pay(play, hero);
    work_bow(play);
}

void recover(Player& player) {
    if (!player.dead && player.frames_invincible > 0) --player.frames_invincible;
    player.blinked_out = player.frames_blinking > 0 && !player.blinked_out;
    if (player.frames_blinking > 0) --player.frames_blinking;
}

void step_player(Play& play, Entity& hero) {
    mind_lobby(play, hero);
    mind_belongings(play, hero);
    stay_put_if_gone(play, hero);
    look_for_light(play, hero);
    keep_balance(play, hero);
    reload(play.player);
    feel_surroundings(play, hero);
    move_about(play, hero);
    use_hands(play, hero);
    if (play.leaving()) return;
    suffer_hazards(play, hero);
    if (play.player.helpless()) go_limp(play, hero);
    face_death(play, hero);
    recover(play.player);
    gather_loot(play, hero);
}

void end_player_step(Play& play, Entity& hero) {
    Player& player = play.player;
    const bool back_is_covered =
        player.stance == Stance::Climbing && (play.run.has(Gear::Jetpack) || play.run.has(Gear::Cape));
    change_held(play, [&](Entity& thing) { thing.depth = back_is_covered ? depth::behind_hero : depth::foremost; });
    if (player.stance == Stance::Flipping && hero.sprite != costume(play.world).flip) player.stance = Stance::Standing;
}

void end_player_animation(Play& play, Entity& hero) {
    const Costume& sprites = costume(play.world);
    if (hero.sprite == sprites.attack) {
        play.player.swinging = false;
        change_held(play, [](Entity& thing) { thing.visible = true; });
    } else if (hero.sprite == sprites.flip) {
        finish_flip(play, hero);
    } else if (hero.sprite == sprites.exit) {
        finish_exit(play);
    }
}

void make_climbing_sound(Play& play, Entity& /*hero*/) {
    play.sound(play.player.climb_sound_toggle ? Sound::Climb1 : Sound::Climb2);
    play.player.climb_sound_toggle = !play.player.climb_sound_toggle;
}

void spark_jetpack(Play& play, Entity& hero) {
    Entity& spark = play.spawn(Kind::FlareSpark, play.random.around(hero.x, hero.y, 3));
    spark.vy = play.random.roll(1, 3);
    spark.vx = play.random.difference(0, 3);
    play.sound(Sound::Jetpack);
}

void flash_bomb_arrow(Play& play, Entity& hero) {
    if (play.player.nocked == Nocked::Nothing) return;
    play.player.bomb_arrow_flash = !play.player.bomb_arrow_flash;
    hero.start_timer(player_timer::bomb_arrow_flash, 1);
}

}  // namespace

const Behaviour behaviour::player = Rules<Entity>{
    .create = rule<create_player>,
    .timers = {{{player_timer::first_remark, rule<make_first_remark>},
                {player_timer::second_remark, rule<make_second_remark>},
                {player_timer::climbing_sound, rule<make_climbing_sound>},
                {player_timer::third_remark, rule<make_third_remark>},
                {player_timer::jetpack_spark, rule<spark_jetpack>},
                {player_timer::bomb_arrow_flash, rule<flash_bomb_arrow>}}},
    .step = rule<step_player>,
    .meetings = {{{Kind::Blood, rule<drink_blood>, Gear::Kapala}}},
    .end_step = rule<end_player_step>,
    // Mirroring him also mirrors what he touches with, from the next frame on.
    .on_draw = [](Play& play, Entity& hero) { hero.scale_x = static_cast<std::int8_t>(-sign(play.player.facing)); },
    .animation_end = rule<end_player_animation>,
};

}  // namespace whipcrack
