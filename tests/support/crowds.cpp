#include "support/crowds.hpp"

#include "content/load.hpp"

namespace whipcrack {

const Pack& crowded_pack() {
    static const Pack pack = [] {
        Pack crowded = builtin_pack(Parts::RulesOnly);
        auto& things = crowded.rooms[static_cast<std::size_t>(Room::LoadLevel)].things;
        things.insert(things.end(), 3000, {Kind::Jar, 56, 266});
        return crowded;
    }();
    return pack;
}

Replay overflowing_run() {
    std::string level;
    for (int row = 0; row < 32; ++row)
        level += (row == 15 ? "0@" : "") + std::string(38, row == 16 ? '1' : '0') + "\r\n";
    Replay replay = parse_replay("30 hold X 2\nframes 90\n", "the overflowing run");
    replay.setup.start = Setup::Start::Custom;
    replay.setup.custom_level = "HALL";
    replay.files["levels/hall.lvl"] = level + "NOBODY\r\nCAVE\r\n4\r\n4\r\n4\r\nNONE\r\n0\r\n0\r\n";
    return replay;
}

}  // namespace whipcrack
