// Draws a labelled sheet of the text pixel art, straight from its sources.
#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <deque>
#include <filesystem>
#include <fstream>
#include <regex>
#include <sstream>

#include "base/bad_input.hpp"
#include "content/art/art.hpp"
#include "content/art/sheet.hpp"
#include "content/png.hpp"
#include "storage/files.hpp"
#include "storage/outputs.hpp"

namespace whipcrack {
namespace {

namespace fs = std::filesystem;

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

int draw_sheet(const fs::path& out, int scale, const std::string& pattern, const fs::path& folder) {
    check_output(out, FileKind::Png);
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
            cards.push_back(sheet_card(name, *frames, scale));
        }
    }
    for (const std::string& error : art.errors()) fmt::print(stderr, "{}\n", error);
    if (cards.empty()) throw BadInput(fmt::format("no picture to draw matches '{}'", pattern));

    const Picture sheet = sheet_of(cards);
    write_file(out, encode_png(sheet));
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
