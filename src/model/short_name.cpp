#include "model/short_name.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>
#include <span>
#include <vector>

#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "support/names.hpp"

namespace smscale {
namespace {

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

}  // namespace smscale
