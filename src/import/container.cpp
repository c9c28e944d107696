#include "import/container.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <optional>

#include "import/bytes.hpp"

namespace whipcrack {
namespace {

constexpr const char* cut_off = "the file is cut off, as by a download that did not finish: get a whole copy";

Cursor cursor_at(std::string_view executable, std::uint64_t offset) {
    Cursor cursor(executable, cut_off);
    cursor.take(offset);
    return cursor;
}

/// The game's data starts with a mark, at some round offset after the program that plays it.
std::optional<Cursor> find_game_data(std::string_view executable) {
    constexpr int mark = 1234321;
    constexpr std::size_t step = 10'000;
    for (std::size_t offset = step; offset + 4 <= executable.size(); offset += step) {
        if (Cursor data = cursor_at(executable, offset); data.number() == mark) return data;
    }
    return std::nullopt;
}

/// Throws if the file ends before the Windows headers, or GameMaker's own pointer, say that it should.
void check_whole(std::string_view executable) {
    Cursor header = cursor_at(executable, cursor_at(executable, 0x3c).unsigned_number());
    if (!header.take(6).starts_with("PE")) return;
    const std::uint32_t sections = header.unsigned_number(2);
    header.skip_numbers(3);
    header.take(header.unsigned_number(2) + 2);
    for (std::uint32_t i = 0; i < sections; ++i) {
        header.skip_numbers(4);
        const std::uint64_t size = header.unsigned_number();
        cursor_at(executable, size + header.unsigned_number());
        header.skip_numbers(4);
    }
    constexpr std::size_t pointer_offset = 0x144ac0;
    constexpr std::uint32_t usual_start = 2'000'000;
    if (executable.size() >= pointer_offset + 4 &&
        cursor_at(executable, pointer_offset).unsigned_number() == usual_start) {
        cursor_at(executable, usual_start + 4);
    }
}

/// Each byte was swapped with an earlier one, then added to its neighbour and its offset and looked up in the key.
std::string unscramble(std::string_view scrambled, std::string_view key) {
    const auto byte = [](char c) -> std::size_t { return static_cast<unsigned char>(c); };
    std::array<std::size_t, 256> place_in_key{};
    for (std::size_t i = 0; i < place_in_key.size(); ++i) place_in_key[byte(key[i])] = i;

    std::string plain(scrambled);
    for (std::size_t i = 1; i < plain.size(); ++i) {
        plain[i] = static_cast<char>(place_in_key[byte(scrambled[i])] - byte(scrambled[i - 1]) - i);
    }
    for (std::size_t i = plain.size(); i-- > 0;) std::swap(plain[i], plain[i - std::min(i, byte(key[i % 256]))]);
    return plain;
}

}  // namespace

std::string resource_block(std::string_view executable) {
    if (executable.empty()) throw Unusable("the file is empty");
    if (!executable.starts_with("MZ")) throw Unusable("this is neither a Windows program nor a zip");
    std::optional<Cursor> data = find_game_data(executable);
    if (!data) {
        check_whole(executable);
        throw Unusable("this is another program, not Spelunky Classic 1.1: it holds no GameMaker 8.0 game");
    }
    if (const int version = data->number(); version != 800) {
        throw Unusable(
            fmt::format("this is another version or another game: it was made with GameMaker {}.{}, and Spelunky "
                        "Classic 1.1 with 8.0",
                        version / 100, std::abs(version / 10 % 10)));
    }
    data->skip_numbers(2);
    data->block();  // The settings.
    data->block();  // A library's name,
    data->block();  // and the library.
    const std::uint32_t padding_before = data->unsigned_number();
    const std::uint32_t padding_after = data->unsigned_number();
    data->skip_numbers(padding_before);
    const std::string_view key = data->take(256);
    data->skip_numbers(padding_after);
    return unscramble(data->block(), key);
}

}  // namespace whipcrack
