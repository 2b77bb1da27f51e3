#pragma once

// What `smscale profile` and the tracer inside its command say to each other, a line at a time. The
// tracer asks for each pass and reports it. When the socket closes, the program runs on untouched.

#include <string>
#include <variant>
#include <vector>

#include "trace/pass.hpp"

namespace smscale {

// In the command's environment.
inline constexpr auto socket_variable = "SMSCALE_TRACE_SOCKET";
inline constexpr auto range_variable = "SMSCALE_TRACE_RANGE";

namespace message {

/// A pass has come to its first launch, and waits for a PassRequest.
struct Ready {};

struct Failure {
  std::string text;
  bool is_the_programs = false;  ///< or else the machine's
};

/// From a process that ends without a pass.
struct Unused {
  std::vector<std::string> ranges{};  ///< the first few names that it had
};

}  // namespace message

using Message = std::variant<message::Ready, Pass, message::Failure, message::Unused>;

std::string encode(const Message& message);
std::string encode(const PassRequest& request);

// These throw nlohmann::json::exception.
Message decode_message(const std::string& line);
PassRequest decode_request(const std::string& line);

}  // namespace smscale
