#include "experiment/formula.hpp"

#include <charconv>
#include <cmath>
#include <map>
#include <numbers>
#include <unordered_map>

#include <boost/algorithm/string/replace.hpp>
#include <muParser.h>

#include "experiment/formula_text.hpp"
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

/// In the user's terms, where muparser's own message is about tokens.
std::string explain(const mu::ParserError& error) {
  switch (error.GetCode()) {
    case mu::ecUNEXPECTED_VAL:
    case mu::ecUNEXPECTED_VAR:
    case mu::ecUNEXPECTED_FUN:
      return fmt::format("it needs an operator before \"{}\"", error.GetToken());
    case mu::ecINVALID_NAME:
      return "it has a malformed number, or one that is out of range";
    case mu::ecUNEXPECTED_EOF:
      return "it needs a number or a name at its end";
    case mu::ecTOO_MANY_PARAMS:
    case mu::ecTOO_FEW_PARAMS:
      return error.GetToken() == "atan2" ? "atan2 takes two values"
                                         : error.GetToken() + " takes one value";
    default:
      return error.GetMsg();
  }
}

/// Parsed once, since a plan works out the same few formulas for each of its curves.
class Formula {
 public:
  explicit Formula(const std::string& text) try {
    // muparser lacks the first two, and rounds the others worse: log2(2^29) would not be whole.
    const std::map<std::string, double (*)(double)> from_c{{"ceil", ::ceil},   {"floor", ::floor},
                                                           {"log2", ::log2},   {"asinh", ::asinh},
                                                           {"acosh", ::acosh}, {"atanh", ::atanh}};
    for (const auto& [name, function] : from_c) parser_.DefineFun(name, function);
    parser_.DefineConst("_pi", std::numbers::pi);
    parser_.DefineOprt("%", ::fmod, mu::prMUL_DIV);
    parser_.EnableOptimizer(false);  // it turns n / 3 into n * (1 / 3), which is not exact

    std::vector<std::string> functions;
    for (const auto& [name, function] : parser_.GetFunDef()) functions.push_back(name);
    parser_.SetExpr(for_muparser(text, functions));
    for (const auto& [name, address] : parser_.GetUsedVar()) variables_[name] = 0;
    for (auto& [name, variable] : variables_) parser_.DefineVar(name, &variable);
    parser_.Eval();  // finds the last of the mistakes
  } catch (const mu::ParserError& error) {
    throw InputError{"{}", explain(error)};
  }

  Formula(const Formula&) = delete;  // the parser points to the variables
  Formula& operator=(const Formula&) = delete;

  [[nodiscard]] const std::map<std::string, double>& variables() const { return variables_; }

  double value_for(const Params& values) {
    for (auto& [name, variable] : variables_) variable = number_of(name, values);
    return parser_.Eval();
  }

 private:
  mu::Parser parser_;
  std::map<std::string, double> variables_;
};

Formula& parsed(const std::string& formula) try {
  constexpr std::size_t most_kept = 1024;
  thread_local std::unordered_map<std::string, Formula> kept;
  if (kept.size() > most_kept) kept.clear();
  return kept.try_emplace(formula, formula).first->second;
} catch (const InputError& error) {
  throw InputError{"the formula \"{}\": {}", shortened(formula, 200), error.what()};
}

}  // namespace

std::set<std::string> names_in_formula(const std::string& formula) {
  std::set<std::string> names;
  for (const auto& [name, variable] : parsed(formula).variables()) names.insert(name);
  return names;
}

double evaluate(const std::string& formula, const Params& values) {
  const double result = parsed(formula).value_for(values);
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
