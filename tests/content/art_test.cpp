#include "content/art/art.hpp"

#include <gtest/gtest.h>

#include <map>

#include "content/art/paint.hpp"
#include "content/silhouette.hpp"
#include "support/texts.hpp"

namespace whipcrack {
namespace {

constexpr TextFile palette{"palette.txt", "r #ff0000 red\nb #0000ff blue\nd #7f0000 dark\nh #ff00007f half\n"};
const std::string corner = "picture corner\nrb.\nr..\n\n";

Art art_of(const std::string& text) { return {palette, std::array{TextFile{"a.art", text}}}; }

/// The picture called `it`, with `/` between rows and a space between frames; or else the first error.
std::string compiled(const std::string& text, std::string_view name = "it") {
    const std::map<std::uint32_t, char> symbols{{0, '.'},          {0xff0000ff, 'r'}, {0xffff0000, 'b'},
                                                {0xff00007f, 'd'}, {0x7f0000ff, 'h'}, {0xff80007f, 'm'}};
    Art art = art_of(text);
    const Frames* frames = art.find(name);
    if (!art.errors().empty()) return art.errors().front();
    std::string rows;
    for (const Picture& frame : *frames) {
        for (int y = 0; y < frame.height; ++y) {
            for (int x = 0; x < frame.width; ++x) rows += symbols.at(painting::pixel(frame, x, y));
            rows += y + 1 < frame.height ? '/' : ' ';
        }
    }
    rows.pop_back();
    return rows;
}

std::string after(const std::string& operations) { return compiled(corner + "derive it = corner " + operations); }

TEST(Art, DrawsFramesSideBySideAndInFurtherBlocks) {
    EXPECT_EQ(compiled("// note\r\npicture other it // note\r\nr. .r\r\n// note\r\nb. .b\r\nmore\r\nrr\r\nbb"),
              "r./b. .r/.b rr/bb");
    EXPECT_EQ(compiled("picture it\nr\n\nmore\nb\n"), "r b");
}

TEST(Art, AppliesOperationsFromLeftToRight) {
    EXPECT_EQ(after("mirror"), ".br/..r");
    EXPECT_EQ(after("flip"), "r../rb.");
    EXPECT_EQ(after("turn 90"), "rr/.b/..");
    EXPECT_EQ(after("turn 180"), after("mirror flip"));
    EXPECT_EQ(after("at 1 -1"), ".r./...");
    EXPECT_EQ(after("crop 1 0 2 1"), "b.");
    EXPECT_EQ(after("swap rb br"), "br./b..");
    EXPECT_EQ(after("swap b . shade 50"), "d../d..");
    EXPECT_EQ(after("swap b . fade 50"), "h../h..");
    EXPECT_EQ(after("tile 5 1"), "rb.rb");
    EXPECT_EQ(after("crop 0 0 2 1 scale 2"), "rrbb/rrbb");
    EXPECT_EQ(after("outline d"), "rbd/rd.");
}

TEST(Art, ComposesLayersFromBackToFront) {
    EXPECT_EQ(
        compiled("compose it 3x1\ndot:1 tile 3 1 + dot at 1 0 * 2\nempty\ndot:1 + dot fade 50\n\npicture dot\nr b"),
        "brb brb ... m..");
}

TEST(Art, ErrorsNameTheFileLineAndCause) {
    EXPECT_EQ(compiled("picture it\nrr\nr?"), "a.art:3: '?' is not in the palette");
    EXPECT_EQ(compiled("picture it\nrr rr\nrr r"), "a.art:3: frame 1 is 1 pixels wide here, not 2");
    EXPECT_EQ(compiled("picture it\nrr rr\nrr"), "a.art:3: fewer than the 2 frames above");
    EXPECT_EQ(compiled("picture it\nr\nr r"), "a.art:3: more than the 1 frame(s) above");
    EXPECT_EQ(compiled("picture it\nr\nmore\nr\nr"), "a.art:3: this block has 2 rows, not 1");
    EXPECT_EQ(compiled("picture it\n"), "a.art:1: no frames follow");
    EXPECT_EQ(compiled("picture it\nr\n\nr"), "a.art:4: expected picture, derive or compose");
    EXPECT_EQ(compiled("picture it\nr\npicture it\nr"), "a.art:3: it is defined already, at a.art:1");
    EXPECT_EQ(compiled("derive it = nothing"), "a.art:1: there is no picture called nothing");
    EXPECT_EQ(compiled("derive it = other\nderive other = it"), "a.art:2: it is made from itself");
    EXPECT_EQ(after("spin"), "a.art:5: unknown operation 'spin'");
    EXPECT_EQ(after("at 1"), "a.art:5: expected Y at the end of the line");
    EXPECT_EQ(compiled(corner + "compose it\ncorner:1"),
              "a.art:6: expected a frame of corner, a whole number from 0 to 0, but found '1'");
    EXPECT_EQ(compiled("picture sBrick\nr", "sBrick"), "a.art:1: sBrick must be 1 frame(s) of 16x16, but is 1 of 1x1");
    EXPECT_EQ(compiled("picture sprite625\nr", "sprite625"),
              "a.art:1: sprite625 must be 1 frame(s) of 16x16, but is 1 of 1x1");
    EXPECT_TRUE(compiled("picture sBrik\nr", "sBrik").starts_with("a.art:1: sBrik is no sprite or background"));
    EXPECT_EQ(complaint_of([] { Palette({"p.txt", "\nr #ff00"}); }),
              "p.txt:2: expected a colour as #rrggbb or #rrggbbaa, but found '#ff00'");
}

TEST(Art, ABrokenPictureSparesTheOthers) {
    const std::string text = "picture broken\n?\n\n" + corner;
    Art art = art_of(text);
    EXPECT_EQ(art.find("broken"), nullptr);
    EXPECT_NE(art.find("corner"), nullptr);
    EXPECT_EQ(art.errors().size(), 1);
}

TEST(Silhouettes, AreWhatIsNotClearInsideTheBox) {
    const std::string text = "picture it\nrh.. r..b";
    Art art = art_of(text);
    SpriteInfo sprite{"sTest", 4, 1, 0, 0, 2, {1, 0, 3, 0}, Outline::FrameSilhouettes};
    EXPECT_EQ(silhouettes_from_frames(sprite, *art.find("it")), (std::vector<std::uint8_t>{0, 1, 0, 0, 0, 0, 0, 1}));
    sprite.outline = Outline::Silhouette;
    EXPECT_EQ(silhouettes_from_frames(sprite, *art.find("it")), (std::vector<std::uint8_t>{0, 1, 0, 1}));
    EXPECT_EQ(silhouettes_from_box(sprite), (std::vector<std::uint8_t>{0, 1, 1, 1}));
}

}  // namespace
}  // namespace whipcrack
