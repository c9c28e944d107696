// Checking a scene's expectations.
#pragma once

#include "lab/scene/scene.hpp"

namespace whipcrack {

struct Verdict {
    bool passed = false;
    Value value;  ///< What it measured, for a page to quote.
    std::string actual;
};

struct SceneResult {
    Replay replay;
    std::vector<Verdict> verdicts;  ///< One for each expectation.

    [[nodiscard]] bool passed() const;
};

/// Throws BadInput if the scene's level cannot be found.
SceneResult check_scene(const Scene& scene, const Pack& pack);

}  // namespace whipcrack
