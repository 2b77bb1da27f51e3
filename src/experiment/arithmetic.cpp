#include "experiment/arithmetic.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <numbers>
#include <numeric>
#include <string_view>
#include <vector>

#include "support/errors.hpp"
#include "support/names.hpp"

namespace smscale {
namespace {

bool is_decimal_digit(char letter) { return letter >= '0' && letter <= '9'; }

struct Operator {
  std::string_view sign;
  int precedence;
  double (*apply)(double, double);
};

constexpr int power_precedence = 6;

/// A sign comes before any that it starts with.
constexpr auto operators = std::to_array<Operator>({
    {"||", 1, [](double a, double b) -> double { return a != 0 || b != 0 ? 1 : 0; }},
    {"&&", 2, [](double a, double b) -> double { return a != 0 && b != 0 ? 1 : 0; }},
    {"==", 3, [](double a, double b) -> double { return a == b ? 1 : 0; }},
    {"!=", 3, [](double a, double b) -> double { return a != b ? 1 : 0; }},
    {"<=", 3, [](double a, double b) -> double { return a <= b ? 1 : 0; }},
    {">=", 3, [](double a, double b) -> double { return a >= b ? 1 : 0; }},
    {"<", 3, [](double a, double b) -> double { return a < b ? 1 : 0; }},
    {">", 3, [](double a, double b) -> double { return a > b ? 1 : 0; }},
    {"+", 4, [](double a, double b) { return a + b; }},
    {"-", 4, [](double a, double b) { return a - b; }},
    {"*", 5, [](double a, double b) { return a * b; }},
    {"/", 5, [](double a, double b) { return a / b; }},
    {"%", 5, [](double a, double b) { return std::fmod(a, b); }},
    {"^", power_precedence, [](double a, double b) { return std::pow(a, b); }},
});

using Operands = const std::vector<double>&;

struct MathFunction {
  std::string_view name;
  std::size_t operands;  ///< 0 for any number
  double (*apply)(Operands);
};

template <double (*Function)(double)>
constexpr MathFunction unary(std::string_view name) {
  return {name, 1, [](Operands x) { return Function(x[0]); }};
}

double sum_of(Operands x) { return std::accumulate(x.begin(), x.end(), 0.0); }
double sign_of(double x) { return (x > 0 ? 1 : 0) - (x < 0 ? 1 : 0); }
double round_half_up(double x) { return std::floor(x + 0.5); }

constexpr auto math_functions = std::to_array<MathFunction>({
    unary<::ceil>("ceil"),
    unary<::floor>("floor"),
    unary<round_half_up>("rint"),
    unary<::fabs>("abs"),
    unary<sign_of>("sign"),
    {"min", 0, [](Operands x) { return std::ranges::min(x); }},
    {"max", 0, [](Operands x) { return std::ranges::max(x); }},
    {"sum", 0, sum_of},
    {"avg", 0, [](Operands x) { return sum_of(x) / static_cast<double>(x.size()); }},
    unary<::sqrt>("sqrt"),
    unary<::exp>("exp"),
    unary<::log>("ln"),
    unary<::log>("log"),
    unary<::log2>("log2"),
    unary<::log10>("log10"),
    unary<::sin>("sin"),
    unary<::cos>("cos"),
    unary<::tan>("tan"),
    unary<::asin>("asin"),
    unary<::acos>("acos"),
    unary<::atan>("atan"),
    {"atan2", 2, [](Operands x) { return std::atan2(x[0], x[1]); }},
    unary<::sinh>("sinh"),
    unary<::cosh>("cosh"),
    unary<::tanh>("tanh"),
    unary<::asinh>("asinh"),
    unary<::acosh>("acosh"),
    unary<::atanh>("atanh"),
});

/// Reads a formula by precedence climbing, and works it out on the way.
class Calculation {
 public:
  Calculation(const std::string& formula, const ValueOfName& value_of)
      : formula_{formula}, text_{without_separators(formula)}, value_of_{value_of} {}

  double whole() {
    const double value = choice();
    if (take(",")) throw InputError{"the formula \"{}\" has a comma", formula_};
    if (!rest().empty()) fail("an operator");
    return value;
  }

 private:
  // NOLINTBEGIN(misc-no-recursion): `deeper` bounds it.

