// Text over the room.
#include "game/levels/level_name.hpp"
#include "game/screens/stand_ins.hpp"
#include "game/screens/tunnel_man.hpp"
#include "game/world/key_names.hpp"
#include "media/draw/letters.hpp"
#include "media/draw/parts.hpp"
#include "media/hud/placard.hpp"

namespace whipcrack {
namespace {

Line both_times(const Run& run) {
    return {clock_time(run.level_ticks / 1000).view(), " OF ", clock_time(run.ticks / 1000).view()};
}

Line name_of_level(int level) { return level < 1 ? Line("THE TUTORIAL") : Line("LEVEL ", level); }

void draw_appeal(Canvas& canvas, const World& world, const ControlNames& names) {
    using Stage = Appeal::Stage;
    const Appeal& appeal = world.screens.appeal;
    switch (appeal.stage) {
        case Stage::Greeting:
            return draw_placard(canvas, 202,
                                {{"THEY CALL ME THE TUNNEL MAN."}, {"I CAN DIG YOU A WAY STRAIGHT HERE."}});
        case Stage::Asking:
            return draw_placard(
                canvas, 206,
                {{Line("THE JOB STILL WANTS $", owed_for_tunnel(world), ".").view()},
                 {Line(names.of(Action::Up), " AND ", names.of(Action::Down), " CHOOSE YOUR SHARE.").view()},
                 {Line("GIVE $", appeal.gift).view(), colour::yellow}});
        case Stage::Thanking: return draw_placard(canvas, 212, {{"EVERY COIN IS ANOTHER SHOVELFUL."}});
        case Stage::Sulking: return draw_placard(canvas, 212, {{"THEN IT IS THE LONG WAY FOR YOU."}});
        case Stage::Digging: return draw_placard(canvas, 212, {{"PAID IN FULL! LOOK FOR IT AT THE TITLE."}});
        default: return;
    }
}

void draw_game_over(Canvas& canvas, const World& world, const ControlNames& names) {
    using Stage = GameOver::Stage;
    const GameOver& screen = world.screens.game_over;
    if (screen.stage >= Stage::Heading) draw_placard(canvas, 48, {{"THE END", colour::yellow, Font::Large}});
    if (screen.stage < Stage::Caption) return;
    const bool counts = screen.stage >= Stage::Score;
    const Line money = counts ? Line("$", screen.money_shown) : Line();
    draw_placard(canvas, 80, {{"YOU LEAVE BEHIND", colour::yellow}, {money.view(), colour::white, Font::Large}});
    if (counts)
        draw_placard(canvas, 120,
                     {{press_attack(names, world.custom.playing ? "CHOOSE A LEVEL" : "GO ON").view(), colour::yellow}});
}

void draw_tally(Canvas& canvas, const World& world, const ControlNames& names) {
    using Stage = TallyScreen::Stage;
    const TallyScreen& screen = world.screens.tally;
    const auto row = [&](int y, std::string_view heading, bool shown, const Line& value) {
        canvas.text(Font::Small, 32, y, heading);
        if (shown) canvas.text(Font::Small, 96, y, value.view());
    };
    const Line place = world.custom.playing ? Line(first_letters(plain_name(world.custom.name.view()).view(), 24))
                                            : name_of_level(world.run.level - 1);
    const Entity* corner = find_awake(world, Kind::MenuUL);
    const int top = corner != nullptr ? std::clamp(floored(corner->y) + 16, 32, 48) : 48;
    canvas.text(Font::Small, 32, top, Line(place.view(), " CLEARED").view(), colour::yellow);
    row((top + tally_row::found) / 2, "TIME", screen.stage >= Stage::Time, both_times(world.run));
    row(tally_row::found, "FOUND", screen.stage >= Stage::Kills && !screen.any_loot, "NOTHING");
    row(tally_row::felled, "FELLED", screen.stage == Stage::Money && !screen.any_kills, "NOBODY");
    row(tally_row::earned, "EARNED", screen.stage == Stage::Money,
        {"$", screen.money_shown, ", PURSE $", world.run.money});
    const Entity* damsel = find_awake(world, Kind::GratefulDamsel);
    const Appeal::Stage appeal = world.screens.appeal.stage;
    const bool being_asked = find_awake(world, Kind::TunnelMan) != nullptr && appeal <= Appeal::Stage::Asking;
    if (appeal != Appeal::Stage::Waiting) draw_appeal(canvas, world, names);
    else if (damsel != nullptr && as<GratefulDamsel>(*damsel).kissed)
        draw_placard(canvas, 212, {{"I OWE YOU MY LIFE!"}});
    if (screen.stage == Stage::Money && !being_asked)
        draw_placard(canvas, 226, {{press_attack(names, "GO ON").view(), colour::yellow}});
}

}  // namespace

Line clock_time(int seconds) { return {"", seconds / 60, seconds % 60 < 10 ? ":0" : ":", seconds % 60}; }

Line press_attack(const ControlNames& names, std::string_view to) {
    return {"PRESS ", names.of(Action::Attack), " TO ", to};
}

void draw_captions(Canvas& canvas, const World& world, const ControlNames& names) {
    if (!world.in_level() && find_awake(world, Kind::Tally) != nullptr) draw_tally(canvas, world, names);
    if (!world.in_level() || !world.player.present) return draw_screen_text(canvas, world, names);
    if (world.player.dead) draw_game_over(canvas, world, names);
    if (const Message& message = world.screens.message; message.frames > 0) {
        draw_placard(canvas, 216,
                     {{with_controls_named(message.first.view(), names.actions).view()},
                      {with_controls_named(message.second.view(), names.actions).view(), colour::yellow}});
    }
}

void draw_pause(Canvas& canvas, const World& world, const ControlNames& names) {
    const Run& run = world.run;
    const CustomLevels& custom = world.custom;
    const int feet = rounded((174.8 * std::max(run.level - 1, 0)) + ((world.hero().y.raw() + 8) * 0.34));
    canvas.dim(world.level.dark ? 1 : 0.9);
    canvas.text(Font::Large, 112, 40, "PAUSED");
    int hint_y = 164;
    const auto hint = [&](std::string_view function_key, std::string_view control, std::string_view does) {
        const Line both = names.has_keyboard && !function_key.empty() ? Line(control, " OR ", function_key) : control;
        canvas.centred_text(hint_y += 12, Line(both.view(), does).view(), colour::yellow);
    };
    hint("", names.pause.view(), " GOES ON");
    if (world.in_level()) hint("F1", names.of(Action::Bomb), " GIVES UP THE RUN");
    hint("F10", names.of(Action::Rope), " QUITS THE GAME");
    if (!world.in_level()) return;
    constexpr std::size_t room = 30;
    if (custom.playing) canvas.text(Font::Small, 72, 80, first_letters(plain_name(custom.name.view()).view(), room));
    const std::array<Line, 6> lines{
        custom.playing ? Line("BY ", first_letters(custom.author.view(), room - 3)) : name_of_level(run.level),
        Line("DEPTH   ", feet, " FEET"),
        Line("MONEY   $", run.money),
        Line("KILLS   ", run.kills),
        Line("RESCUES ", run.damsels_saved),
        Line("TIME    ", both_times(run).view()),
    };
    for (int y = 80; const Line& line : lines) canvas.text(Font::Small, 72, y += 12, line.view());
}

}  // namespace whipcrack
