// What is written on the screens around the levels.
#include "game/levels/level_name.hpp"
#include "game/screens/ending.hpp"
#include "game/screens/scores.hpp"
#include "media/draw/letters.hpp"
#include "media/draw/parts.hpp"
#include "media/hud/placard.hpp"

namespace whipcrack {
namespace {

using Words = std::string_view;

void draw_veil(Canvas& canvas, const World& world) {
    canvas.dim(std::clamp(world.screens.show.fade.level.raw(), 0.0, 1.0));
}

/// Picking each line draws a random number, so there must be eight of each, as in the original.
constexpr std::array<std::array<Words, 8>, 3> story{{
    {"THE LAST WELL WAS THREE DAYS BEHIND ME.", "THE OLD MAP HAD COST ALL I OWNED.",
     "NOBODY IN THE VILLAGE WOULD COME.", "THE SAND HAD SWALLOWED MY TRACKS.", "MY UNCLE'S NOTEBOOK ENDED HERE.",
     "THE STARS STOOD JUST AS FORETOLD.", "MY DEBTS WERE A CONTINENT AWAY.", "THE WIND HAD FINALLY DROPPED."},
    {"I COUNTED MY BOMBS A SECOND TIME,", "I COILED MY ROPES NICE AND TIGHT,", "I SHOOK A SCORPION FROM MY BOOT,",
     "I ATE THE LAST OF THE DATES,", "I SENT THE CAMEL HOME,", "I WROTE A SHORT FAREWELL,", "I TURNED UP MY COLLAR,",
     "I TOSSED A COIN, IGNORED IT,"},
    {"AND WENT TO FIND THE HOLE.", "AND TRIED NOT TO THINK OF SNAKES.", "AND FOLLOWED THE BATS.",
     "AND WALKED INTO THE DARK.", "AND PROMISED TO BE CAREFUL.", "AND BEGAN SPENDING THE GOLD.",
     "AND FELT THE GROUND HUM.", "AND SET OFF ONCE AGAIN."},
}};

void draw_credit(Canvas& canvas, int y) {
    draw_placard(canvas, y, {{"SPELUNKY IS BY DEREK YU AND MOSSMOUTH"}, {"WHIPCRACK IS UNOFFICIAL, NOT FOR SALE"}});
}

void draw_intro(Canvas& canvas, const World& world) {
    const Show& show = world.screens.show;
    draw_veil(canvas, world);
    if (show.page_hidden) return;
    for (std::size_t line = 0; line < story.size() && std::cmp_less(line, show.page); ++line)
        canvas.centred_text(92 + (16 * static_cast<int>(line)),
                            story[line][static_cast<std::size_t>(show.lines[line])]);
    draw_credit(canvas, 212);
}

void draw_title(Canvas& canvas, const World& world, const ControlNames& names) {
    draw_veil(canvas, world);
    if (world.screens.show.page == 1) draw_credit(canvas, 104);
    if (!world.player.present) return;
    const Entity* hand = find_awake(world, Kind::HintHand);
    if (hand != nullptr && abs(world.hero().x - (hand->x + 8)) < 8)
        draw_placard(canvas, 208, {{Line(names.of(Action::Up), " TAKES YOU THROUGH A DOOR.").view()}});
    else if (world.view.x <= 1) draw_placard(canvas, 224, {{"THE TUNNEL MAN'S SHORTCUTS"}});
    else if (world.view.x == View::width)
        draw_placard(
            canvas, 208,
            {{names.has_keyboard ? "F3: CUSTOM LEVELS" : "CUSTOM LEVELS ARE IN THE MENU", rgb(176, 176, 184)}});
}

constexpr int board_x = 128;

void board_line(Canvas& canvas, int y, const Line& line, Colour colour = colour::white) {
    canvas.text(Font::Small, board_x, y, line.view(), colour);
}

void draw_records(Canvas& canvas, const World& world) {
    const auto line = [&](int y, Words name, Record record) {
        board_line(canvas, y, {name, record_of(world, record)});
    };
    board_line(canvas, 32, "YOUR BEST", colour::yellow);
    line(48, "MONEY   $", Record::Money);
    line(64, "KILLS   ", Record::Kills);
    line(80, "RESCUES ", Record::Saves);
    if (const int seconds = record_of(world, Record::Seconds); seconds > 0)
        board_line(canvas, 96, {"TIME    ", clock_time(seconds).view()});
    board_line(canvas, 112, "IN ALL", colour::yellow);
    line(128, "RUNS    ", Record::Plays);
    line(144, "DEATHS  ", Record::Deaths);
    line(160, "WINS    ", Record::Wins);
    const Entity* block = find_awake(world, Kind::PushBlock);
    const Entity* button = find_awake(world, Kind::ResetButton);
    if (block != nullptr && button != nullptr && block->x > 160 && button->sprite != Sprite::ButtonPushed)
        draw_placard(canvas, 216, {{"THE BUTTON WIPES SCORES AND SHORTCUTS!", colour::yellow}});
}

/// About the door on the floor that he has climbed to.
void draw_challenges(Canvas& canvas, const World& world) {
    constexpr std::array<std::array<Words, 4>, 4> notices{{
        {"THE SUN ROOM", "STAY ALIVE, AND KEEP", "THE DAMSEL SO TOO.", "OPENS AT $200000."},
        {"THE MOON ROOM", "ONE MINUTE, ONE BOW,", "MOVING TARGETS.", "OPENS AT A 10:00 WIN."},
        {"THE STARS ROOM", "ONE SHOTGUN AGAINST", "EVERY SHOPKEEPER.", "OPENS AT 120 KILLS."},
        {"THE CHANGING ROOM", "COME OUT AS", "SOMEBODY ELSE.", "OPENS AT 8 RESCUES."},
    }};
    board_line(canvas, 32, "CHALLENGES", colour::yellow);
    board_line(canvas, 48, {"SUN     ", best_at(world, Challenge::Sun)});
    board_line(canvas, 64, {"MOON    ", best_at(world, Challenge::Moon)});
    board_line(canvas, 80, {"STARS   ", best_at(world, Challenge::Stars)});
    const auto floor = static_cast<std::size_t>(std::clamp((floored(world.hero().y) / 32) - 1, 0, 3));
    board_line(canvas, 112, notices[floor][0], colour::yellow);
    const bool open = find_awake(world, trophies[floor].door) != nullptr;
    board_line(canvas, 128, notices[floor][open ? 1 : 3]);
    if (open) board_line(canvas, 144, notices[floor][2]);
}

void draw_challenge(Canvas& canvas, const World& world, const ControlNames& names) {
    const ChallengeScreen& screen = world.screens.challenge;
    if (world.room == Room::Moon) {
        draw_counter(canvas, 8, Sprite::HoopsIcon, screen.score);
        draw_counter(canvas, 64, Sprite::TimerIcon, std::max(screen.seconds_left, 0));
    } else {
        draw_counter(canvas, 8, Sprite::Heart, std::max(world.run.life, 0));
        draw_counter(canvas, 64, world.room == Room::Sun ? Sprite::DamselIcon : Sprite::ShopkeeperIcon, screen.score);
    }
    if (screen.countdown > 0) draw_placard(canvas, 216, {{Line("GET READY: ", screen.countdown).view()}});
    const GameOver::Stage stage = world.screens.game_over.stage;
    if (stage >= GameOver::Stage::Heading) draw_placard(canvas, 48, {{"ALL OVER", colour::yellow, Font::Large}});
    if (stage >= GameOver::Stage::Caption)
        draw_placard(canvas, 80, {{screen.is_record ? "YOUR BEST YET!" : "NO RECORD THIS TIME."}});
    if (stage == GameOver::Stage::Score && world.player.dead)
        draw_placard(canvas, 120, {{press_attack(names, "GO ON").view(), colour::yellow}});
}

void draw_level_menu(Canvas& canvas, const LevelMenu& menu, const ControlNames& names) {
    constexpr std::size_t room_for_name = 20;
    const Words how = names.has_keyboard ? "CLICK ONE, OR TYPE IT" : "PICK ONE, THEN LOAD";
    const LevelName plain = plain_name(menu.typed.view());
    Words typed = plain.view();
    while (letter_count(typed) > room_for_name) typed.remove_prefix(size_of_letter(typed));
    canvas.text(Font::Small, 32, 64, Line("NAME: ", typed, "_").view());
    canvas.text(Font::Small, 40, 96, menu.pages > 0 ? how : "YOU HAVE NO LEVELS YET", colour::yellow);
    if (menu.pages > 1) canvas.text(Font::Small, 224, 96, Line("", menu.page, "/", menu.pages).view(), colour::yellow);
    for (int y = 104; const auto& name : menu.names)
        canvas.text(Font::Short, 40, y += 8, first_letters(name.view(), 28));
    const Line hint(names.has_keyboard ? "ENTER LOADS IT. " : "", names.pause.view(), " GOES BACK.");
    draw_placard(canvas, 228,
                 {{menu.frames_complaining > 0 ? "THERE IS NO LEVEL OF THAT NAME." : hint.view(), colour::yellow}});
}

void draw_finale(Canvas& canvas, const World& world) {
    const Show& show = world.screens.show;
    const auto line = [&](int page, int y, const Line& words) {
        if (show.page >= page) canvas.text(Font::Small, 64, y, words.view());
    };
    if (show.page >= finale_page::heading) canvas.text(Font::Large, 64, 32, "OUT ALIVE!", colour::yellow);
    line(finale_page::caption, 60, "YOU BRING HOME");
    if (show.page >= finale_page::money) canvas.text(Font::Large, 64, 72, Line("$", show.money_shown).view());
    line(finale_page::time, 96, {"TIME    ", clock_time(world.run.ticks / 1000).view()});
    line(finale_page::kills, 106, {"KILLS   ", world.run.kills});
    line(finale_page::saves, 116, {"RESCUES ", world.run.damsels_saved});
    draw_veil(canvas, world);
    if (show.page == finale_page::epitaph) canvas.centred_text(116, "NOBODY WILL BELIEVE A WORD OF IT.");
}

void draw_credits(Canvas& canvas, const World& world) {
    constexpr std::array<std::array<Words, 3>, 6> pages{{
        {"WHIPCRACK", "AN UNOFFICIAL REMAKE OF", "SPELUNKY CLASSIC. NOT FOR SALE."},
        {"SPELUNKY IS BY", "DEREK YU", "AND MOSSMOUTH"},
        {"ITS PLATFORM ENGINE IS BY", "MARTIN PIECYK", ""},
        {"ITS OWN MUSIC IS BY", "GEORGE BUZINKAI", "AND JONATHAN PERRY"},
        {"THE ORIGINAL IS FREE.", "ITS CREDITS NAME ALL THE OTHERS", "WHO HELPED TO MAKE IT."},
        {"THE CAVES HAVE SHIFTED AGAIN.", "COME BACK SOON.", ""},
    }};
    const Show& show = world.screens.show;
    if (show.page > 0 && !show.page_hidden) {
        const auto& [heading, first, second] = pages[static_cast<std::size_t>(show.page - 1)];
        // On the sand, since the moon and the palms fill the sky.
        draw_placard(canvas, 203, {{heading, colour::yellow}, {first}, {second}});
    }
    draw_veil(canvas, world);
}

}  // namespace

void draw_screen_text(Canvas& canvas, const World& world, const ControlNames& names) {
    if (world.in_challenge()) return draw_challenge(canvas, world, names);
    if (world.screens.menu.open) return draw_level_menu(canvas, world.screens.menu, names);
    switch (world.room) {
        case Room::Intro: return draw_intro(canvas, world);
        case Room::Title: return draw_title(canvas, world, names);
        case Room::Highscores: return (world.hero().y < top_of_lobby ? draw_challenges : draw_records)(canvas, world);
        case Room::Finale:
        case Room::CustomFinale: return draw_finale(canvas, world);
        case Room::NightCredits:
        case Room::DayCredits: return draw_credits(canvas, world);
        case Room::LoadLevel: return canvas.fill(colour::black);  // The one frame on the way to the finale.
        default: return;
    }
}

}  // namespace whipcrack
