// Telling the user of work that takes a while.
#pragma once

#include <string_view>

#include "content/pack.hpp"

namespace whipcrack {

/// Makes `screen` a heading over `text`, which is wrapped to fit, and a prompt at the foot.
void draw_notice(const Pack& pack, Picture& screen, std::string_view heading, std::string_view text,
                 std::string_view prompt = {});

}  // namespace whipcrack
