// What the functions that the page calls have in common. page/core.ts has their types.
#pragma once

#include <functional>
#include <string>

// Emscripten exports what is marked as used.
#define WEB_EXPORT extern "C" __attribute__((used))

namespace whipcrack {

/// The text that `work` gives, which lasts until the next call. If it throws, null, and `web_complaint` has the cause.
const char* answer(const std::function<std::string()>& work);
/// The same, for work with nothing to tell.
const char* outcome(const std::function<void()>& work);

}  // namespace whipcrack
