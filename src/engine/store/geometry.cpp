#include "engine/store/geometry.hpp"

#include <cstddef>
#include <utility>

namespace whipcrack {
namespace {

[[gnu::noinline]] Box turned_box(const Entity& entity) {
    const auto& [near, far] = sprite_tables.edges[index_of(entity.sprite)];
    const double x = entity.x.raw();
    const double y = entity.y.raw();
    const double left = near[0] * entity.scale_x;
    const double beyond = far[0] * entity.scale_x;
    const double top = near[1];
    const double below = far[1];
    const auto span = [](double factor, double from, double to) {
        return std::pair{std::min(factor * from, factor * to), std::max(factor * from, factor * to)};
    };
    const auto [sine, cosine] = entity.turn();
    const auto x_by_width = span(cosine, left, beyond - 1);
    const auto x_by_height = span(sine, top, below - 1);
    const auto y_by_height = span(cosine, top, below - 1);
    const auto y_by_width = span(sine, left, beyond - 1);
    return {rounded(x_by_width.first + x + x_by_height.first), rounded(y_by_height.first + y - y_by_width.second),
            rounded(x_by_width.second + x + x_by_height.second), rounded(y_by_height.second + y - y_by_width.first)};
}

}  // namespace

FourInts unusual_corners_of(const Entity& entity) {
    constexpr int nowhere = -100000;
    if (entity.sprite == no_sprite) return FourInts{} + nowhere;
    if (entity.turned) return corners_of(turned_box(entity));
    const auto& [near, far] = sprite_tables.edges[index_of(entity.sprite)];
    const TwoDoubles scale{1.0 * entity.scale_x, 1};
    const FourInts corners = round_four((TwoDoubles{near[0], near[1]} * scale) + entity.position(),
                                        (TwoDoubles{far[0], far[1]} * scale) + entity.position() - 1);
    // A mirrored box comes out two pixels wider than the plain one.
    return corners[0] <= corners[2] ? corners : picked<2, 1, 0, 3>(corners, corners);
}

Real gap_between(const Box& a, const Box& b) {
    return length(std::max({0, a.left - b.right, b.left - a.right}), std::max({0, a.top - b.bottom, b.top - a.bottom}));
}

Real gap_between(const Box& box, Point point) {
    return length(point.x - Real(std::clamp<double>(point.x.raw(), box.left, box.right)),
                  point.y - Real(std::clamp<double>(point.y.raw(), box.top, box.bottom)));
}

}  // namespace whipcrack
