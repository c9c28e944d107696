#include "engine/collision/coverage.hpp"

#include <cstddef>

namespace whipcrack {
namespace {

Box frame_box(Sprite sprite, int frame) {
    const std::size_t number = sprite_tables.first_frame_box[index_of(sprite)] + static_cast<std::size_t>(frame);
    const auto edges = sprite_tables.frame_box_edges.subspan(4 * number);
    return {edges[0], edges[1], edges[2], edges[3]};
}

template <class Test>
bool any_pixel(const Box& area, Test test) {
    for (int y = area.top; y <= area.bottom; ++y)
        for (int x = area.left; x <= area.right; ++x)
            if (test(x, y)) return true;
    return false;
}

}  // namespace

Coverage::Coverage(const Entity& entity, int image, const Silhouettes& silhouettes)
    : entity_(&entity),
      sprite_(&shape_of(entity.sprite)),
      x_(rounded(entity.x)),
      y_(rounded(entity.y)),
      is_upright_(!entity.turned && std::abs(entity.scale_x) == 1),
      turn_(entity.turn()),
      box_(box_of(entity)),
      outline_(sprite_->box),
      reach_(everywhere) {
    const SpriteInfo& sprite = *sprite_;
    if (sprite.outline != Outline::Box) {
        const int frame = frame_of(sprite, image);
        const std::ptrdiff_t which = sprite.outline == Outline::FrameSilhouettes ? frame : 0;
        if (sprite.outline == Outline::FrameBoxes) outline_ = frame_box(entity.sprite, frame);
        else
            silhouette_ =
                silhouettes[static_cast<std::size_t>(entity.sprite)].data() + (which * sprite.width * sprite.height);
    }
    outline_ = intersection(outline_, {0, 0, sprite.width - 1, sprite.height - 1});
    if (!is_upright_) return;
    const int left = outline_.left - sprite.origin_x;
    const int right = outline_.right - sprite.origin_x;
    const bool mirrored = entity.scale_x < 0;
    reach_ = {mirrored ? x_ - right : x_ + left, y_ + outline_.top - sprite.origin_y, mirrored ? x_ - left : x_ + right,
              y_ + outline_.bottom - sprite.origin_y};
}

/// For a pixel within its reach.
bool Coverage::covers(int x, int y) const {
    const int across = x - x_;
    const int down = y - y_;
    int column = sprite_->origin_x + (across * entity_->scale_x);
    int row = sprite_->origin_y + down;
    if (!is_upright_) {
        column = floored(sprite_->origin_x + (((across * turn_.cosine) - (down * turn_.sine)) / entity_->scale_x));
        row = floored(sprite_->origin_y + ((across * turn_.sine) + (down * turn_.cosine)));
        if (!overlap(outline_, {column, row, column, row})) return false;
    }
    return silhouette_ == nullptr || silhouette_[(row * sprite_->width) + column] != 0;
}

bool Coverage::any_covered(const Box& area) const {
    return any_pixel(intersection(reach_, area), [this](int x, int y) { return covers(x, y); });
}

bool Coverage::covers_any_of(const Box& area) const { return any_covered(intersection(box_, area)); }

bool Coverage::touches(const Coverage& other) const {
    return any_pixel(intersection(intersection(box_, reach_), intersection(other.box_, other.reach_)),
                     [&](int x, int y) { return covers(x, y) && other.covers(x, y); });
}

bool Coverage::crosses(const Box& line) const {
    // The original cuts the line at the box's sides only, and one pixel late on the right.
    return overlap(box_, line) &&
           any_covered({std::max(line.left, box_.left), line.top, std::min(line.right, box_.right + 1), line.bottom});
}

}  // namespace whipcrack
