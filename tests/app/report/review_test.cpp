#include "report/review.hpp"

#include <gmock/gmock.h>

#include <regex>
#include <set>

#include "compare/camera_catalog.hpp"
#include "report/html.hpp"
#include "report/metrics_report.hpp"
#include "report/snippet.hpp"
#include "report/svg_plot.hpp"

namespace orbitlab::app {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;

CameraStatus status_with_drift(const std::vector<double>& drifts_deg) {
  CameraStatus status{.spec = built_in_cameras().parse("orbit")};
  for (const double drift_deg : drifts_deg) {
    status.samples.push_back(
        {.events = static_cast<double>(status.samples.size()), .drift_deg = drift_deg});
  }
  return status;
}

/// The first group of each match.
std::vector<std::string> found_in(const std::string& text, const char* pattern) {
  const std::regex expression(pattern);
  return {std::sregex_token_iterator(text.begin(), text.end(), expression, 1), {}};
}

TEST(SvgPlot, ZeroHasALaneApartFromTheLogScale) {
  const std::vector cameras{status_with_drift({0, 0, 1e-6, 1e-5, 1e-4, NAN, 1e-4})};
  const std::string svg = svg_plot(cameras, &Sample::drift_deg, AngleScale::log);
  const std::string path = found_in(svg, R"re(class="line[^>]* d="([^"]*))re").at(0);
  EXPECT_THAT(found_in(path, "([ML])"), ElementsAre("M", "L", "M", "L", "L", "M"))
      << "no line joins zero to the scale, or crosses a gap";
  std::vector<double> ys;
  for (const std::string& y : found_in(path, " ([0-9.]+)")) ys.push_back(std::stod(y));
  const double lane_top = std::stod(found_in(svg, R"re(class="lane"[^>]* y="([^"]*))re").at(0));
  EXPECT_GT(ys[0], lane_top);
  EXPECT_LT(ys[2], lane_top);
  EXPECT_NEAR(ys[2] - ys[3], ys[3] - ys[4], 0.2) << "decades are equally far apart";
  EXPECT_THAT(found_in(svg, ">([^<>]*)°<"), ElementsAre("1e-6", "1e-5", "1e-4", "1e-3", "0"));
}

TEST(SvgPlot, NothingToShowStillMakesAPicture) {
  for (const AngleScale scale : {AngleScale::linear, AngleScale::log}) {
    for (const auto& drifts : {std::vector<double>{}, {0, 0}, {NAN}}) {
      EXPECT_THAT(svg_plot(std::vector{status_with_drift(drifts)}, &Sample::drift_deg, scale),
                  AllOf(HasSubstr(">0°<"), Not(HasSubstr("nan")), Not(HasSubstr("inf"))));
    }
  }
}

TEST(Html, APictureIsAPngInBase64) {
  std::set<std::size_t> remainders;
  for (int width_px = 1; width_px < 12; ++width_px) {
    Image image{.width_px = width_px, .height_px = 1};
    for (int i = 0; i < 3 * width_px; ++i)
      image.rgb.push_back(static_cast<std::uint8_t>(i * i * i));
    const std::size_t remainder = png_bytes(image).size() % 3;
    remainders.insert(remainder);
    // Every PNG begins with its signature, and ends with the same twelve bytes of IEND.
    const std::array endings{"SUVORK5CYII=", "AElFTkSuQmCC", "RU5ErkJggg=="};
    EXPECT_THAT(data_address(image),
                AllOf(::testing::StartsWith("data:image/png;base64,iVBORw0KGgo"),
                      ::testing::EndsWith(endings[(remainder + 1) % 3])));
  }
  EXPECT_GE(remainders.size(), 2U);
}

TEST(Review, EverybodysTextStaysText) {
  const std::string markup = "<img src=x onerror='a()'>\"&\xff{}";
  ReviewedCamera camera{.status = status_with_drift({0}),
                        .picture = {.width_px = 1, .height_px = 1, .rgb = {0, 0, 0}},
                        .scores = std::vector(32, ProbeResult{.note = markup})};
  camera.status.name = markup;
  const std::string html = review_html({.cameras = {camera},
                                        .registry = built_in_cameras(),
                                        .model_name = markup,
                                        .input_name = markup});
  EXPECT_THAT(html, HasSubstr("&lt;img src=x onerror=&#39;a()&#39;&gt;&quot;&amp;\uFFFD{}"));
  EXPECT_THAT(html,
              AllOf(Not(HasSubstr("<img src=x")), Not(HasSubstr("'a()'")), Not(HasSubstr("\xff"))));
  EXPECT_THAT(html, HasSubstr("#include &lt;orbitlab/strategies/orbit.hpp&gt;"));
}

TEST(MetricsCsv, ANameIsItsLastColumnAndNeverAFormula) {
  CameraStatus camera = status_with_drift({});
  camera.name = "=SUM(A1), \"x\"";
  const std::string csv = report_csv({camera});
  EXPECT_THAT(csv, HasSubstr(",net_rotation_deg,name\n\"orbit\","));
  EXPECT_THAT(csv, ::testing::EndsWith(",\"'=SUM(A1), \"\"x\"\"\"\n"));
}

TEST(FewDigits, KeepFiveOfTheDistanceWhereverTheViewIs) {
  const glm::dvec3 offset(std::sqrt(2), -2.1855695000931206e-07, 4.999999999999995);
  const auto rounded_eye = [](const glm::dvec3& target, const glm::dvec3& to_eye) {
    return with_few_digits({.view = {.pose = {.eye = target + to_eye, .target = target}}})
        .view.pose.eye;
  };
  EXPECT_EQ(rounded_eye({0, 0, 0}, offset), glm::dvec3(1.4142, 0, 5));
  EXPECT_EQ(rounded_eye({0, 0, 0}, offset * 1e-6), glm::dvec3(1.4142e-6, 0, 5e-6));
  EXPECT_EQ(rounded_eye({0, 0, 0}, offset * 1e6), glm::dvec3(1'414'200, 0, 5e6));
  EXPECT_EQ(rounded_eye({408201.01, 4080928.02, 0}, offset),
            glm::dvec3(408202.4242, 4080928.02, 5));
  EXPECT_EQ(rounded_eye({0, 0, 0}, {1e-7, 0, 5}), glm::dvec3(1e-7, 0, 5)) << "somebody typed that";
  const Registry& registry = built_in_cameras();
  EXPECT_THAT(cpp_snippet(registry, registry.parse("orbit"), {.view = {.pose = {.eye = offset}}}),
              HasSubstr("eye = {1.4142, 0.0, 5.0};"));
}

}  // namespace
}  // namespace orbitlab::app
