#include "game/core/fields.hpp"

#include "game/core/dispatch.hpp"

namespace whipcrack {

const Fields::Value* Fields::find(std::string_view name) const {
    const Field* const found = std::ranges::find(fields_, name, &Field::name);
    return found != end() ? &found->value : nullptr;
}

[[gnu::noinline]] void Fields::put(const char* name, double number) { value_named(name) = number; }
[[gnu::noinline]] void Fields::put(const char* name, std::string_view word) { value_named(name) = word; }

Fields::Value& Fields::value_named(std::string_view name) {
    Field* const found = std::ranges::find(fields_, name, &Field::name);
    return (found != fields_.end() ? *found : fields_.push_back({name, {}})).value;
}

Fields fields_of(const Entity& entity) {
    Fields fields;
    dispatch().of[index_of(entity.kind)].state.list(entity, fields);
    return fields;
}

}  // namespace whipcrack
