#include "base/unicode.hpp"

#include <cstdlib>
#include <cstring>
#include <memory>
#include <new>

// utf8proc's tables would add 77 kB to a visit, and a browser has its own.
#ifdef __EMSCRIPTEN__
#include <emscripten.h>

#include <cwctype>

EM_JS_DEPS(unicode, "$UTF8ToString,$stringToNewUTF8");
EM_JS(char*, new_in_form_c, (const char* text), { return stringToNewUTF8(UTF8ToString(text).normalize("NFC")); });

char32_t whipcrack::small_letter_of(char32_t letter) { return std::towlower(letter); }
#else
#include <utf8proc.h>

namespace {

char* new_in_form_c(const char* text) {
    return reinterpret_cast<char*>(utf8proc_NFC(reinterpret_cast<const utf8proc_uint8_t*>(text)));
}

}  // namespace

char32_t whipcrack::small_letter_of(char32_t letter) {
    return static_cast<char32_t>(utf8proc_tolower(static_cast<utf8proc_int32_t>(letter)));
}
#endif

std::string whipcrack::composed(const std::string& text) {
    const std::unique_ptr<char, void (*)(void*)> joined(new_in_form_c(text.c_str()), std::free);
    if (!joined) throw std::bad_alloc();
    return joined.get() + text.substr(std::strlen(text.c_str()));
}
