#include "shell/run/readouts.hpp"

#include <fmt/format.h>

#include "game/world/world.hpp"
#include "media/draw/render.hpp"

namespace whipcrack {

namespace {

constexpr int foot = screen_height - 12;
constexpr int line_height = 11;

}  // namespace

void draw_timer(Painter& painter, const Tape& tape) {
    const Splits& splits = tape.splits();
    if (!splits.has_begun()) return;
    int y = foot + line_height;
    const auto line = [&](const std::string& text, Colour colour) {
        painter.tag(screen_width - 4 - width_of(text), y -= line_height, text, colour);
    };
    line(clock_text(splits.frames()), colour::gold);
    const World& world = tape.world();
    const bool shows_all = !world.in_level() || world.screens.paused || world.player.dead;
    for (auto split = splits.all().rbegin(); split != splits.all().rend() && y > 40; ++split)
        if (shows_all || splits.frames() - split->frames < 8 * frames_per_second)
            line(fmt::format("{:>2} {:>8}", split->level, clock_text(split->frames)), colour::white);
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
