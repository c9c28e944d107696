#include "storage/outputs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <fstream>

#include "base/bad_input.hpp"
#include "content/folder/slots.hpp"
#include "formats/replay/replay.hpp"
#include "formats/text/pasted.hpp"
#include "formats/text/text.hpp"
#include "storage/files.hpp"

namespace whipcrack {
namespace {

namespace fs = std::filesystem;

/// Indexed by FileKind.
constexpr auto kind_names = std::to_array<std::string_view>(
    {"a replay", "a digest", "a PNG picture", "a GIF picture", "an MP4 video", "a WebM video"});

std::string head_of(const fs::path& file) {
    std::string head(1024, '\0');
    std::ifstream in(file, std::ios::binary);
    in.read(head.data(), std::ssize(head));
    head.resize(static_cast<std::size_t>(in.gcount()));
    return head;
}

bool is_slot(const fs::path& file) {
    const std::string head = decode_text(head_of(file));
    for (LineReader lines(head); const auto line = lines.next();)
        if (!line->text.empty()) return line->text.starts_with("# whipcrack-snapshot");
    return false;
}

bool is_replay(const fs::path& file) {
    try {
        const std::string text = decode_text(read_file(file, replay_size_limit));
        const bool has_frames = parse_replay(text, "", StartCheck::None).frames > 0;
        // A note such as "seed 42" reads as a replay of no frames.
        return (has_frames || text.starts_with("# whipcrack-replay")) && unwrapped(text, "").around.empty() &&
               !is_slot(file);
    } catch (const BadInput&) {
        return false;
    }
}

/// Line by line, as a digest has no limit on its size.
bool is_digest(const fs::path& file) {
    if (!head_of(file).starts_with("-1 r")) return false;
    std::ifstream in(file, std::ios::binary);
    int frame = -1;
    for (std::string line; std::getline(in, line); ++frame)
        if (!line.starts_with(fmt::format("{} r", frame))) return false;
    return true;
}

/// Photos and other videos come in the same container, under other brands.
bool is_mp4(std::string_view head) {
    head.remove_prefix(std::min<std::size_t>(4, head.size()));
    return head.starts_with("ftypiso") || head.starts_with("ftypmp4") || head.starts_with("ftypavc1");
}

fs::path resolved(const fs::path& path) {
    try {
        return platform::real_path(path);
    } catch (const std::system_error&) {
        return path;  // Writing it fails too, and says why.
    }
}

/// Whether or not the pack has that file yet, as it would be read from then on.
bool is_part_of_pack(const fs::path& file) {
    std::error_code ignored;
    for (fs::path root = resolved(file).parent_path(); root.has_relative_path(); root = root.parent_path()) {
        if (!fs::exists(root / "pack.json", ignored)) continue;
        const auto is_it = [&](const std::string& name) { return may_be_same_file(root / name, file); };
        for (const PackSlot& slot : pack_slots())
            if (std::ranges::any_of(slot.names, is_it)) return true;
    }
    return false;
}

}  // namespace

bool is_of_kind(const fs::path& file, FileKind kind) {
    const std::string head = head_of(file);
    switch (kind) {
        case FileKind::Replay: return is_replay(file);
        case FileKind::Digest: return is_digest(file);
        case FileKind::Png: return head.starts_with("\x89PNG\r\n\x1A\n");
        case FileKind::Gif: return head.starts_with("GIF87a") || head.starts_with("GIF89a");
        case FileKind::Mp4: return is_mp4(head);
        case FileKind::Webm: break;
    }
    return head.starts_with("\x1A\x45\xDF\xA3") && head.find("webm") != std::string::npos;
}

void check_output(const fs::path& output, FileKind kind, const std::vector<fs::path>& inputs) {
    const std::string_view what = kind_names[static_cast<std::size_t>(kind)];
    if (output.empty()) throw BadInput(fmt::format("the name for {} is empty", what));
    const auto refuse = [&](std::string_view lost) {
        throw BadInput(output.string(), fmt::format("{} would overwrite {}: write elsewhere", what, lost));
    };
    std::error_code ignored;
    if (platform::is_stream(output)) return;  // A pipe or a device holds nothing to lose.
    const auto is_output = [&](const fs::path& input) { return fs::equivalent(input, output, ignored); };
    if (std::ranges::any_of(inputs, is_output)) refuse("a file that this command reads");
    if (is_part_of_pack(output)) refuse("a part of a pack");
    if (lower_case(output.extension().string()) == ".lvl")
        throw BadInput(output.string(), fmt::format("this is a level's name, not one for {}: write elsewhere", what));
    GrowingFile::check(output);
    if (!fs::exists(output, ignored) || fs::is_empty(output, ignored) || is_of_kind(output, kind)) return;
    throw BadInput(output.string(),
                   fmt::format("this file is {}not {}, and is left as it is: write elsewhere, or delete it first",
                               is_slot(output) ? "a save slot, " : "", what));
}

bool may_be_same_file(const fs::path& a, const fs::path& b) {
    return same_file(a, b) || lower_case(resolved(a).string()) == lower_case(resolved(b).string());
}

}  // namespace whipcrack
