// Built once for each reader. See docs/fidelity.md.
#include "fuzz/readers.hpp"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    whipcrack::readers::WHIPCRACK_FUZZED({reinterpret_cast<const char*>(data), size});
    return 0;
}
