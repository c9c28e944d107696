#include "storage/pack_watch.hpp"

#include <utility>

#include "content/folder/slots.hpp"

namespace whipcrack {

PackWatch::PackWatch(std::filesystem::path folder) : folder_(std::move(folder)) {
    for (const PackSlot& slot : pack_slots()) names_.insert(names_.end(), slot.names.begin(), slot.names.end());
    for (const std::string& name : names_) stamps_.push_back(stamp_of(name));
}

std::uint64_t PackWatch::stamp_of(const std::string& name) const {
    std::error_code absent;
    const auto time = last_write_time(folder_ / name, absent);
    if (absent) return 0;
    return (static_cast<std::uint64_t>(time.time_since_epoch().count()) * 31) + file_size(folder_ / name, absent);
}

bool PackWatch::look() {
    constexpr int files_at_a_time = 48;
    for (int count = 0; count < files_at_a_time; ++count, next_ = (next_ + 1) % names_.size()) {
        const std::uint64_t stamp = stamp_of(names_[next_]);
        if (std::exchange(stamps_[next_], stamp) != stamp) unchanged_ = 0;
        else if (unchanged_) ++*unchanged_;
    }
    if (unchanged_.value_or(0) < names_.size()) return false;
    unchanged_.reset();
    return true;
}

}  // namespace whipcrack
