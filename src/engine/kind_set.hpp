#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>

#include "engine/kind.hpp"

namespace whipcrack {

constexpr std::size_t index_of(Kind kind) { return static_cast<std::size_t>(kind); }

class KindSet {
public:
    constexpr void add(Kind kind) { words_[index_of(kind) / 64] |= std::uint64_t{1} << (index_of(kind) % 64); }

    [[nodiscard]] constexpr bool has(Kind kind) const {
        return ((words_[index_of(kind) / 64] >> (index_of(kind) % 64)) & 1U) != 0;
    }

    static constexpr KindSet all() {
        KindSet set;
        set.words_.fill(~std::uint64_t{0});
        return set;
    }

    constexpr KindSet& operator|=(const KindSet& other) {
        for (std::size_t word = 0; word < words_.size(); ++word) words_[word] |= other.words_[word];
        return *this;
    }

    constexpr void remove(const KindSet& other) {
        for (std::size_t word = 0; word < words_.size(); ++word) words_[word] &= ~other.words_[word];
    }

    [[nodiscard]] constexpr bool meets(const KindSet& other) const {
        std::uint64_t shared = 0;
        for (std::size_t word = 0; word < words_.size(); ++word) shared |= words_[word] & other.words_[word];
        return shared != 0;
    }

    [[nodiscard]] constexpr bool empty() const { return !meets(*this); }

    [[nodiscard]] constexpr bool holds(KindSet other) const {
        other.remove(*this);
        return other.empty();
    }

    /// Visits the kinds in both sets, lowest first. `changing` may gain and lose kinds meanwhile.
    template <class Action>
    void each_also_in(const KindSet& changing, Action action) const {
        if (!meets(changing)) return;
        for (std::size_t word = 0; word < words_.size(); ++word) {
            for (std::uint64_t ahead = words_[word]; (ahead & changing.words_[word]) != 0;) {
                const int bit = std::countr_zero(ahead & changing.words_[word]);
                ahead &= ~std::uint64_t{1} << bit;
                action(static_cast<Kind>((word * 64) + static_cast<std::size_t>(bit)));
            }
        }
    }

private:
    std::array<std::uint64_t, (kind_count / 64) + 1> words_{};
};

/// Indexed by Kind: it and all that descend from it.
inline constexpr auto family_sets = [] {
    std::array<KindSet, kind_count> sets{};
    for (std::size_t index = 0; index < kind_count; ++index)
        for (auto family = static_cast<Kind>(index); family != Kind::None; family = info(family).parent)
            sets[index_of(family)].add(static_cast<Kind>(index));
    return sets;
}();

constexpr KindSet members_of(std::span<const Kind> families) {
    KindSet members;
    for (const Kind family : families) members |= family_sets[index_of(family)];
    return members;
}

}  // namespace whipcrack
