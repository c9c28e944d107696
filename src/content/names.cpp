#include "content/names.hpp"

#include <functional>
#include <span>
#include <unordered_map>

namespace whipcrack {
namespace {

template <typename Id, typename Table, typename NameOf>
Id look_up(const Table& table, NameOf name_of, std::string_view name) {
    static const auto ids = [&] {
        std::unordered_map<std::string_view, Id> all;
        for (std::size_t i = 0; i < table.size(); ++i) all.emplace(std::invoke(name_of, table[i]), static_cast<Id>(i));
        return all;
    }();
    const auto entry = ids.find(name);
    return entry == ids.end() ? Id::None : entry->second;
}

}  // namespace

Sprite sprite_named(std::string_view name) {
    return look_up<Sprite>(std::span(sprite_table).first(sprite_count), &SpriteInfo::name, name);
}

Background background_named(std::string_view name) {
    return look_up<Background>(background_table, &BackgroundInfo::name, name);
}

Kind kind_named(std::string_view name) { return look_up<Kind>(kind_table, &KindInfo::name, name); }

Sound sound_named(std::string_view name) { return look_up<Sound>(sound_table, &SoundInfo::name, name); }

Pool pool_named(std::string_view name) { return look_up<Pool>(pool_table, &PoolInfo::name, name); }

Room room_named(std::string_view name) { return look_up<Room>(room_names, std::identity{}, name); }

}  // namespace whipcrack
