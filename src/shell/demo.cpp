#include "shell/demo.hpp"

namespace whipcrack {

Replay demo_replay() {
    constexpr std::string_view text =
#include "demo_replay.inc"
        ;
    return parse_replay(text, "content/demo.txt");
}

}  // namespace whipcrack
