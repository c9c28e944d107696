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

class Parser {
public:
    Parser(std::string_view text, Memories& memories)
        : tokens_(text), memories_(&memories), expression_{std::string(text)} {}

    Expression parse() {
        expression_.whole = either();
        if (!tokens_.ended()) throw BadExpression("expected the end " + tokens_.where());
        if (!expression_.subject) expression_.subject = expression_.whole;
        return std::move(expression_);
    }

private:
    // NOLINTBEGIN(misc-no-recursion): the length of the text bounds it
    Term either() {
        Term term = both();
        while (tokens_.accept("or"))
            term = [left = std::move(term), right = both()](const Sight& sight) {
                return truth(is_true(left(sight)) || is_true(right(sight)));
            };
        return term;
    }

    Term both() {
        Term term = negation();
        while (tokens_.accept("and"))
            term = [left = std::move(term), right = negation()](const Sight& sight) {
                return truth(is_true(left(sight)) && is_true(right(sight)));
            };
        return term;
    }

    Term negation() {
        if (!tokens_.accept("not")) return comparison();
        return [inner = negation()](const Sight& sight) { return truth(!is_true(inner(sight))); };
    }

    Term comparison() {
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
        Term left = sum();
        const auto relation = std::ranges::find(relations, tokens_.peek(), &Relation::sign);
        if (relation == relations.end()) return left;
        tokens_.take();
        if (!expression_.subject) expression_.subject = left;
        return [left = std::move(left), right = sum(), relation](const Sight& sight) {
            const std::optional<int> order = order_of(left(sight), right(sight));
            return truth(order && ((*order < 0 && relation->below) || (*order == 0 && relation->equal) ||
                                   (*order > 0 && relation->above)));
        };
    }

    Term sum() {
        for (Term term = product();;) {
            if (tokens_.accept("+")) term = on_numbers(std::move(term), product(), std::plus{});
            else if (tokens_.accept("-")) term = on_numbers(std::move(term), product(), std::minus{});
            else return term;
        }
    }

    Term product() {
        for (Term term = factor();;) {
            if (tokens_.accept("*")) term = on_numbers(std::move(term), factor(), std::multiplies{});
            else if (tokens_.accept("/")) term = on_numbers(std::move(term), factor(), std::divides{});
            else return term;
        }
    }

    Term factor() {
        if (tokens_.accept("-")) return on_number(factor(), std::negate{});
        const std::string_view first = tokens_.peek();
        const std::size_t known = expression_.readings.size();
        bool reads = false;
        Term term = atom(reads);
        if (tokens_.accept("@")) {
            memories_->push_back({tokens_.whole_number(), std::move(term)});
            term = [index = memories_->size() - 1](const Sight& sight) { return sight.memories[index]; };
            expression_.readings.resize(known);
            reads = true;
        }
        if (reads) expression_.readings.emplace_back(tokens_.since(first), term);
        return term;
    }

    Term atom(bool& reads) {
        if (tokens_.peek() == "(") return bracketed();
        const std::string_view word = tokens_.take();
        const auto constant = [](Value value) { return [value = std::move(value)](const Sight&) { return value; }; };
        if (word.starts_with('"') || word.starts_with('\''))
            return constant(std::string(word.substr(1, word.size() - 2)));
        if (const auto number = parse_number<double>(word)) return constant(*number);
        if (word == "true" || word == "false") return constant(truth(word == "true"));
        if (word == "abs") return on_number(bracketed(), [](double it) { return std::fabs(it); });
        if (word == "floor") return on_number(bracketed(), [](double it) { return std::floor(it); });
        if (word == "ceil") return on_number(bracketed(), [](double it) { return std::ceil(it); });
        if (std::isalpha(static_cast<unsigned char>(word.front())) == 0)
            throw BadExpression("did not expect " + quoted_for_message(word));
        reads = true;
        return parse_reading(word, tokens_, [this] { return sum(); });
    }

    Term bracketed() {
        tokens_.expect("(");
        Term inner = either();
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
