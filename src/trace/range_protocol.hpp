#pragma once

// What smscale and the timer inside a command with a range say to each other, a line at a time.
//
// As a range starts, the timer waits for the GPU, and sends `waits`. smscale answers with a number
// of ranges. When that many have ended, the timer waits for the GPU again, and sends `took`. When
// the socket closes, the program runs on untouched.

#include <string_view>

namespace smscale::range_protocol {

/// In the command's environment, beside protocol.hpp's `range_variable`.
inline constexpr auto socket_variable = "SMSCALE_RANGE_SOCKET";

/// Then the seconds since the last range ended.
inline constexpr std::string_view waits = "waits ";
/// Then the seconds; those of them for which it waited for the GPU at the end; and those of each
/// range, by the host's clock alone.
inline constexpr std::string_view took = "took ";
/// From a process that ends without such a range; then the names of some that it had.
inline constexpr std::string_view had = "had ";

}  // namespace smscale::range_protocol
