// The executable's reader, on games that are whole, wrong and damaged at random.
#include <gtest/gtest.h>

#include <array>
#include <cstdlib>
#include <random>
#include <set>

#include "base/bad_input.hpp"
#include "import/bytes.hpp"
#include "import/container.hpp"
#include "import/convert.hpp"
#include "import/zip_file.hpp"
#include "support/sample_game.hpp"
#include "support/texts.hpp"

namespace whipcrack {
namespace {

template <typename Read>
std::string verdict(Read read) {
    try {
        read();
    } catch (const Unusable& error) {
        return error.what();
    } catch (const BadInput& error) {
        return error.what();
    }
    return "accepted";
}

std::string verdict_on(const Resources& game) {
    return verdict([&] { convert_game(game); });
}

std::string verdict_on(const std::string& executable) {
    return verdict([&] { convert_game(read_resources(resource_block(executable))); });
}

TEST(Reader, SaysWhatTheFileIsInstead) {
    const std::string block = block_of(resources_of(small_sample()));
    EXPECT_TRUE(has_text(verdict_on(""), "empty"));
    EXPECT_TRUE(has_text(verdict_on("<html>"), "neither a Windows program nor a zip"));
    EXPECT_TRUE(has_text(verdict_on(plain_program()), "another program"));
    EXPECT_TRUE(has_text(verdict_on(executable_of(block, 700)), "made with GameMaker 7.0"));
    EXPECT_TRUE(has_text(verdict_on(executable_of(block_of({}))), "another program made with GameMaker"));
    EXPECT_TRUE(has_text(verdict_on(resources_of(small_sample(), "0.99.8")), "title screen says '0.99.8'"));
    std::string flipped = executable_of(block);
    flipped[flipped.size() - 20] ^= 1;
    EXPECT_TRUE(has_text(verdict_on(flipped), "damaged"));
}

TEST(Reader, KnowsACutOffFileWhereverItIsCut) {
    const std::string whole = executable_of(block_of(resources_of(small_sample())));
    for (std::size_t size = 2; size < whole.size(); size += 13) {
        ASSERT_TRUE(has_text(verdict_on(whole.substr(0, size)), "cut off")) << size;
    }
}

TEST(Reader, NamesHowAnotherVersionDiffers) {
    const Resources whole = resources_of(whole_sample());
    const auto with = [&](auto change) {
        Resources game = whole;
        change(game);
        return verdict_on(game);
    };
    const auto set_number = [](Resource& it, std::size_t place, int value) {
        it.body.replace(4 * place, 4, little_endian(value));
    };
    EXPECT_EQ(verdict_on(whole), "accepted");
    EXPECT_TRUE(has_text(with([](Resources& it) { it.sprites[2] = {}; }), "it has no sAlien"));
    EXPECT_TRUE(has_text(with([](Resources& it) { it.rooms.pop_back(); }), "it has no rTutorial"));
    EXPECT_TRUE(has_text(with([](Resources& it) { it.scripts.pop_back(); }), "no chunks for yeti-lair/start"));
    EXPECT_TRUE(has_text(with([](Resources& it) { it.scripts[0].body = little_endian(0); }), "another set of chunks"));
    EXPECT_TRUE(has_text(with([&](Resources& it) { set_number(it.sprites[2], 2, 5); }), "5 frame(s), not 4"));
    EXPECT_TRUE(has_text(with([&](Resources& it) { set_number(it.sprites[2], 4, 17); }), "is 17x16, not 16x16"));
    EXPECT_TRUE(has_text(with([&](Resources& it) { set_number(it.sprites[2], 4, 8193); }), "limit of 8192 pixels"));
}

TEST(Reader, StopsUnpackingAtTheLimit) {
    const std::string none = block_of({});
    const std::string one = block_of({.rooms = {{"rBig", std::string(std::size_t{1} << 20U, '\0')}}});
    std::string block = none.substr(0, none.size() - 4) + little_endian(257);
    for (int i = 0; i < 257; ++i) block += one.substr(none.size());
    EXPECT_TRUE(has_text(verdict([&] { read_resources(block); }), "256 MiB"));
}

TEST(Zip, RefusesWhatIsCutOffTooLargeOrEscapes) {
    const auto on = [](const std::string& bytes) {
        return verdict([&] { EXPECT_EQ(ZipFile({"a.zip", bytes}).read("a/b")->bytes, "hello"); });
    };
    const std::string good = zip_of({{"A\\B", "hello"}});
    EXPECT_EQ(on(good), "accepted");
    EXPECT_TRUE(has_text(on(good.substr(0, good.size() - 30)), "a.zip: the zip is cut off"));
    EXPECT_TRUE(has_text(on(zip_of({{"a/b", "hello", 4}})), "damaged"));
    EXPECT_TRUE(has_text(on(zip_of({{"a/b", "hello", 6}})), "damaged"));
    EXPECT_TRUE(has_text(on(zip_of({{"a", "", 200U << 20U}, {"b", "", 57U << 20U}})), "256 MiB"));
    for (const std::string name : {"../a", "a/../../b", "/a", "..\\a", "C:\\a"}) {
        EXPECT_TRUE(has_text(on(zip_of({{name, ""}})), "leaves the zip's folder")) << name;
    }
}

/// Each layer is damaged by itself, as the checksums of the outer ones would hide the inner ones from a mutation.
/// Anything but a refusal or a result fails the test. WHIPCRACK_FUZZ_ROUNDS asks for a longer run.
class Fuzz : public testing::Test {
protected:
    std::size_t below(std::size_t limit) { return random_() % limit; }

