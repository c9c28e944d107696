#include "platform/console.hpp"

#include <unistd.h>

namespace whipcrack::platform {

void start_program(int& /*count*/, char**& /*words*/) {}

bool errors_go_to_terminal() { return isatty(STDERR_FILENO) != 0; }

bool errors_are_lost() { return false; }

}  // namespace whipcrack::platform
