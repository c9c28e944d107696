#pragma once

#include <string>

#include "base/bad_input.hpp"

namespace whipcrack {

struct World;

/// The run has met what cannot be played as the original does. All frames before `frame` are right.
class RunStopped : public BadInput {
public:
    RunStopped(int at, const std::string& reason)
        : BadInput(at < 0 ? "at the start" : "frame " + std::to_string(at), reason), frame(at) {}
    /// The same, with the name of its run in front.
    RunStopped(const std::string& run, const RunStopped& stop) : BadInput(run, stop.what()), frame(stop.frame) {}

    int frame;
};

/// To be called after `start` or `step`. `run` names the run in the message.
void throw_if_stopped(const World& world, const std::string& run = {});

}  // namespace whipcrack
