#include "engine/store/deltas.hpp"

#include <algorithm>
#include <cassert>
#include <cstring>
#include <numeric>

#include "engine/math/lanes.hpp"

namespace whipcrack {
namespace {

constexpr std::size_t lane_size = sizeof(Deltas::Lane);
constexpr std::uint64_t all_lanes = (std::uint64_t{1} << Deltas::most_lanes) - 1;

std::uint64_t differing_lanes(const std::byte* record, const std::byte* model, std::size_t lanes) {
    const std::uint64_t all = (std::uint64_t{1} << lanes) - 1;
    if (lanes < 8) return all;
    const auto same_in_four = [&](std::size_t first) {
        FourInts one;
        FourInts other;
        std::memcpy(&one, record + (first * lane_size), sizeof one);
        std::memcpy(&other, model + (first * lane_size), sizeof other);
        return one == other;
    };
    const auto same_in_eight = [&](std::size_t first) {
        return std::uint64_t{lane_bits(narrowed(same_in_four(first), same_in_four(first + 4)))} << first;
    };
    std::uint64_t same = same_in_eight(lanes - 8);
    for (std::size_t first = 0; first + 8 < lanes; first += 8) same |= same_in_eight(first);
    return same ^ all;
}

template <class Action>
[[gnu::always_inline]] inline void each_differing_offset(std::uint64_t heading, Action action) {
    for (std::uint64_t left = heading & all_lanes; left != 0; left &= left - 1)
        action(lane_size * static_cast<unsigned>(std::countr_zero(left)));
}

}  // namespace

Deltas::Models::Models() {
    static constexpr std::array<std::byte, most_lanes * lane_size> zeros{};
    last_.fill(zeros.data());
}

void Deltas::cut_into_records(Record run, std::size_t item_size, std::vector<Record>& records) {
    const std::size_t stride = std::lcm(item_size, lane_size);
    const std::size_t length = most_lanes * lane_size / stride * stride;
    for (std::size_t at = 0; at < run.size(); at += length)
        records.push_back(run.subspan(at, std::min(length, run.size() - at)));
}

void Deltas::keep(std::span<const Record> records) {
    headings_.resize(records.size());
    Models models;
    std::size_t count = 0;
    for (Heading* heading = headings_.data(); const Record record : records) {
        const std::size_t lanes = record.size() / lane_size;
        assert(lanes > 0 && lanes <= most_lanes && record.size() % lane_size == 0);
        const std::uint64_t differing = differing_lanes(record.data(), models.exchange(lanes, record.data()), lanes);
        count += static_cast<unsigned>(std::popcount(differing));
        *heading++ = differing | (Heading{lanes} << most_lanes);
    }
    // So that it asks for no more than it needs.
    lanes_.reserve(count);
    lanes_.resize(count);
    Lane* lane = lanes_.data();
    for (const Heading* heading = headings_.data(); const Record record : records)
        each_differing_offset(*heading++, [&](std::size_t at) { std::memcpy(lane++, record.data() + at, lane_size); });
}

void Deltas::Reader::fill(std::span<std::byte> run) {
    const Lane* lane = lane_;
    for (std::byte *record = run.data(), *const end = record + run.size(); record != end;) {
        const Heading heading = *heading_++;
        const auto lanes = static_cast<std::size_t>(heading >> most_lanes);
        assert(record + (lanes * lane_size) <= end);
        std::memcpy(record, models_.exchange(lanes, record), lanes * lane_size);
        each_differing_offset(heading, [&](std::size_t at) { std::memcpy(record + at, lane++, lane_size); });
        record += lanes * lane_size;
    }
    lane_ = lane;
}

}  // namespace whipcrack