    /// Half of the damage falls near `header`, where the lengths and counts are.
    std::string mutated(std::string bytes, std::size_t header = 0) {
        constexpr std::array<std::int64_t, 9> edges{0, 1, -1, 255, 8193, 32768, 100'000, 0x7fffffff, 0x80000000};
        for (std::size_t left = 1 + below(3); left > 0 && bytes.size() > header; --left) {
            const std::size_t at =
                below(2) == 0 ? below(bytes.size()) : header + below(std::min<std::size_t>(bytes.size() - header, 128));
            switch (below(8)) {
                case 0: bytes.resize(at); break;
                case 1: bytes.erase(at, below(16)); break;
                case 2: bytes.insert(at, 1, "\"'/*=\n"[below(6)]); break;
                case 3:
                case 4: bytes[at] = static_cast<char>(random_()); break;
                default: bytes.replace(at, 4, little_endian(edges.at(below(edges.size()))));
            }
        }
        return bytes;
    }

    /// Too few different verdicts would mean that the damage is not reaching far into the reader.
    template <typename Attempt>
    static void run(std::size_t least_verdicts, Attempt attempt) {
        const char* asked = std::getenv("WHIPCRACK_FUZZ_ROUNDS");  // NOLINT(concurrency-mt-unsafe)
        std::set<std::string> verdicts;
        for (int left = asked != nullptr ? std::stoi(asked) : 1500; left > 0; --left) verdicts.insert(verdict(attempt));
        EXPECT_GE(verdicts.size(), least_verdicts);
    }

    Resources game = resources_of(small_sample());

private:
    std::mt19937 random_{1};
};

TEST_F(Fuzz, TheExecutable) {
    const std::string executable = executable_of(block_of(game));
    run(5, [&] { resource_block(mutated(executable, plain_program().size())); });
    run(3, [&] { resource_block(mutated(plain_program())); });
}

TEST_F(Fuzz, TheListsOfResources) {
    game.objects.resize(3);
    const std::string block = block_of(game);
    run(3, [&] { read_resources(mutated(block)); });
}

TEST_F(Fuzz, EachSortOfResource) {
    std::erase_if(game.scripts, [](const Resource& it) { return it.name != "scrRoomGen"; });
    const auto title = static_cast<std::size_t>(Kind::Title) + 1;
    const auto background = static_cast<std::size_t>(Background::AlienShip3) + 1;
    const std::array targets{&game.sprites[2],      &game.sprites[3],     &game.backgrounds[background],
                             &game.scripts.front(), &game.objects[title], &game.rooms.front()};
    run(30, [&] {
        Resource& target = *targets.at(below(targets.size()));
        const std::string whole = std::exchange(target.body, mutated(target.body));
        const std::string outcome = verdict_on(game);
        target.body = whole;
        throw Unusable(outcome);
    });
}

TEST_F(Fuzz, TheZip) {
    const std::string whole = zip_of({{"a/Spelunky.exe", plain_program()}, {"a/sound/bat.wav", sample_wav()}});
    run(3, [&] {
        const PackFile file{"a.zip", mutated(whole)};
        const ZipFile zip(file);
        for (const std::string& name : zip.names()) EXPECT_TRUE(zip.read(name));
    });
}

}  // namespace
}  // namespace whipcrack
