#include "game/core/fields.hpp"

#include "game/core/dispatch.hpp"

namespace whipcrack {

const Fields::Value* Fields::find(std::string_view name) const {
    const Field* const found = std::ranges::find(fields_, name, &Field::name);
    return found != end() ? &found->value : nullptr;
}

[[gnu::noinline]] void Fields::put(const char* name, double number) { field_named(name) = {name, number}; }
[[gnu::noinline]] void Fields::put(const char* name, std::string_view word, std::span<const std::string_view> words) {
    field_named(name) = {name, word, words};
}

Fields::Field& Fields::field_named(std::string_view name) {
    Field* const found = std::ranges::find(fields_, name, &Field::name);
    return found != fields_.end() ? *found : fields_.push_back({name, {}});
}

Fields fields_of(const Entity& entity) {
    Fields fields;
    dispatch().of[index_of(entity.kind)].state.list(entity, fields);
    return fields;
}

}  // namespace whipcrack
