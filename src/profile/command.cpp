#include "profile/command.hpp"

#include <algorithm>
#include <fstream>
#include <thread>
#include <utility>

#include <fcntl.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "measure/gpu/gpu_info.hpp"
#include "store/folder.hpp"
#include "support/errors.hpp"
#include "support/interrupt.hpp"

namespace smscale {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

constexpr std::string_view log_heading = "--- smscale profile: run ";
constexpr auto between_polls = 10ms;

Descriptor open_log(const fs::path& path) {
  std::string first_line;
  if (std::getline(std::ifstream{path}, first_line) && !first_line.starts_with(log_heading)) {
    throw InputError{"a profile would overwrite {}, which is not its own; name another folder",
                     path.string()};
  }
  // A stored profile keeps its log, since this command may fail to replace it.
  return open_for_writing(path,
                          O_APPEND | (is_present(path.parent_path() / run_file) ? 0 : O_TRUNC));
}

/// Its last line that is not empty, which for most programs says what went wrong.
std::string last_line_of(const fs::path& log) {
  constexpr std::streamoff tail_bytes = 4096;
  std::ifstream file{log, std::ios::ate};
  file.seekg(std::max<std::streamoff>(file.tellg() - tail_bytes, 0));
  std::string last;
  for (std::string line; std::getline(file, line);) {
    if (line.find_first_not_of(" \t\r") != std::string::npos) last = line;
  }
  return last.starts_with(log_heading) ? "" : last;
}

}  // namespace

fs::path find_tracer() {
  const fs::path folder = fs::read_symlink("/proc/self/exe").parent_path();
  for (const fs::path& place : {folder, folder.parent_path() / "lib" / "smscale"}) {
    if (fs::path library = place / "libsmscale_trace.so"; fs::exists(library)) return library;
  }
  throw MachineError{"libsmscale_trace.so is missing: it is neither in {} nor in ../lib/smscale",
                     folder.string()};
}

TracedCommand::~TracedCommand() {
  let_go();
  if (!process_) return;
  process_->interrupt();
  process_->wait_for(3s);
}

void TracedCommand::start() {
  if (runs_++ == 0) log_ = open_log(settings_.log);
  write_all(log_, fmt::format("{}{}\n", log_heading, runs_), settings_.log);
  clients_.clear();
  passes_ = 0;
  const std::vector variables{fmt::format("CUDA_INJECTION64_PATH={}", settings_.tracer.string()),
                              fmt::format("NVTX_INJECTION64_PATH={}", settings_.tracer.string()),
                              fmt::format("{}={}", socket_variable, listener_.emplace().name()),
                              fmt::format("{}={}", range_variable, settings_.range.value_or(""))};
  try {
    process_.emplace(settings_.command, log_, variables);
  } catch (const MachineError& error) {
    throw InputError{"{}", error.what()};
  }
}

std::optional<Pass> TracedCommand::run(const PassRequest& request) {
  if (!process_) start();
  is_choosing_ &= !request.deal && runs_ == 1;
  while (listen(request)) {
    // A whole run counts only if the command then ends well.
    if (!settings_.range) continue;
    if (std::optional<Pass> pass = take_pass()) return pass;
  }
  std::optional<Pass> pass = take_pass();
  // One that could not report may be the one that does the work.
  const bool is_choice_blind =
      is_choosing_ && !settings_.range && std::ranges::any_of(clients_, &Client::is_in_pass);
  if (passes_ == 0 || is_choice_blind) refuse_run_without_passes();
  if (!pass) process_.reset();
  return pass;
}

std::optional<Pass> TracedCommand::take_pass() {
  if (profiled_ >= clients_.size() || !clients_[profiled_].pass) return {};
  ++passes_;
  return std::exchange(clients_[profiled_].pass, {});
}

bool TracedCommand::listen(const PassRequest& request) {
  if (!process_ || !listener_) return false;
  throw_if_interrupted();
  // The end is read first, so that what was sent before it is not missed.
  const std::optional<Exit> exit = process_->poll();
  const bool awaits_profiled = profiled_ < clients_.size() && clients_[profiled_].channel;
  if (auto process = listener_->accept(awaits_profiled || exit ? 0ms : between_polls)) {
    meet(std::move(*process), request);
    return true;
  }
  bool has_heard = false;
  for (std::size_t i = 0; i < clients_.size(); ++i) {
    std::optional<Channel>& channel = clients_[i].channel;
    if (!channel) continue;
    const auto line =
        channel->receive(i == profiled_ && !exit ? from_now(between_polls) : Clock::time_point{});
    // A process that is killed can leave half a line.
    if (channel->closed()) {
      channel.reset();
    } else if (line) {
      has_heard = true;
      hear(i, decode_message(*line), request);
    }
  }
  if (has_heard || !exit) return true;
  check_exit(*exit);
  return false;
}

