#include "engine/coverage.hpp"

#include <cstddef>
#include <initializer_list>

namespace whipcrack {
namespace {

constexpr auto frame_box_numbers = std::to_array<int>({
#define FRAME_BOXES(sprite, ...) __VA_ARGS__,
#include "engine/frame_boxes.def"
#undef FRAME_BOXES
});

/// Indexed by Sprite: where its frames' boxes start among those numbers.
constexpr auto frame_box_starts = [] {
    std::array<std::size_t, sprite_count> starts{};
    std::size_t next = 0;
    for (const Sprite sprite : {
#define FRAME_BOXES(sprite, ...) Sprite::sprite,
#include "engine/frame_boxes.def"
#undef FRAME_BOXES
         }) {
        starts[static_cast<std::size_t>(sprite)] = next;
        next += 4 * static_cast<std::size_t>(info(sprite).frames);
    }
    return starts;
}();

Box frame_box(Sprite sprite, int frame) {
    const std::size_t at = frame_box_starts[static_cast<std::size_t>(sprite)] + (4 * static_cast<std::size_t>(frame));
    return {frame_box_numbers[at], frame_box_numbers[at + 1], frame_box_numbers[at + 2], frame_box_numbers[at + 3]};
}

template <class Test>
bool any_pixel(const Box& area, Test test) {
    for (int y = area.top; y <= area.bottom; ++y)
        for (int x = area.left; x <= area.right; ++x)
            if (test(x, y)) return true;
    return false;
}

}  // namespace

bool fills_its_box(const Entity& entity) {
    static constexpr auto is_plain = [] {
        std::array<bool, sprite_count + 1> table{};
        for (std::size_t index = 0; index < sprite_count; ++index) {
            const SpriteInfo& it = sprite_table[index];
            table[index] =
                it.outline == Outline::Box && it.box == intersection(it.box, {0, 0, it.width - 1, it.height - 1});
        }
        return table;
    }();
    return is_plain[static_cast<std::size_t>(entity.sprite)] && !entity.is_distorted() && are_whole(entity.position());
}

Coverage::Coverage(const Entity& entity, const Silhouettes& silhouettes)
    : entity_(&entity),
      sprite_(&info(entity.sprite)),
      x_(rounded(entity.x)),
      y_(rounded(entity.y)),
      is_upright_(!entity.turned && std::abs(entity.scale_x) == 1),
      turn_(entity.turn()),
      box_(box_of(entity)),
      outline_(sprite_->box),
      reach_(everywhere) {
    const SpriteInfo& sprite = *sprite_;
    if (sprite.outline != Outline::Box) {
        const int frame = frame_of(entity.sprite, floored(entity.image));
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
