#include "shell/run/readouts.hpp"

#include <fmt/format.h>

#include "formats/text/text.hpp"
#include "game/world/world.hpp"
#include "media/draw/render.hpp"
#include "shell/run/earnings.hpp"

namespace whipcrack {

namespace {

constexpr int foot = screen_height - 12;
constexpr int line_height = 11;

constexpr Colour ahead_green = rgb(112, 232, 128);
constexpr Colour behind_red = rgb(248, 112, 104);

/// "SmashTrap" becomes "SMASH TRAP".
std::string spelt_out(std::string_view id) {
    std::string words;
    for (const char letter : id) words += (letter < 'a' && !words.empty() ? " " : "") + std::string(1, letter);
    return upper_case(words);
}

}  // namespace

void draw_timer(Painter& painter, const Tape& tape, const Bests* bests, Category category, bool by_game_clock) {
    const Splits& splits = tape.splits();
    const World& world = tape.world();
    if (!splits.has_begun() || !(splits.is_running() || world.in_level() || is_ending(world.room))) return;
    int y = foot + line_height;
    const auto line = [&](const std::string& text, Colour colour) {
        painter.tag(screen_width - 4 - width_of(text), y -= line_height, text, colour);
    };
    const auto time_of = [&](const auto& lap) {
        return by_game_clock ? lap.milliseconds : milliseconds_in(lap.frames);
    };
    line(game_clock_text(time_of(Lap{splits.frames(), splits.milliseconds()})), colour::gold);
    // The list would cover what a pause or a tally has to say.
    if (world.screens.paused) return;
    const bool shows_all = world.in_level() ? world.player.dead : world.room == Room::Vault;
    const std::string_view id = bests != nullptr ? bests->id_to_beat(category) : "";
    const Laps best = bests != nullptr && bests->runs.contains(id) ? bests->runs.find(id)->second : Laps();
    for (std::size_t index = splits.all().size(); index-- > 0 && y > 51;) {
        const Splits::Split& split = splits.all()[index];
        const bool is_fresh = !world.in_level() || splits.frames() - split.frames < 8 * frames_per_second;
        if (!shows_all && (index + 1 < splits.all().size() || !is_fresh)) break;
        const std::string text = fmt::format("{:>2} {:>8}", split.level, game_clock_text(time_of(split)));
        if (index >= best.size()) {
            line(text, colour::white);
            continue;
        }
        const int delta = time_of(split) - time_of(best[index]);
        const int segment = time_of(split) - (index > 0 ? time_of(splits.all()[index - 1]) : 0);
        const bool is_best_segment = index < bests->segments.size() && segment < time_of(bests->segments[index]);
        line(fmt::format("{:+.1f} {}", delta / 1000.0, text), is_best_segment ? colour::gold
                                                              : delta <= 0    ? ahead_green
                                                                              : behind_red);
    }
    if (shows_all && bests != nullptr) line(fmt::format("ATTEMPT {}", bests->attempts), colour::grey);
}

void draw_epitaph(Painter& painter, const Tape& tape, const Controls& controls) {
    const World& world = tape.world();
    if (!world.in_level() || !world.player.dead || world.screens.game_over.stage == GameOver::Stage::Hidden) return;
    const Setup& setup = tape.replay().setup;
    const std::string seed = setup.start == Setup::Start::Boot ? "" : fmt::format("SEED {}", setup.seed);
    int y = 150;
    for (const std::string& text :
         {"CAUSE: " + spelt_out(cause_of_death(world)), seed, controls.hint(ToolKey::SameSeed, "SAME CAVES"),
          controls.hint(ToolKey::NewSeed, "NEW CAVES")})
        if (!text.empty()) painter.tag(4, y += line_height, text, colour::grey);
}

std::string motion_text(const World& world) {
    std::string random = fmt::format("RANDOM {:08X}", world.random.state());
    if (!world.player.present) return random;
    const Entity& hero = world.hero();
    return fmt::format("X {:.2f}  Y {:.2f}  VX {:+.3f}  VY {:+.3f}  {}", hero.x.raw(), hero.y.raw(), hero.vx.raw(),
                       hero.vy.raw(), random);
}

void draw_transport(Painter& painter, const Transport& transport, const Tape& tape, const Controls& controls) {
    const std::string go_on =
        controls.hint(ToolKey::Freeze, "GOES ON", controls.name_of_pause(controls.device()) + " GOES ON");
    const auto show = [&](std::string_view text) { painter.tag(4, foot, text, colour::gold); };
    if (transport.rewound_by) show(fmt::format("<< FRAME {}", tape.frame()));
    else if (transport.state == Transport::State::Paused) show(fmt::format("FRAME {}  {}", tape.frame(), go_on));
    else if (transport.state == Transport::State::Ready) show("MOVE TO GO ON");
    else if (!transport.is_at_usual_speed()) show(fmt::format("SPEED {}", transport.speed_name()));
    else if (tape.world().screens.paused && controls.device() != Device::Touch)
        painter.write_centred(screen_width / 2, foot - 12, controls.hint(ToolKey::Menu, "OPENS THE MENU"),
                              colour::yellow);
}

}  // namespace whipcrack
