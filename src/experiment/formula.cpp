#include "experiment/formula.hpp"

#include <charconv>
#include <cmath>

#include <boost/algorithm/string/replace.hpp>

#include "experiment/arithmetic.hpp"
#include "model/point.hpp"
#include "support/errors.hpp"

namespace smscale {
namespace {

const Value& value_of(const std::string& name, const Params& values) {
  if (const auto found = values.find(name); found != values.end()) return found->second;
  std::vector<std::string> known;
  for (const auto& [other, value] : values) known.push_back(other);
  throw InputError{"\"{}\" has no value here; {}", name, suggest(name, known)};
}

double number_of(const std::string& name, const Params& values) {
  return std::visit(
      [&]<class T>(const T& held) -> double {
        if constexpr (std::is_arithmetic_v<T>) {
          return static_cast<double>(held);
        } else {
          throw InputError{R"({} is the text "{}", but a formula needs a number)", name, held};
        }
      },
      value_of(name, values));
}

}  // namespace

std::set<std::string> names_in_formula(const std::string& formula) {
  std::set<std::string> names;
  calculate(formula, [&](const std::string& name) {
    names.insert(name);
    return 1.0;
  });
  return names;
}

double evaluate(const std::string& formula, const Params& values) {
  const double result =
      calculate(formula, [&](const std::string& name) { return number_of(name, values); });
  if (!std::isfinite(result)) throw InputError{"the formula \"{}\" has no finite value", formula};
  return result;
}

std::int64_t evaluate_integer(const std::string& formula, const Params& values) {
  const auto named = values.find(formula);
  const std::string text =
      named != values.end() ? to_text(named->second) : without_separators(formula);
  std::int64_t exact = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), exact);
  if (error == std::errc{} && end == text.data() + text.size()) return exact;

  const double value = evaluate(formula, values);
  if (value != std::floor(value)) {
    throw InputError{
        "the formula \"{}\" gives {}; / does not round, so write ceil(a / b) or floor(a / b)",
        formula, value};
  }
  if (std::abs(value) > 0x1p53) throw InputError{"the formula \"{}\" is past 2^53", formula};
  return static_cast<std::int64_t>(value);
}

std::set<std::string> names_in_braces(const std::string& text) {
  std::set<std::string> names;
  for (auto open = text.find('{'); open != std::string::npos; open = text.find('{', open + 1)) {
    const std::string name = text.substr(open + 1, text.find('}', open) - open - 1);
    if (is_identifier(name) && open + name.size() + 1 < text.size()) names.insert(name);
  }
  return names;
}

std::string fill_in(const std::string& text, const Params& values) {
  std::string filled = text;
  for (const std::string& name : names_in_braces(text)) {
    boost::replace_all(filled, '{' + name + '}', to_text(value_of(name, values)));
  }
  return filled;
}

}  // namespace smscale
