// The program's arguments and its standard streams.
#pragma once

namespace whipcrack::platform {

/// The first call in main(). After it the arguments are UTF-8, the standard streams pass bytes unchanged, and a
/// terminal shows those as UTF-8. A Windows program that has no console joins that of whoever started it.
void start_program(int& count, char**& words);

bool errors_go_to_terminal();
/// Nobody gave the program a place to write them, as when Explorer starts it.
bool errors_are_lost();

}  // namespace whipcrack::platform
