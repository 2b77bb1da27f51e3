#include "cli/command.hpp"

#include <iostream>

#include <boost/program_options.hpp>

#include "support/errors.hpp"
#include "support/names.hpp"

namespace smscale {
namespace {

namespace po = boost::program_options;

po::options_description describe(const Command& command) {
  constexpr unsigned line_width = 100;
  po::options_description described{"Options", line_width};
  for (const Option& option : command.options) {
    if (option.value.empty()) {
      described.add_options()(option.name.c_str(), option.help.c_str());
    } else {
      described.add_options()(option.name.c_str(),
                              po::value<std::string>()->value_name(option.value),
                              option.help.c_str());
    }
  }
  described.add_options()("help,h", "show this help");
  return described;
}

Arguments parse(const Command& command, const po::options_description& described,
                const std::vector<std::string>& words) {
  // No abbreviations: a later option would change what they mean.
  constexpr int style = po::command_line_style::unix_style ^ po::command_line_style::allow_guessing;
  Arguments arguments{.words = words, .operands = {}, .options = {}};
  try {
    po::command_line_parser parser{std::vector(words.begin() + 2, words.end())};
    for (const po::option& option : parser.options(described).style(style).run().options) {
      std::string value = option.value.empty() ? "" : option.value.front();
      if (option.position_key >= 0) {
        arguments.operands.push_back(std::move(value));
      } else {
        arguments.options.emplace_back(option.string_key, std::move(value));
      }
    }
  } catch (const po::unknown_option& error) {
    std::vector<std::string> known;
    for (const auto& option : described.options()) known.push_back("--" + option->long_name());
    const std::string typed = error.get_option_name();
    throw InputError{"unknown option \"{}\"; {}{}", typed,
                     suggest(typed.substr(0, typed.find('=')), known),
                     command.usage.ends_with("-- COMMAND...")
                         ? "\nThe command, with its own options, goes after --."
                         : ""};
  } catch (const po::error& error) {
    throw InputError{"{}", error.what()};
  }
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
  const po::options_description described = describe(command);
  const Arguments arguments = parse(command, described, words);
  const std::string usage = fmt::format("smscale {} {}", command.name, command.usage);
  if (arguments.has("help")) {
    std::cout << "Usage: " << usage << "\n\n" << command.summary << ".\n\n" << described;
    return ExitStatus::done;
  }
  for (const Option& option : command.options) {
    const std::string name = option.name.substr(0, option.name.find(','));
    if (!option.repeats && arguments.values(name).size() > 1) {
      throw InputError{"--{} is given more than once", name};
    }
    if (!option.value.empty() && arguments.value(name) == "") {
      throw InputError{"--{} is empty", name};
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
