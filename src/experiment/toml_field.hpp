#pragma once

// TOML values that know where they stand, so that every complaint names file, line and column.

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <smscale/description.hpp>

#include "support/errors.hpp"

namespace smscale {

/// A value in a parsed file. Each accessor throws InputError if it is something else.
class Field {
 public:
  /// The file's top-level table. `name` starts every message about it.
  static Field parse(std::string_view text, const std::string& name);

  /// "file:line:column".
  [[nodiscard]] std::string where() const;
  [[nodiscard]] const std::string& key() const { return key_; }
  [[noreturn]] void fail(std::string_view problem) const;

  [[nodiscard]] bool is_list() const;
  [[nodiscard]] bool is_table() const;
  [[nodiscard]] bool is_text() const;

  [[nodiscard]] std::string text() const;
  /// A label or a title: one line, short enough for a legend.
  [[nodiscard]] std::string caption() const;
  [[nodiscard]] bool flag() const;
  [[nodiscard]] Value value() const;

  /// The items of a list, which must have some; or else this value alone.
  [[nodiscard]] std::vector<Field> items() const;

  /// A table's entry.
  [[nodiscard]] std::optional<Field> find(std::string_view key) const;
  /// A table's entries, in the file's order.
  [[nodiscard]] std::vector<Field> entries() const;
  /// Refuses any other key of this table, naming the nearest. `table` is as in "[sweep]".
  void allow_only(const std::vector<std::string>& keys, std::string_view table) const;

  /// Gives a string or a number, as text, to `parser`, and puts this place on its InputError.
  template <class Parser>
  auto parsed(Parser parser) const {  // NOLINT(modernize-use-nodiscard): it can be void
    const std::string typed = scalar_text();
    try {
      return parser(typed);
    } catch (const InputError& error) {
      fail(error.what());
    }
  }

 private:
  struct Document;
  Field(std::shared_ptr<const Document> document, const void* node, std::string key);
  [[nodiscard]] std::string scalar_text() const;

  std::shared_ptr<const Document> document_;
  const void* node_;  // a toml::node, whose header is too heavy to spread
  std::string key_;
};

}  // namespace smscale
