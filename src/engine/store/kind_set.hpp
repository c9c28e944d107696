#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

namespace whipcrack {

enum class Kind : std::uint16_t;
inline constexpr std::size_t most_kinds = 512;
inline constexpr Kind no_kind{0xFFFF};

constexpr std::size_t index_of(Kind kind) { return static_cast<std::size_t>(kind); }

class KindSet {
public:
    constexpr void add(Kind kind) {
        words_[index_of(kind) / 64] |= std::uint64_t{1} << (index_of(kind) % 64);
        used_ |= 1U << (index_of(kind) / 64);
    }
    /// A little quicker, for a set that began `empty_and_wide`.
    constexpr void add_to_wide(Kind kind) { words_[index_of(kind) / 64] |= std::uint64_t{1} << (index_of(kind) % 64); }
    static constexpr KindSet empty_and_wide() {
        KindSet none;
        none.used_ = (1U << none.words_.size()) - 1;
        return none;
    }
    constexpr void remove(Kind kind) { words_[index_of(kind) / 64] &= ~(std::uint64_t{1} << (index_of(kind) % 64)); }

    [[nodiscard]] constexpr bool has(Kind kind) const {
        return ((words_[index_of(kind) / 64] >> (index_of(kind) % 64)) & 1U) != 0;
    }

    constexpr KindSet& operator|=(const KindSet& other) {
        for (std::size_t word = 0; word < words_.size(); ++word) words_[word] |= other.words_[word];
        used_ |= other.used_;
        return *this;
    }

    constexpr KindSet& operator&=(const KindSet& other) {
        for (std::size_t word = 0; word < words_.size(); ++word) words_[word] &= other.words_[word];
        return *this;
    }

    constexpr void remove(const KindSet& other) {
        for (std::size_t word = 0; word < words_.size(); ++word) words_[word] &= ~other.words_[word];
    }

    [[nodiscard]] constexpr bool meets(const KindSet& other) const {
        if ((used_ & other.used_) == 0) return false;
        std::uint64_t shared = 0;
#pragma GCC unroll 8
        for (std::size_t word = 0; word < words_.size(); ++word) shared |= words_[word] & other.words_[word];
        return shared != 0;
    }

    [[nodiscard]] constexpr bool empty() const { return !meets(*this); }

    [[nodiscard]] constexpr bool holds(const KindSet& other) const {
        std::uint64_t missing = 0;
        for (std::size_t word = 0; word < words_.size(); ++word) missing |= other.words_[word] & ~words_[word];
        return missing == 0;
    }

    template <class Action>
    void each(Action action) const {
        each_also_in(*this, action);
    }

    /// Visits the kinds in both sets, lowest first. `changing` may gain and lose kinds meanwhile.
    template <class Action>
    void each_also_in(const KindSet& changing, Action action) const {
        if (used_ == 0) return;
        const auto end = static_cast<std::size_t>(std::bit_width(used_));
        for (std::size_t word = lowest(used_); word != end; ++word) {
            for (std::uint64_t ahead = words_[word], due; (due = ahead & changing.words_[word]) != 0;) {
                ahead &= due ^ -due;
                action(static_cast<Kind>((word * 64) + lowest(due)));
            }
        }
    }

private:
    static constexpr std::size_t lowest(std::uint64_t bits) { return static_cast<unsigned>(std::countr_zero(bits)); }

    std::array<std::uint64_t, most_kinds / 64> words_{};
    unsigned used_ = 0;  ///< A bit for each word that may have any.
};

}  // namespace whipcrack
