#include <fmt/format.h>

#include "content/checks.hpp"
#include "content/names.hpp"
#include "formats/text/text.hpp"
#include "import/bytes.hpp"
#include "import/convert.hpp"

namespace whipcrack {
namespace {

class RoomConverter {
public:
    RoomConverter(const Resources& game, const Resource& room)
        : game_(game), name_(room.name), in_(room.body, damaged_complaint) {}

    RoomLayout convert() {
        in_.block();  // The caption.
        room_.width = coordinate();
        room_.height = coordinate();
        if (room_.width < 1 || room_.height < 1) in_.fail();
        in_.skip_numbers(2);  // Speed and persistence.
        room_.colour = in_.unsigned_number() | 0xff000000U;
        in_.skip_numbers(1);  // Whether the colour is drawn.
        in_.block();          // Code.
        for (int left = in_.count(); left > 0; --left) read_layer();
        in_.skip_numbers(1);  // Whether the views are used, and then each of them.
        for (int left = in_.count(); left > 0; --left) in_.skip_numbers(14);
        for (int left = in_.count(); left > 0; --left) read_thing();
        for (int left = in_.count(); left > 0; --left) read_tile();
        return std::move(room_);
    }

private:
    std::int16_t coordinate() {
        const int value = in_.number();
        if (value < -room_coordinate_limit || value > room_coordinate_limit) in_.fail();
        return static_cast<std::int16_t>(value);
    }

    /// Empty if the number is that of nothing.
    std::string_view name_in(const ResourceList& list) {
        const std::uint32_t index = in_.unsigned_number();
        return index < list.size() ? list[index].name : std::string_view();
    }

    template <typename Id>
    Id known(Id (*named)(std::string_view), std::string_view name) const {
        const Id id = named(name);
        if (id == Id::None) refuse_other_version(fmt::format("its {} holds {}", name_, quoted_for_message(name)));
        return id;
    }

    void read_layer() {
        const bool visible = in_.flag();
        in_.skip_numbers(1);  // Whether it is in front.
        const std::string_view name = name_in(game_.backgrounds);
        Backdrop layer{Background::None, coordinate(), coordinate(), in_.flag(),
                       in_.flag(),       coordinate(), coordinate()};
        in_.skip_numbers(1);  // Whether it is stretched.
        if (!visible || name.empty()) return;
        layer.background = known(background_named, name);
        room_.layers.push_back(layer);
    }

    void read_thing() {
        Placement thing{Kind::None, coordinate(), coordinate()};
        thing.kind = known(kind_named, name_in(game_.objects));
        in_.skip_numbers(1);  // Its number.
        in_.block();          // Code.
        room_.things.push_back(thing);
    }

    void read_tile() {
        const std::int16_t x = coordinate();
        const std::int16_t y = coordinate();
        const Background background = known(background_named, name_in(game_.backgrounds));
        const Decal decal{background, coordinate(), coordinate(), coordinate(), coordinate(), x, y, in_.number()};
        in_.skip_numbers(1);  // Its number.
        if (const std::string fault = decal_fault(decal); !fault.empty()) {
            refuse_other_version(fmt::format("in a tile of its {}, {}", name_, fault));
        }
        room_.decals.push_back(decal);
    }

    const Resources& game_;
    std::string_view name_;
    Cursor in_;
    RoomLayout room_;
};

}  // namespace

void convert_rooms(const Resources& game, Pack& pack) {
    for (const Resource& resource : game.rooms) {
        const Room room = room_named(resource.name);
        if (room != Room::None) pack.rooms[static_cast<std::size_t>(room)] = RoomConverter(game, resource).convert();
    }
}

}  // namespace whipcrack
