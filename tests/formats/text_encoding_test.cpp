#include <gtest/gtest.h>

#include <random>

#include "formats/text/text.hpp"

namespace whipcrack {
namespace {

template <class Unit>
std::string saved_as(std::basic_string_view<Unit> text, bool big_endian) {
    std::string bytes;
    for (const Unit unit : text)
        for (std::size_t i = 0; i < sizeof(Unit); ++i)
            bytes += static_cast<char>(unit >> (8 * (big_endian ? sizeof(Unit) - 1 - i : i)));
    return bytes;
}

TEST(TextEncoding, EveryWideEncodingIsReadWithOrWithoutItsMark) {
    const std::string wanted = "洞窟 Пещера 🐍\nseed 7\nstart level 1\nframes 90\n";
    constexpr std::u16string_view in_16 = u"\uFEFF洞窟 Пещера 🐍\nseed 7\nstart level 1\nframes 90\n";
    constexpr std::u32string_view in_32 = U"\uFEFF洞窟 Пещера 🐍\nseed 7\nstart level 1\nframes 90\n";
    for (const bool big_endian : {false, true}) {
        for (const std::size_t start : {0U, 1U}) {
            EXPECT_EQ(decode_text(saved_as(in_16.substr(start), big_endian)), wanted);
            EXPECT_EQ(decode_text(saved_as(in_32.substr(start), big_endian)), wanted);
        }
    }
}

TEST(TextEncoding, ABrokenUnitCostsOnlyItself) {
    const std::u16string units{0xFEFF, 'a', 0xD800, 'b', 0xDC00, 0xD800};
    EXPECT_EQ(decode_text(saved_as<char16_t>(units, false) + '\n'), "a\uFFFDb\uFFFD\uFFFD");
    const std::u32string wider{0xFEFF, 'a', 0x110000, 'b'};
    EXPECT_EQ(decode_text(saved_as<char32_t>(wider, true)), "a\uFFFDb");
}

TEST(TextEncoding, EightBitTextStaysAsItIs) {
    using namespace std::string_literals;
    for (const std::string& text : {""s, "a"s, "REN\xC9 \x80"s, "seed 1 # a stray \0 here\n"s, "洞窟"s})
        EXPECT_EQ(decode_text(text), text);
    EXPECT_EQ(decode_text("\xEF\xBB\xBF"), "");
}

TEST(TextEncoding, AnyBytesSurviveARoundTripThroughUtf8) {
    std::mt19937 random(1);
    for (int round = 0; round < 200; ++round) {
        std::string bytes(random() % 40, '\0');
        for (char& byte : bytes) byte = static_cast<char>(random());
        const std::string text = from_windows_1252(bytes);
        EXPECT_TRUE(is_utf8(text));
        EXPECT_EQ(to_windows_1252(text).bytes, bytes);
    }
    EXPECT_EQ(as_utf8("REN\xC9 \x80"), "RENÉ €");
    EXPECT_EQ(as_utf8("RENÉ €"), "RENÉ €");
}

TEST(Numbers, AFractionIsAWholeWordAndFinite) {
    EXPECT_EQ(parse_number<double>("+0.3"), 0.3);
    EXPECT_EQ(parse_number<double>("-.5e1"), -5);
    for (const char* word : {"", "+", "+-1", "1,5", " 1", "1 ", "0x10", "inf", "nan", "1e999", "1e-999"})
        EXPECT_EQ(parse_number<double>(word), std::nullopt) << word;
}

}  // namespace
}  // namespace whipcrack
