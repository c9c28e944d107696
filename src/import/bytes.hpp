// Reading untrusted bytes.
#pragma once

#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>

#include "storage/files.hpp"

namespace whipcrack {

inline constexpr SizeLimit import_size_limit{"an import source, packed or unpacked,", 256};

/// Why an executable cannot be imported. The importer adds the file's name.
class Unusable : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Reads from front to back. Going past the end throws Unusable with `complaint`.
class Cursor {
public:
    Cursor(std::string_view bytes, const char* complaint) : rest_(bytes), complaint_(complaint) {}

    std::string_view take(std::uint64_t size) {
        if (size > rest_.size()) fail();
        const std::string_view taken = rest_.substr(0, static_cast<std::size_t>(size));
        rest_.remove_prefix(taken.size());
        return taken;
    }

    /// Little-endian.
    std::uint32_t unsigned_number(std::size_t size = 4) {
        const std::string_view bytes = take(size);
        std::uint32_t value = 0;
        for (std::size_t i = size; i-- > 0;) value = value << 8U | static_cast<unsigned char>(bytes[i]);
        return value;
    }

    int number() { return static_cast<std::int32_t>(unsigned_number()); }
    bool flag() { return number() != 0; }
    void skip_numbers(std::uint64_t count) { take(4 * count); }

    /// A length, then that many bytes.
    std::string_view block() { return take(unsigned_number()); }

    /// The length of a list, kept low enough that it cannot be used to exhaust memory.
    int count() {
        constexpr std::uint32_t longest_list = 100'000;
        const std::uint32_t value = unsigned_number();
        if (value > longest_list) fail();
        return static_cast<int>(value);
    }

    [[nodiscard]] std::string_view rest() const { return rest_; }
    [[noreturn]] void fail() const { throw Unusable(complaint_); }

private:
    std::string_view rest_;
    const char* complaint_;
};

inline constexpr const char* damaged_complaint = "the game's data is damaged: get a fresh copy";

}  // namespace whipcrack
