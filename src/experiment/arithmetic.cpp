#include "experiment/arithmetic.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <numbers>
#include <numeric>
#include <span>
#include <string_view>
#include <unordered_map>
#include <variant>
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

using Operands = std::span<const double>;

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

// What a formula's steps do besides pushing a number and applying an Operator.
struct PushName {
  std::size_t index;  ///< into Steps::names
};
struct Call {
  double (*apply)(Operands);
  std::size_t operands;
};

/// A formula in postfix order: each step takes its operands from a stack, and leaves its result.
struct Steps {
  std::vector<std::variant<double, PushName, const Operator*, Call>> list;
  std::vector<std::string> names;

  [[nodiscard]] double run(const ValueOfName& value_of) const {
    std::vector<double> named(names.size());
    std::ranges::transform(names, named.begin(), std::cref(value_of));
    std::vector<double> stack;
    for (const auto& step : list) {
      if (const auto* number = std::get_if<double>(&step)) {
        stack.push_back(*number);
      } else if (const auto* name = std::get_if<PushName>(&step)) {
        stack.push_back(named[name->index]);
      } else if (const auto* sign = std::get_if<const Operator*>(&step)) {
        const double right = stack.back();
        stack.pop_back();
        stack.back() = (*sign)->apply(stack.back(), right);
      } else {
        const auto& [apply, operands] = std::get<Call>(step);
        const double result = apply(Operands{stack}.last(operands));
        stack.resize(stack.size() - operands + 1);
        stack.back() = result;
      }
    }
    return stack.back();
  }
};

/// The "1,024" around a comma, if it has one to three digits before it and three after.
std::string_view grouped_number_at(std::string_view text, std::size_t comma) {
  const auto is_part = [](char letter) {
    return is_decimal_digit(letter) || letter == '.' || is_identifier({&letter, 1});
  };
  std::size_t start = comma;
  while (start > 0 && is_part(text[start - 1])) --start;
  const std::string_view before = text.substr(start, comma - start);
  const std::string_view after = text.substr(comma + 1, 4);
  const bool is_grouped = !before.empty() && before.size() <= 3 &&
                          std::ranges::all_of(before, is_decimal_digit) &&
                          std::ranges::find_if_not(after, is_decimal_digit) - after.begin() == 3;
  return is_grouped ? text.substr(start, before.size() + 4) : "";
}

/// Reads a formula by precedence climbing.
class FormulaParser {
 public:
  explicit FormulaParser(const std::string& formula)
      : formula_{formula}, text_{without_separators(formula)} {}

  Steps whole() && {
    choice();
    if (take(",")) throw InputError{"the formula \"{}\" has a comma", formula_};
    if (!rest().empty()) fail("an operator");
    return std::move(steps_);
  }

 private:
  // NOLINTBEGIN(misc-no-recursion): `deeper` bounds it.

  template <class Part>
  void deeper(Part part) {
    constexpr int most_depth = 500;
    if (++depth_ > most_depth) throw InputError{"a formula is nested too deeply"};
    part();
    --depth_;
  }

  void choice() {
    operation(0);
    if (!take("?")) return;
    deeper([&] { choice(); });
    if (!take(":")) fail("the : of a ? b : c");
    deeper([&] { choice(); });
    steps_.list.emplace_back(Call{[](Operands x) { return x[0] != 0 ? x[1] : x[2]; }, 3});
  }

  /// Takes the operators of `least_precedence` and above. Only ^ groups from the right.
  void operation(int least_precedence) {
    deeper([&] { operand(); });
    for (;;) {
      const auto* const next = std::ranges::find_if(
          operators, [&](const Operator& one) { return rest().starts_with(one.sign); });
      if (next == operators.end() || next->precedence < least_precedence) return;
      take(next->sign);
      const int precedence = std::min(next->precedence + 1, power_precedence);
      deeper([&] { operation(precedence); });
      steps_.list.emplace_back(next);
    }
  }

  void operand() {
    if (take("-")) {
      operation(power_precedence);
      steps_.list.emplace_back(Call{[](Operands x) { return -x[0]; }, 1});
    } else if (take("+")) {
      operation(power_precedence);
    } else if (take("(")) {
      choice();
      take_closing();
    } else if (!rest().empty() && (is_decimal_digit(rest()[0]) || rest()[0] == '.')) {
      steps_.list.emplace_back(number());
    } else if (const std::string name = word(); take("(")) {
      call(name);
    } else if (name == "_pi" || name == "_e") {
      steps_.list.emplace_back(name == "_pi" ? std::numbers::pi : std::numbers::e);
    } else {
      const auto [place, is_new] = index_of_name_.try_emplace(name, steps_.names.size());
      if (is_new) steps_.names.push_back(name);
      steps_.list.emplace_back(PushName{place->second});
    }
  }

  void call(const std::string& name) {
    const MathFunction function = function_named(name);
    std::size_t operands = 1;
    std::string_view thousands;  // the first comma that could be one of those, with its digits
    for (choice(); take(","); choice()) {
      ++operands;
      if (thousands.empty()) thousands = grouped_number_at(text_, place_ - 1);
    }
    // In max(1,128) it cannot be, since that would leave one value.
    if (!thousands.empty() && (operands > 2 || thousands[thousands.size() - 3] == '0')) {
      throw InputError{
          "the formula \"{}\": \"{}\" is ambiguous; group digits with _, or put a space after a "
          "comma between two values",
          formula_, thousands};
    }
    if (function.operands != 0 && function.operands != operands) {
      throw InputError{"the formula \"{}\": {} takes {}", formula_, name,
                       function.operands == 1 ? "one value" : "two values"};
    }
    take_closing();
    steps_.list.emplace_back(Call{function.apply, operands});
  }

  // NOLINTEND(misc-no-recursion)

  [[nodiscard]] MathFunction function_named(const std::string& name) const try {
    return find_named(math_functions, &MathFunction::name, name, "function");
  } catch (const InputError& error) {
    throw InputError{"the formula \"{}\": {}", formula_, error.what()};
  }

  void take_closing() {
    if (!take(")")) fail("a closing parenthesis");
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
  Steps steps_;
  std::unordered_map<std::string, std::size_t> index_of_name_;
  std::size_t place_ = 0;
  int depth_ = 0;
};

}  // namespace

double calculate(const std::string& formula, const ValueOfName& value_of) {
  // A plan works out the same few formulas for each of its curves.
  constexpr std::size_t most_kept = 1024;
  thread_local std::unordered_map<std::string, Steps> parsed;
  auto found = parsed.find(formula);
  if (found == parsed.end()) {
    if (parsed.size() == most_kept) parsed.clear();
    found = parsed.emplace(formula, FormulaParser{formula}.whole()).first;
  }
  return found->second.run(value_of);
}

std::string without_separators(const std::string& formula) {
  if (formula.find('_') == std::string::npos) return formula;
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
