#include "experiment/toml_field.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <toml++/toml.h>

#include "model/point.hpp"

namespace smscale {

struct Field::Document {
  toml::table root;
  std::string name;
};

namespace {

const toml::node& node_at(const void* node) { return *static_cast<const toml::node*>(node); }

std::string place(const std::string& name, const toml::source_region& region) {
  return fmt::format("{}:{}:{}", name, region.begin.line, region.begin.column);
}

/// The position of the last character of the comment or string that starts at `at`.
std::size_t end_of_prose(std::string_view text, std::size_t at) {
  const char opener = text[at];
  if (opener == '#') return std::min(text.find('\n', at), text.size()) - 1;
  const bool multiline = text.substr(at, 3) == std::string(3, opener);
  const std::string closer(multiline ? 3 : 1, opener);
  for (at += closer.size(); at < text.size() && !text.substr(at).starts_with(closer); ++at) {
    if (text[at] == '\n' && !multiline) break;
    if (text[at] == '\\' && opener == '"') ++at;
  }
  // Quotes just before the closing three belong to the string.
  return multiline ? std::min(text.find_first_not_of(opener, at), text.size()) - 1 : at;
}

/// toml++ recurses once for each part of a dotted key, without a limit. It does limit how deep
/// values nest, and each level can have such a key.
void refuse_deep_keys(std::string_view text, const std::string& name) {
  constexpr int most_dots = 8;
  int dots = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char letter = text[at];
    if (letter == '#' || letter == '"' || letter == '\'') at = end_of_prose(text, at);
    if (letter == '\n' || letter == ',' || letter == '=') dots = 0;
    if (letter == '.' && ++dots > most_dots) {
      const auto line = std::ranges::count(text.substr(0, at), '\n') + 1;
      throw InputError{"{}:{}: more than {} dots outside quotes", name, line, most_dots};
    }
  }
}

}  // namespace

Field::Field(std::shared_ptr<const Document> document, const void* node, std::string key)
    : document_{std::move(document)}, node_{node}, key_{std::move(key)} {}

Field Field::parse(std::string_view text, const std::string& name) {
  refuse_deep_keys(text, name);
  try {
    const auto document = std::make_shared<const Document>(Document{toml::parse(text), name});
    return {document, static_cast<const toml::node*>(&document->root), ""};
  } catch (const toml::parse_error& error) {
    throw InputError{
        "{}: {} (an experiment is TOML in UTF-8: text, also 1GiB or 1..max, stands "
        "in straight quotes)",
        place(name, error.source()), error.description()};
  }
}

std::string Field::where() const { return place(document_->name, node_at(node_).source()); }

void Field::fail(std::string_view problem) const {
  throw InputError{"{}: {}{}", where(), key_.empty() ? "" : key_ + ": ", problem};
}

bool Field::is_list() const { return node_at(node_).is_array(); }
bool Field::is_table() const { return node_at(node_).is_table(); }
bool Field::is_text() const { return node_at(node_).is_string(); }

std::string Field::text() const {
  if (!is_text()) fail("expected text in quotes");
  return node_at(node_).as_string()->get();
}

std::string Field::caption() const {
  constexpr std::size_t longest_caption = 200;
  std::string line = text();
  if (line.find_first_not_of(' ') == std::string::npos) fail("it is empty");
  const auto starts_letter = [](unsigned char byte) { return (byte & 0xC0) != 0x80; };
  if (std::cmp_greater(std::ranges::count_if(line, starts_letter), longest_caption)) {
    fail(fmt::format("it is longer than {} characters", longest_caption));
  }
  if (std::ranges::any_of(line, [](unsigned char byte) { return byte < ' ' || byte == 0x7F; })) {
    fail("it holds a line break or another control character");
  }
  return line;
}

bool Field::flag() const {
  if (!node_at(node_).is_boolean()) fail("expected true or false, without quotes");
  return node_at(node_).as_boolean()->get();
}

Value Field::value() const {
  const toml::node& node = node_at(node_);
  if (node.is_string()) return text();
  if (node.is_boolean()) return flag();
  if (node.is_integer()) return node.as_integer()->get();
  if (!node.is_floating_point()) fail("expected one number or text");
  if (!std::isfinite(node.as_floating_point()->get())) fail("expected a finite number");
  return node.as_floating_point()->get();
}

std::string Field::scalar_text() const { return to_text(value()); }

std::vector<Field> Field::items() const {
  if (!is_list()) return {*this};
  std::vector<Field> items;
  for (const toml::node& item : *node_at(node_).as_array()) {
    items.push_back({document_, &item, key_});
  }
  if (items.empty()) fail("the list is empty");
  return items;
}

std::optional<Field> Field::find(std::string_view key) const {
  if (!is_table()) fail("expected a table");
  const toml::node* node = node_at(node_).as_table()->get(key);
  if (node == nullptr) return {};
  return Field{document_, node, std::string{key}};
}

std::vector<Field> Field::entries() const {
  if (!is_table()) fail("expected a table");
  std::vector<Field> entries;
  for (const auto& [key, node] : *node_at(node_).as_table()) {
    entries.push_back({document_, &node, std::string{key.str()}});
  }
  std::ranges::sort(entries, [](const Field& a, const Field& b) {
    return node_at(a.node_).source().begin < node_at(b.node_).source().begin;
  });
  return entries;
}

void Field::allow_only(const std::vector<std::string>& keys, std::string_view table) const {
  if (!is_table()) fail(fmt::format("expected a table, written {}", table));
  for (const auto& [key, node] : *node_at(node_).as_table()) {
    if (std::ranges::find(keys, key.str()) != keys.end()) continue;
    throw InputError{"{}: unknown key \"{}\" in {}; {}", place(document_->name, key.source()),
                     key.str(), table, suggest(key.str(), keys)};
  }
}

}  // namespace smscale
