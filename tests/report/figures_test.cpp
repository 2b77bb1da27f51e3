// These run the real gnuplot.

#include <algorithm>
#include <cstdlib>

#include <boost/algorithm/string/replace.hpp>

#include "helpers/sample_results.hpp"
#include "helpers/testing.hpp"
#include "helpers/with_variable.hpp"
#include "report/figures/draw.hpp"
#include "report/figures/figure_set.hpp"
#include "report/html/page.hpp"
#include "support/files.hpp"
#include "support/process.hpp"

namespace smscale {
namespace {

namespace fs = std::filesystem;

double copy_rate(int sms) { return std::min(97.0 * sms, 4200.0); }

Results results_of(const std::vector<std::string>& labels,
                   const std::vector<int>& counts = {1, 2, 4}) {
  Results results = sample_results();
  for (const std::string& label : labels) {
    for (const int threads : {64, 256})
      add_curve(results, sample_setup(label, threads), copy_rate, counts);
  }
  return results;
}

std::vector<std::string> names_in(const fs::path& folder) {
  std::vector<std::string> names;
  for (const auto& entry : fs::directory_iterator{folder}) names.push_back(entry.path().filename());
  std::erase_if(names, [](const std::string& name) { return name.starts_with('.'); });
  std::ranges::sort(names);
  return names;
}

/// An SVG with its text as a viewer shows it.
std::string shown(const fs::path& svg) {
  std::string text = read_file(svg);
  EXPECT_THAT(text,
              AllOf(Not(HasSubstr("&#x41;")), Not(HasSubstr("<b>")), Not(HasSubstr("]]> z"))));
  boost::replace_all(text, "\u2060", "");
  boost::replace_all(text, "&lt;", "<");
  boost::replace_all(text, "&gt;", ">");
  boost::replace_all(text, "&amp;", "&");
  return text;
}

TEST(Figures, ComeInEachFormatBesideAScriptThatRunsAloneAndSilently) {
  Results results = results_of({"copy"}, {1, 2, 3, 4, 5, 132});
  results.records[1].result.status = Status::skipped;
  results.records[3].result.metrics.clock_mhz = 1000;
  for (const auto& [format, start] :
       {std::pair{ImageFormat::svg, "<?xml"}, std::pair{ImageFormat::png, "\x89PNG"},
        std::pair{ImageFormat::pdf, "%PDF"}}) {
    const ScratchFolder scratch;
    const std::vector<fs::path> images =
        draw_figures(figures_of(results), scratch / "new/figures", format).images;
    ASSERT_EQ(images.size(), 6);
    EXPECT_EQ(images[0].stem(), "overview");
    for (const fs::path& image : images) {
      EXPECT_TRUE(read_file(image).starts_with(start)) << image;
      const ScratchFolder elsewhere;
      fs::copy(fs::path{image}.replace_extension("gp"), elsewhere / "mine.gp");
      const Finished finished = run_program({find_gnuplot(), "-d", "mine.gp"}, elsewhere.path());
      EXPECT_TRUE(finished.exit.ok());
      EXPECT_THAT(finished.output, Not(HasSubstr("mine.gp")));  // as each warning would
      EXPECT_TRUE(read_file(elsewhere / image.filename()).starts_with(start));
    }
  }
}

TEST(Figures, ShowTextAsTypedAndNeverRunIt) {
  for (const std::string text :
       {"stream_triad x^2 {/B a} ~b", R"(it's "so" ''; #1)", "<b> & &lt; &#x41; ]]> z",
        "`touch ran`", R"("`touch ran`)", R"(\"`touch ran`\)", "'@font @ink", "$data1 = 100% %s %n",
        R"(a\nb \101 \U+221E \)", "复制 копия é"}) {
    SCOPED_TRACE(text);
    Results results = results_of({text});
    results.info.title = "title " + text;
    results.info.devices[0].name = "device " + text;
    results.records.back().point.setup.params["mode"] = text;
    results.records.front().point.setup.params["mode"] = std::string{"plain"};
    const ScratchFolder scratch;
    const fs::path folder = scratch / "a `b` $c";
    const std::vector<fs::path> images =
        draw_figures(figures_of(results), folder, ImageFormat::svg).images;
    EXPECT_THAT(shown(images.front()),
                AllOf(HasSubstr(">title " + text + "<"), HasSubstr(">device " + text)));
    EXPECT_THAT(shown(images.back()), AllOf(HasSubstr(">" + text + ": throughput"),
                                            HasSubstr(">mode " + text + ", 256")));
    EXPECT_EQ(names_in(folder).size(), 2 * images.size());
  }
}

TEST(Figures, KeepALineBreakOutOfTheScript) {
  const ScratchFolder scratch;
  const auto images =
      draw_figures(figures_of(results_of({"a\nEOD\r\x01z"})), scratch.path(), ImageFormat::svg)
          .images;
  EXPECT_THAT(shown(images.at(1)), HasSubstr("a EOD  z: throughput"));
}

TEST(Figures, OfOneCoreNeverSpeakOfSms) {
  Results results = sample_results({.is_cpu = true, .name = "Sample CPU", .sms = 1});
  add_curve(results, sample_setup("copy", 0), copy_rate);
  const ScratchFolder scratch;
  const auto images = draw_figures(figures_of(results), scratch.path(), ImageFormat::svg).images;
  EXPECT_EQ(images.size(), 5);
  for (const fs::path& image : images) {
    EXPECT_THAT(shown(image), AllOf(HasSubstr("Sample CPU, 1 core"), Not(HasSubstr("SM"))));
  }
}

TEST(Figures, OfAFullSweepStaySmall) {
  Results results = sample_results();
  for (int threads = 32; threads <= 1024; threads *= 2)
    add_curve(results, sample_setup("copy", threads), copy_rate);
  const ScratchFolder scratch;
  ASSERT_EQ(draw_figures(figures_of(results), scratch.path(), ImageFormat::svg).images.size(), 6);
  for (const std::string& name : names_in(scratch.path()))
    EXPECT_LT(fs::file_size(scratch / name), 90'000) << name;
}

TEST(Figures, AreNoneIfNothingIsOk) {
  Results results = results_of({"copy"});
  for (Record& record : results.records) record.result.status = Status::crashed;
  const ScratchFolder scratch;
  EXPECT_THAT(draw_figures(figures_of(results), scratch / "figures", ImageFormat::svg).images,
              IsEmpty());
  EXPECT_FALSE(fs::exists(scratch / "figures"));
}

TEST(Figures, ThatAreStaleGoButTheUsersFilesStay) {
  const ScratchFolder scratch;
  draw_figures(figures_of(results_of({"new", "old"})), scratch.path(), ImageFormat::svg);
  draw_figures(figures_of(results_of({"new", "old"})), scratch.path(), ImageFormat::pdf);
  fs::copy(scratch / "old-speedup.gp", scratch / "mine.gp");
  write_file(scratch / "old-speedup.png", "the user's own");
  write_file(scratch / "old-heatmap.gp", "edited");

  draw_figures(figures_of(results_of({"new"})), scratch.path(), ImageFormat::pdf);
  EXPECT_TRUE(fs::exists(scratch / "new-speedup.svg"));
  EXPECT_FALSE(fs::exists(scratch / "old-speedup.svg"));

  draw_figures(figures_of(results_of({})), scratch.path(), ImageFormat::svg);
  EXPECT_THAT(names_in(scratch.path()),
              ElementsAre("mine.gp", "old-heatmap.gp", "old-speedup.png"));
}

TEST(Figures, LeaveTheirScriptsAndOldImagesIfGnuplotIsMissingOrDrawsNothing) {
  const ScratchFolder scratch;
  const auto draw = [&] {
    draw_figures(figures_of(results_of({"copy"})), scratch.path(), ImageFormat::svg);
  };
  {
    const WithVariable missing{"GNUPLOT", "gnuplot-that-is-missing"};
    EXPECT_THAT(error_of<MachineError>(draw),
                AllOf(HasSubstr("cannot start gnuplot"), HasSubstr("install")));
  }
  EXPECT_THAT(names_in(scratch.path()),
              AllOf(testing::Contains("overview.gp"), testing::Each(testing::EndsWith(".gp"))));

  draw();
  const WithVariable broken{"GNUPLOT", "false"};
  EXPECT_THAT(error_of<MachineError>(draw), HasSubstr("gnuplot ended with exit status 1"));
  EXPECT_TRUE(fs::exists(scratch / "overview.svg"));
}

TEST(Figures, AreDrawnThoughOneFailsAndItLeavesNoHalfImage) {
  std::vector<Figure> figures = figures_of(results_of({"copy"}));
  figures.at(1).panels.at(0).x.high = 0;
  const ScratchFolder scratch;
  const auto [images, failure] = draw_figures(figures, scratch.path(), ImageFormat::svg);
  EXPECT_THAT(failure.value_or(""),
              AllOf(HasSubstr("cannot draw copy-throughput.svg in"), HasSubstr("empty x range"),
                    Not(HasSubstr("iconv")), Not(HasSubstr("install"))));
  EXPECT_TRUE(images.at(1).empty());
  EXPECT_FALSE(fs::exists(scratch / "copy-throughput.svg"));
  EXPECT_THAT(read_file(images.front()), HasSubstr("</svg>"));
  EXPECT_THAT(read_file(images.back()), HasSubstr("</svg>"));
}

TEST(Figures, ThatWereDrawnAreInTheReportBesideTheCauseOfTheOthers) {
  const ScratchFolder scratch;
  fs::create_directories(scratch / "figures/overview.svg");
  const ReportOutcome outcome = write_report(results_of({"copy"}), scratch.path());
  EXPECT_THAT(outcome.complaint.value_or(""), HasSubstr("cannot draw overview.svg"));
  EXPECT_THAT(read_file(scratch / "report.html"),
              AllOf(HasSubstr("copy: throughput"), HasSubstr("cannot draw overview.svg"),
                    Not(HasSubstr("install"))));
}

TEST(Figures, AreTheSameWhateverTheEnvironment) {
  const ScratchFolder scratch;
  const auto draw = [&] {
    const Results results = results_of({"é"});
    return read_file(draw_figures(figures_of(results), scratch.path(), ImageFormat::svg).images[0]);
  };
  const std::string plain = draw();
  write_file(scratch / ".gnuplot", "set logscale y\nset decimalsign ','\n");
  const WithVariable home{"HOME", scratch.path()};
  const WithVariable terminal{"GNUTERM", "no-such-terminal"};
  const WithVariable library{"GNUPLOT_LIB", scratch.path()};
  const WithVariable locale{"LC_ALL", "de_DE.ISO-8859-1"};
  EXPECT_EQ(draw(), plain);
}

TEST(Figures, OfEachFormatAreKnownAfterTheirScriptsDrawAnother) {
  const std::vector<Figure> figures{figures_of(results_of({"copy"})).at(1)};
  const ScratchFolder scratch;
  for (const auto format : {ImageFormat::png, ImageFormat::svg, ImageFormat::png}) {
    EXPECT_EQ(draw_figures(figures, scratch.path(), format).failure, std::nullopt);
  }
}

TEST(Figures, LeaveAFileThatTheListNamesInAnotherFolder) {
  const ScratchFolder scratch;
  draw_figures({figures_of(results_of({"copy"})).at(0)}, scratch.path(), ImageFormat::svg);
  make_folder(scratch / "inner");
  write_file(scratch / "inner/.written-by-smscale",
             "../" + read_file(scratch / ".written-by-smscale"));
  draw_figures({}, scratch / "inner", ImageFormat::svg);
  EXPECT_TRUE(fs::exists(scratch / "overview.gp"));
}

TEST(Figures, KeepACharacterThatNoFontHasInSvg) {
  const std::string unassigned = "\U000EFFFD";
  const ScratchFolder scratch;
  const Drawing drawing =
      draw_figures({figures_of(results_of({unassigned})).at(1)}, scratch.path(), ImageFormat::svg);
  EXPECT_THAT(shown(drawing.images.at(0)), HasSubstr(unassigned + ": throughput"));
}

}  // namespace
}  // namespace smscale
