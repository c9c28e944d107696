#include "content/folder/json.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <sstream>

#include "base/bad_input.hpp"
#include "base/encoding.hpp"

namespace whipcrack {
namespace {

using nlohmann::json;

constexpr int deepest_nesting = 32;

/// The steps from the root to a value, each as `.key` or `[index]`.
using Route = std::vector<std::string>;

bool find_route(const json& from, const json& wanted, Route& route) {
    if (&from == &wanted) return true;
    if (!from.is_structured() || std::ssize(route) > deepest_nesting) return false;
    for (const auto& item : from.items()) {
        route.push_back(from.is_array() ? fmt::format("[{}]", item.key()) : fmt::format(".{}", item.key()));
        if (find_route(item.value(), wanted, route)) return true;
        route.pop_back();
    }
    return false;
}

int line_at(std::string_view text, std::size_t offset) {
    return 1 + static_cast<int>(std::ranges::count(text.substr(0, offset), '\n'));
}

/// The parser keeps no positions, so parse again and see how far it has read when it meets the value.
int line_of(const std::string& text, const Route& wanted) {
    std::istringstream stream(text);
    Route route;
    std::vector<int> next_index;  // For each open array; -1 for an object.
    std::size_t offset = 0;
    const auto watch = [&](int /*depth*/, json::parse_event_t event, const json& parsed) {
        using enum json::parse_event_t;
        if (event == key) {
            route.back() = fmt::format(".{}", parsed.get<std::string>());
        } else if (event == object_end || event == array_end) {
            route.pop_back();
            next_index.pop_back();
        } else {
            if (!route.empty() && next_index.back() >= 0) route.back() = fmt::format("[{}]", next_index.back()++);
            // Less one, because a number ends only when the character after it has been read.
            if (route == wanted) offset = text.size() - static_cast<std::size_t>(stream.rdbuf()->in_avail()) - 1;
            if (event != value) {
                route.emplace_back();
                next_index.push_back(event == array_start ? 0 : -1);
            }
        }
        return true;
    };
    std::ignore = json::parse(stream, watch);
    return line_at(text, offset);
}

/// Without the library's own preamble.
std::string_view cause_of(const json::exception& error, std::string_view preamble_end) {
    const std::string_view message = error.what();
    const std::size_t end = message.find(preamble_end);
    return end == std::string_view::npos ? message : message.substr(end + preamble_end.size());
}

/// From a stream, as in line_of, because the parser is compiled again for each kind of input.
json parse_json(const std::string& text, bool may_throw) {
    std::istringstream stream(text);
    return json::parse(stream, nullptr, may_throw);
}

}  // namespace

bool is_same_json(const std::string& a, const std::string& b) {
    return parse_json(decode_text(a), false) == parse_json(decode_text(b), false);
}

JsonFile::JsonFile(const PackFile& file) : file_{file.path, decode_text(file.bytes)} {
    try {
        root_ = std::make_shared<json>(parse_json(file_.bytes, true));
    } catch (const json::parse_error& error) {
        throw BadInput(file.path, line_at(file_.bytes, error.byte - 1), cause_of(error, ": "));
    } catch (const json::exception& error) {
        throw BadInput(file.path, cause_of(error, "] "));
    }
}

void JsonFile::fail(const json& value, std::string_view cause) const {
    Route route;
    find_route(*root_, value, route);
    std::string name;
    for (const std::string& step : route) name += step;
    if (name.starts_with('.')) name.erase(0, 1);
    throw BadInput(file_.path, line_of(file_.bytes, route),
                   fmt::format("{}{}{}", name, name.empty() ? "" : ": ", cause));
}

void JsonValue::fail(std::string_view cause) const { file_->fail(*value_, cause); }

std::optional<JsonValue> JsonValue::find(std::string_view key) const {
    if (!value_->is_object()) fail("expected an object");
    const auto member = value_->find(key);
    if (member == value_->end()) return std::nullopt;
    return JsonValue(*file_, *member);
}

JsonValue JsonValue::at(std::string_view key) const {
    const std::optional<JsonValue> member = find(key);
    if (!member) fail(fmt::format("\"{}\" is missing", key));
    return *member;
}

std::vector<std::pair<std::string_view, JsonValue>> JsonValue::members() const {
    if (!value_->is_object()) fail("expected an object");
    std::vector<std::pair<std::string_view, JsonValue>> members;
    for (const auto& [key, value] : value_->get_ref<const json::object_t&>()) {
        members.emplace_back(key, JsonValue(*file_, value));
    }
    return members;
}

std::vector<JsonValue> JsonValue::items() const {
    if (!value_->is_array()) fail("expected a list");
    std::vector<JsonValue> items;
    items.reserve(value_->size());
    for (const json& item : *value_) items.emplace_back(*file_, item);
    return items;
}

std::vector<JsonValue> JsonValue::items(int count) const {
    std::vector<JsonValue> all = items();
    if (std::ssize(all) != count) fail(fmt::format("expected a list of {}, but it has {}", count, all.size()));
    return all;
}

const std::string& JsonValue::text() const {
    if (!value_->is_string()) fail("expected a string");
    return value_->get_ref<const std::string&>();
}

int JsonValue::integer(int least, int most) const {
    if (!value_->is_number_integer() || value_->get<double>() < least || value_->get<double>() > most) {
        fail(fmt::format("expected a whole number from {} to {}", least, most));
    }
    return value_->get<int>();
}

bool JsonValue::boolean() const {
    if (!value_->is_boolean()) fail("expected true or false");
    return value_->get<bool>();
}

}  // namespace whipcrack
