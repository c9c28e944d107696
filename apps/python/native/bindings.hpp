// The native half of the package. It trusts the Python half to check values, but checks every array's shape itself.
#pragma once

#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>
#include <nanobind/stl/array.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/shared_ptr.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/vector.h>

#include "agent/playing.hpp"
#include "agent/rgb_renderer.hpp"
#include "agent/symbols.hpp"

namespace whipcrack::python {

namespace nb = nanobind;

/// nanobind's own shared pointers take the GIL as they go, so they must not reach the threads.
struct PackHandle {
    std::shared_ptr<const Pack> pack;
};

struct RendererHandle {
    std::shared_ptr<const Pack> pack;
    RgbRenderer renderer;
};

/// A game to look at. A saved copy stays packed, as users keep very many.
class Opened {
public:
    explicit Opened(const Session& game) : game_(&game) {
        if (game.is_packed()) twin_.emplace(game);
    }
    const Session& operator*() const { return twin_ ? *twin_ : *game_; }
    const Session* operator->() const { return &**this; }

private:
    const Session* game_;
    std::optional<Session> twin_;
};

inline std::string string_of(const nb::bytes& bytes) { return {bytes.c_str(), bytes.size()}; }
inline nb::bytes bytes_of(std::string_view text) { return nb::bytes(text.data(), text.size()); }
/// Users' files and their names need not be UTF-8.
nb::str text_of(std::string_view text);

/// The caller must keep the array alive. This goes by Python's buffers, which take a fraction of an `nb::ndarray`'s
/// time.
template <class Item>
Item* items_of(nb::handle array, std::size_t count) {
    Py_buffer view;
    if (PyObject_GetBuffer(array.ptr(), &view, PyBUF_WRITABLE | PyBUF_C_CONTIGUOUS | PyBUF_FORMAT) != 0)
        throw nb::python_error();
    const std::string_view formats = std::is_floating_point_v<Item> ? "fd" : std::is_signed_v<Item> ? "lq" : "?BH";
    const bool fits = formats.find(view.format) != std::string_view::npos &&
                      std::cmp_equal(view.itemsize, sizeof(Item)) && std::cmp_equal(view.len, count * sizeof(Item));
    auto* const items = static_cast<Item*>(view.buf);
    PyBuffer_Release(&view);
    if (!fits) throw nb::value_error("an array to be filled has the wrong type or size");
    return items;
}

/// From a dict of arrays for that many observations.
agent::Symbols symbols_in(nb::handle arrays, std::size_t count);

/// Plays in bursts, so that Ctrl-C is heard.
void follow_replay(Session& game, const Replay& replay, int frames);

void bind_content(nb::module_& module);
void bind_game(nb::module_& module);
void bind_episodes(nb::module_& module);
void bind_searches(nb::module_& module);

}  // namespace whipcrack::python
