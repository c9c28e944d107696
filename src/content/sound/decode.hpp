// Sound files to Samples. Both throw BadInput, naming `file`, and refuse to make more than `most_samples`.
#pragma once

#include <cstddef>
#include <string_view>

#include "content/pack.hpp"

namespace whipcrack {

/// PCM, floats, ADPCM, A-law or mu-law, at up to 384 kHz. More than two channels are mixed down.
Samples decode_wav(std::string_view bytes, std::string_view file, std::size_t most_samples);

/// Vorbis.
Samples decode_ogg(std::string_view bytes, std::string_view file, std::size_t most_samples);

}  // namespace whipcrack
