#include <algorithm>
#include <cctype>

#include "experiment/readers.hpp"
#include "model/point.hpp"

namespace smscale {
namespace {

namespace fs = std::filesystem;

std::vector<Field> items_of(const Field& table, std::string_view key) {
  const auto field = table.find(key);
  return field ? field->items() : std::vector<Field>{};
}

/// nvcc hands its arguments to a shell, so these words are kept to what a shell leaves alone.
std::string read_word(const Field& field) {
  std::string word = field.text();
  const auto is_plain = [](unsigned char letter) {
    return std::isalnum(letter) != 0 ||
           std::string_view{"_-+=.,:/"}.find(static_cast<char>(letter)) != std::string_view::npos;
  };
  if (word.empty() || !std::ranges::all_of(word, is_plain)) {
    field.fail("write one word an item, of letters, digits and _ - + = . , : /");
  }
  return word;
}

/// Text that will stand on one line of a generated file.
std::string one_line(const Field& field, std::string text) {
  if (text.find_first_of(std::string_view{"\n\r\0", 3}) != std::string::npos ||
      text.ends_with('\\')) {
    field.fail("it must be one line");
  }
  return text;
}

std::string includable(const Field& field, std::string name) {
  if (name.find('"') != std::string::npos) field.fail("C++ cannot include a name that has a \"");
  return one_line(field, std::move(name));
}

/// A table, or a list of "NAME" and "NAME=value".
std::map<std::string, std::string> read_defines(const Field& field) {
  std::map<std::string, std::string> defines;
  const auto define = [&](const Field& at, const std::string& name, std::string value) {
    if (!is_identifier(name)) at.fail(fmt::format("\"{}\" is no macro name", name));
    if (!defines.emplace(name, one_line(at, std::move(value))).second) at.fail("it is given twice");
  };
  if (field.is_table()) {
    for (const Field& entry : field.entries()) define(entry, entry.key(), to_text(entry.value()));
    return defines;
  }
  for (const Field& item : field.items()) {
    const std::string text = item.text();
    const auto equals = text.find('=');
    define(item, text.substr(0, equals),
           equals == std::string::npos ? "1" : text.substr(equals + 1));
  }
  return defines;
}

}  // namespace

const std::vector<std::string> source_keys{"source",    "include_dirs", "headers",   "defines",
                                           "libraries", "library_dirs", "nvcc_flags"};

fs::path read_path(const Field& field, const fs::path& folder, fs::file_type type) {
  fs::path path = fs::absolute(folder / field.text());
  if (std::error_code ignored; fs::status(path, ignored).type() != type) {
    field.fail(fmt::format("there is no {} {} (paths are relative to the experiment file)",
                           type == fs::file_type::directory ? "folder" : "file", path.string()));
  }
  return path;
}

Source read_source(const Field& table, const fs::path& folder) {
  const Field file = items_of(table, "source").at(0);
  if (items_of(table, "source").size() > 1) file.fail("name one file, which can include others");
  Source source{.file = read_path(file, folder, fs::file_type::regular)};
  includable(file, source.file.filename());

  for (const Field& item : items_of(table, "include_dirs")) {
    source.include_dirs.push_back(read_path(item, folder, fs::file_type::directory));
  }
  for (const Field& item : items_of(table, "library_dirs")) {
    source.library_dirs.push_back(read_path(item, folder, fs::file_type::directory));
  }
  for (const Field& item : items_of(table, "headers")) {
    source.headers.push_back(includable(item, item.text()));
  }
  if (!source.headers.empty()) source.include_dirs.push_back(fs::absolute(folder / "."));
  for (const Field& item : items_of(table, "libraries"))
    source.libraries.push_back(read_word(item));
  for (const Field& item : items_of(table, "nvcc_flags")) source.flags.push_back(read_word(item));
  if (const auto defines = table.find("defines")) source.defines = read_defines(*defines);
  return source;
}

}  // namespace smscale
