// Records of bytes, each kept as how it differs from the last of its length. Neighbouring blocks and entities have most
// of their bytes in common.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace whipcrack {

class Deltas {
public:
    /// Bytes are compared a lane at a time, and every length must be a whole number of them.
    using Lane = std::uint32_t;
    static constexpr std::size_t most_lanes = 56;

    using Record = std::span<const std::byte>;

    /// For a run that is mostly items of one size. Like then lies under like.
    static void cut_into_records(Record run, std::size_t item_size, std::vector<Record>& records);

    /// In place of what it held.
    void keep(std::span<const Record> records);

    [[nodiscard]] std::size_t size() const {
        return std::span(headings_).size_bytes() + std::span(lanes_).size_bytes();
    }

    class Reader;

private:
    /// A bit for each lane that differs, and above those how many lanes the record has.
    using Heading = std::uint64_t;

    /// The last record of each length. At first they are all zeros.
    class Models {
    public:
        Models();
        const std::byte* exchange(std::size_t lanes, const std::byte* next) {
            return std::exchange(last_[lanes], next);
        }

    private:
        std::array<const std::byte*, most_lanes + 1> last_;
    };

    std::vector<Heading> headings_;
    std::vector<Lane> lanes_;  ///< Those that differ.
};

class Deltas::Reader {
public:
    explicit Reader(const Deltas& kept) : heading_(kept.headings_.data()), lane_(kept.lanes_.data()) {}

    /// Writes the next records, of which a whole number must fit. What it wrote before must not have changed.
    void fill(std::span<std::byte> run);

private:
    const Heading* heading_;
    const Lane* lane_;
    Models models_;
};

}  // namespace whipcrack
