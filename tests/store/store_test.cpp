#include "store/store.hpp"

#include <map>

#include "helpers/sample_results.hpp"
#include "helpers/testing.hpp"
#include "store/resume.hpp"

namespace smscale {
namespace {

namespace fs = std::filesystem;

Record point(int sms, const std::string& label = "copy", double gb_per_s = 100) {
  return sample_record(sample_setup(label), sms, gb_per_s);
}

class Folder : public testing::Test {
 protected:
  /// For an experiment of the workloads with these labels.
  [[nodiscard]] Store open(const std::vector<std::string>& labels = {"copy"},
                           OutdatedPolicy outdated = OutdatedPolicy::refuse) const {
    Plan plan;
    for (const std::string& label : labels) {
      plan.curves.push_back({.setup = {}, .work_id = point(1, label).work_id, .counts = {}});
    }
    return {path, sample_results(device).info, stored_filter(path, device, plan, outdated)};
  }

  [[nodiscard]] std::map<fs::path, std::string> files() const {
    std::map<fs::path, std::string> texts;
    for (const auto& file : fs::directory_iterator{path}) texts[file] = read_file(file);
    return texts;
  }

  void edit(std::string_view name, const std::string& from, const std::string& to) const {
    std::string text = read_file(path / name);
    write_file(path / name, text.replace(text.rfind(from), from.size(), to));
  }

  [[nodiscard]] std::vector<Record> stored() const { return read_results(path).records; }

