#pragma once

// Where the text of a formula differs from what muparser reads.

#include <string>
#include <vector>

namespace smscale {

/// "100_000" as "100000". Names, such as `n_1_000`, stay as they are.
std::string without_separators(const std::string& formula);

/// Throws InputError for a slip that muparser would turn into a number, such as `n = 4` or `1,024`,
/// and for a call of something that is not among `functions`.
std::string for_muparser(const std::string& formula, const std::vector<std::string>& functions);

}  // namespace smscale
