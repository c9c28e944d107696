#include "lab/scene/expression.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "lab/scene/readings.hpp"

namespace whipcrack {
namespace {

constexpr std::size_t longest_expression = 1000;
constexpr double tolerance = 1e-3;

Value truth(bool holds) { return holds ? 1.0 : 0.0; }

template <class Operation>
Term on_numbers(Term left, Term right, Operation operation) {
    return [left = std::move(left), right = std::move(right), operation](const Sight& sight) -> Value {
        const Value a = left(sight);
        const Value b = right(sight);
        if (!std::holds_alternative<double>(a) || !std::holds_alternative<double>(b)) return {};
        const double result = operation(std::get<double>(a), std::get<double>(b));
        return std::isfinite(result) ? Value(result) : Value();
    };
}

template <class Operation>
Term on_number(Term term, Operation operation) {
    return on_numbers(
        std::move(term), [](const Sight&) { return Value(0.0); }, [=](double it, double) { return operation(it); });
}

/// Below, at or above 0. Nothing if they cannot be compared.
std::optional<int> order_of(const Value& a, const Value& b) {
    if (a.index() != b.index() || std::holds_alternative<std::monostate>(a)) return {};
    if (const auto* text = std::get_if<std::string>(&a))
        return lower_case(*text).compare(lower_case(std::get<std::string>(b)));
    const double difference = std::get<double>(a) - std::get<double>(b);
    if (std::fabs(difference) < tolerance) return 0;
    return difference < 0 ? -1 : 1;
}

/// A part of a condition.
struct Part : Reading {
    std::string text;  ///< Of one that is text.

    Part(Term number) : Reading{std::move(number)} {}  // NOLINT(google-explicit-constructor)
    Part(Reading reading, std::string_view written) : Reading(std::move(reading)), text(written) {}

    [[nodiscard]] bool is_quoted() const { return text.starts_with('"') || text.starts_with('\''); }
};

Term constant(Value value) {
    return [value = std::move(value)](const Sight&) { return value; };
}

/// Text would be neither true nor a number on any frame, so a `never` of it would hold for nothing.
Term number_from(Part part) {
    if (part.nature.is_text)
        throw BadExpression(fmt::format("{} is text, so it can only be compared with other text", part.text));
    return std::move(part.term);
}

/// A word that the other side can never be is a slip of the pen.
Term as_compared_with(const Part& part, const Part& other) {
    if (!other.nature.is_text) return number_from(part);
    if (!part.is_quoted() || !other.nature.spelling) return part.term;
    const std::string word = part.text.substr(1, part.text.size() - 2);
    if (const auto spelling = other.nature.spelling(word)) return constant(std::string(*spelling));
    throw BadExpression(fmt::format("{} is never {}", other.text, quoted_for_message(word)));
}

class Parser {
public:
    Parser(std::string_view text, Memories& memories)
        : tokens_(text), memories_(&memories), expression_{std::string(text)} {}

    Expression parse() {
        expression_.whole = number_from(either());
        if (!tokens_.ended()) throw BadExpression("expected the end " + tokens_.where());
        if (!expression_.subject) expression_.subject = expression_.whole;
        return std::move(expression_);
    }

private:
    // NOLINTBEGIN(misc-no-recursion): the length of the text bounds it
    Part either() {
        Part part = both();
        while (tokens_.accept("or"))
            part = Term([left = number_from(part), right = number_from(both())](const Sight& sight) {
                return truth(is_true(left(sight)) || is_true(right(sight)));
            });
        return part;
    }

    Part both() {
        Part part = negation();
        while (tokens_.accept("and"))
            part = Term([left = number_from(part), right = number_from(negation())](const Sight& sight) {
                return truth(is_true(left(sight)) && is_true(right(sight)));
            });
        return part;
    }

    Part negation() {
        if (!tokens_.accept("not")) return comparison();
        return Term([inner = number_from(negation())](const Sight& sight) { return truth(!is_true(inner(sight))); });
    }

