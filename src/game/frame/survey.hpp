// A first look at who overlaps whom, which spares the meeting stage nearly all of its pairs.
#pragma once

#include "engine/store/entities.hpp"

namespace whipcrack {

class Survey {
public:
    explicit Survey(Entities& entities) : entities_(&entities) {}

    /// Those with a member whose box overlaps that of something that it would meet, and perhaps some more.
    const KindSet& kinds_that_may_meet();

private:
    void look_afresh();
    [[nodiscard]] bool misses_nothing() const;

    Entities* entities_;
    std::uint64_t arrivals_ = 0;
    KindSet kinds_;
};

}  // namespace whipcrack
