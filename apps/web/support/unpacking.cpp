// What the importer takes from zlib and libzip in a native build.
#include <stb_image.h>

#include <algorithm>

#include "content/bad_input.hpp"
#include "import/bytes.hpp"
#include "import/decompress.hpp"
#include "import/zip_file.hpp"

namespace whipcrack {
namespace {

/// stb does not test the Adler-32 sum that ends a stream.
bool matches_checksum(std::string_view plain, std::string_view packed) {
    constexpr std::uint32_t modulus = 65521;
    std::uint32_t low = 1;
    std::uint32_t high = 0;
    for (const char byte : plain) {
        low = (low + static_cast<unsigned char>(byte)) % modulus;
        high = (high + low) % modulus;
    }
    return packed.size() >= 4 &&
           __builtin_bswap32(Cursor(packed.substr(packed.size() - 4), "").unsigned_number()) == (high << 16U | low);
}

}  // namespace

std::string decompress(std::string_view packed, std::size_t& allowance) {
    constexpr std::size_t growth = 4;
    for (std::size_t room = std::min(packed.size() * growth + 4096, allowance);;
         room = std::min(room * growth, allowance)) {
        std::string plain(room, '\0');
        const int size = stbi_zlib_decode_buffer(plain.data(), static_cast<int>(room), packed.data(),
                                                 static_cast<int>(packed.size()));
        if (size >= 0) {
            plain.resize(static_cast<std::size_t>(size));
            if (!matches_checksum(plain, packed)) throw Unusable(damaged_complaint);
            allowance -= plain.size();
            return plain;
        }
        const char* const reason = stbi_failure_reason();
        if (reason == nullptr || std::string_view(reason) != "output buffer limit") throw Unusable(damaged_complaint);
        if (room == allowance) throw Unusable(import_size_limit.complaint());
    }
}

// The page unpacks the zip that it is given, so only one inside that can get here.
ZipFile::ZipFile(const PackFile& file) : archive_(nullptr, nullptr) {
    throw BadInput(file.path, "this is a zip inside a zip: unpack the outer one first");
}

std::optional<PackFile> ZipFile::read(const std::string& /*name*/) const { return std::nullopt; }

}  // namespace whipcrack
