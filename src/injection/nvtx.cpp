// The way to a command's ranges: each copy of NVTX in it loads the library that
// NVTX_INJECTION64_PATH names, and lets it fill a table of functions.

#include <mutex>
#include <set>
#include <string>

#include <boost/locale/encoding_utf.hpp>
#define NVTX_NO_IMPL
#include <nvtx3/nvToolsExt.h>

#include "injection/injection.hpp"
#include "support/environment.hpp"
#include "trace/gpu/process_tracer.hpp"
#include "trace/range_protocol.hpp"
#include "trace/ranges.hpp"

namespace smscale {
namespace {

std::string text_of(const char* text) { return text != nullptr ? text : ""; }

std::string text_of(const wchar_t* text) {
  return text != nullptr ? boost::locale::conv::utf_to_utf<char>(text) : "";
}

std::string text_of(const nvtxEventAttributes_t* event) {
  switch (event != nullptr ? event->messageType : NVTX_MESSAGE_UNKNOWN) {
    case NVTX_MESSAGE_TYPE_ASCII:
      return text_of(event->message.ascii);
    case NVTX_MESSAGE_TYPE_UNICODE:
      return text_of(event->message.unicode);
    case NVTX_MESSAGE_TYPE_REGISTERED:
      return text_of(reinterpret_cast<const char*>(event->message.registered));
    default:
      return {};
  }
}

/// The handle of a domain or of a registered string is a lasting copy of its text.
template <class Text>
const char* handle_of(Text text) {
  static std::mutex mutex;
  static auto* const texts = new std::set<std::string>;
  const std::scoped_lock lock{mutex};
  return texts->insert(text_of(text)).first->c_str();
}

template <class Text>
const void* register_string(Ranges::Domain /*domain*/, Text text) {
  return handle_of(text);
}

// A forked child is not profiled, and may have inherited a lock that is taken.

template <class Text>
int push_in(Ranges::Domain domain, Text text) {
  return is_forked_from_tracer() ? 0 : process_ranges().push(text_of(text), domain);
}

int pop_in(Ranges::Domain domain) {
  return is_forked_from_tracer() ? 0 : process_ranges().pop(domain);
}

template <class Text>
nvtxRangeId_t start_in(Ranges::Domain domain, Text text) {
  return is_forked_from_tracer() ? 0 : process_ranges().start(text_of(text), domain);
}

void end_in(Ranges::Domain /*domain*/, nvtxRangeId_t id) {
  if (!is_forked_from_tracer()) process_ranges().end(id);
}

template <auto Function, class... Arguments>
auto in_default_domain(Arguments... arguments) {
  return Function(nullptr, arguments...);
}

class FunctionTable {
 public:
  FunctionTable(const NvtxExportTableCallbacks& exports, NvtxCallbackModule module) {
    if (exports.GetModuleFunctionTable(module, &table_, &last_) == 0) table_ = nullptr;
  }

  template <class Function>
  void set(unsigned id, Function* function) const {
    if (table_ == nullptr || id > last_ || table_[id] == nullptr) return;
    *table_[id] = reinterpret_cast<NvtxFunctionPointer>(function);
  }

 private:
  NvtxFunctionTable table_ = nullptr;
  unsigned last_ = 0;
};

void fill_tables(const NvtxExportTableCallbacks& exports) {
  using Narrow = const char*;
  using Wide = const wchar_t*;
  using Event = const nvtxEventAttributes_t*;

  const FunctionTable core{exports, NVTX_CB_MODULE_CORE};
  core.set(NVTX_CBID_CORE_RangePushA, in_default_domain<push_in<Narrow>, Narrow>);
  core.set(NVTX_CBID_CORE_RangePushW, in_default_domain<push_in<Wide>, Wide>);
  core.set(NVTX_CBID_CORE_RangePushEx, in_default_domain<push_in<Event>, Event>);
  core.set(NVTX_CBID_CORE_RangePop, +[] { return pop_in(nullptr); });
  core.set(NVTX_CBID_CORE_RangeStartA, in_default_domain<start_in<Narrow>, Narrow>);
  core.set(NVTX_CBID_CORE_RangeStartW, in_default_domain<start_in<Wide>, Wide>);
  core.set(NVTX_CBID_CORE_RangeStartEx, in_default_domain<start_in<Event>, Event>);
  core.set(NVTX_CBID_CORE_RangeEnd, +[](nvtxRangeId_t id) { end_in(nullptr, id); });

  const FunctionTable domains{exports, NVTX_CB_MODULE_CORE2};
  domains.set(NVTX_CBID_CORE2_DomainCreateA, handle_of<Narrow>);
  domains.set(NVTX_CBID_CORE2_DomainCreateW, handle_of<Wide>);
  domains.set(NVTX_CBID_CORE2_DomainRegisterStringA, register_string<Narrow>);
  domains.set(NVTX_CBID_CORE2_DomainRegisterStringW, register_string<Wide>);
  domains.set(NVTX_CBID_CORE2_DomainRangePushEx, push_in<Event>);
  domains.set(NVTX_CBID_CORE2_DomainRangePop, pop_in);
  domains.set(NVTX_CBID_CORE2_DomainRangeStartEx, start_in<Event>);
  domains.set(NVTX_CBID_CORE2_DomainRangeEnd, end_in);
}

}  // namespace
}  // namespace smscale

extern "C" int InitializeInjectionNvtx2(NvtxGetExportTableFunc_t table_of) {
  const auto* exports = static_cast<const NvtxExportTableCallbacks*>(table_of(NVTX_ETID_CALLBACKS));
  if (exports == nullptr) return 0;
  const bool is_only_timed = !smscale::variable(smscale::range_protocol::socket_variable).empty();
  is_only_timed ? smscale::start_range_timer() : smscale::start_injection();
  smscale::fill_tables(*exports);
  return 1;
}
