// Where a player with no bombs, ropes or equipment can go, tile by tile. It allows less than the game does.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace whipcrack {

struct Cell {
    int x = 0;
    int y = 0;
};

enum class Nerve : std::uint8_t {
    Careful,  ///< He takes no fall that hurts, and no running jump.
    Bold,     ///< He takes falls that cost a heart, runs at gaps, leaps off ladders and catches ledges beyond a gap.
};

/// Explores a level, or one chunk whose obstacles are in place. He never leaves it, or leans on what is outside it.
/// A tile that is left to chance neither lets him by nor holds him up, and every spike is taken to be there.
/// Its tiles: 1 solid, 2 and 4 solid or empty, w water, 3 solid or water, ~ lava, 7 spikes, L ladder, P ladder with a
/// platform, = a platform alone, [ a push block. Any other is empty.
class Explorer {
public:
    /// Of a chunk.
    static constexpr int width = 10;
    static constexpr int height = 8;

    explicit Explorer(std::string_view tiles, int columns = width, Nerve nerve = Nerve::Careful)
        : tiles_(tiles), columns_(columns), bold_(nerve == Nerve::Bold), reached_(tiles.size()) {}

    void start_at(Cell cell);

    /// He has stepped off the floor of the room above, and so has fallen two tiles on reaching the top row.
    void start_falling(int column);

    [[nodiscard]] bool reached(Cell cell) const { return reached_[index(cell)]; }
    [[nodiscard]] const std::vector<Cell>& places() const { return places_; }

    /// Whether he can step off the floor, into a hole that is not at the room's very side.
    [[nodiscard]] bool can_drop_out() const { return can_drop_out_; }

    /// The first tile left to chance that mattered.
    [[nodiscard]] std::optional<std::size_t> doubt() const { return doubt_; }

private:
    [[nodiscard]] std::size_t index(Cell cell) const { return cell.y * columns_ + cell.x; }
    [[nodiscard]] int rows() const { return static_cast<int>(tiles_.size()) / columns_; }

    char tile(int x, int y);
    bool open(int x, int y);
    bool solid(int x, int y);
    bool water(int x, int y);
    bool ladder(int x, int y);
    bool footing(int x, int y);

    void arrive(int x, int y);
    void land(int x, int y);
    void fall(int x, int y, int fallen, bool can_drift);
    void step(int x, int y, int way);
    void jump(int x, int y, int way);
    void push(int x, int y, int way);
    void swim(int x, int y, int way);
    void explore();

    std::string_view tiles_;
    int columns_;
    bool bold_;
    std::vector<bool> reached_;
    std::vector<Cell> places_;
    std::size_t explored_ = 0;
    bool can_drop_out_ = false;
    std::optional<std::size_t> doubt_;
};

}  // namespace whipcrack
