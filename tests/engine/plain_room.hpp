// The order of things by the slow and obvious method, with terrain in the lists like anything else.
#pragma once

#include <algorithm>
#include <functional>
#include <vector>

#include "catalog/kind.hpp"
#include "engine/math/box.hpp"
#include "engine/store/entities.hpp"

namespace whipcrack {

inline Entity* add_copy(Entities& room, const Entity& model) {
    Berth berth;
    berth.hold<Entity>() = model;
    return room.add(berth, {model.x, model.y});
}

/// Things go by the number that `add` gives them.
class PlainRoom {
public:
    struct Thing {
        Kind kind = Kind::None;
        Box box;
        int depth = 0;
        bool destroyed = false;
        bool asleep = false;

        [[nodiscard]] bool active() const { return !destroyed && !asleep; }
    };
    using Numbers = std::vector<int>;
    using Test = std::function<bool(const Thing&)>;

    Numbers awake;
    Numbers asleep;
    Numbers listed;  ///< The order that queries and walks see, which lags behind `awake`.

    Thing& operator[](int number) { return things_.at(static_cast<std::size_t>(number)); }

    int add(const Thing& thing) {
        const int number = static_cast<int>(things_.size());
        things_.push_back(thing);
        awake.push_back(number);
        listed.push_back(number);
        return number;
    }

    Numbers among(const Numbers& numbers, const Test& test) {
        Numbers found;
        for (const int number : numbers)
            if (test((*this)[number])) found.push_back(number);
        return found;
    }

    void put_to_sleep(const Test& test) { move(among(awake, test), awake, asleep); }
    void wake(const Test& test) { move(among(asleep, test), asleep, awake); }

    void remove_destroyed() {
        if (std::erase_if(awake, [&](int number) { return (*this)[number].destroyed; }) > 0) listed = awake;
    }

    void sort_by_depth() {
        std::ranges::stable_sort(awake, std::greater(), [&](int number) { return (*this)[number].depth; });
    }

    /// Goes by position in a list that `visit` may change, and sets out again only from within its first length.
    void walk(const Test& member, const std::function<void(int)>& visit) {
        const std::size_t length = among(listed, member).size();
        for (std::size_t position = 0; position < length; ++position) {
            const Numbers list = among(listed, member);
            while (position < list.size() && !(*this)[list[position]].active()) ++position;
            if (position < list.size()) visit(list[position]);
        }
    }

private:
    void move(const Numbers& movers, Numbers& from, Numbers& to) {
        for (const int number : movers) {
            std::erase(from, number);
            to.push_back(number);
            (*this)[number].asleep = &to == &asleep;
        }
        if (!movers.empty()) listed = awake;
    }

    std::vector<Thing> things_;
};

}  // namespace whipcrack
