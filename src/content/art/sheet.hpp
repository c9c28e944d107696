// Labelled sheets of pictures, for people to look over.
#pragma once

#include <string_view>
#include <vector>

#include "content/art/art.hpp"

namespace whipcrack {

/// The name above the frames, which are enlarged `scale` times.
Picture sheet_card(std::string_view name, const Frames& frames, int scale);

Picture sheet_of(const std::vector<Picture>& cards);

/// Every frame of every sprite, then the backgrounds. One that the pack lacks is blank, and labelled as missing.
Picture contact_sheet(const Pack& pack);

}  // namespace whipcrack
