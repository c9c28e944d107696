// Sample files, the ways that people save them, and checks on text.
#pragma once

#include <gtest/gtest.h>

#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace whipcrack {

/// The 32 rows of a walled room with an entrance on its floor at the left, a sign further on, and an exit.
std::string sample_grid();
/// That room as the original's editor would save it.
std::string sample_level(std::string_view next_level = "NONE", std::string_view exit_label = "");

/// An ASCII text with CRLF line ends, saved again in each way that must read the same. Each comes with its name.
std::vector<std::pair<std::string, std::string>> ways_of_saving(const std::string& clean);

std::string replace_all(std::string text, std::string_view from, std::string_view to);
std::vector<std::string> split_lines(std::string_view text);

testing::AssertionResult has_text(std::string_view text, std::string_view part);

/// The message of the BadInput that `action` throws, or "accepted".
std::string complaint_of(const std::function<void()>& action);

}  // namespace whipcrack
