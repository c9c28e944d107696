// The room of custom levels: it loads the next of a chain, or else lists the levels to choose from.
#include "game/core/behaviour.hpp"
#include "game/levels/custom.hpp"
#include "game/levels/level_name.hpp"
#include "game/world/file_use.hpp"
#include "game/world/level_list.hpp"

namespace whipcrack {
namespace {

LevelName name_in(std::string_view path) {
    LevelName name;
    for (const char letter : path.substr(level_folder.size(), path.size() - level_folder.size() - level_ending.size()))
        name.append(std::string(1, static_cast<char>(as_listed(letter))));
    return name;
}

/// Visits the listed files, each with its row as counted from the top of this page.
/// Files' names are in lower case, so only a few signs sort otherwise than in the map; counting finds each one's place.
template <class Action>
int each_listed(const Play& play, Action action) {
    int count = 0;
    for (const auto& file : play.content.files) {
        const std::string_view path = file.first;
        if (!is_listed(path)) continue;
        const auto place = std::ranges::count_if(play.content.files, [&](const auto& other) {
            return is_listed(other.first) && is_listed_before(other.first, path);
        });
        action(static_cast<int>(place) - ((play.world.screens.menu.page - 1) * LevelMenu::rows), path);
        ++count;
    }
    return count;
}

void list_page(Play& play) {
    LevelMenu& menu = play.world.screens.menu;
    menu.names = {};
    const int count = each_listed(play, [&](int row, std::string_view path) {
        if (row < 0 || row >= LevelMenu::rows) return;
        menu.names[static_cast<std::size_t>(row)] = plain_name(name_in(path).view()).view();
        if (play.file_use != nullptr) play.file_use->shown.emplace(path);
    });
    menu.pages = (count + LevelMenu::rows - 1) / LevelMenu::rows;
    if (play.file_use != nullptr) play.file_use->pages_listed = menu.pages;
}

void create_loader(Play& play, Entity& /*loader*/) {
    World& world = play.world;
    play.level.solids_leave_no_rubble = false;
    play.run.level = 1;
    play.say(world.screens.message.frames, {});
    world.career.keeps_score = false;
    if (world.custom.playing) {
        if (!load_custom_level(play, world.custom.next)) play.go_to(Room::CustomFinale);
        return;
    }
    world.screens.menu = {.open = true, .typed = world.custom.first};
    world.custom.previous = {};
    play.spawn(Kind::LoadButton, 256, 64);
    list_page(play);
    world.entities.sleep_family(Kind::PageUp);
    if (world.screens.menu.pages <= 1) world.entities.sleep_family(Kind::PageDown);
}

void load_typed(Play& play) {
    LevelMenu& menu = play.world.screens.menu;
    const LevelName name = with_spaces_escaped(menu.typed.view());
    play.world.custom.first = menu.typed;
    if (load_custom_level(play, name)) take_level_supplies(play, name.view());
    else menu.frames_complaining = 60;
}

void clear_selection(Play& play) {
    for (Entity& row : play.each(Kind::MenuRow)) row.show(Sprite::MenuSelOff);
}

/// The original's keyboard has few signs. `\0` for a key that types nothing.
char letter_typed(Button key, bool shifted) {
    constexpr std::string_view over_digits{")!@\0$%\0&\0(", 10};
    if (key >= '0' && key <= '9' && shifted) return over_digits[key - '0'];
    if ((key >= '0' && key <= '9') || (key >= 'A' && key <= 'Z') || key == ' ') return static_cast<char>(key);
    return key == 190 ? '.' : key == 191 ? '?' : '\0';
}

void take_key(Play& play, Entity& /*loader*/, Button pressed) {
    Screens& screens = play.world.screens;
    const Button key = play.world.buttons.last_key;
    if (pressed != key::any || !screens.menu.open) return;
    if (key == key::enter) return load_typed(play);
    if (key == key::escape) {
        play.run.in_progress = false;
        screens.came_from = Room::LoadLevel;
        return play.go_to(Room::Title);
    }
    const char letter = letter_typed(key, play.world.buttons.down[key::shift]);
    if (key == key::backspace || key == key::erase) screens.menu.typed.pop_back();
    else if (letter != '\0') screens.menu.typed.append(std::string_view(&letter, 1));
    clear_selection(play);
}

void stop_complaining(Play& play, Entity& /*loader*/) {
    int& frames = play.world.screens.menu.frames_complaining;
    if (frames > 0) --frames;
}

void click_load(Play& play, Entity& button, Click click) {
    if (click == Click::Release && button.sprite == Sprite::LoadButtonPressed) load_typed(play);
    button.show(click == Click::Press ? Sprite::LoadButtonPressed : Sprite::LoadButton);
}

void step_load_button(Play& play, Entity& /*button*/) {
    if (play.start_pressed()) load_typed(play);
}

void click_row(Play& play, Entity& row, Click click) {
    if (click != Click::Release) return;
    each_listed(play, [&](int place, std::string_view path) {
        if (place != (row.y - 112) / 8) return;
        play.world.screens.menu.typed = name_in(path);
        clear_selection(play);
        row.show(Sprite::MenuSelOn);
    });
}

/// An arrow sleeps while there is no page that way.
void flip_page(Play& play, const Entity& arrow) {
    LevelMenu& menu = play.world.screens.menu;
    const bool up = arrow.kind == Kind::PageUp;
    menu.page += up ? -1 : 1;
    list_page(play);
    clear_selection(play);
    play.world.entities.wake_family(up ? Kind::PageDown : Kind::PageUp);
    if (up ? menu.page <= 1 : menu.page >= menu.pages) play.world.entities.sleep_family(arrow.kind);
}

void press_arrow(Play& play, Entity& arrow, Button key) {
    if (key == (arrow.kind == Kind::PageUp ? key::up : key::down)) flip_page(play, arrow);
}

void click_arrow(Play& play, Entity& arrow, Click click) {
    if (click == Click::Release) flip_page(play, arrow);
}

}  // namespace

const Behaviour behaviour::level_loader =
    Rules<Entity>{.create = rule<create_loader>, .key_pressed = rule<take_key>, .step = rule<stop_complaining>};
const Behaviour behaviour::load_button = Rules<Entity>{.clicked = rule<click_load>, .step = rule<step_load_button>};
const Behaviour behaviour::menu_row = Rules<Entity>{.clicked = rule<click_row>};
const Behaviour behaviour::page_arrow = Rules<Entity>{.key_pressed = rule<press_arrow>, .clicked = rule<click_arrow>};

}  // namespace whipcrack
