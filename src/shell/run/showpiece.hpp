// The machine's best run, which an idle title screen shows. The game at the title goes on beneath it.
#pragma once

#include <optional>

#include "media/draw/canvas.hpp"
#include "session/session.hpp"

namespace whipcrack {

/// Of those in content/runs. Nothing for another pack.
std::optional<Replay> machines_best_run(const Pack& pack);

class Showpiece {
public:
    static constexpr int idle_ticks_before = 30 * frames_per_second;

    /// The pack must outlive it.
    explicit Showpiece(const Pack& pack) : pack_(&pack) {}

    void tick(bool is_at_title);
    /// The player is there after all.
    void dismiss();
    /// Says whether there was anything to draw.
    bool draw(Picture& picture) const;

private:
    const Pack* pack_;
    int idle_ticks_ = 0;
    std::optional<Replay> replay_;
    std::optional<Session> session_;
};

}  // namespace whipcrack
