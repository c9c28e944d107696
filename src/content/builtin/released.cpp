#include "content/builtin/released.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <optional>
#include <tuple>

#include "content/builtin/text_formats.hpp"
#include "content/names.hpp"

namespace whipcrack {
namespace {

constexpr std::string_view released_folder = "content/released/";
constexpr std::string_view silhouettes_file = "silhouettes.frozen";
constexpr std::string_view chunks_file = "chunks.frozen";
constexpr std::string_view rooms_file = "rooms.frozen";
constexpr std::string_view base_file = "base.frozen";

/// A line a sprite: its name, then the lengths of its runs of pixels, clear and solid by turns.
std::string silhouette_text(const Pack& pack, std::size_t index) {
    const std::vector<std::uint8_t>& pixels = pack.silhouettes[index];
    if (pixels.empty()) return "";
    std::string text(sprite_table[index].name);
    bool solid = false;
    for (auto start = pixels.begin(); start != pixels.end(); solid = !solid) {
        const auto end = std::find_if(start, pixels.end(), [&](std::uint8_t it) { return (it != 0) != solid; });
        text += fmt::format(" {}", end - start);
        start = end;
    }
    return text + '\n';
}

void fill_silhouette(Pack& pack, const TextLine& line) {
    Words words(line);
    const Sprite sprite = sprite_named(words.word("a sprite"));
    if (sprite == Sprite::None) line.fail("there is no such sprite");
    const int size = info(sprite).width * info(sprite).height * info(sprite).silhouette_count();
    std::vector<std::uint8_t> pixels;
    for (bool solid = false; std::ssize(pixels) < size; solid = !solid) {
        const int run = words.integer("a run of pixels", 0, size - static_cast<int>(pixels.size()));
        pixels.insert(pixels.end(), static_cast<std::size_t>(run), solid ? 1 : 0);
    }
    words.finish();
    std::vector<std::uint8_t>& own = pack.silhouettes[static_cast<std::size_t>(sprite)];
    if (own.empty()) own = std::move(pixels);
}

std::string pool_text(const Pack& pack, std::size_t index) {
    if (pack.chunks[index].empty()) return "";
    const auto width = static_cast<std::size_t>(pool_table[index].width);
    std::string text = fmt::format("pool {}\n", pool_table[index].name);
    for (std::size_t at = 0; at < pack.chunks[index].front().size(); at += width) {
        for (const std::string& chunk : pack.chunks[index]) text += chunk.substr(at, width) + ' ';
        text.back() = '\n';
    }
    return text;
}

/// How many of the first things are of one kind, with no tag, in a row a cell apart.
std::size_t row_length(std::span<const Placement> things) {
    constexpr std::size_t longest = 256;
    const auto breaks_row = [](const Placement& a, const Placement& b) {
        return b.kind != a.kind || b.x != a.x + 16 || b.y != a.y || !a.tag.empty() || !b.tag.empty();
    };
    const auto before_break = static_cast<std::size_t>(std::ranges::adjacent_find(things, breaks_row) - things.begin());
    return std::min({before_break + 1, things.size(), longest});
}

std::string room_text(const Pack& pack, std::size_t index) {
    const RoomLayout& room = pack.rooms[index];
    if (room.width == 0) return "";
    const auto named = [](Background it) { return background_table[static_cast<std::size_t>(it)].name; };
    std::string text =
        fmt::format("room {} {} {} {}\n", room_names[index], room.width, room.height, format_colour(room.colour));
    for (const Backdrop& layer : room.layers) {
        text += fmt::format("layer {} {} {}{}{} speed {} {}\n", named(layer.background), layer.x, layer.y,
                            layer.repeat_x ? " repeat-x" : "", layer.repeat_y ? " repeat-y" : "", layer.speed_x,
                            layer.speed_y);
    }
    for (const Decal& decal : room.decals) {
        text += fmt::format("tile {} {} {} {} {} {} {} {}\n", named(decal.background), decal.left, decal.top,
                            decal.width, decal.height, decal.x, decal.y, decal.depth);
    }
    for (std::span rest(room.things); !rest.empty();) {
        const Placement& first = rest.front();
        const std::string place = fmt::format("{} {} {}", info(first.kind).name, first.x, first.y);
        const std::size_t count = row_length(rest);
        if (count > 1) text += fmt::format("grid {} {} 1\n", place, count);
        else text += fmt::format("thing {}{}{}\n", place, first.tag.empty() ? "" : " ", first.tag);
        rest = rest.subspan(count);
    }
    return text;
}

constexpr std::string_view frozen_note =
    "// Written by `whipcrack pack freeze`. Recordings depend on it: do not edit.\n";

/// What `pack` has otherwise than `base`. There is nothing if it lacks some of that.
std::optional<std::vector<PackFile>> differences(const Pack& pack, const Pack& base) {
    std::vector<PackFile> files;
    for (const auto& [name, count, text_of] :
         {std::tuple(silhouettes_file, sprite_count, &silhouette_text), std::tuple(chunks_file, pool_count, &pool_text),
          std::tuple(rooms_file, room_count, &room_text)}) {
        PackFile& file = files.emplace_back(PackFile{std::string(name), std::string(frozen_note)});
        for (std::size_t index = 0; index < count; ++index) {
            const std::string text = text_of(pack, index);
            if (text == text_of(base, index)) continue;
            if (text.empty()) return std::nullopt;
            file.bytes += text;
        }
    }
    return files;
}

std::size_t size_of(std::span<const PackFile> files) {
    std::size_t size = 0;
    for (const PackFile& file : files) size += file.bytes.size();
    return size;
}

}  // namespace

std::vector<PackFile> freeze(const Pack& pack, std::span<const TextFile> files) {
    std::vector<PackFile> least = differences(pack, {}).value_or(std::vector<PackFile>());
    for (const std::uint64_t hash : released_hashes(files)) {
        if (hash == pack.hash) continue;
        Pack base;
        fill_from_release(base, hash, files);
        auto over_base = differences(pack, base);
        if (!over_base) continue;
        over_base->push_back({std::string(base_file), fmt::format("{}{:016x}\n", frozen_note, hash)});
        if (size_of(*over_base) < size_of(least)) least = std::move(*over_base);
    }
    return least;
}

std::vector<std::uint64_t> released_hashes(std::span<const TextFile> files) {
    std::vector<std::uint64_t> hashes;
    for (const TextFile& file : files) {
        if (!file.path.starts_with(released_folder) || !file.path.ends_with(rooms_file)) continue;
        const std::string_view name = file.path.substr(released_folder.size());
        std::from_chars(name.data(), name.data() + name.size(), hashes.emplace_back(), 16);
    }
    return hashes;
}

void fill_from_release(Pack& pack, std::uint64_t hash, std::span<const TextFile> files) {
    const auto path_of = [&](std::string_view name) {
        return fmt::format("{}{:016x}/{}", released_folder, hash, name);
    };
    const auto file_named = [&](std::string_view name) {
        const std::string path = path_of(name);
        const auto file = std::ranges::find(files, path, &TextFile::path);
        if (file == files.end()) throw BadInput(path, "this build has no such file");
        return *file;
    };
    for (const TextLine& line : text_lines(file_named(silhouettes_file))) {
        if (!line.text.empty()) fill_silhouette(pack, line);
    }
    std::map<Pool, ChunkPool> pools;
    parse_chunks(file_named(chunks_file), pools);
    std::map<Room, RoomLayout> rooms;
    parse_rooms(file_named(rooms_file), rooms);
    fill_gaps(pack, std::move(pools), std::move(rooms));
    if (const auto base = std::ranges::find(files, path_of(base_file), &TextFile::path); base != files.end()) {
        const std::string_view digits = base->text.substr(base->text.find('\n') + 1);
        std::uint64_t base_hash = 0;
        std::from_chars(digits.data(), digits.data() + digits.size(), base_hash, 16);
        fill_from_release(pack, base_hash, files);
    }
}

}  // namespace whipcrack
