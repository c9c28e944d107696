// Draws a labelled sheet of the text pixel art, straight from its sources.
#include <fmt/core.h>
#include <stb/stb_easy_font.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <deque>
#include <filesystem>
#include <fstream>
#include <regex>
#include <sstream>

#include "content/art/art.hpp"
#include "content/art/paint.hpp"
#include "content/bad_input.hpp"
#include "content/png.hpp"

namespace whipcrack {
namespace {

namespace fs = std::filesystem;

constexpr int sheet_width = 1600;
constexpr int margin = 10;
constexpr int frame_gap = 3;
constexpr int label_height = 12;
constexpr std::uint32_t sheet_colour = 0xff403834;
constexpr std::uint32_t frame_colour = 0xff584c48;
constexpr std::uint32_t label_colour = 0xffffffff;

/// Owns the text that a TextFile only points to.
class Sources {
public:
    TextFile read(const fs::path& path) {
        const std::ifstream file(path, std::ios::binary);
        if (!file) throw BadInput(path.string(), "cannot be read");
        std::ostringstream text;
        text << file.rdbuf();
        return {kept_.emplace_back(path.string()), kept_.emplace_back(text.str())};
    }

private:
    std::deque<std::string> kept_;
};

Picture label(std::string text) {
    struct Corner {
        float x, y, z;
        std::uint32_t colour;
    };
    std::vector<std::array<Corner, 4>> strokes(text.size() * 16);
    const int bytes = static_cast<int>(strokes.size() * sizeof(strokes.front()));
    strokes.resize(static_cast<std::size_t>(stb_easy_font_print(0, 0, text.data(), nullptr, strokes.data(), bytes)));
    Picture picture = paint::filled(stb_easy_font_width(text.data()), label_height, 0);
    for (const auto& [from, unused, to, unused_too] : strokes) {
        const Picture stroke =
            paint::filled(static_cast<int>(to.x - from.x), static_cast<int>(to.y - from.y), label_colour);
        paint::draw(picture, stroke, static_cast<int>(from.x), static_cast<int>(from.y));
    }
    return picture;
}

/// Left to right, then on the next row.
Picture flow(const std::vector<Picture>& pictures, int gap) {
    std::vector<std::pair<int, int>> places;
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;
    for (const Picture& picture : pictures) {
        if (x > 0 && x + picture.width > sheet_width) {
            x = 0;
            y = height + gap;
        }
        places.emplace_back(x, y);
        width = std::max(width, x + picture.width);
        height = std::max(height, y + picture.height);
        x += picture.width + gap;
    }
    Picture all = paint::filled(width, height, 0);
    for (std::size_t i = 0; i < pictures.size(); ++i) paint::draw(all, pictures[i], places[i].first, places[i].second);
    return all;
}

Picture card(std::string_view name, const Frames& frames, int scale) {
    std::vector<Picture> enlarged;
    for (const Picture& frame : frames) {
        Picture backed = paint::filled(frame.width, frame.height, frame_colour);
        paint::draw(backed, frame, 0, 0);
        enlarged.push_back(paint::scaled(backed, scale));
    }
    const Picture title = label(std::string(name));
    const Picture body = flow(enlarged, frame_gap);
    Picture picture = paint::filled(std::max(title.width, body.width), label_height + body.height, 0);
    paint::draw(picture, title, 0, 0);
    paint::draw(picture, body, 0, label_height);
    return picture;
}

int draw_sheet(const fs::path& out, int scale, const std::string& pattern, const fs::path& folder) {
    Sources sources;
    const TextFile palette = sources.read(folder / "palette.txt");
    std::vector<TextFile> files;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
        if (entry.path().extension() == ".art") files.push_back(sources.read(entry.path()));
    }
    std::ranges::sort(files, {}, &TextFile::path);

    Art art(palette, files);
    const std::regex wanted(pattern);
    std::vector<Picture> cards;
    for (const std::string_view name : art.names()) {
        const Frames* frames = art.find(name);
        if (frames != nullptr && std::regex_search(name.begin(), name.end(), wanted)) {
            cards.push_back(card(name, *frames, scale));
        }
    }
    for (const std::string& error : art.errors()) fmt::print(stderr, "{}\n", error);
    if (cards.empty()) throw BadInput(fmt::format("no picture to draw matches '{}'", pattern));

    const Picture all = flow(cards, margin);
    Picture sheet = paint::filled(all.width + 2 * margin, all.height + 2 * margin, sheet_colour);
    paint::draw(sheet, all, margin, margin);
    if (!(std::ofstream(out, std::ios::binary) << encode_png(sheet) << std::flush)) {
        throw BadInput(out.string(), "cannot be written");
    }
    fmt::print("{}: {} picture(s), {}x{}\n", out.string(), cards.size(), sheet.width, sheet.height);
    return art.errors().empty() ? 0 : 1;
}

}  // namespace
}  // namespace whipcrack

int main(int argc, char** argv) try {
    CLI::App app("Draws the text pixel art whose names match, and reports every broken picture.");
    std::string out;
    int scale = 1;
    std::string pattern;
    std::string folder = "content/art";
    app.add_option("OUT", out, "The PNG file to write")->required();
    app.add_option("SCALE", scale, "How many times to enlarge")->required()->check(CLI::Range(1, 32));
    app.add_option("REGEX", pattern, "Matches anywhere in a name")->required();
    app.add_option("ART_DIR", folder, "Holds palette.txt and the .art files")->capture_default_str();
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : 2;
    }
    return whipcrack::draw_sheet(out, scale, pattern, folder);
} catch (const std::exception& error) {
    fmt::print(stderr, "art_sheet: {}\n", error.what());
    return 2;
}
