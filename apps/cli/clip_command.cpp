#include <fmt/format.h>

#include <algorithm>

#include "base/bad_input.hpp"
#include "cli/subcommand.hpp"
#include "cli/video.hpp"
#include "content/png.hpp"
#include "formats/text/text.hpp"
#include "lab/scene/takes.hpp"
#include "media/draw/gif.hpp"
#include "platform/console.hpp"
#include "session/session.hpp"
#include "storage/files.hpp"
#include "storage/replay_file.hpp"

namespace whipcrack {
namespace {

constexpr const char* clip_footer =
    R"(OUT is a .gif, or with sound an .mp4 or .webm, which need ffmpeg. A .png is a sheet of up to twelve frames.
A scene's [clip] gives the defaults.

Examples:
  whipcrack clip run.txt run.mp4                              the whole run
  whipcrack clip run.txt jump.gif --from 300 --to 360 --slow 3
  whipcrack clip stomp.toml stomp.gif --show boxes,hp,keys --crop 80,60,160,120)";

struct ClipArguments {
    std::string file;
    std::string out;
    Argument from;
    Argument to;
    Argument crop;
    Argument scale;
    Argument slow;
    Argument show;
    bool still = false;
};

std::vector<std::string> comma_separated(std::string text) {
    std::ranges::replace(text, ',', ' ');
    std::vector<std::string> words;
    for (std::string_view rest = text; !trimmed(rest).empty();) words.emplace_back(take_word(rest));
    return words;
}

Box crop_from(const std::string& text) {
    if (text == "screen") return whole_screen;
    const auto parts = comma_separated(text);
    if (parts.size() != 4) throw BadInput("--crop must be X,Y,WIDTH,HEIGHT or 'screen'");
    const int left = whole_number(parts[0], "the crop's X", 0, whole_screen.right);
    const int top = whole_number(parts[1], "the crop's Y", 0, whole_screen.bottom);
    return {left, top, left + whole_number(parts[2], "the crop's WIDTH", 1, screen_width - left) - 1,
            top + whole_number(parts[3], "the crop's HEIGHT", 1, screen_height - top) - 1};
}

ClipStyle restyled(ClipStyle style, const ClipArguments& arguments) {
    style.scale = whole_number(arguments.scale.value_or("2"), "--scale", 1, 8);
    if (arguments.from) style.first_frame = whole_number(*arguments.from, "--from", 0, max_replay_frames);
    if (arguments.to) style.last_frame = whole_number(*arguments.to, "--to", style.first_frame, max_replay_frames);
    if (arguments.crop) style.crop = crop_from(*arguments.crop);
    if (arguments.slow) style.slow = whole_number(*arguments.slow, "--slow", 1, slowest_clip);
    if (arguments.show) style.overlays = {};
    for (const std::string& name : comma_separated(arguments.show.value_or("")))
        if (name != "none" && !style.overlays.turn_on(name))
            throw BadInput("--show takes boxes, hp, fall, keys or none, not " + quoted_for_message(name));
    return style;
}

/// On a terminal it overwrites its line; elsewhere it speaks at each quarter.
void show_progress(int index, int frames) {
    const bool terminal = platform::errors_go_to_terminal();
    const auto part = [&](int done) { return std::int64_t{done} * (terminal ? 100 : 4) / frames; };
    if (part(index + 1) != part(index))
        fmt::print(stderr, "frame {} of {}{}", index + 1, frames, terminal && index + 1 < frames ? '\r' : '\n');
}

/// Frames at even steps, four to a row.
Picture contact_sheet(const Film& film, int most) {
    const int count = std::min(most, film.frames());
    const int columns = std::min(count, 4);
    Picture sheet{columns * film.width(), (count + columns - 1) / columns * film.height(), {}};
    sheet.pixels.resize(static_cast<std::size_t>(sheet.width) * static_cast<std::size_t>(sheet.height));
    film.spaced_pictures(count, [&](int placed, const Picture& picture) {
        const std::ptrdiff_t left = std::ptrdiff_t{placed % columns} * picture.width;
        const std::ptrdiff_t top = std::ptrdiff_t{placed / columns} * picture.height;
        for (std::ptrdiff_t y = 0; y < picture.height; ++y)
            std::copy_n(picture.pixels.begin() + (y * picture.width), picture.width,
                        sheet.pixels.begin() + ((top + y) * sheet.width) + left);
    });
    return sheet;
}

std::string ending_of(const std::string& file) { return lower_case(std::filesystem::path(file).extension().string()); }

FileKind kind_of_clip(const std::string& file) {
    const std::string ending = ending_of(file);
    if (ending == ".gif") return FileKind::Gif;
    if (ending == ".mp4") return FileKind::Mp4;
    if (ending == ".webm") return FileKind::Webm;
    if (ending == ".png") return FileKind::Png;
    throw BadInput(file, "a clip must end in .gif, .mp4, .webm or .png");
}

void write_clip(const Film& film, FileKind kind, const ClipArguments& arguments) try {
    const auto progress = [&](int index) { show_progress(index, film.frames()); };
    if (kind == FileKind::Png)
        return write_file(arguments.out, encode_png(contact_sheet(film, arguments.still ? 1 : 12)));
    if (kind != FileKind::Gif) return write_video(film, arguments.out, progress);
    GifWriter gif;
    film.each_picture([&](int index, const Picture& picture) {
        gif.add(picture, film.slow());
        progress(index);
    });
    write_file(arguments.out, gif.bytes());
} catch (const RunStopped& stop) {
    throw RunStopped(arguments.file, stop);
}

ExitStatus run_clip(const ClipArguments& arguments, const PackChoice& choice) {
    const FileKind kind = kind_of_clip(arguments.out);
    if (arguments.still && kind != FileKind::Png) throw BadInput("--still needs a .png to write");
    choice.check_output(arguments.out, kind, {arguments.file});
    const Parts parts = kind == FileKind::Mp4 || kind == FileKind::Webm ? Parts::All : Parts::Silent;
    if (ending_of(arguments.file) == ".toml") {
        const Scene scene = read_scene(arguments.file, Draft::Yes);
        const ClipStyle style = restyled(scene.clip, arguments);
        const Pack pack = choice.open(parts);
        Takes takes(scene, pack);
        write_clip(Film(takes.next(), takes.pack(), style), kind, arguments);
    } else {
        const Replay replay = read_replay(arguments.file);
        const ClipStyle style = restyled({}, arguments);
        const Pack pack = choice.open_for(replay, arguments.file, parts);
        write_clip(Film(replay, pack, style), kind, arguments);
    }
    return ExitStatus::Done;
}

}  // namespace

void add_clip_command(Commands& commands) {
    const auto arguments = std::make_shared<ClipArguments>();
    commands.add("clip", "Render a scene or a replay as a GIF or a video", clip_footer)
        .required("FILE", arguments->file, "A replay, or a scene that ends in .toml")
        .required("OUT", arguments->out, "The clip to write")
        .option("--from", arguments->from, "FRAME", "The first frame to show")
        .option("--to", arguments->to, "FRAME", "The last frame to show")
        .option("--crop", arguments->crop, "X,Y,W,H", "Show only this part of the 320x240 screen")
        .option("--scale", arguments->scale, "N", "Enlarge each pixel so many times (default: 2)")
        .option("--slow", arguments->slow, "N", "Play so many times slower")
        .option("--show", arguments->show, "LIST", "Draw any of boxes, hp, fall and keys over it, or none")
        .flag("--still", arguments->still, "Make the .png one picture, from the middle")
        .runs([arguments](const PackChoice& choice) { return run_clip(*arguments, choice); });
}

}  // namespace whipcrack
