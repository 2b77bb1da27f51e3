#include "experiment/field.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace smscale {

Field::Field(std::string key, Content content, Place place, Place key_place)
    : key_{std::move(key)},
      content_{std::make_shared<const Content>(std::move(content))},
      place_{std::move(place)},
      key_place_{std::move(key_place)} {}

void Field::fail(std::string_view problem) const {
  throw InputError{"{}", prefixed(where(), prefixed(key_, problem))};
}

std::string Field::text() const {
  if (!is_text()) fail("expected text in quotes");
  return *scalar<std::string>();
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
  if (scalar<bool>() == nullptr) fail("expected true or false, without quotes");
  return *scalar<bool>();
}

Value Field::value() const {
  if (!std::holds_alternative<Value>(*content_)) fail("expected one number or text");
  if (scalar<double>() != nullptr && !std::isfinite(*scalar<double>()))
    fail("expected a finite number");
  return std::get<Value>(*content_);
}

std::vector<Field> Field::items() const {
  if (!is_list()) return {*this};
  std::vector<Field> all = std::get<List>(*content_).items;
  if (all.empty()) fail("the list is empty");
  for (Field& item : all) item.key_ = key_;
  return all;
}

std::optional<Field> Field::find(std::string_view key) const {
  if (!is_table()) fail("expected a table");
  const std::vector<Field>& all = std::get<Table>(*content_).entries;
  const auto found = std::ranges::find(all, key, &Field::key_);
  return found == all.end() ? std::nullopt : std::optional{*found};
}

std::vector<Field> Field::entries() const {
  if (!is_table()) fail("expected a table");
  std::vector<Field> all = std::get<Table>(*content_).entries;
  std::ranges::sort(all, {}, [](const Field& entry) {
    return std::pair{entry.place_.line, entry.place_.column};
  });
  return all;
}

void Field::allow_only(const std::vector<std::string>& keys, std::string_view table) const {
  if (!is_table()) fail(fmt::format("expected a table, written {}", table));
  for (const Field& entry : std::get<Table>(*content_).entries) {
    if (std::ranges::find(keys, entry.key_) != keys.end()) continue;
    throw InputError{"{} in {}; {}",
                     prefixed(entry.key_place_.text(), "unknown key \"" + entry.key_ + '"'), table,
                     suggest(entry.key_, keys)};
  }
}

}  // namespace smscale
