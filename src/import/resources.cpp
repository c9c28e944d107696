#include "import/resources.hpp"

#include <algorithm>

#include "import/bytes.hpp"
#include "import/decompress.hpp"

namespace whipcrack {
namespace {

ResourceList read_list(Cursor& in, std::size_t& allowance) {
    in.skip_numbers(1);
    ResourceList list(static_cast<std::size_t>(in.count()));
    for (Resource& resource : list) {
        std::string plain = decompress(in.block(), allowance);
        Cursor head(plain, damaged_complaint);
        if (!head.flag()) continue;
        resource.name = head.block();
        head.skip_numbers(1);
        plain.erase(0, plain.size() - head.rest().size());
        resource.body = std::move(plain);
    }
    return list;
}

void skip_list(Cursor& in, int blocks_each = 1) {
    in.skip_numbers(1);
    for (int left = in.count() * blocks_each; left > 0; --left) in.block();
}

}  // namespace

Resources read_resources(std::string_view block) {
    Cursor in(block, damaged_complaint);
    in.skip_numbers(in.unsigned_number());  // Padding.
    in.skip_numbers(7);                     // The edition, the game's identity and a version.
    if (in.count() != 0) throw Unusable("this is another game, or a mod: Spelunky Classic 1.1 uses no extensions");

    std::size_t allowance = import_size_limit.bytes();
    Resources found;
    skip_list(in);     // Triggers.
    skip_list(in, 2);  // Constants.
    skip_list(in);     // Sounds.
    found.sprites = read_list(in, allowance);
    found.backgrounds = read_list(in, allowance);
    skip_list(in);  // Paths.
    found.scripts = read_list(in, allowance);
    skip_list(in);  // Fonts.
    skip_list(in);  // Time lines.
    found.objects = read_list(in, allowance);
    found.rooms = read_list(in, allowance);
    return found;
}

const Resource* find_resource(const ResourceList& list, std::string_view name) {
    const auto found = std::ranges::find(list, name, &Resource::name);
    return found == list.end() ? nullptr : &*found;
}

}  // namespace whipcrack
