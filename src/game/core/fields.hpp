// An entity's state by name, for scenes and `diff`. Each state lists its own fields, in a member called `list`.
#pragma once

#include <magic_enum/magic_enum.hpp>
#include <span>
#include <string_view>
#include <type_traits>
#include <variant>

#include "base/fixed_vector.hpp"
#include "engine/store/entity.hpp"

/// Dozens of kinds have statuses, and none has many. The library's time to compile goes by this range.
template <class Status>
    requires requires { Status::Idle; }
struct magic_enum::customize::enum_range<Status> {
    static constexpr int min = 0;
    static constexpr int max = 15;
};

namespace whipcrack {

class Fields {
public:
    using Value = std::variant<double, std::string_view>;
    struct Field {
        std::string_view name;
        Value value;
        std::span<const std::string_view> words;  ///< All that it could be, if it is a word.
    };

    /// It takes the place of an earlier one of that name.
    template <class Type>
    void add(const char* name, Type value) {
        if constexpr (std::is_enum_v<Type>) put(name, magic_enum::enum_name(value), magic_enum::enum_names<Type>());
        else if constexpr (std::is_same_v<Type, Real>) put(name, value.raw());
        else put(name, static_cast<double>(value));
    }

    /// Null if there is none of that name.
    [[nodiscard]] const Value* find(std::string_view name) const;

    [[nodiscard]] const Field* begin() const { return fields_.begin(); }
    [[nodiscard]] const Field* end() const { return fields_.end(); }

private:
    void put(const char* name, double number);
    void put(const char* name, std::string_view word, std::span<const std::string_view> words);
    Field& field_named(std::string_view name);

    FixedVector<Field, 32> fields_;
};

/// What it has beyond an Entity.
Fields fields_of(const Entity& entity);

}  // namespace whipcrack
