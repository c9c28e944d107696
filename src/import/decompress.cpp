#include "import/decompress.hpp"

#include <zlib.h>

#include <array>
#include <memory>
#include <new>

#include "import/bytes.hpp"

namespace whipcrack {

std::string decompress(std::string_view packed, std::size_t& allowance) {
    z_stream stream{};
    if (inflateInit(&stream) != Z_OK) throw std::bad_alloc();
    const std::unique_ptr<z_stream, decltype(&inflateEnd)> closer(&stream, inflateEnd);
    stream.next_in = reinterpret_cast<const Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());

    std::string plain;
    std::array<char, 16384> piece{};
    for (int status = Z_OK; status != Z_STREAM_END;) {
        stream.next_out = reinterpret_cast<Bytef*>(piece.data());
        stream.avail_out = piece.size();
        status = inflate(&stream, Z_NO_FLUSH);
        if (status != Z_OK && status != Z_STREAM_END) throw Unusable(damaged_complaint);
        const std::size_t made = piece.size() - stream.avail_out;
        if (made > allowance) throw Unusable(import_size_limit.complaint());
        allowance -= made;
        plain.append(piece.data(), made);
    }
    return plain;
}

}  // namespace whipcrack
