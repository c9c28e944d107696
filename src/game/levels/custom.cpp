#include "game/levels/custom.hpp"

#include <fast_float/fast_float.h>

#include <cmath>

#include "game/core/behaviour.hpp"
#include "game/levels/signs.hpp"
#include "game/world/file_use.hpp"

namespace whipcrack {
namespace {

constexpr int custom_columns = 40;
constexpr int custom_rows = 32;

/// Past the end, every line is empty.
class LevelLines {
public:
    explicit LevelLines(std::string_view text) : text_(text) {}

    LevelText next_place() {
        const std::size_t start = at_;
        at_ = std::min(text_.find_first_of("\r\n", at_), text_.size());
        const LevelText line{static_cast<std::uint32_t>(start), static_cast<std::uint32_t>(at_ - start)};
        for (const char end : {'\r', '\n'})
            if (at_ < text_.size() && text_[at_] == end) ++at_;
        return line;
    }

    std::string_view next() {
        const LevelText line = next_place();
        return text_.substr(line.start, line.length);
    }

    void skip(int count) {
        for (; count > 0 && !ended(); --count) next_place();
    }

    /// 0 if the line holds none. One past any use is cut down to fit an int.
    double next_number(fast_float::chars_format format = fast_float::chars_format::general) {
        constexpr double largest = 1e9;
        std::string_view line = next();
        line.remove_prefix(std::min(line.find_first_not_of(" \t+"), line.size()));
        double number = 0;
        fast_float::from_chars(line.data(), line.data() + line.size(), number, format);
        return std::isnan(number) ? 0 : std::clamp(number, -largest, largest);
    }

    [[nodiscard]] bool ended() const { return at_ >= text_.size(); }

private:
    std::string_view text_;
    std::size_t at_ = 0;
};

/// A counted list of lines. Once it runs out, its last line is given again.
class Labels {
public:
    explicit Labels(LevelLines& file) : left_(static_cast<int>(std::ceil(file.next_number()))), lines_(file) {
        file.skip(left_);
    }

    LevelText next() {
        if (left_-- > 0) last_ = lines_.next_place();
        return last_;
    }

private:
    std::int64_t left_;
    LevelLines lines_;
    LevelText last_;
};

const std::string* find_file(const Play& play, std::string_view name) {
    FixedText<300> path("levels/");
    for (char letter : name) {
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
        path.append(std::string_view(&letter, 1));
    }
    path.append(".lvl");
    if (play.file_use != nullptr && !play.file_use->opened.contains(path.view()))
        play.file_use->opened.emplace(path.view());
    const auto found = play.content.files.find(path.view());
    return found == play.content.files.end() ? nullptr : &found->second;
}

void build(Play& play, std::string_view text) {
    CustomLevels& custom = play.world.custom;
    LevelLines grid(text);
    LevelLines footer(text);
    footer.skip(custom_rows);
    custom.author = footer.next();
    custom.music = footer.next();
    footer.skip(3);
    custom.next = footer.next();
    Labels doors(footer);
    Labels signs(footer);

    for (int row = 1; row <= custom_rows; ++row) {
        int x = 0;
        for (const char tile : grid.next().substr(0, custom_columns)) {
            Body* const placed = place_custom_tile(play, tile, x += cell_size, row * cell_size);
            if (tile == 'X' || tile == '@' || tile == 'I')
                as<Labelled>(*placed).label = (tile == 'I' ? signs : doors).next();
        }
    }
}

/// At the entrance that is labelled with the level he came from, or else the one nearest the top left.
void let_player_in(Play& play) {
    const Entity* nearest = play.nearest(Kind::Entrance, 0, 0);
    Entity& hero = play.spawn(Kind::Hero, nearest != nullptr ? Point{nearest->x + 8, nearest->y + 8} : Point{24, 24});
    for (const Labelled& entrance : play.each<Labelled>(Kind::Entrance))
        if (label_of(play, entrance) == play.world.custom.previous.view())
            return hero.move_to(entrance.x + 8, entrance.y + 8);
}

void take_supplies(Play& play, std::string_view name, int if_missing, fast_float::chars_format format) {
    LevelLines footer(level_text(play, name));
    footer.skip(custom_rows + 2);
    for (const auto& [supply, least] : {std::pair{&play.run.life, 1}, {&play.run.bombs, 0}, {&play.run.ropes, 0}})
        *supply = std::clamp(footer.ended() ? if_missing : static_cast<int>(footer.next_number(format)), least, 99);
}

}  // namespace

std::string_view level_text(const Play& play, std::string_view name) {
    const std::string* file = find_file(play, name);
    return file != nullptr ? std::string_view(*file) : std::string_view();
}

bool load_custom_level(Play& play, LevelName name) {
    CustomLevels& custom = play.world.custom;
    if (find_file(play, name.view()) == nullptr) return false;
    play.world.screens.menu.open = false;
    play.destroy_all(Kind::Menu);
    for (const Kind arrow : {Kind::PageUp, Kind::PageDown}) {
        play.world.entities.wake_family(arrow);
        play.destroy_all(arrow);
    }
    custom.playing = true;
    custom.name = name;
    build(play, level_text(play, name.view()));
    let_player_in(play);
    custom.previous = name;
    play.spawn(Kind::Level, 16, 0);
    play.spawn(Kind::Game, 16, 0);
    play.destroy_all(Kind::LoadButton);
    return true;
}

void take_level_supplies(Play& play, std::string_view name) {
    take_supplies(play, name, 0, fast_float::chars_format::general);
}

void prepare_custom_level(Play& play, std::string_view name) {
    CustomLevels& custom = play.world.custom;
    custom.playing = true;
    custom.first = custom.next = name;
    // A replay's `start` is not the original's loader, and knows no exponents.
    take_supplies(play, name, 4, fast_float::chars_format::fixed);
    play.go_to(Room::LoadLevel);
}

}  // namespace whipcrack
