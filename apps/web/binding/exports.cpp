#include "web/binding/exports.hpp"

#include <new>

namespace whipcrack {
namespace {

std::string last_answer;  // NOLINT(*-avoid-non-const-global-variables): it lasts between the page's calls

}  // namespace

const char* answer(const std::function<std::string()>& work) {
    try {
        last_answer = work();
        return last_answer.c_str();
    } catch (const std::bad_alloc&) {
        last_answer = "the browser has too little memory for that";
    } catch (const std::exception& error) {
        last_answer = error.what();
    }
    return nullptr;
}

const char* outcome(const std::function<void()>& work) {
    return answer([&] {
        work();
        return std::string();
    });
}

WEB_EXPORT const char* web_complaint() { return last_answer.c_str(); }

}  // namespace whipcrack
