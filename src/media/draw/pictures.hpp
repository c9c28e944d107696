#pragma once

#include "content/pack.hpp"
#include "engine/math/box.hpp"

namespace whipcrack {

/// The part must lie inside the picture. Each of its pixels becomes a square of `scale`.
Picture enlarged_part(const Picture& picture, const Box& part, int scale);

/// Every other pixel of every other row.
Picture halved(const Picture& picture);

}  // namespace whipcrack