  ScratchFolder scratch;
  fs::path path = scratch / "missing parent" / "out";
  DeviceInfo device = sample_gpu(8);
};

TEST_F(Folder, APointIsStoredOnceItIsAppended) {
  Store store = open();
  EXPECT_EQ(read_results(path).info, sample_results(device).info);
  EXPECT_THAT(stored(), IsEmpty());
  store.append(point(1));
  EXPECT_THAT(stored(), ElementsAre(point(1)));
}

TEST_F(Folder, TheLastRecordOfAKeyStandsAndTheNextRunFindsIt) {
  const Record again = point(1, "copy", 200);
  {
    Store store = open();
    for (const Record& record : {point(1), point(2), again}) store.append(record);
    EXPECT_THAT(store.results().records, ElementsAre(again, point(2)));
  }
  EXPECT_THAT(stored(), ElementsAre(again, point(2)));
  const Store store = open({"copy", "added"});
  EXPECT_THAT(store.find(again.key), testing::Pointee(again));
  EXPECT_EQ(store.find(point(3).key), nullptr);
}

TEST_F(Folder, ARunCutShortAtAnyByteKeepsItsFinishedPointsAndGoesOn) {
  open().append(point(1));
  open().append(point(2));
  const std::string whole = read_file(path / points_file);
  for (std::size_t size = whole.find('\n'); size < whole.size(); ++size) {
    write_file(path / points_file, whole.substr(0, size));
    std::vector expected{point(1)};
    if (size == whole.size() - 1) expected.push_back(point(2));
    ASSERT_EQ(stored(), expected) << size;

    open().append(point(3));
    expected.push_back(point(3));
    ASSERT_EQ(stored(), expected) << size;
  }
}

TEST_F(Folder, ASecondRunIsRefusedUntilTheFirstHasEnded) {
  {
    Store first = open();
    first.append(point(1));
    const auto before = files();
    EXPECT_THAT(error_of([&] { return open({"fma"}, OutdatedPolicy::discard); }),
                HasSubstr("another run is writing"));
    EXPECT_EQ(files(), before);
  }
  EXPECT_THAT(open().results().records, ElementsAre(point(1)));
}

TEST_F(Folder, AReleasesOkPointThatMaySkipWorkIsReadAsWrong) {
  open().append(point(1));
  edit(points_file, R"("reason":"")", R"("reason":"impossible rate: a run may skip work")");
  EXPECT_EQ(stored().at(0).result.status, Status::wrong);
}

TEST_F(Folder, ADisturbedPointWithholdsTheAnswersAndIsGoneForTheNextRun) {
  {
    Store store = open();
    store.append(point(1));
    Record disturbed = point(2);
    disturbed.result = without_result(Status::disturbed, "by another");
    store.append(disturbed);
    store.finish({"copy"});
  }
  EXPECT_THAT(read_results(path).info.unfinished, ElementsAre("copy"));
  open().finish({"copy"});
  EXPECT_THAT(stored(), ElementsAre(point(1)));
  EXPECT_TRUE(read_results(path).info.is_finished());
}

TEST_F(Folder, AReplacementWithADisturbedPointWaitsForIt) {
  open({"fma"}).append(point(1, "fma"));
  Store store = open({"copy"}, OutdatedPolicy::discard);
  store.append(point(1));
  Record disturbed = point(2);
  disturbed.result = without_result(Status::disturbed, "by another");
  store.append(disturbed);
  store.finish({"copy"});
  EXPECT_THAT(stored(), ElementsAre(point(1, "fma")));
  store.append(point(2));
  store.finish({"copy"});
  EXPECT_THAT(stored(), ElementsAre(point(1), point(2)));
}

TEST_F(Folder, OtherWorkIsRefusedOrDiscardedButNeverMixed) {
  open({"copy", "fma"}).append(point(1));
  open({"copy", "fma"}).append(point(1, "fma"));
  const auto before = files();
  EXPECT_THAT(error_of([&] { return open(); }),
              AllOf(HasSubstr("\"fma\""), HasSubstr("--replace")));
  EXPECT_EQ(files(), before);

  open({"copy"}, OutdatedPolicy::discard).finish({"copy"});
  EXPECT_THAT(stored(), ElementsAre(point(1)));
}

TEST_F(Folder, AnotherDeviceOrDriverIsRefusedOrDiscardedButNeverMixed) {
  open().append(point(1));
  const auto before = files();
  std::vector others(4, device);
  others[0].uuid = "GPU-other";
  others[1].sms = 4;
  others[2].driver_version = "13.1";
  others[3].is_cpu = true;
  for (const DeviceInfo& other : others) {
    device = other;
    EXPECT_THAT(error_of([&] { return open(); }), HasSubstr("from Sample GPU with 8 SMs"));
    EXPECT_EQ(files(), before);
  }
  Store store = open({"copy"}, OutdatedPolicy::discard);
  EXPECT_THAT(store.results().records, IsEmpty());
  store.append(point(2));
  store.finish({"copy"});
  EXPECT_THAT(stored(), ElementsAre(point(2)));
  EXPECT_THAT(read_results(path).info.devices, ElementsAre(device));
}

TEST_F(Folder, ABuildForAnotherArchitectureOutdatesIt) {
  open().append(point(1));
  device.built_for = "compute_75";
  EXPECT_THAT(open().results().records, ElementsAre(point(1))) << "it did not tell its build";
  open().append(point(2));
  device.built_for = "sm_90";
  EXPECT_THAT(error_of([&] { return open(); }),
              HasSubstr("a build of smscale for compute_75, not from this one for sm_90"));
  EXPECT_THAT(open({"copy"}, OutdatedPolicy::discard).results().records, IsEmpty());
}

TEST_F(Folder, OtherArchitecturesAreNamedAsTheCauseOfOtherFingerprints) {
  device.architectures = {"75", "90"};
  open().append(point(1));
  device.architectures = {"90"};
  EXPECT_THAT(error_of([&] { return open({"rebuilt"}); }),
              HasSubstr("a build of smscale for 75;90, not from this one for 90"));
}

TEST_F(Folder, SomeoneElsesFilesAreNotOverwritten) {
  make_folder(path);
  write_file(path / csv_file, "mine");
  const auto before = files();
  EXPECT_THAT(error_of([&] { return open({"copy"}, OutdatedPolicy::discard); }),
              HasSubstr("would overwrite its results.csv"));
  EXPECT_EQ(files(), before);

  write_file(path / run_file, R"({"of": "another tool"})");
  EXPECT_THAT(error_of([&] { return open({"copy"}, OutdatedPolicy::discard); }),
              HasSubstr("run.json"));
  EXPECT_EQ(read_file(path / run_file), R"({"of": "another tool"})");
}

TEST_F(Folder, ABadOutputPathIsRefusedAtOnce) {
  write_file(scratch / "file", "");
  for (const fs::path& bad :
       {scratch / "file", scratch / "file" / "out", fs::path{}, scratch / std::string(300, 'x')}) {
    path = bad;
    EXPECT_THAT(error_of<MachineError>([&] { return open(); }),
                HasSubstr("cannot make the folder " + path.string()));
  }
}

// A link to itself fails as a forbidden file does, and for root too.
TEST_F(Folder, AFileThatCannotBeLookedAtIsNamed) {
  open().append(point(1));
  for (const std::string_view name : {points_file, run_file}) {
    fs::remove(path / name);
    fs::create_symlink(name, path / name);
    const auto named = HasSubstr("cannot read " + (path / name).string());
    EXPECT_THAT(error_of([&] { return stored(); }), named);
    EXPECT_THAT(error_of([&] { return open(); }), named);
  }
}

TEST_F(Folder, WithoutAxesTakesUnitsFromTheNamesAsTheFirstReleaseDid) {
  auto setup = sample_setup();
  setup.params["tile_bytes"] = 4096;
  open().append(sample_record(setup, 1, 100));
  EXPECT_EQ(read_results(path).info.axes.named("tile_bytes").unit, Unit::none);
  edit(run_file, "\"axes\"", "\"unknown\"");
  EXPECT_THAT(read_results(path).info.axes.declared,
              ElementsAre(Axis{"size", Unit::bytes, true}, Axis{"tile_bytes", Unit::bytes}));
}

TEST_F(Folder, ANewerFormatIsLeftAlone) {
  open().append(point(1));
  edit(run_file, "\"format\": 1", "\"format\": 2");
  const auto before = files();
  EXPECT_THAT(error_of([&] { return open({"copy"}, OutdatedPolicy::discard); }),
              AllOf(HasSubstr("has format 2"), HasSubstr("reads format 1")));
  EXPECT_EQ(files(), before);
}

TEST_F(Folder, ADamagedLineIsNamedAndTheRestIsRead) {
  EXPECT_THAT(error_of([&] { return stored(); }), HasSubstr("no results folder"));
  open().append(point(1));
  open().append(point(2));
  const std::string whole = read_file(path / points_file);
  const std::multimap<std::string, std::string> damage{
      {"}}", ""},
      {"\"ok\"", "\"fine\""},
      {"\"cold\"", "\"tepid\""},
      {"\"device\":0", "\"device\":1"},
      {"\"samples_s\":[", "\"samples_s\":[0,"},
      {"\"sms\":2", "\"sms\":null"},
      {"\"sms\":2", "\"sms\":2.5"},
      {"\"sms\":2", "\"sms\":4294967298"},
      {"\"bytes\":", "\"bytes\":-"},
      {"\"spread\"", "\"ids 1 x\""},
      {"\"tiles_per_sm\":[", "\"tiles_per_sm\":[1,"},
  };
  for (const auto& [from, to] : damage) {
    write_file(path / points_file, whole);
    edit(points_file, from, to);
    testing::internal::CaptureStderr();
    EXPECT_THAT(stored(), ElementsAre(point(1))) << to;
    EXPECT_THAT(testing::internal::GetCapturedStderr(), HasSubstr("points.jsonl:2")) << to;
  }
}

TEST_F(Folder, ReadsWhatAnEditorOrALaterVersionHasTouched) {
  open().append(point(1));
  edit(points_file, "}\n", ",\"new field\":[1]}\r\n\r\n");
  edit(points_file, "{\"key\"", "\xEF\xBB\xBF{\"key\"");
  EXPECT_THAT(stored(), ElementsAre(point(1)));
}

}  // namespace
}  // namespace smscale
