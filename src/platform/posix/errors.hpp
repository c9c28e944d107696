#pragma once

#include <cerrno>
#include <system_error>

namespace whipcrack::platform {

[[noreturn]] inline void fail(int error = errno) { throw std::system_error(error, std::generic_category()); }

}  // namespace whipcrack::platform
