#include "storage/warn.hpp"

#include <cstdio>
#include <mutex>
#include <vector>

namespace whipcrack {
namespace {

struct Unseen {
    std::mutex mutex;
    std::vector<std::string> warnings;
};

Unseen& unseen_warnings() {
    static Unseen unseen;
    return unseen;
}

}  // namespace

void warn(std::string_view text) {
    constexpr std::size_t most_shown_in_a_row = 4;
    print_warning(text);
    auto& [mutex, warnings] = unseen_warnings();
    const std::scoped_lock lock(mutex);
    if (warnings.size() < most_shown_in_a_row) warnings.emplace_back(text);
}

void print_warning(std::string_view text) { inform(fmt::format("warning: {}", text)); }

std::optional<std::string> take_unseen_warning() {
    auto& [mutex, warnings] = unseen_warnings();
    const std::scoped_lock lock(mutex);
    if (warnings.empty()) return std::nullopt;
    std::string oldest = std::move(warnings.front());
    warnings.erase(warnings.begin());
    return oldest;
}

void inform(std::string_view text) {
    static_cast<void>(std::fputs(fmt::format("whipcrack: {}\n", text).c_str(), stderr));
}

}  // namespace whipcrack
