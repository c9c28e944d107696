#include "support/packs.hpp"

#include "content/load.hpp"

namespace whipcrack {

const Pack& builtin_rules() {
    static const Pack pack = builtin_pack(Parts::RulesOnly);
    return pack;
}

const Pack* original_rules() {
    constexpr const char* folder = WHIPCRACK_SHARED_DIR "/original";
    if (!std::filesystem::exists(folder)) return nullptr;
    static const Pack pack = load_pack(folder, Parts::RulesOnly);
    return &pack;
}

const Pack& silent_pack() {
    static const Pack pack = builtin_pack(Parts::Silent);
    return pack;
}

}  // namespace whipcrack
