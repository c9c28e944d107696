#include "support/explorer.hpp"

namespace whipcrack {
namespace {

constexpr int longest_safe_fall = 7;
constexpr int longest_bold_fall = 16;
constexpr int widest_walking_gap = 2;
constexpr int widest_running_gap = 3;
constexpr char unknown = '?';

}  // namespace

char Explorer::tile(int x, int y) {
    if (x < 0 || y < 0 || x >= columns_ || y >= rows()) return unknown;
    const char found = tiles_[index({x, y})];
    if (found == '~') return unknown;
    if (found != '2' && found != '3' && found != '4') return found;
    if (!doubt_) doubt_ = index({x, y});
    return unknown;
}

bool Explorer::open(int x, int y) { return tile(x, y) != unknown && !solid(x, y); }
bool Explorer::solid(int x, int y) { return tile(x, y) == '1' || tile(x, y) == '['; }
bool Explorer::water(int x, int y) { return tile(x, y) == 'w'; }
bool Explorer::ladder(int x, int y) { return tile(x, y) == 'L' || tile(x, y) == 'P'; }
bool Explorer::footing(int x, int y) {
    return open(x, y) && (solid(x, y + 1) || tile(x, y + 1) == 'P' || tile(x, y + 1) == '=');
}

void Explorer::arrive(int x, int y) {
    if (reached({x, y})) return;
    reached_[index({x, y})] = true;
    places_.push_back({x, y});
}

/// Spikes can be walked through, but kill whoever comes down on them.
void Explorer::land(int x, int y) {
    if (ladder(x, y) || water(x, y) || (footing(x, y) && tile(x, y) != '7')) arrive(x, y);
}

void Explorer::fall(int x, int y, int fallen, bool can_drift) {
    for (; open(x, y) && fallen <= (bold_ ? longest_bold_fall : longest_safe_fall); ++y, ++fallen) {
        land(x, y);
        if (footing(x, y) || water(x, y)) return;
        if (y == rows() - 1 && fallen == 1 && x > 0 && x < columns_ - 1) can_drop_out_ = true;
        for (const int way : {-1, 1}) {
            if (can_drift && open(x + way, y) && open(x, y + 1)) fall(x + way, y + 1, fallen + 1, false);
        }
    }
}

void Explorer::step(int x, int y, int way) {
    if (footing(x + way, y) && footing(x, y)) arrive(x + way, y);
    else fall(x + way, y, 0, true);
}

void Explorer::jump(int x, int y, int way) {
    const bool can_take_off = footing(x, y) || (bold_ && ladder(x, y));
    if (!can_take_off || water(x, y) || !open(x, y - 1)) return;
    if (ladder(x, y - 1)) arrive(x, y - 1);
    if (tile(x, y) == '=') land(x, y - 1);
    land(x + way, y - 1);
    const bool headroom = open(x, y - 2) && open(x + way, y - 2);
    if (headroom && solid(x + way, y - 1)) land(x + way, y - 2);  // He grabs the ledge.
    if (headroom && open(x + way, y - 1) && open(x + 2 * way, y - 2)) land(x + 2 * way, y - 1);
    const int widest_gap = bold_ ? widest_running_gap : widest_walking_gap;
    for (int gap = 1; gap <= widest_gap && open(x + gap * way, y) && open(x + gap * way, y - 1); ++gap) {
        if (open(x + (gap + 1) * way, y - 1)) land(x + (gap + 1) * way, y);
        if (!bold_) continue;
        fall(x + gap * way, y, 1, true);
        if (solid(x + (gap + 1) * way, y)) land(x + (gap + 1) * way, y - 1);
    }
}

/// He gets past a block that has two tiles to go, or a hole to fall into.
void Explorer::push(int x, int y, int way) {
    if (tile(x + way, y) != '[' || !footing(x, y) || !open(x + 2 * way, y)) return;
    if (open(x + 3 * way, y) || !footing(x + 2 * way, y)) fall(x + 2 * way, y, 0, true);
}

/// He can leave the water by a bank that is level with its surface.
void Explorer::swim(int x, int y, int way) {
    if (!water(x, y)) return;
    if (water(x, y + way)) arrive(x, y + way);
    if (open(x, y - 1)) land(x + way, y - 1);
}

void Explorer::explore() {
    for (; explored_ < places_.size(); ++explored_) {
        const auto [x, y] = places_[explored_];
        for (const int way : {-1, 1}) {
            step(x, y, way);
            jump(x, y, way);
            push(x, y, way);
            swim(x, y, way);
            if (ladder(x, y) && ladder(x, y + way)) arrive(x, y + way);
        }
    }
}

void Explorer::start_at(Cell cell) {
    if (footing(cell.x, cell.y) || ladder(cell.x, cell.y) || water(cell.x, cell.y)) arrive(cell.x, cell.y);
    explore();
}

void Explorer::start_falling(int column) {
    fall(column, 0, 2, true);
    explore();
}

}  // namespace whipcrack
