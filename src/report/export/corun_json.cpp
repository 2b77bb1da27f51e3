#include "report/export/corun_json.hpp"

#include "report/answers/sections.hpp"

namespace smscale {
namespace {

Json side_json(const SideFindings& side) {
  const Metrics& metrics = side.result().metrics;
  const auto& alone = side.alone;
  return {{"sms", side.beside.sms},
          {"sm_ids", side.result().proof.sm_ids},
          {"rate_alone", alone ? Json(alone->rate) : Json{}},
          {"rate", side.beside.rate},
          {"time_alone_s", alone ? Json(alone->time_s.median) : Json{}},
          {"time_s", side.beside.time_s.median},
          {"slowdown", or_null(side.slowdown())},
          {"share", side.share},
          {"p50_s", metrics.p50_s > 0 ? Json(metrics.p50_s) : Json{}},
          {"p99_s", or_null(side.latency_s)},
          {"host_limited", side.is_host_limited()},
          {"samples", latency_of(side.result()).runs}};
}

Json sharing_json(const Sharing& sharing) {
  return {{"first", side_json(sharing.sides[0])},
          {"second", side_json(sharing.sides[1])},
          {"total_share", sharing.total_share()},
          {"disjoint", or_null(sharing.is_disjoint())},
          {"shared_sm_ids", or_null(sharing.shared_sm_ids)}};
}

Json arrangement_json(const CorunFindings& corun, const Sharing& sharing) {
  Json json{{"name", name_of(sharing.arrangement())},
            {"first_sms", sharing.first_count()},
            {"status", name_of(Status::ok)},
            {"reason", Json{}},
            {"is_verdict", corun.verdict && corun.verdict->is(sharing)},
            {"meets_deadlines",
             corun.goal.has_deadline() ? Json(corun.goal.is_met(sharing.outcome)) : Json{}},
            {"gain", or_null(corun.gain_of(sharing))},
            {"setting",
             {{"first", sharing.sides[0].result().metrics.setting},
              {"second", sharing.sides[1].result().metrics.setting}}}};
  json.update(sharing_json(sharing));
  for (std::size_t side = 0; const char* key : {"first", "second"}) {
    if (!sharing.sides.at(side++).has_percentile()) json[key]["p99_s"] = nullptr;
  }
  if (!corun.has_shares()) {
    json["total_share"] = json["first"]["share"] = json["second"]["share"] = nullptr;
  }
  return json;
}

Json arrangement_json(const FailedSharing& failure) {
  const Measurement* const cause = failure.cause;
  Json json{{"name", name_of(failure.arrangement)},
            {"first_sms", failure.first_count},
            {"status", cause != nullptr ? Json(name_of(cause->status)) : Json{}},
            {"reason", failure.reason()},
            {"is_verdict", false}};
  for (const char* key : {"meets_deadlines", "gain", "setting", "first", "second", "total_share",
                          "disjoint", "shared_sm_ids"}) {
    json[key] = nullptr;
  }
  return json;
}

Json workload_json(const CorunFindings& corun, std::size_t side) {
  const Setup& setup = corun.sides.at(side).setup;
  const auto& whole = corun.whole.at(side);
  const auto& deadline = corun.goal.deadlines.at(side);
  return {{"label", setup.label},
          {"workload", setup.workload},
          {"unit", name_of(corun.sides.at(side).unit)},
          {"rate_alone", whole ? Json(whole->rate) : Json{}},
          {"requests_per_s", setup.requests_per_s() > 0 ? Json(setup.requests_per_s()) : Json{}},
          {"deadline_s", deadline ? Json(deadline->count()) : Json{}}};
}

Json corun_json(const CorunFindings& corun) {
  Json json{{"label", corun.label},
            {"caption", corun.caption},
            {"device", corun.device().name},
            {"limiter", name_of(corun.sides[0].setup.limiter)},
            {"load", name_of(corun.sides[0].setup.load())},
            {"first", workload_json(corun, 0)},
            {"second", workload_json(corun, 1)},
            {"verdict", corun.verdict ? Json(name_of(corun.verdict->arrangement())) : Json{}},
            {"answer", verdict_sentence(corun)},
            {"arrangements", Json::array()},
            {"disjoint", or_null(corun.is_disjoint())},
            {"splits", Json::array()},
            {"best", corun.best_split ? sharing_json(*corun.best_split) : Json{}},
            {"splits_tie", corun.splits_tie},
            {"deadline", Json{}},
            {"notes", corun.notes}};
  for (const Sharing& one : corun.arrangements)
    json["arrangements"].push_back(arrangement_json(corun, one));
  for (const FailedSharing& one : corun.failures)
    json["arrangements"].push_back(arrangement_json(one));
  for (const Sharing& split : corun.splits()) json["splits"].push_back(sharing_json(split));
  if (const auto& found = corun.deadline_split) {
    json["deadline"] = {
        {"met", found->is_met}, {"split", sharing_json(found->split)}, {"notes", found->notes}};
  }
  return json;
}

}  // namespace

Json coruns_json(std::span<const CorunFindings> coruns) {
  Json array = Json::array();
  for (const CorunFindings& corun : coruns) array.push_back(corun_json(corun));
  return array;
}

}  // namespace smscale
