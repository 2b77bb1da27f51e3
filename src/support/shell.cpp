#include "support/shell.hpp"

#include <boost/algorithm/string/classification.hpp>
#include <boost/algorithm/string/predicate.hpp>
#include <boost/algorithm/string/replace.hpp>
#include <boost/algorithm/string/split.hpp>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/environment.hpp"

namespace smscale {

std::string shell_quoted(const std::string& word) {
  const bool is_plain = boost::all(word, boost::is_alnum() || boost::is_any_of("_-+=.,:/@%"));
  return is_plain && !word.empty() ? word
                                   : '\'' + boost::replace_all_copy(word, "'", R"('\'')") + '\'';
}

std::vector<std::string> shell_words(const std::string& text) {
  std::vector<std::string> words;
  boost::split(words, text, boost::is_any_of(" \t\r\n;&|<>()'\""));
  std::erase(words, "");
  if (words.empty()) words.push_back(text);
  return words;
}

std::filesystem::path find_program(const std::string& word, const std::filesystem::path& folder) {
  std::vector<std::string> places{""};
  if (word.find('/') == std::string::npos) {
    const std::string path = variable("PATH");
    boost::split(places, path.empty() ? "/bin:/usr/bin" : path, boost::is_any_of(":"));
  }
  for (const std::string& place : places) {
    std::filesystem::path file = folder / place / word;
    std::error_code ignored;
    if (is_regular_file(file, ignored) && access(file.c_str(), X_OK) == 0) return file;
  }
  return {};
}

std::string stamp_of(const std::string& word, const std::filesystem::path& folder) {
  for (const std::filesystem::path& path : {folder / word, find_program(word, folder)}) {
    struct stat file{};
    if (stat(path.c_str(), &file) != 0 || !S_ISREG(file.st_mode)) continue;
    return fmt::format("{} {}.{:09}", file.st_size, file.st_mtim.tv_sec, file.st_mtim.tv_nsec);
  }
  return {};
}

}  // namespace smscale
