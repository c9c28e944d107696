#include "game/screens/scores.hpp"

#include "game/screens/show.hpp"

namespace whipcrack {
namespace {

constexpr int gold = 3;

void set_out_trophy(Play& play, const Trophy& trophy, Room from) {
    constexpr std::array cups{Sprite::BronzeTrophy, Sprite::SilverTrophy, Sprite::GoldTrophy};
    const int grade = grade_of(play.world, trophy);
    if (grade > 0) play.spawn(Kind::Trophy, trophy.x, trophy.y).show(cups[static_cast<std::size_t>(grade - 1)]);
    if (grade == gold) play.spawn(trophy.door, trophy.x, trophy.y + 16);
    if (from == trophy.room) play.hero().move_to(trophy.x + 8, trophy.y + 24);
}

void create_scores(Play& play, Entity& /*board*/) {
    World& world = play.world;
    world.screens.can_pause = true;
    world.screens.show = {};
    world.screens.message.frames = 0;
    world.career.challenge_scores = {};
    play.level.dark = play.level.snake_pit = false;
    play.run.level = 1;
    play.run.arrows = 0;
    play.run.gear[Gear::Jordans] = false;
    for (const Trophy& trophy : trophies) set_out_trophy(play, trophy, world.screens.came_from);
    for (int y = 48; const Record record : {Record::Money, Record::Kills, Record::Saves, Record::Seconds}) {
        if (world.career.just_beaten[record]) play.spawn(Kind::NewMark, 272, y);
        y += 16;
    }
}

/// quirk(lingering-marks): they are hidden only on the lowest floor of challenges, and stay as they are above it.
void show_new_marks(Play& play, Entity& /*board*/) {
    if (play.hero().y < 128) return;
    for (Entity& mark : play.each(Kind::NewMark)) mark.visible = play.hero().y >= top_of_lobby;
}

struct ResetButton : Entity {
    int frames_to_wipe = 0;

    void list(Fields& fields) const { fields.add("counter", frames_to_wipe); }
};

/// Held down by the block for 19 frames, it wipes the saved game.
void step_button(Play& play, ResetButton& button) {
    const bool pushed = play.solid_within(button.x + 2, button.y + 11, button.x + 13, button.y + 15);
    if (pushed && button.sprite != Sprite::ButtonPushed) {
        button.frames_to_wipe = 20;
        play.sound(Sound::Click);
    }
    button.show(pushed ? Sprite::ButtonPushed : Sprite::Button);
    if (!pushed) return;
    if (button.frames_to_wipe > 0) --button.frames_to_wipe;
    if (button.frames_to_wipe == 1) {
        reset_records(play.world);
        play.level.frames_shaking = 60;
        play.sound(Sound::Thump);
    }
    play.destroy_all(Kind::Trophy);
    for (const Trophy& trophy : trophies) play.destroy_all(trophy.door);
}

}  // namespace

int grade_of(const World& world, const Trophy& trophy) {
    const int value = record_of(world, trophy.record);
    return static_cast<int>(std::ranges::count_if(trophy.marks, [&](int mark) {
        return trophy.record == Record::Seconds ? value > 0 && value <= mark : value >= mark;
    }));
}

bool has_every_gold_trophy(const World& world) {
    return std::ranges::all_of(trophies, [&](const Trophy& trophy) { return grade_of(world, trophy) == gold; });
}

const Behaviour behaviour::score_board = Rules<Entity>{.create = rule<create_scores>,
                                                       .step = [](Play& play, Entity&) { jolt_view(play); },
                                                       .on_draw = rule<show_new_marks>};
const Behaviour behaviour::reset_button = Rules<ResetButton>{.step = rule<step_button>};

}  // namespace whipcrack
