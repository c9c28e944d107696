// Numbers as the original has them: doubles that compare with a tolerance and round halves to even.
#pragma once

#include <bit>
#include <cmath>
#include <concepts>
#include <cstdint>
#include <type_traits>

namespace whipcrack {

/// A fraction must be spelt `0.3_r`; a bare `0.3` does not convert, because the original's is another number.
class Real {
public:
    static constexpr double tolerance = 1e-13;

    constexpr Real() = default;
    template <std::integral Whole>
    constexpr Real(Whole whole) : value_(static_cast<double>(whole)) {}  // NOLINT(google-explicit-constructor)
    constexpr explicit Real(double value) : value_(value) {}

    [[nodiscard]] constexpr double raw() const { return value_; }

    constexpr Real operator-() const { return Real(-value_); }
    friend constexpr Real operator+(Real a, Real b) { return Real(a.value_ + b.value_); }
    friend constexpr Real operator-(Real a, Real b) { return Real(a.value_ - b.value_); }
    friend constexpr Real operator*(Real a, Real b) { return Real(a.value_ * b.value_); }
    friend constexpr Real operator/(Real a, Real b) { return Real(a.value_ / b.value_); }
    constexpr Real& operator+=(Real other) { return *this = *this + other; }
    constexpr Real& operator-=(Real other) { return *this = *this - other; }
    constexpr Real& operator*=(Real other) { return *this = *this * other; }

    friend constexpr bool operator<(Real a, Real b) { return a.value_ - b.value_ <= -tolerance; }
    friend constexpr bool operator>(Real a, Real b) { return a.value_ - b.value_ >= tolerance; }
    friend constexpr bool operator<=(Real a, Real b) { return !(a > b); }
    friend constexpr bool operator>=(Real a, Real b) { return !(a < b); }
    friend constexpr bool operator==(Real a, Real b) { return a <= b && a >= b; }

private:
    double value_ = 0;
};

/// Reads a decimal digit by digit, as the original does: its 0.3, 0.6, 0.7 and 0.15 are one bit above C++'s.
consteval Real operator""_r(const char* digits) {
    double value = 0;
    for (; *digits != '\0' && *digits != '.'; ++digits) value = (value * 10) + (*digits - '0');
    if (*digits == '\0') return Real(value);
    double place = 1;
    for (++digits; *digits != '\0'; ++digits) {
        place /= 10;
        value += (*digits - '0') * place;
    }
    return Real(value);
}

/// Adding 1.5 * 2^52 leaves the nearest whole number in the low bits, with no library call.
inline constexpr double rounding_shift = 6755399441055744.0;

/// Halves go to even.
constexpr std::int64_t round_wide(double value) {
    return std::bit_cast<std::int64_t>(value + rounding_shift) - std::bit_cast<std::int64_t>(rounding_shift);
}
constexpr int rounded(double value) { return static_cast<int>(round_wide(value)); }
constexpr int rounded(Real value) { return rounded(value.raw()); }

constexpr int floored(double value) {
#ifdef __wasm__
    if (!std::is_constant_evaluated()) return rounded(std::floor(value));
#endif
    const int nearest = rounded(value);
    return nearest > value ? nearest - 1 : nearest;
}
constexpr int floored(Real value) { return floored(value.raw()); }
/// As `floored` for what is not negative, by whichever way is quicker.
inline int whole_part(Real value) {
#ifdef __wasm__
    return floored(value);
#else
    return static_cast<int>(static_cast<std::int64_t>(value.raw()));
#endif
}
constexpr int ceiled(Real value) { return -floored(-value); }

inline Real abs(Real value) { return Real(std::fabs(value.raw())); }
inline Real length(Real across, Real down) { return Real(std::sqrt(((across * across) + (down * down)).raw())); }

constexpr Real at_most(Real value, Real limit) { return value > limit ? limit : value; }
constexpr Real at_least(Real value, Real limit) { return value < limit ? limit : value; }
constexpr Real limited(Real value, Real limit) { return at_least(at_most(value, limit), -limit); }

/// The nearest multiple of `grid`.
constexpr Real snapped(Real value, int grid) { return rounded(value / grid) * grid; }

struct Point {
    Real x;
    Real y;
};

}  // namespace whipcrack
