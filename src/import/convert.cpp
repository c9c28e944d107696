#include "import/convert.hpp"

#include <fmt/format.h>

#include "content/hash.hpp"
#include "formats/text/text.hpp"
#include "import/bytes.hpp"

namespace whipcrack {
namespace {

/// As the title screen shows it, in a string such as "V1.1". Empty if it shows none.
std::string_view version_of(const Resources& game) {
    const Resource* title = find_resource(game.objects, "oTitle");
    std::string_view rest = title == nullptr ? std::string_view() : title->body;
    for (std::size_t at = rest.find("\"V"); at != std::string_view::npos; at = rest.find("\"V")) {
        rest.remove_prefix(at + 2);
        const std::string_view version = rest.substr(0, rest.substr(0, 12).find_first_not_of("0123456789."));
        if (version.find('.') != std::string_view::npos) return version;
    }
    return {};
}

void check_complete(const Pack& pack) {
    const auto require = [](bool present, std::string_view name) {
        if (!present) refuse_other_version(fmt::format("it has no {}", name));
    };
    for (std::size_t i = 0; i < original_sprite_count; ++i) require(pack.sprites[i].width != 0, sprite_table[i].name);
    for (std::size_t i = 0; i < background_count; ++i)
        require(pack.backgrounds[i].width != 0, background_table[i].name);
    for (std::size_t i = 0; i < room_count; ++i) require(pack.rooms[i].width != 0, room_names[i]);
    for (std::size_t i = 0; i < pool_count; ++i) {
        require(!pack.chunks[i].empty(), fmt::format("chunks for {}", pool_table[i].name));
    }
}

}  // namespace

void refuse_other_version(std::string_view difference) {
    throw Unusable(fmt::format("this is another version of Spelunky, or a mod, and only 1.1 will do: {}", difference));
}

Pack convert_game(const Resources& game) {
    if (find_resource(game.scripts, "scrRoomGen") == nullptr) {
        throw Unusable("this is another program made with GameMaker, not Spelunky: it has no level generator");
    }
    if (const std::string_view version = version_of(game); !version.empty() && version != "1.1") {
        refuse_other_version(fmt::format("its title screen says {}", quoted_for_message(version)));
    }
    Pack pack;
    convert_pictures(game, pack);
    convert_rooms(game, pack);
    convert_chunks(game, pack);
    check_complete(pack);
    pack.hash = hash_rules(pack);
    return pack;
}

}  // namespace whipcrack
