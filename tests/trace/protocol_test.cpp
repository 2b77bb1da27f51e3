#include "trace/protocol.hpp"

#include <rapidcheck.h>

#include "helpers/fake_cuda.hpp"
#include "helpers/testing.hpp"

namespace smscale {
namespace {

Pass traced(const PassRequest& request) {
  FakeProcess& process = FakeProcess::start();
  return process.pass(request, [&] {
    for (int call = 0; call < 4; ++call) {
      process.cuda.launch(FakeKernel{.blocks = 100'000, .cluster = 8});
      process.cuda.launch(FakeLaunch{.kernels = {{.hidden_s = scaling(1e-3)}}, .graph = 7});
    }
  });
}

TEST(Protocol, CarriesRequestsAndPassesWhole) {
  const PassRequest dealt{.deal = Deal{{{Site{UINT64_MAX, 2}, {{3, 8}}}}, {4, 16}},
                          .most_load = 0.5,
                          .rest = Seconds{0.1},
                          .steady_clocks = {1940, 2000},
                          .patience = Seconds{5},
                          .facts = traced({}).facts};
  for (const PassRequest& request : {PassRequest{}, dealt}) {
    const Pass pass = traced(request);
    EXPECT_EQ(decode_request(encode(request)), request);
    EXPECT_EQ(std::get<Pass>(decode_message(encode(pass))), pass);
  }
}

TEST(Protocol, AnyBytesInANameStayOnOneLine) {
  Pass pass = traced({});
  EXPECT_TRUE(rc::check([&](const std::string& name) {
    pass.kernels[0].id.range = name;
    const std::string line = encode(pass);
    RC_ASSERT(line.find('\n') == std::string::npos);
    const Pass read = std::get<Pass>(decode_message(line));
    const bool is_ascii = std::ranges::all_of(name, [](unsigned char byte) { return byte < 0x80; });
    RC_ASSERT(!is_ascii || read == pass);
  }));
}

}  // namespace
}  // namespace smscale
