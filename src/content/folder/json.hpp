// Reads JSON so that every complaint names the file, the line and the value, as in `things[3][0]`.
#pragma once

#include <cstddef>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "content/folder/folder.hpp"

namespace whipcrack {

class JsonFile;

/// Asking for what the value is not throws BadInput. Its file must outlive it.
class JsonValue {
public:
    JsonValue(const JsonFile& file, const nlohmann::json& value) : file_(&file), value_(&value) {}

    [[nodiscard]] std::optional<JsonValue> find(std::string_view key) const;
    [[nodiscard]] JsonValue at(std::string_view key) const;
    [[nodiscard]] std::vector<std::pair<std::string_view, JsonValue>> members() const;
    [[nodiscard]] std::vector<JsonValue> items() const;
    [[nodiscard]] std::vector<JsonValue> items(int count) const;
    [[nodiscard]] const std::string& text() const;
    [[nodiscard]] int integer(int least, int most) const;
    [[nodiscard]] bool boolean() const;

    [[noreturn]] void fail(std::string_view cause) const;

private:
    const JsonFile* file_;
    const nlohmann::json* value_;
};

class JsonFile {
public:
    explicit JsonFile(const PackFile& file);

    [[nodiscard]] JsonValue root() const { return {*this, *root_}; }
    [[noreturn]] void fail(const nlohmann::json& value, std::string_view cause) const;

private:
    PackFile file_;  ///< In UTF-8.
    std::shared_ptr<const nlohmann::json> root_;
};

/// Whether two texts hold the same value. One that is not JSON equals nothing.
bool is_same_json(const std::string& a, const std::string& b);

}  // namespace whipcrack
