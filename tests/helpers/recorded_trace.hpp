#pragma once

#include <fstream>
#include <vector>

#include "trace/protocol.hpp"

namespace smscale {

struct RecordedPass {
  PassRequest request;
  Pass pass;
};

/// What passed between smscale and its tracer on an NVIDIA H200, in
///   smscale profile --sms 4,16,48 --passes 1 --range step -- counting_Static 7 HABITS
/// with the habits graph, clusters, cooperative and copies.
inline std::vector<RecordedPass> recorded_trace() {
  std::ifstream file{SOURCE_DIR "/tests/trace/counting_program.jsonl"};
  std::vector<RecordedPass> trace;
  for (std::string request, pass; std::getline(file, request) && std::getline(file, pass);) {
    trace.push_back({decode_request(request), std::get<Pass>(decode_message(pass))});
  }
  return trace;
}

}  // namespace smscale
