#include <clocale>
#include <locale>

#include "cameras/driving.hpp"

namespace orbitlab::testing {
namespace {

/// As in German: 1.234,5. The C library follows too where the machine has that locale.
class DecimalCommaLocale : public ::testing::Test {
  struct Punctuation : std::numpunct<char> {
    [[nodiscard]] char do_decimal_point() const override { return ','; }
    [[nodiscard]] char do_thousands_sep() const override { return '.'; }
    [[nodiscard]] std::string do_grouping() const override { return "\3"; }
  };

  void SetUp() override {
    std::locale::global(std::locale(std::locale::classic(), new Punctuation));
    std::setlocale(LC_NUMERIC, "de_DE.UTF-8");
    ASSERT_EQ((std::ostringstream() << 1234.5).str(), "1.234,5");
  }
  void TearDown() override { std::locale::global(std::locale::classic()); }
};

TEST_F(DecimalCommaLocale, SpecsAndSavedViewsKeepThePoint) {
  const auto camera = camera_of("orbit:rotate_speed=1.250,max_distance=inf,floor=-INF",
                                setup_at({.eye = {1234.5, 0, 0.125}}));
  EXPECT_EQ(camera->parameter("rotate_speed"), 1.25);
  EXPECT_EQ(camera->parameter("max_distance"), std::numeric_limits<double>::infinity());
  EXPECT_EQ(camera->parameter("floor"), -std::numeric_limits<double>::infinity());
  const SavedView saved{.view = {.pose = {.eye = {1234.5, 0, 0.125}}}};
  EXPECT_THAT(to_text(saved), ::testing::HasSubstr(" eye=1234.5,0,0.125 "));
  EXPECT_EQ(parse_saved_view(to_text(saved)), saved);
}

TEST_F(DecimalCommaLocale, EveryDoubleReadsBackAndNothingElseIsANumber) {
  using Limits = std::numeric_limits<double>;
  for (const double value : {0.1, -1.0 / 3, 1e23, Limits::max(), Limits::min(),
                             Limits::denorm_min(), -Limits::infinity()}) {
    EXPECT_EQ(detail::parse_number(detail::number_text(value)), value);
  }
  EXPECT_EQ(detail::parse_number("+.5E+1"), 5);
  EXPECT_EQ(detail::parse_number("5."), 5);
  EXPECT_EQ(detail::parse_number("0e5"), 0);
  EXPECT_TRUE(std::signbit(detail::parse_number("-0").value()));
  EXPECT_TRUE(std::isnan(detail::parse_number("NaN").value()));
  for (const char* text : {"", "-", ".", "1,5", "1.2.3", "1e", "e1", "+-1", "--1", "1-", " 1", "1 ",
                           "0x10", "1f", "infinit", "1e999", "1e-999"}) {
    EXPECT_EQ(detail::parse_number(text), std::nullopt) << text;
  }
}

}  // namespace
}  // namespace orbitlab::testing
