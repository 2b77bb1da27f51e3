#include "support/units.hpp"

#include <rapidcheck.h>

#include "helpers/testing.hpp"

namespace smscale {
namespace {

TEST(Units, SizesAsPeopleTypeThemAreExact) {
  EXPECT_EQ(parse_bytes("1GiB"), 1 << 30);
  EXPECT_EQ(parse_bytes("1 GB"), 1'000'000'000);
  EXPECT_EQ(parse_bytes(" 1.5 gib "), 3 << 29);
  EXPECT_EQ(parse_bytes("64\u00A0MiB"), 64 << 20);
  EXPECT_EQ(parse_bytes(".5KiB"), 512);
  EXPECT_EQ(parse_bytes("1e6"), 1'000'000);
  EXPECT_EQ(parse_bytes("1_000_003 B"), 1'000'003);
  EXPECT_EQ(parse_bytes("9007199254740993"), 9'007'199'254'740'993);
}

TEST(Units, DoubtfulSizesNameTheCause) {
  const auto error = [](const char* text) { return error_of([&] { parse_bytes(text); }); };
  EXPECT_THAT(error("512m"), AllOf(HasSubstr("ambiguous"), HasSubstr("MiB"), HasSubstr("MB")));
  EXPECT_THAT(error("12abc"), HasSubstr("not a size"));
  EXPECT_THAT(error("1,5GiB"), HasSubstr("comma"));
  EXPECT_THAT(error("0.1KiB"), HasSubstr("not a whole number"));
  EXPECT_THAT(error("16777216TiB"), HasSubstr("too large"));
  EXPECT_THAT(error("1e999"), HasSubstr("too large"));
  EXPECT_THAT(error("1 000"), HasSubstr("not a size"));
  EXPECT_THAT(error(""), HasSubstr("not a number"));
}

TEST(Units, DurationsAndPercentagesNeedTheirUnit) {
  EXPECT_DOUBLE_EQ(parse_duration("2 ms").count(), 2e-3);
  EXPECT_DOUBLE_EQ(parse_duration("500µs").count(), 5e-4);
  EXPECT_DOUBLE_EQ(parse_duration("1.5min").count(), 90);
  EXPECT_EQ(parse_percent("0.5 %"), 0.005);
  EXPECT_THAT(error_of([] { parse_duration("30"); }), HasSubstr("unit of time"));
  EXPECT_THAT(error_of([] { parse_duration("0s"); }), HasSubstr("more than zero"));
  EXPECT_THAT(error_of([] { parse_percent("0.5"); }), HasSubstr("percent sign"));
}

TEST(Units, FormatsForPeople) {
  EXPECT_EQ(format_bytes(1 << 30), "1 GiB");
  EXPECT_EQ(format_bytes(1'000'003), "1000003 B");
  EXPECT_EQ(format_duration(Seconds{512e-6}), "512 µs");
  EXPECT_EQ(format_duration(Seconds{0.9999}), "1 s");
  EXPECT_EQ(format_number(4208.7), "4209");
  EXPECT_EQ(format_number(0.01234), "0.0123");
}

TEST(Units, WhatIsFormattedParsesBack) {
  EXPECT_TRUE(rc::check([](std::uint32_t digits, std::uint8_t shift, std::int64_t integer) {
    const auto bytes = static_cast<std::int64_t>(std::uint64_t{digits} << (shift % 31));
    RC_ASSERT(parse_bytes(format_bytes(bytes)) == bytes);
    RC_ASSERT(parse_integer(std::to_string(integer / 2)) == integer / 2);
    const double number = static_cast<double>(integer) / (1.0 + digits);
    RC_ASSERT(parse_number(fmt::format("{}", number)) == number);
  }));
}

TEST(Units, AnyTextGivesAValueOrAnInputError) {
  const auto texts =
      rc::gen::container<std::string>(rc::gen::elementOf(std::string{"019.e-_ GiB"}));
  EXPECT_TRUE(rc::check([&] {
    const std::string text = *rc::gen::scale(0.08, texts);
    try {
      const std::int64_t bytes = parse_bytes(text);
      RC_ASSERT(bytes >= 0 || text.find('-') != std::string::npos);
    } catch (const InputError& error) {
      RC_ASSERT(std::string{error.what()}.find(text) != std::string::npos);
    }
  }));
}

TEST(Units, LengthsNeedAUnit) {
  for (const char* inch : {"1in", "2.54 cm", "25.4MM", "72.27pt"})
    EXPECT_DOUBLE_EQ(parse_inches(inch), 1);
  for (const char* slip : {"3.3", "3,3in", "in", "3px"})
    EXPECT_THROW(parse_inches(slip), InputError);
}

}  // namespace
}  // namespace smscale
