#include "kernels/bare_code.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <rapidcheck.h>

#include "helpers/testing.hpp"

namespace smscale {
namespace {

TEST(BareCode, LacksCommentLinesAndLayout) {
  EXPECT_EQ(bare_code("\xEF\xBB\xBF// it's\r\n#define A 1\r\n\r\n\tint a = A;  \n  // end\n"),
            "#define A 1\nint a = A;\n");
  EXPECT_EQ(bare_code("// ends here\rint seen;"), "int seen;\n");
}

TEST(BareCode, KeepsWhatOnlyLooksLikeThose) {
  for (const std::string code :
       {"f(\"a  // b\");", "f(\"a\\\n  b\");", "f(\"a\\\n// b\");", "/*\n// */ int seen;",
        "// goes on \\\nint hidden;", "#define A \\\n\nint seen;"}) {
    EXPECT_EQ(bare_code(code), code + '\n');
  }
  EXPECT_EQ(bare_code("R\"(a\n\n  // b\n)\""), "R\"(a\n\n  // b\n)\"");
}

TEST(BareCode, IsTheSameForAnyEditorsLineEndings) {
  EXPECT_TRUE(rc::check([] {
    const auto text =
        *rc::gen::container<std::string>(rc::gen::elementOf(std::string{"R\"'()/*\\#1 \n"}));
    RC_ASSERT(bare_code(boost::replace_all_copy(text, "\n", "\r\n")) == bare_code(text));
  }));
}

}  // namespace
}  // namespace smscale
