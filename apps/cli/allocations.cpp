#include "cli/allocations.hpp"

#include <cstdlib>
#include <new>

namespace {
thread_local whipcrack::Allocations so_far;  // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)
}

whipcrack::Allocations whipcrack::allocations() { return so_far; }

// NOLINTBEGIN(cppcoreguidelines-no-malloc, readability-inconsistent-declaration-parameter-name)
[[gnu::noinline]] void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    ++so_far.count;
    so_far.bytes += size;
    return std::malloc(size);
}
[[gnu::noinline]] void* operator new(std::size_t size) {
    if (void* const block = operator new(size, std::nothrow)) return block;
    throw std::bad_alloc();
}
[[gnu::noinline]] void operator delete(void* block) noexcept { std::free(block); }
[[gnu::noinline]] void operator delete(void* block, std::size_t /*size*/) noexcept { std::free(block); }
// NOLINTEND(cppcoreguidelines-no-malloc, readability-inconsistent-declaration-parameter-name)
