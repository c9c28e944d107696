// Where entities are kept, each with the state that its kind adds.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstring>
#include <iterator>
#include <new>

#include "base/roomy_vector.hpp"
#include "engine/store/entity.hpp"

namespace whipcrack {

/// An entity of any kind, outside any room.
class Berth {
public:
    static constexpr std::size_t word = alignof(Entity);
    static constexpr std::size_t size = sizeof(Entity) + 56;

    template <class State>
    static constexpr bool can_hold = std::derived_from<State, Entity> && std::is_trivially_copyable_v<State> &&
                                     sizeof(State) <= size && alignof(State) == word;

    Berth() = default;
    /// A copy of one that is in a room.
    explicit Berth(const Entity& entity) : words_(entity.words) { std::memcpy(bytes_.data(), &entity, words_ * word); }

    template <class State>
    State& hold() {
        static_assert(can_hold<State>);
        bytes_ = {};
        words_ = sizeof(State) / word;
        return *new (bytes_.data()) State;
    }

    /// All that its kind adds to an Entity, for another of that kind.
    void lend_own_state_to(Entity& other) const {
        std::memcpy(reinterpret_cast<std::byte*>(&other + 1), &entity() + 1, (words_ * word) - sizeof(Entity));
    }

    [[nodiscard]] Entity& entity() { return *reinterpret_cast<Entity*>(bytes_.data()); }
    [[nodiscard]] const Entity& entity() const { return *reinterpret_cast<const Entity*>(bytes_.data()); }
    [[nodiscard]] std::uint8_t words() const { return words_; }

private:
    alignas(Entity) std::array<std::byte, size> bytes_{};
    std::uint8_t words_ = 0;
};

/// A room starts with space for the first number of entities. Between frames it doubles, up to the second.
inline constexpr std::size_t least_room = 16384;
inline constexpr std::size_t most_room = 64 * least_room;

/// With a place for every entity that there is room for.
template <class Item, std::size_t More = 0>
using ForEachEntity = RoomyVector<Item, least_room + More>;

/// A room's entities, end to end. A slot counts the words before one, and is used again only for a state of its size.
class Berths {
    struct alignas(Entity) Word {
        std::array<std::byte, Berth::word> bytes;
    };
    static constexpr std::size_t most_words = Berth::size / Berth::word;

public:
    using Words = RoomyVector<Word, least_room * most_words>;

    /// Visits what is in each berth, free or not.
    template <class Action>
    static void each_in(const Words& words, Action action) {
        for (const Word* at = words.begin(); at != words.end();) {
            const auto& entity = *reinterpret_cast<const Entity*>(at);
            action(entity);
            at += entity.words;
        }
    }

    /// The entities in some slots. Unlike `operator[]`, it need not look up where the berths are after every write.
    class Some {
    public:
        Some(Word* words, std::span<const Slot> slots) : words_(words), at_(slots.data()), end_(at_ + slots.size()) {}

        [[nodiscard]] Entity& at(Slot slot) const { return *reinterpret_cast<Entity*>(words_ + slot); }

        [[nodiscard]] Some begin() const { return *this; }
        static std::default_sentinel_t end() { return {}; }
        bool operator==(std::default_sentinel_t /*end*/) const { return at_ == end_; }
        Entity& operator*() const { return at(*at_); }
        void operator++() { ++at_; }

    private:
        Word* words_;
        const Slot* at_;
        const Slot* end_;
    };

    Berths() { clear(); }

    void clear() {
        words_.clear();
        first_free_.fill(no_slot);
        count_ = 0;
        room_ = least_room;
    }

    Entity& operator[](Slot slot) { return *reinterpret_cast<Entity*>(&words_[slot]); }
    const Entity& operator[](Slot slot) const { return *reinterpret_cast<const Entity*>(&words_[slot]); }

    Some some(std::span<const Slot> slots) { return {words_.begin(), slots}; }

    /// Null if there is no room.
    Entity* add(const Berth& model) {
        Slot& first_free = first_free_[model.words()];
        Slot slot = first_free;
        if (slot != no_slot) {
            first_free = (*this)[slot].next_nearby;
        } else {
            if (count_ == room_) return nullptr;
            ++count_;
            slot = end_slot();
            words_.resize(slot + model.words());
        }
        std::memcpy(&words_[slot], &model, model.words() * Berth::word);
        Entity& entity = (*this)[slot];
        entity.slot = slot;
        entity.words = model.words();
        return &entity;
    }

    /// It can still be read until the next is added.
    void free(Entity& entity) {
        entity.destroyed = entity.removed = true;
        entity.next_nearby = std::exchange(first_free_[entity.words], entity.slot);
    }

    /// Visits all that are not destroyed, in no order that is a rule.
    template <class Action>
    void each(Action action) const {
        each_in(words_, [&](const Entity& entity) {
            if (!entity.destroyed) action(entity);
        });
    }

    /// Counting the free ones.
    [[nodiscard]] std::size_t count() const { return count_; }
    [[nodiscard]] std::size_t room() const { return room_; }
    [[nodiscard]] std::size_t capacity() const { return words_.scale() * least_room; }
    void use_all_room() { room_ = capacity(); }
    [[nodiscard]] Slot end_slot() const { return static_cast<Slot>(words_.size()); }

    template <class Action>
    void each_roomy_list(Action action) {
        action(words_);
    }

private:
    Words words_;
    std::size_t count_ = 0;
    std::size_t room_ = least_room;
    std::array<Slot, most_words + 1> first_free_;  ///< By size.
};

}  // namespace whipcrack
