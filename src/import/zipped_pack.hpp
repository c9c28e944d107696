// Installs a content pack that someone has zipped.
#pragma once

#include "import/importer.hpp"

namespace whipcrack {

/// Whether it is a zip with a pack.json. Throws BadInput if it is a damaged one.
bool is_zipped_pack(const std::filesystem::path& file);

/// It becomes the default. Each version gets a folder of its own, so that no pack is ever replaced. Throws BadInput,
/// and then installs nothing.
Imported install_pack(const std::filesystem::path& zip, const PackLibrary& library);

}  // namespace whipcrack
