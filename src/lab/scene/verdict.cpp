#include "lab/scene/verdict.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/bad_input.hpp"
#include "lab/scene/takes.hpp"

namespace whipcrack {
namespace {

using Form = Expectation::Form;

std::string readings_of(const Expression& condition, int frame, const Sight& sight) {
    std::string text = fmt::format("on frame {}", frame);
    for (const auto& [name, term] : condition.readings)
        if (const std::string part = fmt::format(", {} is {}", name, text_of(term(sight)));
            text.find(part) == std::string::npos)
            text += part;
    return text;
}

/// Follows one expectation through a take.
class Judge {
public:
    explicit Judge(const Expectation& expected) : expected_(&expected) {}

    void look(int frame, const Sight& sight) {
        const Expression& condition = expected_->condition;
        if (frame < expected_->first || frame > expected_->last) return;
        const bool holds = is_true(condition.whole(sight));
        if (holds) ++held_;
        if (frame == expected_->last) subject_ = condition.subject(sight);
        if (telling_frame_) return;
        if (holds != (expected_->form == Form::Every)) telling_frame_ = frame;
        if (telling_frame_ || frame == expected_->last) readings_ = readings_of(condition, frame, sight);
    }

    [[nodiscard]] Verdict verdict() const {
        const auto frame = [&] { return telling_frame_ ? Value(static_cast<double>(*telling_frame_)) : Value(); };
        const std::string first = (telling_frame_ ? "first true " : "never true; ") + readings_;
        switch (expected_->form) {
            case Form::Some: return {telling_frame_.has_value(), frame(), first};
            case Form::Never: return {!telling_frame_, {}, first};
            case Form::First: return {telling_frame_ == expected_->times, frame(), first};
            case Form::For:
                return {held_ == expected_->times, static_cast<double>(held_),
                        fmt::format("true on {} frames; {}", held_, first)};
            default: return {!telling_frame_, subject_, readings_};
        }
    }

private:
    const Expectation* expected_;
    int held_ = 0;
    std::optional<int> telling_frame_;  ///< The first on which it failed, or with the other forms held.
    Value subject_;
    std::string readings_;
};

Verdict judge_odds(const Scene& scene, const Expectation& expected, int hits) {
    constexpr double deviations = 4;
    const double share = static_cast<double>(expected.times) / expected.out_of;
    const double mean = share * scene.seeds;
    const double leeway = deviations * std::sqrt(mean * (1 - share));
    if (leeway > 0 && (leeway >= mean || leeway >= scene.seeds - mean))
        throw BadInput(
            scene.file, expected.line,
            fmt::format("{} seeds are too few to tell such odds from never or always: raise `seeds`", scene.seeds));
    return {std::fabs(hits - mean) <= leeway, fmt::format("{} in {}", expected.times, expected.out_of),
            fmt::format("true for {} of {} seeds, where the odds give {:.0f}, give or take {:.0f}", hits, scene.seeds,
                        mean, leeway)};
}

}  // namespace

bool SceneResult::passed() const { return std::ranges::all_of(verdicts, &Verdict::passed); }

SceneResult check_scene(const Scene& scene, const Pack& pack) {
    const std::vector<Expectation>& expected = scene.expectations;
    std::vector<int> hits(expected.size());
    const auto count_hits = [&](int frame, const Sight& sight) {
        for (std::size_t index = 0; index < expected.size(); ++index)
            if (expected[index].form == Form::Odds && expected[index].last == frame &&
                is_true(expected[index].condition.whole(sight)))
                ++hits[index];
    };

    Takes takes(scene, pack);
    SceneResult result{takes.next(), {}};
    std::vector<Judge> judges(expected.begin(), expected.end());
    takes.play(scene.replay.frames - 1, scene.memories, [&](int frame, const Sight& sight) {
        for (Judge& judge : judges) judge.look(frame, sight);
        count_hits(frame, sight);
    });

    std::optional<int> last_for_odds;
    for (const Expectation& it : expected)
        if (it.form == Form::Odds) last_for_odds = std::max(last_for_odds.value_or(-1), it.last);
    for (int take = 1; last_for_odds && take < scene.seeds; ++take) {
        takes.next();
        takes.play(*last_for_odds, scene.memories, count_hits);
    }

    for (std::size_t index = 0; index < expected.size(); ++index)
        result.verdicts.push_back(expected[index].form == Form::Odds ? judge_odds(scene, expected[index], hits[index])
                                                                     : judges[index].verdict());
    return result;
}

}  // namespace whipcrack
