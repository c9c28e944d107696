// Trigonometry from plain arithmetic, so that every platform gets the same bits. Libraries' results differ.
#pragma once

#include <numbers>

#include "engine/math/real.hpp"

namespace whipcrack {

struct SineCosine {
    double sine = 0;
    double cosine = 1;
};

/// Both are nearly always the nearest double, and the same on every machine. For a few turns either way.
SineCosine sine_cosine(double radians);

/// As `atan2`, and as accurate as the above.
double arc_tangent(double y, double x);

constexpr double to_radians(Real degrees) { return degrees.raw() * std::numbers::pi / 180; }
constexpr Real to_degrees(double radians) { return Real(radians * 180 / std::numbers::pi); }

/// Degrees from 0 up to 360, anticlockwise on the screen, with 0 to the right.
inline Real direction_of(Real across, Real down) {
    const Real degrees = to_degrees(arc_tangent(-down.raw(), across.raw()));
    return degrees.raw() < 0 ? degrees + 360 : degrees;
}

/// The step that goes `distance` in a direction.
inline Point heading(Real direction, Real distance) {
    const SineCosine unit = sine_cosine(to_radians(direction));
    return {distance * Real(unit.cosine), -distance * Real(unit.sine)};
}

}  // namespace whipcrack
