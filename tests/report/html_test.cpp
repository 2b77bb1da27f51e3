#include <algorithm>
#include <set>

#include <boost/algorithm/string/replace.hpp>
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "helpers/sample_results.hpp"
#include "helpers/testing.hpp"
#include "report/html/page.hpp"
#include "report/html/parts.hpp"
#include "support/files.hpp"

namespace smscale {
namespace {

double copy_rate(int sms) { return std::min(100.0 * sms, 4050.0); }

std::string page_of(const Results& results) {
  const ScratchFolder scratch;
  EXPECT_EQ(write_report(results, scratch.path()).complaint, std::nullopt);
  return read_file(scratch / report_file);
}

/// Each stretch from a `start` to the next of `ends`.
std::vector<std::string> all_after(std::string_view page, std::string_view start,
                                   std::string_view ends) {
  std::vector<std::string> found;
  for (auto at = page.find(start); at != std::string_view::npos; at = page.find(start, at)) {
    at += start.size();
    found.emplace_back(page.substr(at, page.find_first_of(ends, at) - at));
  }
  return found;
}

std::string section(const std::string& page, const std::string& id) {
  const std::size_t start = page.find("<section id=\"" + id + '"');
  return page.substr(start, page.find("</section>", start) - start);
}

void fail(Record& record, Status status, const std::string& reason) {
  record.result = without_result(status, reason);
}

TEST(Report, GivesTheAnswersFirstAndDependsOnNothing) {
  Results results = sample_results();
  add_curve(results, sample_setup(), copy_rate);
  std::string page = page_of(results);
  EXPECT_THAT(all_after(page, "<section id=\"", "\""),
              ElementsAre("answers", "figures", "map", "points", "method"));
  EXPECT_THAT(
      section(page, "answers"),
      AllOf(HasSubstr("<td>copy<td class=r>4.05 TB/s<td class=r>247 µs"),
            HasSubstr("<td class=r>37<td class=r>39<td class=r>41<"), HasSubstr("<td>memory")));
  EXPECT_THAT(page.substr(0, page.find("<svg")), HasSubstr("&quot;copy&quot; needs 39 of 132 SMs"));
  EXPECT_THAT(section(page, "method"), AllOf(HasSubstr("Sample GPU"), HasSubstr("L2 and DRAM")));
  EXPECT_THAT(page, AllOf(Not(HasSubstr("<script")), Not(HasSubstr("src=")),
                          Not(HasSubstr("@import")), Not(HasSubstr("failed"))));
  EXPECT_EQ(all_after(page, "<svg", ">").size(), 3);

  std::ranges::replace(page, '\'', '"');
  const std::vector<std::string> ids = all_after(page, " id=\"", "\"");
  const std::set distinct(ids.begin(), ids.end());
  EXPECT_EQ(distinct.size(), ids.size());
  for (const std::string& link : all_after(page, "href=\"", "\"")) {
    EXPECT_TRUE(link == "data:," || (link.starts_with('#') && distinct.contains(link.substr(1))))
        << link;
  }
}

TEST(Report, MapsTheSmsOfTheBudgetByTheirIds) {
  DeviceInfo device = sample_gpu(4);
  device.gpcs = {{0, 9}, {4, 20}};
  Results results = sample_results(device);
  add_curve(results, sample_setup(), [](int sms) { return std::min(sms, 2) * 100.0; });
  results.records[1].result.proof = {{4, 9}, {30, 10}, 40};
  const std::string map = maps_html(analyze(results));
  EXPECT_THAT(map, HasSubstr("2 SMs, 10 to 30 tiles each"));
  EXPECT_THAT(all_after(map, "<b title=\"", "\""), ElementsAre("SM 9: 10 tiles", "SM 4: 30 tiles"));
  EXPECT_THAT(all_after(map, "<i title=\"", "\""), ElementsAre("SM 0", "SM 20"));
}

TEST(Report, ListsFailuresBeforeSkipsWithTheirReasons) {
  Results results = sample_results();
  add_curve(results, sample_setup(), copy_rate, {1, 2, 3, 4});
  fail(results.records[0], Status::skipped, "no room");
  fail(results.records[1], Status::skipped, "no room");
  fail(results.records[3], Status::wrong, "element 7 differs");
  EXPECT_THAT(page_of(results),
              AllOf(HasSubstr("1 ok, 2 skipped, 1 wrong."),
                    testing::ContainsRegex("1 point of [^<]* wrong: element 7 differs</p>\n<p "
                                           "class=.note.>2 points of [^<]* skipped: no room"),
                    HasSubstr("<td>wrong: element 7 differs")));

  fail(results.records[2], Status::crashed, "a fault");
  EXPECT_THAT(page_of(results),
              AllOf(HasSubstr("crashed: a fault"), HasSubstr("no point has a result")));
  EXPECT_THAT(page_of(sample_results()), HasSubstr("None has been measured"));
}

TEST(Report, FoldsNoError) {
  std::vector<Note> notes(6, {"wrong", Severity::error, "grave"});
  notes.push_back({"skipped", Severity::info, "slight"});
  const std::string html = html_of(notes);
  EXPECT_THAT(html.substr(html.find("<details>")),
              AllOf(HasSubstr("1 more note<"), HasSubstr("slight"), Not(HasSubstr("grave"))));
}

TEST(Report, ShowsTextAsTyped) {
  const std::string text = R"(<u a="b">{0} &lt; id='x' url(#y) </title></svg>)";
  Results results = sample_results();
  smscale::Setup setup = sample_setup(text);
  for (const std::string& mode : {text, text + "2"}) {
    setup.params["mode"] = mode;
    add_curve(results, setup, copy_rate, {1, 2});
  }
  fail(results.records[0], Status::wrong, text);
  results.records[1].result.notes = {{text, Severity::info, text}};
  RunInfo& info = results.info;
  info.title = info.experiment_text = info.version = info.started = info.devices[0].name = text;
  info.command = {text};
  const std::string page = page_of(results);
  EXPECT_THAT(page, AllOf(Not(HasSubstr("<u ")), Not(HasSubstr("</title></svg>"))));
  EXPECT_THAT(page, HasSubstr("<h1>&lt;u a=&quot;b&quot;&gt;{0} &amp;lt; id='x' url(#y) "
                              "&lt;/title&gt;&lt;/svg&gt;</h1>"));
  EXPECT_THAT(section(page, "figures"), HasSubstr(R"(&lt;u a="b">{0} &amp;lt; id='x' url(#y))"));
}

TEST(Report, OfALargeRunStaysSmallAndKeepsItsFailures) {
  Results results = sample_results(sample_gpu(16));
  for (std::int64_t size = 1; size <= 500; ++size) {
    smscale::Setup setup = sample_setup();
    setup.params["size"] = size;
    add_curve(results, setup, copy_rate);
    fail(results.records.back(), Status::timeout, "slow");
  }
  add_curve(results, sample_setup("last"), copy_rate);
  fail(results.records.back(), Status::crashed, "the very last");
  const std::string page = page_of(results);
  EXPECT_LT(page.size() - section(page, "figures").size(), 700'000);
  EXPECT_THAT(page, HasSubstr("1 crashed, 500 timeout."));
  EXPECT_THAT(section(page, "answers"), AllOf(HasSubstr("<td>last<"), HasSubstr("301 of 501")));
  EXPECT_THAT(page.substr(0, page.find("<section")),
              AllOf(HasSubstr("the very last"), HasSubstr("500 points of")));
  EXPECT_THAT(section(page, "points"), HasSubstr("301 of 501 curves"));
}

RC_GTEST_PROP(Escaped, HoldsNoMarkupAndReadsBackTheSame, ()) {
  const auto text =
      *rc::gen::container<std::string>(rc::gen::elementOf(std::string{"<>&\"';#altg "}));
  std::string html = escaped(text);
  RC_ASSERT(html.find_first_of("<>\"") == std::string::npos);
  for (const auto& [entity, character] :
       {std::pair{"&lt;", "<"}, {"&gt;", ">"}, {"&quot;", "\""}, {"&amp;", "&"}}) {
    boost::replace_all(html, entity, character);
  }
  RC_ASSERT(html == text);
}

}  // namespace
}  // namespace smscale
