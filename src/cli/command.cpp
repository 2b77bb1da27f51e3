#include "cli/command.hpp"

#include <iostream>

#include <boost/algorithm/string/trim.hpp>
#include <boost/program_options.hpp>
#include <sys/ioctl.h>
#include <unistd.h>

#include "report/text/table.hpp"
#include "support/errors.hpp"
#include "support/names.hpp"

namespace smscale {
namespace {

namespace po = boost::program_options;

std::string options_text(const std::vector<Option>& options) {
  Table table{{{}, {}, {}}};
  for (const Option& option : options) {
    const std::string letter = option.letter != 0 ? fmt::format("-{}, ", option.letter) : "";
    table.rows.push_back(
        {"", fmt::format("{}--{} {}", letter, option.name, option.value), option.help});
  }
  return table.text();
}

po::options_description describe(const std::vector<Option>& options) {
  po::options_description described;
  for (const Option& option : options) {
    const std::string names = option.letter != 0 ? option.name + ',' + option.letter : option.name;
    described.add_options()(names.c_str(), new po::untyped_value{option.value.empty()});
  }
  return described;
}

/// Takes a command's first word and all that follow as operands. Boost also shows it each option's
/// value, alone, and misreads one such as "output" if that is taken; so a last word is left to it.
std::vector<po::option> take_command(std::vector<std::string>& rest) {
  std::vector<po::option> operands;
  if (rest.size() == 1 || rest.front().starts_with('-')) return operands;
  for (const std::string& word : std::exchange(rest, {})) operands.push_back({"", {word}});
  return operands;
}

/// Also a misspelt one, but no negative number.
bool looks_like_an_option(std::string_view word) {
  return word.starts_with('-') && word.find_first_of("0123456789.") != 1;
}

Arguments parse(const Command& command, const std::vector<Option>& options,
                const std::vector<std::string>& words) try {
  const po::options_description described = describe(options);
  po::command_line_parser parser{std::vector(words.begin() + 2, words.end())};
  // No abbreviations, since a later option would change what they mean.
  parser.options(described).style(po::command_line_style::unix_style ^
                                  po::command_line_style::allow_guessing);
  if (command.runs_a_command()) parser.extra_style_parser(take_command);

  Arguments arguments{.words = words, .operands = {}, .options = {}};
  for (const po::option& found : parser.run().options) {
    const std::string value = found.value.empty() ? "" : found.value.front();
    if (found.string_key.empty()) {
      arguments.operands.push_back(value);
    } else if (found.original_tokens.size() > 1 && looks_like_an_option(value)) {
      throw InputError{R"(--{0} needs a value; if "{1}" is meant as that, write --{0}={1})",
                       found.string_key, value};
    } else {
      arguments.options.emplace_back(found.string_key, value);
    }
  }
  return arguments;
} catch (const po::unknown_option& error) {
  const std::string word = error.get_option_name();
  std::vector<std::string> known;
  known.reserve(options.size());
  for (const Option& option : options) known.push_back("--" + option.name);
  throw InputError{
      "unknown option \"{}\"; {}{}", word, suggest(word.substr(0, word.find('=')), known),
      command.runs_a_command() ? "\nThe command, with its own options, goes after --." : ""};
} catch (const po::invalid_syntax& error) {
  const std::string word = error.get_option_name();
  const auto named =
      std::ranges::find(options, word, [](const Option& one) { return "--" + one.name; });
  if (named == options.end()) throw InputError{"{}", error.what()};
  throw InputError{"{} {}", word, named->value.empty() ? "takes no value" : "needs a value"};
} catch (const po::error& error) {
  throw InputError{"{}", error.what()};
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

void warn_of_unread_input() {
  int bytes = 0;
  if (isatty(STDIN_FILENO) != 0 || ioctl(STDIN_FILENO, FIONREAD, &bytes) != 0 || bytes == 0) return;
  std::cerr << "warning: the command may run many times, so it gets no standard input; give it a "
               "file with sh -c 'COMMAND < FILE'\n";
}

ExitStatus execute(const Command& command, const std::vector<std::string>& words) {
  std::vector<Option> options = command.options;
  options.push_back({.name = "help", .value = "", .help = "show this help", .letter = 'h'});
  const Arguments arguments = parse(command, options, words);
  const std::string usage = fmt::format("smscale {} {}", command.name, command.usage);
  if (arguments.has("help")) {
    std::cout << fmt::format(
        "Usage: {}\n\n{}.\n\nExample:\n  {}\n\nOptions:\n{}", usage, command.summary,
        boost::trim_right_copy(fmt::format("smscale {} {}", command.name, command.example)),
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
