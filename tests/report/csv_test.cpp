#include <rapidcheck.h>

#include "helpers/csv_reader.hpp"
#include "helpers/sample_results.hpp"
#include "helpers/testing.hpp"
#include "report/export/export.hpp"

namespace smscale {
namespace {

std::vector<CsvRow> rows_of(const std::vector<Record>& records) {
  Results results = sample_results();
  results.records = records;
  return read_csv(to_csv(results));
}

TEST(Csv, ARowHasTheAxesAndWhatFollowsFromTheSamples) {
  Record reference = sample_record(sample_setup(), 8, 500);
  reference.point.role = Role::reference;
  reference.point.sms_requested = 7;
  reference.result.flops = 3'000'000'000;
  const CsvRow expected{
      {"label", "copy"},        {"role", "reference"},     {"limiter", "queue"},
      {"placement", "spread"},  {"block_size", "256"},     {"cache", "cold"},
      {"size", "500000000"},    {"sms_requested", "7"},    {"sms", "8"},
      {"status", "ok"},         {"time_ms", "2"},          {"speedup", "2.5"},
      {"efficiency", "0.625"},  {"gb_per_s", "500"},       {"gflop_per_s", "1500"},
      {"time_low_ms", "1.996"}, {"time_high_ms", "2.004"}, {"samples", "5"}};
  const CsvRow row = rows_of({reference, sample_record(sample_setup(), 2, 200)}).at(1);
  for (const auto& [heading, cell] : expected) EXPECT_EQ(row.at(heading), cell) << heading;
}

TEST(Csv, APointThatIsNotOkHasItsReasonAndNoNumbersAndARepeatHasNoRow) {
  Record failure = sample_record(sample_setup(), 1, 100);
  failure.result = without_result(Status::crashed, "line 1,\n\"line 2\"");
  Record repeat = sample_record(sample_setup(), 2, 100);
  repeat.point.role = Role::repeat;
  const auto rows = rows_of({failure, sample_record(sample_setup(), 2, 200), repeat});
  EXPECT_THAT(column(rows, "reason"), ElementsAre(failure.result.reason(), ""));
  EXPECT_THAT(column(rows, "sms"), ElementsAre("", "2"));
  EXPECT_THAT(column(rows, "time_ms"), ElementsAre("", "5"));
  EXPECT_THAT(column(rows, "speedup"), ElementsAre("", "1"));
}

TEST(Csv, EachParameterHasAColumnOfItsOwn) {
  auto other = sample_setup("other");
  other.params = {{"status", true}, {"scale", -0.25}};
  const auto rows = rows_of({sample_record(sample_setup(), 1, 1), sample_record(other, 1, 1)});
  EXPECT_THAT(column(rows, "size"), ElementsAre("500000000", ""));
  EXPECT_THAT(column(rows, "scale"), ElementsAre("", "-0.25"));
  EXPECT_THAT(column(rows, "param_status"), ElementsAre("", "true"));
  EXPECT_THAT(column(rows, "status"), ElementsAre("ok", "ok"));
}

TEST(Csv, EachMetricHasAColumnOfItsOwn) {
  Record record = sample_record(sample_setup(), 1, 1);
  record.result.check = Check::expected;
  record.result.metrics = {.enqueue_s = 5e-6,
                           .registers = 40,
                           .blocks_per_sm = 6,
                           .watts = 300,
                           .joules = 0.5,
                           .limited_by = "registers",
                           .host_s = 2e-5,
                           .own = {{"at_once", 0}, {"size", 1.5}}};
  const auto rows = rows_of({record, sample_record(sample_setup(), 2, 2)});
  const CsvRow expected{{"check", "expected"},    {"registers", "40"},
                        {"resident_blocks", "6"}, {"limited_by", "registers"},
                        {"host_ms", "0.02"},      {"enqueue_ms", "0.005"},
                        {"watts", "300"},         {"joules", "0.5"},
                        {"metric_size", "1.5"}};
  for (const auto& [heading, cell] : expected) EXPECT_EQ(rows.at(0).at(heading), cell) << heading;
  EXPECT_THAT(column(rows, "at_once"), ElementsAre("0", ""));
}

TEST(Csv, AnOwnMetricGivesWayToAnAxisOfItsName) {
  Record record = sample_record(sample_setup(), 1, 1);
  record.point.setup.params["load"] = "burst";
  record.result.metrics.own = {{"load", 0.5}};
  const auto rows = rows_of({record});
  EXPECT_THAT(column(rows, "metric_load"), ElementsAre("0.5"));
  EXPECT_THAT(column(rows, "load"), ElementsAre("burst"));
}

TEST(Csv, AnyLabelReadsBackAndNoneStartsAFormula) {
  EXPECT_TRUE(rc::check([] {
    std::string label;
    for (int letters = *rc::gen::inRange(1, 8); letters > 0; --letters) {
      label += *rc::gen::element<std::string>("a", " ", ",", ";", "\"", "\n", "\r", "=", "+", "-",
                                              "@", "`", "<", "複");
    }
    const std::string guard = label.find_first_of("=+-@\r") == 0 ? "'" : "";
    const auto rows = rows_of({sample_record(sample_setup(label), 1, 1)});
    RC_ASSERT(column(rows, "label") == std::vector{guard + label});
  }));
}

TEST(Csv, NoRecordsLeaveTheHeadings) {
  const std::string csv = to_csv(sample_results());
  EXPECT_THAT(csv, testing::StartsWith("label,"));
  EXPECT_EQ(csv.find('\n'), csv.size() - 1);
}

}  // namespace
}  // namespace smscale
