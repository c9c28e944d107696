#include "game/screens/challenges.hpp"

#include "game/core/behaviour.hpp"
#include "game/core/music.hpp"
#include "game/effects/effects.hpp"
#include "game/items/bomb.hpp"
#include "game/monsters/damsel.hpp"
#include "game/monsters/touch.hpp"
#include "game/monsters/vampire.hpp"
#include "game/screens/records.hpp"

namespace whipcrack {
namespace {

constexpr Timer send_danger{0};
constexpr Timer count_down{3};
constexpr Timer strike_up{5};
constexpr Timer finish{6};
constexpr Timer tick{7};

void begin(Play& play, Entity& room) {
    play.run.life = 8;
    play.world.screens.challenge = {};
    room.start_timer(count_down, 30);
    room.start_timer(strike_up, 100);
    play.each_body(Kind::Brick, [](Body& block) {
        if (block.x <= 16 || block.x >= 288 || block.y <= 16 || block.y >= 208) block.invincible = true;
    });
}

void count(Play& play, Entity& room) {
    const int left = --play.world.screens.challenge.countdown;
    if (left > 0) return room.start_timer(count_down, left == 2 ? 29 : 9);
    if (play.world.room != Room::Moon) return;
    for (const auto& [x, y] : {std::pair{160, -16}, {208, -64}, {256, -128}}) play.spawn(Kind::BatTarget, x, y);
}

void play_theme(Play& play, Entity& /*room*/) { start_music(play, Sound::BossMusic); }

void post_score(Play& play) {
    World& world = play.world;
    const Challenge challenge = world.room == Room::Sun    ? Challenge::Sun
                                : world.room == Room::Moon ? Challenge::Moon
                                                           : Challenge::Stars;
    world.career.challenge_scores[challenge] = std::min(world.screens.challenge.score, ChallengeScreen::best_score);
    update_records(play, Outcome::Challenge);
}

/// Two puffs that part in opposite directions.
void puff_apart(Play& play, Point at, Point way) {
    for (const int side : {-1, 1}) play.spawn(Kind::Poof, at).set_velocity(way.x * side, way.y * side);
}

void create_sun(Play& play, Entity& room) {
    room.start_timer(send_danger, 100 + play.random.roll(100, 200));
    room.start_timer(tick, 100);
    begin(play, room);
}

/// Bombs over his head, then Vampires, then the Ghost.
void rain_danger(Play& play, Entity& room) {
    if (play.player.dead) return;
    const Point above{at_most(at_least(play.hero().x, 40), 280), 32};
    if (play.solid_at(above.x, above.y)) return room.start_timer(send_danger, 1);
    const int score = play.world.screens.challenge.score;
    if (score < 50) {
        light_fuse(play.spawn<Bomb>(Kind::Bomb, above));
        puff_apart(play, above, {1, 0});
    } else if (score < 80) {
        summon_vampire(play, {152, 32});
        puff_apart(play, {160, 40}, {1, 0});
    } else if (!play.exists(Kind::Ghost)) {
        play.spawn(Kind::Ghost, play.hero().x > View::width / 2 ? -32 : View::width, 104);
    }
    room.start_timer(send_danger, play.random.roll(100, 200));
}

void score_a_second(Play& play, Entity& room) {
    if (play.player.dead) return;
    play.world.screens.challenge.add_point();
    room.start_timer(tick, 30);
}

void guard_damsel(Play& play, Entity& /*room*/) {
    const Damsel* damsel = as<Damsel>(play.first(Kind::Damsel));
    if (play.world.screens.game_over.stage == GameOver::Stage::Hidden && (damsel == nullptr || damsel->hit_points < 1))
        play.run.life = 0;
}

void create_moon(Play& play, Entity& room) {
    play.run.arrows = 100;
    room.start_timer(tick, 100);
    begin(play, room);
}

void run_clock(Play& play, Entity& room) {
    int& seconds = play.world.screens.challenge.seconds_left;
    if (seconds < 0) return;
    if (--seconds > 0) return room.start_timer(tick, 30);
    seconds = -1;
    post_score(play);
    play.world.screens.game_over.stage = GameOver::Stage::Heading;
    for (Entity& target : play.each(Kind::BatTarget)) {
        puff_apart(play, {target.x + 8, target.y}, {0, 1});
        play.destroy(target);
    }
    for (Entity& door : play.each(Kind::Entrance)) {
        play.spawn(Kind::ScoresDoor, door.x, door.y);
        play.destroy(door);
    }
    room.start_timer(finish, 30);
}

void show_result(Play& play, Entity& /*room*/) {
    play.world.screens.game_over.stage = GameOver::Stage::Score;
    play.music(SoundAction::StopMusic);
}

bool is_last_stretch(const Play& play) { return play.world.screens.challenge.seconds_left <= 20; }

struct Target : Entity {
    Real column;
    Real sway;
};

/// It is worth its speed, which is greater further off and in the last 20 seconds.
void create_target(Play& play, Target& target) {
    target.column = target.x;
    target.vy = (target.x == 208 ? 2 : target.x == 256 ? 4 : 1) + (is_last_stretch(play) ? 2 : 0);
    if (is_last_stretch(play)) target.show(Sprite::UFO);
}

void bob(Play& play, Target& target) {
    target.y += target.vy;
    if (target.vy < 0 ? target.y <= 64 : target.y >= 160) target.vy = -target.vy;
    if (!is_last_stretch(play) || target.y <= 64) return;
    target.x = target.column - abs(Real(sine_cosine(target.sway.raw()).sine) * 32);
    target.sway += 0.01_r;
}

void claim(Play& play, Target& target, Real next_x) {
    play.sound(Sound::Hit);
    play.sound(Sound::Coin);
    play.world.screens.challenge.score += rounded(abs(target.vy));
    play.spawn(Kind::BatTarget, next_x, -64);
    play.destroy(target);
}

void be_shot(Play& play, Target& target, Entity& arrow) {
    play.destroy(arrow);
    claim(play, target, target.column);
    if (target.sprite == Sprite::UFO) play.spawn(Kind::UfoWreck, target.x, target.y);
    else spill_blood(play, target.x + 8, target.y + 8, 3);
}

void touch_as_target(Play& play, Target& target, Entity& hero) {
    if (abs(hero.x - (target.x + 8)) > 12) return;
    if (play.player.can_stomp() && hero.y < target.y + 8) {
        hero.vy = -6 - (0.2_r * hero.vy);
        claim(play, target, target.x);
        spill_blood(play, target.x + 8, target.y + 8, 3);
    } else if (play.player.frames_invincible == 0) {
        bite(play, target, Cause::Unrecorded);
        spill_blood(play, target.x + 4, target.y + 4, 1);
    }
}

void create_stars(Play& play, Entity& room) {
    room.start_timer(send_danger, 100);
    room.start_timer(tick, 110);
    begin(play, room);
}

void drop_down_chute(Play& play, Kind kind) { play.spawn(kind, 32 + (80 * play.random.roll(0, 3)), 0); }

void send_shopkeeper(Play& play, Entity& room) {
    if (play.player.dead) return;
    drop_down_chute(play, Kind::Challenger);
    room.start_timer(send_danger, 200 - (25 * std::min(play.world.screens.challenge.score / 10, 4)));
}

void maybe_send_spider(Play& play, Entity& room) {
    const bool due = play.random.roll(1, 100) < play.world.screens.challenge.score;
    if (play.player.dead) return;
    if (due) drop_down_chute(play, Kind::Spider);
    room.start_timer(tick, 20);
}

}  // namespace

void end_challenge(Play& play) {
    post_score(play);
    for (Entity& room : play.each(Kind::MoonRoom)) {
        play.world.screens.challenge.seconds_left = -1;
        room.start_timer(finish, 30);
    }
}

const Behaviour behaviour::sun_room = Rules<Entity>{
    .create = rule<create_sun>,
    .timers = {{{send_danger, rule<rain_danger>},
                {count_down, rule<count>},
                {strike_up, rule<play_theme>},
                {tick, rule<score_a_second>}}},
    .step = rule<guard_damsel>,
};

const Behaviour behaviour::moon_room = Rules<Entity>{
    .create = rule<create_moon>,
    .timers = {{{count_down, rule<count>},
                {strike_up, rule<play_theme>},
                {finish, rule<show_result>},
                {tick, rule<run_clock>}}},
};

const Behaviour behaviour::stars_room = Rules<Entity>{
    .create = rule<create_stars>,
    .timers = {{{send_danger, rule<send_shopkeeper>},
                {count_down, rule<count>},
                {strike_up, rule<play_theme>},
                {tick, rule<maybe_send_spider>}}},
};

const Behaviour behaviour::target =
    Rules<Target>{.create = rule<create_target>,
                  .step = rule<bob>,
                  .meetings = {{{Kind::Arrow, rule<be_shot>}, {Kind::Character, rule<touch_as_target>}}}};

}  // namespace whipcrack
