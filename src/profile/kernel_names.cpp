#include "profile/kernel_names.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>
#include <map>
#include <set>

#include <boost/algorithm/string/replace.hpp>
#include <boost/core/demangle.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "support/hash.hpp"
#include "support/names.hpp"
#include "support/units.hpp"

namespace smscale {
namespace {

constexpr std::size_t longest_name = 64;
constexpr std::size_t longest_range = 48;
constexpr std::size_t longest_whole_arguments = 24;

bool is_word_letter(char letter) {
  return letter == '_' || letter == ':' || std::isalnum(static_cast<unsigned char>(letter)) != 0;
}

/// An identifier with its namespaces, or one other character.
struct Token {
  std::string_view text;
  int depth;  ///< in angle brackets

  [[nodiscard]] std::string_view unqualified() const { return text.substr(text.rfind(':') + 1); }
};

/// Without what is in parentheses and braces: parameters, casts, and the names of lambdas.
std::vector<Token> tokens_of(std::string_view name) {
  std::vector<Token> tokens;
  int depth = 0;
  int hidden = 0;
  for (std::size_t at = 0, size = 0; at < name.size(); at += size) {
    const char letter = name[at];
    const std::string_view rest = name.substr(at);
    size = std::max<std::size_t>(std::ranges::find_if_not(rest, is_word_letter) - rest.begin(), 1);
    if (letter == '(' || letter == '{') ++hidden;
    if (hidden == 0) {
      if (letter == '>') --depth;
      tokens.push_back({name.substr(at, size), depth});
      if (letter == '<') ++depth;
    }
    if (letter == ')' || letter == '}') --hidden;
  }
  return tokens;
}

/// Whether it can say what a kernel does, unlike a number or the type of its data.
bool is_telling(const Token& token) {
  constexpr auto plain = std::to_array<std::string_view>(
      {"void", "bool", "char", "short", "int", "long", "float", "double", "signed", "unsigned",
       "const", "true", "false", "operator", "BFloat16", "Half", "__half", "__nv_bfloat16"});
  return is_identifier(token.unqualified()) && !token.text.starts_with("std::") &&
         !token.text.starts_with("::") && std::ranges::count(plain, token.unqualified()) == 0;
}

/// Wrappers come first, so it follows the first telling argument inwards.
std::string_view functor_in(std::span<const Token> arguments) {
  const Token* functor = nullptr;
  for (const Token& token : arguments) {
    if (functor != nullptr && token.depth <= functor->depth && token.text != "<") break;
    if (is_telling(token)) functor = &token;
  }
  return functor != nullptr ? functor->unqualified() : "…";
}

/// On one line, and cut between characters.
std::string fitted(std::string text, std::size_t most_bytes) {
  return shortened(on_one_line(std::move(text)), most_bytes);
}

/// The demangler refuses a name of over 1,024 letters, as CUTLASS makes them. Such a name starts
/// with the function and its namespaces, each after its length.
std::string start_of_mangled(std::string_view name) {
  std::string_view rest = name.substr(name.starts_with("_ZN") ? 3 : 2);
  std::vector<std::string_view> parts;
  for (std::size_t size = 0;; rest.remove_prefix(parts.back().size())) {
    const auto [end, error] = std::from_chars(rest.begin(), rest.end(), size);
    if (error != std::errc{}) break;
    rest = {end, rest.end()};
    parts.push_back(rest.substr(0, size));
  }
  return parts.empty() ? std::string{name} : fmt::format("{}<…>", fmt::join(parts, "::"));
}

std::string sides_text(const std::array<int, 3>& sides) {
  std::size_t count = sides.size();
  while (count > 1 && sides.at(count - 1) == 1) --count;
  return fmt::format("{}", fmt::join(sides.begin(), sides.begin() + count, "x"));
}

bool is_transfer(const KernelId& kernel) { return kernel.shape.threads() == 0; }

std::string shape_text(const KernelId& kernel) {
  if (is_transfer(kernel)) return {};
  return fmt::format(" [{} of {}]", sides_text(kernel.shape.grid), sides_text(kernel.shape.block));
}

}  // namespace

std::string short_name(std::string_view demangled) {
  if (demangled.starts_with("_Z")) return start_of_mangled(demangled);
  std::string name = boost::replace_all_copy(std::string{demangled}, "(anonymous namespace)::", "");
  const std::vector<Token> tokens = tokens_of(name);
  const auto is_function = [](const Token& token) {
    return token.depth == 0 && is_identifier(token.unqualified()) && token.text != "void";
  };
  const auto function = std::ranges::find_if(tokens.rbegin(), tokens.rend(), is_function);
  if (function == tokens.rend()) return name;
  const auto after = function.base();
  if (after == tokens.end() || after->text != "<") return std::string{function->unqualified()};

  const std::span arguments{
      after + 1,
      std::find_if(after + 1, tokens.end(), [](const Token& token) { return token.depth == 0; })};
  std::string whole;
  for (const Token& token : arguments) whole += token.unqualified();
  whole = boost::replace_all_copy(whole, " >", ">");
  if (whole.ends_with(' ')) whole.pop_back();
  return fmt::format("{}<{}>", function->unqualified(),
                     whole.size() <= longest_whole_arguments ? whole : functor_in(arguments));
}

std::vector<KernelInfo> name_kernels(std::span<const KernelId> kernels) {
  std::map<std::string, int> stems;  // how many kernels have each
  std::set<std::string> labels;
  std::vector<KernelInfo> named;
  for (const KernelId& kernel : kernels) {
    // Any other name is as its author typed it, and "f" must not become "float".
    const bool is_mangled = kernel.name.starts_with("_Z");
    const std::string name = is_mangled ? boost::core::demangle(kernel.name.c_str()) : kernel.name;
    std::string stem = fitted(is_mangled ? short_name(name) : name, longest_name);
    if (kernel.shape.bytes > 0) stem += ' ' + format_bytes(kernel.shape.bytes);
    if (kernel.is_unrecorded) stem += " (unrecorded)";
    if (!kernel.range.empty())
      stem = fmt::format("{}: {}", fitted(kernel.range, longest_range), stem);
    ++stems[stem];
    named.push_back({.label = stem,
                     .name = name,
                     .range = kernel.range,
                     .grid = is_transfer(kernel) ? "" : sides_text(kernel.shape.grid)});
  }

  std::map<std::string, int> with_shapes;
  for (std::size_t i = 0; i < named.size(); ++i) {
    if (stems[named[i].label] > 1) named[i].label += shape_text(kernels[i]);
    ++with_shapes[named[i].label];
  }
  for (std::size_t i = 0; i < named.size(); ++i) {
    std::string& label = named[i].label;
    // A hash, unlike a running number, is the same in the next profile.
    Hash hash = Hash{}.add(kernels[i].name).add(kernels[i].range);
    for (bool clashes = with_shapes[label] > 1; clashes || !labels.insert(label).second;
         clashes = false) {
      label += " #" + hash.add(label).hex().substr(12);
    }
  }
  return named;
}

}  // namespace smscale