  template <class Step>
  double deeper(Step step) {
    constexpr int most_depth = 500;
    if (++depth_ > most_depth) throw InputError{"a formula is nested too deeply"};
    const double value = step();
    --depth_;
    return value;
  }

  double choice() {
    const double condition = operation(0);
    if (!take("?")) return condition;
    const double chosen = deeper([&] { return choice(); });
    if (!take(":")) fail("the : of a ? b : c");
    const double otherwise = deeper([&] { return choice(); });
    return condition != 0 ? chosen : otherwise;
  }

  /// Takes the operators of `least_precedence` and above. Only ^ groups from the right.
  double operation(int least_precedence) {
    double value = deeper([&] { return operand(); });
    for (;;) {
      const auto* const next = std::ranges::find_if(
          operators, [&](const Operator& one) { return rest().starts_with(one.sign); });
      if (next == operators.end() || next->precedence < least_precedence) return value;
      take(next->sign);
      const int precedence = std::min(next->precedence + 1, power_precedence);
      value = next->apply(value, deeper([&] { return operation(precedence); }));
    }
  }

  double operand() {
    if (take("-")) return -operation(power_precedence);
    if (take("+")) return operation(power_precedence);
    if (take("(")) return closed(choice());
    if (!rest().empty() && (is_decimal_digit(rest()[0]) || rest()[0] == '.')) return number();

    const std::string name = word();
    if (take("(")) return call(name);
    if (name == "_pi") return std::numbers::pi;
    if (name == "_e") return std::numbers::e;
    return value_of_(name);
  }

  double call(const std::string& name) {
    const MathFunction function = function_named(name);
    std::vector<double> operands{choice()};
    while (take(",")) operands.push_back(choice());
    if (function.operands != 0 && function.operands != operands.size()) {
      throw InputError{"the formula \"{}\": {} takes {}", formula_, name,
                       function.operands == 1 ? "one value" : "two values"};
    }
    return closed(function.apply(operands));
  }

  // NOLINTEND(misc-no-recursion)

  [[nodiscard]] MathFunction function_named(const std::string& name) const try {
    return find_named(math_functions, &MathFunction::name, name, "function");
  } catch (const InputError& error) {
    throw InputError{"the formula \"{}\": {}", formula_, error.what()};
  }

  double closed(double value) {
    if (!take(")")) fail("a closing parenthesis");
    return value;
  }

  double number() {
    double value = 0;
    const auto [end, error] = std::from_chars(&text_[place_], std::to_address(text_.end()), value);
    if (error != std::errc{}) fail("a number within the range of a double");
    place_ = end - text_.data();
    return value;
  }

  std::string word() {
    std::string name;
    for (const char letter : rest()) {
      if (!is_identifier({&letter, 1}) && !is_decimal_digit(letter)) break;
      name += letter;
    }
    if (name.empty()) fail("a number or a name");
    place_ += name.size();
    return name;
  }

  /// After any white space.
  std::string_view rest() {
    place_ = std::min(text_.find_first_not_of(" \t\r\n", place_), text_.size());
    return std::string_view{text_}.substr(place_);
  }

  bool take(std::string_view sign) {
    if (!rest().starts_with(sign)) return false;
    place_ += sign.size();
    return true;
  }

  [[noreturn]] void fail(std::string_view wanted) {
    throw InputError{"the formula \"{}\" needs {} {}", formula_, wanted,
                     rest().empty() ? "at its end" : fmt::format("before \"{}\"", rest())};
  }

  const std::string& formula_;
  std::string text_;
  const ValueOfName& value_of_;
  std::size_t place_ = 0;
  int depth_ = 0;
};

}  // namespace

double calculate(const std::string& formula, const ValueOfName& value_of) {
  return Calculation{formula, value_of}.whole();
}

std::string without_separators(const std::string& formula) {
  std::string plain;
  bool in_name = false;
  for (std::size_t i = 0; i < formula.size(); ++i) {
    const char letter = formula[i];
    if (letter == '_' && !in_name && i > 0 && is_decimal_digit(formula[i - 1]) &&
        is_decimal_digit(formula[i + 1])) {
      continue;
    }
    if (!is_decimal_digit(letter)) in_name = is_identifier({&letter, 1});
    plain += letter;
  }
  return plain;
}

}  // namespace smscale
