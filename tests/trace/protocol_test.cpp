#include <rapidcheck.h>

#include "helpers/recorded_trace.hpp"
#include "helpers/testing.hpp"

namespace smscale {
namespace {

TEST(Protocol, CarriesRecordedPassesWhole) {
  ASSERT_EQ(recorded_trace().size(), 6);
  for (const auto& [request, pass] : recorded_trace()) {
    EXPECT_EQ(decode_request(encode(request)), request);
    EXPECT_EQ(std::get<Pass>(decode_message(encode(pass))), pass);
  }
}

TEST(Protocol, CarriesBothEndsOfTheSteadyClocks) {
  const PassRequest request{.steady_clocks = {1940, 2000}};
  EXPECT_EQ(decode_request(encode(request)), request);
}

TEST(Protocol, AnyBytesInANameStayOnOneLine) {
  Pass pass = recorded_trace().front().pass;
  pass.tallies.resize(1);
  EXPECT_TRUE(rc::check([&](const std::string& name) {
    pass.tallies[0].kernel.range = name;
    const std::string line = encode(pass);
    RC_ASSERT(line.find('\n') == std::string::npos);
    const Pass read = std::get<Pass>(decode_message(line));
    const bool is_ascii = std::ranges::all_of(name, [](unsigned char byte) { return byte < 0x80; });
    RC_ASSERT(!is_ascii || read == pass);
  }));
}

}  // namespace
}  // namespace smscale
