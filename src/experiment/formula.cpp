#include "experiment/formula.hpp"

#include <charconv>
#include <cmath>

#include <boost/algorithm/string/replace.hpp>
#include <muParser.h>

#include "model/point.hpp"
#include "support/errors.hpp"

namespace smscale {
namespace {

/// "100_000" as "100000". Names, such as `n_1_000`, stay as they are.
std::string without_separators(const std::string& formula) {
  const auto is_digit = [](char letter) { return letter >= '0' && letter <= '9'; };
  std::string plain;
  bool in_name = false;
  for (std::size_t i = 0; i < formula.size(); ++i) {
    const char letter = formula[i];
    if (letter == '_' && !in_name && i > 0 && is_digit(formula[i - 1]) &&
        is_digit(formula[i + 1])) {
      continue;
    }
    if (!is_digit(letter)) in_name = is_identifier({&letter, 1});
    plain += letter;
  }
  return plain;
}

/// Gives `use` a parser that is set to `formula`, and words its errors.
template <class Use>
auto with_parser(const std::string& formula, Use use) {
  try {
    mu::Parser parser;
    parser.DefineFun("ceil", +[](double x) { return std::ceil(x); });
    parser.DefineFun("floor", +[](double x) { return std::floor(x); });
    parser.DefineOprt("%", +[](double a, double b) { return std::fmod(a, b); }, mu::prMUL_DIV);
    parser.EnableOptimizer(false);  // it turns n / 3 into n x (1 / 3), which is not exact
    parser.SetExpr(without_separators(formula));
    return use(parser);
  } catch (const mu::ParserError& error) {
    throw InputError{"the formula \"{}\": {}", formula, error.GetMsg()};
  }
}

std::set<std::string> used_names(const mu::Parser& parser) {
  std::set<std::string> names;
  for (const auto& [name, address] : parser.GetUsedVar()) names.insert(name);
  return names;
}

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
  return with_parser(formula, used_names);
}

double evaluate(const std::string& formula, const Params& values) {
  const double result = with_parser(formula, [&](mu::Parser& parser) {
    for (const std::string& name : used_names(parser)) {
      parser.DefineConst(name, number_of(name, values));
    }
    const double value = parser.Eval();
    if (parser.GetNumResults() != 1) throw InputError{"the formula \"{}\" has a comma", formula};
    return value;
  });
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