void TracedCommand::meet(Channel process, const PassRequest& request) {
  const std::optional<std::string> line = process.receive(from_now(5s));
  if (!line || process.closed()) return;
  was_loaded_ = true;
  Message message = decode_message(*line);
  if (auto* unused = std::get_if<message::Unused>(&message)) {
    if (!unused->ranges.empty()) range_names_ = std::move(unused->ranges);
    return;
  }
  has_other_processes_ |= !clients_.empty();
  clients_.push_back({std::move(process)});
  hear(clients_.size() - 1, std::move(message), request);
}

void TracedCommand::hear(std::size_t place, Message message, const PassRequest& request) {
  Client& client = clients_[place];
  if (auto* pass = std::get_if<Pass>(&message)) {
    client.is_in_pass = false;
    if (pass->calls.empty()) return;
    client.time_s += pass->time_s();
    // Between ranges, not for a small lead, or the ranks of one job would take turns.
    const double lead = settings_.range ? 2 : 1;
    if (is_choosing_ && client.time_s > lead * clients_.at(profiled_).time_s) profiled_ = place;
    if (place == profiled_ || !settings_.range) client.pass = std::move(*pass);
  } else if (place != profiled_ && !is_choosing_) {
    client.channel.reset();
  } else if (const auto* failure = std::get_if<message::Failure>(&message)) {
    if (!failure->is_the_programs) throw MachineError{"{}", failure->text};
    throw ProgramError{"{}; its output is in {}", failure->text, settings_.log.string()};
  } else if (client.channel) {
    client.is_in_pass = true;
    client.channel->send(encode(request));
  }
}

void TracedCommand::check_exit(const Exit& exit) const {
  if (exit.ok()) return;
  const std::string last_line = last_line_of(settings_.log);
  throw ProgramError{"{} ended with {}{}; its output is in {}{}",
                     settings_.command.front(),
                     exit.text(),
                     runs_ > 1 ? fmt::format(" in run {}", runs_) : "",
                     settings_.log.string(),
                     last_line.empty() ? "" : ", and ends:\n" + last_line};
}

void TracedCommand::refuse_run_without_passes() const {
  const std::string& program = settings_.command.front();
  const bool has_open_pass = std::ranges::any_of(clients_, &Client::is_in_pass);
  if (has_open_pass && settings_.range) {
    throw ProgramError{"{} never ended its range \"{}\"", program, *settings_.range};
  }
  if (has_open_pass) {
    throw ProgramError{
        "a process that launched ended without its exit handlers, as after os._exit, or outlived "
        "the command; mark its work with an NVTX range, and name that with --range"};
  }
  if (!was_loaded_ && !has_driver()) {
    throw MachineError{"no GPU: no NVIDIA driver is installed, so {} launched nothing", program};
  }
  if (!was_loaded_) {
    throw ProgramError{
        "no process of {} loaded the tracer: it does not use CUDA, or it drops the variable "
        "CUDA_INJECTION64_PATH, as env -i, sudo and containers do",
        program};
  }
  if (!settings_.range) throw ProgramError{"{} launched nothing on a GPU", program};
  throw ProgramError{"{} launched nothing within an NVTX range \"{}\"{}", program, *settings_.range,
                     range_names_.empty() ? ""
                                          : fmt::format("; its first ranges are \"{}\"",
                                                        fmt::join(range_names_, "\", \""))};
}

std::optional<Seconds> TracedCommand::time_untraced_pass() {
  if (settings_.range) return {};
  write_all(log_, fmt::format("{}{}, untraced\n", log_heading, ++runs_), settings_.log);
  process_.emplace(settings_.command, log_, std::vector<std::string>{});
  const auto start = Clock::now();
  while (!process_->wait_for(between_polls)) throw_if_interrupted();
  const Seconds time = Clock::now() - start;
  const Exit exit = process_->wait();
  process_.reset();
  check_exit(exit);
  return time;
}

void TracedCommand::let_go() {
  clients_.clear();
  listener_.reset();
}

bool TracedCommand::wait(Seconds timeout) {
  for (const auto deadline = from_now(timeout); process_;) {
    throw_if_interrupted();
    if (const std::optional<Exit> exit = process_->poll()) {
      check_exit(*exit);
      break;
    }
    if (Clock::now() > deadline) return false;
    std::this_thread::sleep_for(between_polls);
  }
  return true;
}

std::vector<Note> TracedCommand::notes() const {
  if (!has_other_processes_) return {};
  return {{"other_processes", Severity::warning,
           "Other processes of the command launched too. Only the busiest was profiled."}};
}

}  // namespace smscale
