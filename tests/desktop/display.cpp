#include "desktop/display.hpp"

#include <fmt/format.h>

#include <stdexcept>

#include "support/texts.hpp"

namespace whipcrack {

bool VirtualDisplay::is_installed() {
    return run_command({"sh", "-c", "command -v Xvfb && command -v xdotool"}).status == 0;
}

VirtualDisplay::VirtualDisplay()
    : server_({"Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-nocursor", "-screen", "0",
               fmt::format("{}x{}x24", width, height), "-fbdir", frame_buffer_.folder().string()}) {
    eventually([&] { return server_.out().ends_with('\n') || server_.has_ended(); });
    if (server_.out().empty()) throw std::runtime_error("Xvfb did not start: " + server_.err());
    name_ = ':' + split_lines(server_.out()).front();
}

std::vector<std::string> VirtualDisplay::wrap(const std::vector<std::string>& command) const {
    // Software drawing, because OpenGL's drivers leak, which the sanitizers would report.
    std::vector<std::string> wrapped{"env",
                                     "DISPLAY=" + name_,
                                     "SDL_VIDEODRIVER=x11",
                                     "SDL_AUDIODRIVER=none",
                                     "SDL_RENDER_DRIVER=software",
                                     "SDL_FRAMEBUFFER_ACCELERATION=0"};
    wrapped.insert(wrapped.end(), command.begin(), command.end());
    return wrapped;
}

std::string VirtualDisplay::xdotool(std::vector<std::string> arguments) const {
    arguments.insert(arguments.begin(), "xdotool");
    return run_command(wrap(arguments)).out;
}

Picture VirtualDisplay::screenshot() const {
    // The file is an XWD picture that ends with the pixels, four bytes each: blue, green, red and one unused.
    const std::string file = frame_buffer_.read("Xvfb_screen0");
    Picture picture{width, height, {}};
    for (std::size_t at = file.size() - std::size_t{4} * width * height; at < file.size(); at += 4) {
        const auto byte = [&](std::size_t i) { return std::uint32_t{static_cast<unsigned char>(file[at + i])}; };
        picture.pixels.push_back(0xff000000 | byte(0) << 16U | byte(1) << 8U | byte(2));
    }
    return picture;
}

}  // namespace whipcrack
