#pragma once

#include <cstdint>
#include <set>
#include <string>

#include <smscale/description.hpp>

namespace smscale {

// Arithmetic on named values, as in "ceil(n / block_size)". All of these throw InputError.

/// The names that `formula` uses. It checks the syntax.
std::set<std::string> names_in_formula(const std::string& formula);

/// Finite.
double evaluate(const std::string& formula, const Params& values);

/// The result must be whole. A lone number or name is exact at any size; arithmetic up to 2^53.
std::int64_t evaluate_integer(const std::string& formula, const Params& values);

/// The names that stand in braces in `text`, as in "gemm<{tile}>".
std::set<std::string> names_in_braces(const std::string& text);

/// `text` with the values in the place of those.
std::string fill_in(const std::string& text, const Params& values);

}  // namespace smscale
