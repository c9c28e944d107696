#include "engine/math/trig.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>

namespace whipcrack {
namespace {

/// A sum of two doubles, which holds about 32 digits (Dekker, 1971).
struct Wide {
    double high = 0;
    double low = 0;
};

constexpr Wide exact_sum(double a, double b) {
    const double sum = a + b;
    const double part = sum - a;
    return {sum, (a - (sum - part)) + (b - part)};
}

constexpr Wide halves(double value) {
    const double spread = value * 134217729.0;
    const double high = spread - (spread - value);
    return {high, value - high};
}

constexpr Wide exact_product(double a, double b) {
    const double product = a * b;
    const Wide x = halves(a);
    const Wide y = halves(b);
    return {product, ((x.high * y.high) - product) + (x.high * y.low) + (x.low * y.high) + (x.low * y.low)};
}

constexpr Wide operator-(Wide a) { return {-a.high, -a.low}; }

constexpr Wide operator+(Wide a, Wide b) {
    const Wide sum = exact_sum(a.high, b.high);
    return exact_sum(sum.high, sum.low + a.low + b.low);
}

constexpr Wide operator*(Wide a, Wide b) {
    const Wide product = exact_product(a.high, b.high);
    return exact_sum(product.high, product.low + (a.high * b.low) + (a.low * b.high));
}

constexpr Wide operator/(Wide a, Wide b) {
    const double guess = a.high / b.high;
    return exact_sum(guess, (a + -(b * Wide{guess})).high / b.high);
}

constexpr Wide quarter_turn{1.5707963267948966, 6.123233995736766e-17};

struct Knot {
    Wide sine;
    Wide cosine;
};

// Knots lie every 1/128 of a radian up to an eighth of a turn; short series bridge the rest.
constexpr double knots_per_radian = 128;
constexpr auto knots = [] {
    std::array<Knot, 104> table{};
    for (std::size_t index = 0; index < table.size(); ++index) {
        const Wide angle{static_cast<double>(index) / knots_per_radian};
        Wide term{1};
        for (int power = 0; power < 28; ++power) {
            Wide& sum = power % 2 == 0 ? table[index].cosine : table[index].sine;
            sum = sum + (power % 4 < 2 ? term : -term);
            term = term * angle / Wide{power + 1.0};
        }
    }
    return table;
}();

/// For an angle from 0 to an eighth of a turn.
SineCosine first_octant(Wide angle) {
    const int index = rounded(angle.high * knots_per_radian);
    const Knot& knot = knots[static_cast<std::size_t>(index)];
    const Wide rest = angle + Wide{-index / knots_per_radian};
    const double square = rest.high * rest.high;
    const Wide sine = rest + Wide{rest.high * square * ((-1.0 / 6) + (square * ((1.0 / 120) - (square / 5040))))};
    const Wide cosine = exact_sum(1, square * (-0.5 + (square * ((1.0 / 24) - (square / 720)))));
    return {((knot.sine * cosine) + (knot.cosine * sine)).high, ((knot.cosine * cosine) + -(knot.sine * sine)).high};
}

/// For 0 <= rise <= run.
Wide shallow_angle(double rise, double run) {
    const double slope = rise / run;
    const double rough = slope * ((std::numbers::pi / 4) + ((1 - slope) * (0.2447 + (0.0663 * slope))));
    const int index = rounded(rough * knots_per_radian);
    const Knot& knot = knots[static_cast<std::size_t>(index)];
    const Wide rest = ((Wide{rise} * knot.cosine) + -(Wide{run} * knot.sine)) /
                      ((Wide{run} * knot.cosine) + (Wide{rise} * knot.sine));
    const double square = rest.high * rest.high;
    const double tail = (-1.0 / 3) + (square * ((1.0 / 5) + (square * ((-1.0 / 7) + (square / 9)))));
    return Wide{index / knots_per_radian} + rest + Wide{rest.high * square * tail};
}

}  // namespace

SineCosine sine_cosine(double radians) {
    const int quarters = rounded(radians / quarter_turn.high);
    const Wide rest = Wide{radians} + -(quarter_turn * Wide{static_cast<double>(quarters)});
    SineCosine unit = first_octant(rest.high < 0 ? -rest : rest);
    if (rest.high < 0) unit.sine = -unit.sine;
    switch (static_cast<unsigned>(quarters) % 4) {
        case 0: return unit;
        case 1: return {unit.cosine, -unit.sine};
        case 2: return {-unit.sine, -unit.cosine};
        default: return {-unit.cosine, unit.sine};
    }
}

double arc_tangent(double y, double x) {
    const double rise = std::fabs(y);
    const double run = std::fabs(x);
    Wide angle;
    if (rise > run) angle = quarter_turn + -shallow_angle(run, rise);
    else if (rise > 0) angle = shallow_angle(rise, run);
    if (std::signbit(x)) angle = quarter_turn + quarter_turn + -angle;
    return std::copysign(angle.high, y);
}

}  // namespace whipcrack
