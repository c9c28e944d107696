// Real, and the engine's own trigonometry against the system's.
#include <gtest/gtest.h>

#include <cmath>
#include <random>
#include <type_traits>

#include "engine/math/random.hpp"
#include "engine/math/real.hpp"
#include "engine/math/trig.hpp"

namespace whipcrack {
namespace {

static_assert(std::is_convertible_v<int, Real> && !std::is_convertible_v<double, Real>);

double next_up(double value) { return std::nextafter(value, HUGE_VAL); }

TEST(Real, FourLiteralsAreOneBitAboveTheCompilers) {
    EXPECT_EQ((0.3_r).raw(), next_up(0.3));
    EXPECT_EQ((0.6_r).raw(), next_up(0.6));
    EXPECT_EQ((0.7_r).raw(), next_up(0.7));
    EXPECT_EQ((0.15_r).raw(), next_up(0.15));
}

TEST(Real, OtherLiteralsAreTheUsualOnes) {
    EXPECT_EQ((0.1_r).raw(), 0.1);
    EXPECT_EQ((0.2_r).raw(), 0.2);
    EXPECT_EQ((0.4_r).raw(), 0.4);
    EXPECT_EQ((0.8_r).raw(), 0.8);
    EXPECT_EQ((12.5_r).raw(), 12.5);
    EXPECT_EQ((640_r).raw(), 640.0);
}

TEST(Real, ComparesWithATolerance) {
    const Real one = 1;
    const Real nearly(1 + 0.9e-13);
    const Real more(1 + 1.1e-13);
    EXPECT_TRUE(one == nearly && one >= nearly && nearly <= one);
    EXPECT_FALSE(one < nearly || nearly > one);
    EXPECT_TRUE(one != more && one < more && more > one);
    EXPECT_FALSE(one >= more || more <= one);
}

TEST(Real, RoundsHalvesToEven) {
    EXPECT_EQ(rounded(0.5_r), 0);
    EXPECT_EQ(rounded(1.5_r), 2);
    EXPECT_EQ(rounded(2.5_r), 2);
    EXPECT_EQ(rounded(-1.5_r), -2);
    EXPECT_EQ(rounded(-2.5_r), -2);
    EXPECT_EQ(snapped(24, 16).raw(), 32);
    EXPECT_EQ(snapped(40, 16).raw(), 32);
}

TEST(Real, RoundsLikeTheLibraryOnAndBesideEveryQuarter) {
    for (int quarters = -8000; quarters <= 8000; ++quarters) {
        const double exact = quarters / 4.0;
        for (const double value : {-next_up(-exact), exact, next_up(exact)}) {
            ASSERT_EQ(rounded(value), std::nearbyint(value)) << value;
            ASSERT_EQ(floored(value), std::floor(value)) << value;
            ASSERT_EQ(ceiled(Real(value)), std::ceil(value)) << value;
        }
    }
}

TEST(Real, LimitsLeaveAloneWhatIsWithinTheTolerance) {
    EXPECT_EQ(limited(12, 10).raw(), 10);
    EXPECT_EQ(limited(-12, 10).raw(), -10);
    EXPECT_EQ(at_most(Real(next_up(10)), 10).raw(), next_up(10));
}

/// No result may be more than one bit from the library's, and nearly all must be the same.
class Agreement {
public:
    void check(double ours, double theirs) {
        ++total_;
        if (ours == theirs) ++exact_;
        else EXPECT_EQ(std::nextafter(ours, theirs), theirs);
    }

    void expect_nearly_all_exact() const {
        const double percent = 100.0 * exact_ / total_;
        std::printf("%d of %d results are the library's to the bit: %.3f%%\n", exact_, total_, percent);
        EXPECT_GT(percent, 99);
    }

private:
    int total_ = 0;
    int exact_ = 0;
};

TEST(Random, ALeapIsSoManyDraws) {
    Random seeds(1);
    Random::Leap leap;
    for (int draws = 0; draws < 100; ++draws, leap = leap.and_one_more()) {
        Random leaping(seeds.roll(0, 1'000'000'000));
        Random drawing = leaping;
        leaping.skip(leap);
        drawing.skip(draws);
        ASSERT_EQ(leaping.state(), drawing.state()) << draws;
    }
}

TEST(Random, ARollIsTheWholePartOfAFraction) {
    Random rolls(7);
    Random fractions(7);
    for (int trial = 0; trial < 100'000; ++trial) {
        const int lowest = (trial % 201) - 100;
        const int highest = trial % 3 == 0 ? 0 : trial * 20;
        ASSERT_EQ(rolls.roll(lowest, highest), floored(fractions.below(highest - lowest + 1)) + lowest);
    }
}

TEST(Trig, SineAndCosineAgreeWithTheLibrary) {
#ifdef __MINGW32__
    GTEST_SKIP() << "MinGW's sine is the x87's, which is far from exact near multiples of pi";
#endif
    Agreement agreement;
    for (int step = -100'000; step <= 100'000; ++step) {
        const double radians = to_radians(Real(step) / 128);
        agreement.check(sine_cosine(radians).sine, std::sin(radians));
        agreement.check(sine_cosine(radians).cosine, std::cos(radians));
    }
    agreement.expect_nearly_all_exact();
}

TEST(Trig, ArcTangentAgreesWithTheLibrary) {
    Agreement agreement;
    std::mt19937 dice(1);  // NOLINT(cert-msc32-c, cert-msc51-cpp): the same arguments on every run
    const auto offset = [&] { return (static_cast<double>(dice()) / 4e6) - 500; };
    for (int y = -160; y <= 160; ++y) {
        for (int x = -160; x <= 160; ++x) {
            agreement.check(arc_tangent(y, x), std::atan2(y, x));
            const double rise = offset();
            const double run = offset();
            agreement.check(arc_tangent(rise, run), std::atan2(rise, run));
        }
    }
    agreement.expect_nearly_all_exact();
}

TEST(Trig, ArcTangentKeepsTheSignsOfZeros) {
    for (const double y : {0.0, -0.0}) {
        for (const double x : {0.0, -0.0, 1.0, -1.0}) {
            EXPECT_EQ(arc_tangent(y, x), std::atan2(y, x));
            EXPECT_EQ(std::signbit(arc_tangent(y, x)), std::signbit(y));
        }
    }
}

TEST(Trig, DirectionsTurnAnticlockwiseOnTheScreen) {
    EXPECT_EQ(direction_of(5, 0).raw(), 0);
    EXPECT_EQ(direction_of(0, -5).raw(), 90);
    EXPECT_EQ(direction_of(-5, 0).raw(), 180);
    EXPECT_EQ(direction_of(5, 5).raw(), 315);
    const Point stride = heading(direction_of(3, -4), 10);
    EXPECT_TRUE(stride.x == 6 && stride.y == -8);
}

}  // namespace
}  // namespace whipcrack
