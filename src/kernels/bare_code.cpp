#include "kernels/bare_code.hpp"

#include <sstream>
#include <utility>

#include <boost/algorithm/string/trim.hpp>

#include "support/names.hpp"

namespace smscale {

std::string bare_code(std::string source) {
  source = plain_text(std::move(source));
  if (source.find("R\"") != std::string::npos) return source;  // a raw string can hold any line
  std::string bare;
  std::istringstream lines{source};
  for (std::string line; std::getline(lines, line);) {
    boost::trim_right(line, std::locale::classic());
    const std::string code = boost::trim_left_copy(line, std::locale::classic());
    const bool is_joined = bare.ends_with("\\\n") || code.ends_with('\\');
    const bool is_comment = code.starts_with("//") && code.find("*/") == std::string::npos;
    if (is_joined || !(code.empty() || is_comment)) bare += (is_joined ? line : code) + '\n';
  }
  return bare;
}

}  // namespace smscale
