#pragma once

// The words of a command, and the files that they name.

#include <filesystem>
#include <string>
#include <vector>

namespace smscale {

/// As a shell reads it back as one word; unchanged where that needs no quotes.
std::string shell_quoted(const std::string& word);

/// A rough split of a shell command, which is good for labels and for finding files, not for
/// running it. There is one word at least.
std::vector<std::string> shell_words(const std::string& text);

/// The program that a command's first word starts in `folder`; empty if there is none.
std::filesystem::path find_program(const std::string& word, const std::filesystem::path& folder);

/// The size and time of the file or the program that `word` names; empty if there is none.
std::string stamp_of(const std::string& word, const std::filesystem::path& folder);

}  // namespace smscale
