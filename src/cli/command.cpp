#include "cli/command.hpp"

#include <algorithm>
#include <iostream>

#include <getopt.h>

#include "report/text/table.hpp"
#include "support/errors.hpp"
#include "support/names.hpp"

namespace smscale {
namespace {

std::string options_text(const std::vector<Option>& options) {
  Table table{{{}, {}, {}}};
  for (const Option& option : options) {
    const std::string letter = option.letter != 0 ? fmt::format("-{}, ", option.letter) : "";
    table.rows.push_back(
        {"", fmt::format("{}--{} {}", letter, option.name, option.value), option.help});
  }
  return table.text();
}

/// A command's options, in the two forms that getopt_long takes.
struct OptionTable {
  /// For an operand, and for an option that lacks its value, by the start of `letters`.
  static constexpr int operand = 1;
  static constexpr int lacks_value = ':';

  explicit OptionTable(const std::vector<Option>& options) {
    for (const Option& one : options) {
      const int takes = one.value.empty() ? no_argument : required_argument;
      names.push_back({one.name.c_str(), takes, nullptr, one.letter});
      if (one.letter != 0) letters += one.letter + std::string(takes, ':');
    }
    names.emplace_back();
  }

  std::string letters = "-:";
  std::vector<option> names;
};

/// The option that `word` names in full, as in "--sms=4" or "-oout"; or null. An abbreviation is
/// none, since a later option would change what it means.
const Option* option_in(std::string_view word, const std::vector<Option>& options) {
  const auto found = std::ranges::find_if(options, [&](const Option& one) {
    return word.substr(0, word.find('=')) == "--" + one.name ||
           (one.letter != 0 && word.starts_with(std::string{'-', one.letter}));
  });
  return found != options.end() ? &*found : nullptr;
}

/// Also a misspelt one, but no negative number.
bool looks_like_an_option(std::string_view word) {
  return word.starts_with('-') && word.find_first_of("0123456789.") != 1;
}

[[noreturn]] void refuse_option(const std::string& word, const Command& command,
                                const std::vector<Option>& options) {
  std::vector<std::string> known;
  known.reserve(options.size());
  for (const Option& option : options) known.push_back("--" + option.name);
  throw InputError{
      "unknown option \"{}\"; {}{}", word, suggest(word.substr(0, word.find('=')), known),
      command.runs_a_command() ? "\nThe command, with its own options, goes after --." : ""};
}

Arguments parse(const Command& command, const std::vector<Option>& options,
                std::vector<std::string> words) {
  Arguments arguments{.words = words, .operands = {}, .options = {}};
  const OptionTable table{options};
  std::vector<char*> line;
  line.reserve(words.size());
  for (std::string& word : words) line.push_back(word.data());

  for (optind = 2; optind < std::ssize(words);) {
    const std::string& word = words[optind];
    const int found = getopt_long(static_cast<int>(line.size()), line.data(), table.letters.c_str(),
                                  table.names.data(), nullptr);
    if (found == -1) break;  // at "--"
    if (found == OptionTable::operand) {
      arguments.operands.push_back(word);
      if (command.runs_a_command()) break;  // whose words are its own
      continue;
    }
    const Option* option = option_in(word, options);
    if (option == nullptr || (found == '?' && !word.starts_with("--")))
      refuse_option(word, command, options);
    if (found == '?') throw InputError{"--{} takes no value", option->name};
    const std::string value = optarg != nullptr ? optarg : "";
    if (found == OptionTable::lacks_value) {
      throw InputError{"--{} needs a value: {}", option->name, option->value};
    }
    if (value == words[optind - 1] && looks_like_an_option(value)) {
      throw InputError{"--{0} needs a value: {1}; if \"{2}\" is meant as that, write --{0}={2}",
                       option->name, option->value, value};
    }
    arguments.options.emplace_back(option->name, value);
  }
  arguments.operands.insert(arguments.operands.end(), words.begin() + optind, words.end());
  return arguments;
}

}  // namespace

std::vector<std::string> Arguments::values(std::string_view name) const {
  std::vector<std::string> found;
  for (const auto& [key, text] : options) {
    if (key == name) found.push_back(text);
  }
  return found;
}

std::optional<std::string> Arguments::value(std::string_view name) const {
  const std::vector<std::string> found = values(name);
  return found.empty() ? std::nullopt : std::optional{found.front()};
}

ExitStatus execute(const Command& command, const std::vector<std::string>& words) {
  std::vector<Option> options = command.options;
  options.push_back({.name = "help", .value = "", .help = "show this help", .letter = 'h'});
  const Arguments arguments = parse(command, options, words);
  const std::string usage = fmt::format("smscale {} {}", command.name, command.usage);
  if (arguments.has("help")) {
    std::cout << fmt::format("Usage: {}\n\n{}.\n\nOptions:\n{}", usage, command.summary,
                             options_text(options));
    return ExitStatus::done;
  }
  for (const Option& option : options) {
    if (!option.repeats && arguments.values(option.name).size() > 1) {
      throw InputError{"--{} is given more than once", option.name};
    }
    if (!option.value.empty() && arguments.value(option.name) == "") {
      throw InputError{"--{} is empty", option.name};
    }
  }
  const std::size_t operands = arguments.operands.size();
  if (operands < command.least_operands) throw InputError{"too few arguments; usage: {}", usage};
  if (operands > command.most_operands) {
    throw InputError{"\"{}\" is one argument too many; usage: {}",
                     arguments.operands[command.most_operands], usage};
  }
  return command.action(arguments);
}

}  // namespace smscale
