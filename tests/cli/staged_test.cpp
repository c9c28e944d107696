// Replays staged for rules that the shared sets miss. Each ends with a hash of the digest that the original gives.
#include <fmt/format.h>
#include <gtest/gtest.h>
#include <zlib.h>

#include "support/process.hpp"
#include "support/texts.hpp"

namespace whipcrack {
namespace {

TEST(Staged, ReplaysGiveTheOriginalsDigests) {
    const std::string original = WHIPCRACK_SHARED_DIR "/original";
    if (!std::filesystem::exists(original)) GTEST_SKIP() << "there is no ../shared";
    int played = 0;
    for (const auto& entry : std::filesystem::directory_iterator(WHIPCRACK_SOURCE_DIR "/tests/replays")) {
        const std::string digest = run_whipcrack({"replay", entry.path().string(), "--pack", original, "--digest"}).out;
        const uLong hash = crc32_z(0, reinterpret_cast<const Bytef*>(digest.data()), digest.size());
        EXPECT_EQ(split_lines(contents_of(entry.path())).back(),
                  fmt::format("# original's digest, CRC-32: {:08x}", hash))
            << entry.path();
        ++played;
    }
    EXPECT_GT(played, 0);
}

}  // namespace
}  // namespace whipcrack