    Part comparison() {
        struct Relation {
            std::string_view sign;
            bool below, equal, above;
        };
        static constexpr auto relations = std::to_array<Relation>({{"==", false, true, false},
                                                                   {"!=", true, false, true},
                                                                   {"<", true, false, false},
                                                                   {"<=", true, true, false},
                                                                   {">", false, false, true},
                                                                   {">=", false, true, true}});
        const bool is_first = !expression_.subject;
        Part first = sum();
        const auto relation = std::ranges::find(relations, tokens_.peek(), &Relation::sign);
        if (relation == relations.end()) return first;
        tokens_.take();
        if (is_first) expression_.subject = first.term;  // And not one that is nested in it.
        const Part second = sum();
        return Term([left = as_compared_with(first, second), right = as_compared_with(second, first),
                     relation](const Sight& sight) {
            const std::optional<int> order = order_of(left(sight), right(sight));
            return truth(order && ((*order < 0 && relation->below) || (*order == 0 && relation->equal) ||
                                   (*order > 0 && relation->above)));
        });
    }

    Part sum() {
        for (Part part = product();;) {
            if (tokens_.accept("+")) part = on_numbers(number_from(part), number_from(product()), std::plus{});
            else if (tokens_.accept("-")) part = on_numbers(number_from(part), number_from(product()), std::minus{});
            else return part;
        }
    }

    Part product() {
        for (Part part = factor();;) {
            if (tokens_.accept("*")) part = on_numbers(number_from(part), number_from(factor()), std::multiplies{});
            else if (tokens_.accept("/")) part = on_numbers(number_from(part), number_from(factor()), std::divides{});
            else return part;
        }
    }

    Part factor() {
        if (tokens_.accept("-")) return on_number(number_from(factor()), std::negate{});
        const std::string_view first = tokens_.peek();
        const std::size_t known = expression_.readings.size();
        bool reads = false;
        Part part = atom(reads);
        if (tokens_.accept("@")) {
            memories_->push_back({tokens_.whole_number(), std::move(part.term)});
            part.term = [index = memories_->size() - 1](const Sight& sight) { return sight.memories[index]; };
            expression_.readings.resize(known);
            reads = true;
        }
        if (reads) expression_.readings.emplace_back(tokens_.since(first), part.term);
        return part;
    }

    Part atom(bool& reads) {
        if (tokens_.peek() == "(") return bracketed();
        const std::string_view word = tokens_.take();
        if (word.starts_with('"') || word.starts_with('\''))
            return {{constant(std::string(word.substr(1, word.size() - 2))), {.is_text = true}}, word};
        if (const auto number = parse_number<double>(word)) return constant(*number);
        if (word == "true" || word == "false") return constant(truth(word == "true"));
        if (word == "abs") return on_number(number_from(bracketed()), [](double it) { return std::fabs(it); });
        if (word == "floor") return on_number(number_from(bracketed()), [](double it) { return std::floor(it); });
        if (word == "ceil") return on_number(number_from(bracketed()), [](double it) { return std::ceil(it); });
        if (std::isalpha(static_cast<unsigned char>(word.front())) == 0)
            throw BadExpression("did not expect " + quoted_for_message(word));
        reads = true;
        Reading reading = parse_reading(word, tokens_, [this] { return number_from(sum()); });
        return {std::move(reading), tokens_.since(word)};
    }

    Part bracketed() {
        tokens_.expect("(");
        Part inner = either();
        tokens_.expect(")");
        return inner;
    }
    // NOLINTEND(misc-no-recursion)

    Tokens tokens_;
    Memories* memories_;
    Expression expression_;
};

}  // namespace

bool is_true(const Value& value) {
    const auto* number = std::get_if<double>(&value);
    return number != nullptr && *number != 0;
}

std::string text_of(const Value& value) {
    if (const auto* text = std::get_if<std::string>(&value)) return '"' + *text + '"';
    const auto* number = std::get_if<double>(&value);
    return number != nullptr ? fmt::format("{:.10g}", (std::round(*number * 1e4) / 1e4) + 0.0) : "not there";
}

Expression parse_expression(std::string_view text, Memories& memories) {
    if (text.size() > longest_expression)
        throw BadExpression("too long: the limit for a condition is 1,000 characters");
    return Parser(text, memories).parse();
}

void remember(const Memories& memories, int frame, Sight& sight) {
    sight.memories.resize(memories.size());
    for (std::size_t index = 0; index < memories.size(); ++index)
        if (memories[index].frame == frame) sight.memories[index] = memories[index].term(sight);
}

}  // namespace whipcrack
