// The verdict and the closest spec, for cameras whose cause of roll is known.
#include <gmock/gmock.h>

#include <glm/gtc/quaternion.hpp>

#include "log_maker.hpp"

namespace orbitlab::app::log_maker {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::StartsWith;

Trace three_log(const std::string& name) {
  return read_trace(ORBITLAB_SOURCE_DIR "/tests/app/diagnosis/three_logs/" + name + ".csv");
}

TEST(DiagnosisOfThree, UndampedLogsGetTheSettingsThatTheyWereRecordedWith) {
  const std::vector<std::tuple<const char*, Verdict, const char*>> logs{
      {"trackball_static", Verdict::geometry,
       "three-trackball:rotate_speed=2.5,static_moving=true"},
      {"trackball_slanted_up", Verdict::geometry,
       "three-trackball:rotate_speed=0.8,pan_speed=0.8,zoom_speed=2,static_moving=true"},
      {"orbit", Verdict::none, "three-orbit:rotate_speed=0.7,pan_speed=1.5"},
      {"orbit_z_up_limited", Verdict::none, "three-orbit:rotate_speed=0.5,min_elevation_deg=0"}};
  for (const auto& [name, verdict, spec] : logs) {
    SCOPED_TRACE(name);
    const Diagnosis diagnosis = diagnose(three_log(name), built_in_cameras());
    EXPECT_EQ(diagnosis.verdict, verdict);
    EXPECT_EQ(diagnosis.closest->text(), spec);
    EXPECT_LT(*diagnosis.closest_error_deg, 0.01);
    EXPECT_LT(replay_gap_deg(three_log(name), diagnosis), 0.01);
    EXPECT_THAT(diagnosis.findings, IsEmpty());
  }
}

TEST(DiagnosisOfThree, SixDecimalsOnThePoleAreNoFlipAndNoError) {
  const Diagnosis diagnosis = diagnose(three_log("orbit_to_the_pole"), built_in_cameras());
  EXPECT_EQ(diagnosis.verdict, Verdict::none);
  EXPECT_EQ(diagnosis.closest->text(), "three-orbit:rotate_speed=1.3");
  EXPECT_LT(*diagnosis.closest_error_deg, 0.01);
  EXPECT_THAT(diagnosis.findings, IsEmpty());
}

TEST(DiagnosisOfThree, DampingDoesNotChangeTheVerdict) {
  const Diagnosis trackball = diagnose(three_log("trackball_damped"), built_in_cameras());
  EXPECT_EQ(trackball.verdict, Verdict::geometry);
  EXPECT_EQ(trackball.closest->text(), "three-trackball:rotate_speed=3,damping=0.3");
  EXPECT_THAT(trackball.findings, ElementsAre(HasSubstr("damped")));
  const Diagnosis orbit = diagnose(three_log("orbit_damped"), built_in_cameras());
  EXPECT_EQ(orbit.verdict, Verdict::none);
  EXPECT_THAT(orbit.closest->name(), HasSubstr("orbit"));
}

TEST(DiagnosisVerdict, ElevenBitVectorsRollByRounding) {
  for (const char* path : {"circle", "circle:laps=20", "wander:events=1000"}) {
    const Diagnosis diagnosis = diagnosis_of(log_of("cartesian:precision=b11", gesture(path)));
    EXPECT_EQ(diagnosis.verdict, Verdict::rounding) << path;
    EXPECT_THAT(diagnosis.closest->text(), StartsWith("cartesian"));
    EXPECT_THAT(diagnosis.explanation, HasSubstr("only 11 significant bits"));
  }
}

TEST(DiagnosisVerdict, TheTumblerInFloatRollsByGeometry) {
  const Diagnosis diagnosis = diagnosis_of(log_of("tumbler", gesture("circle")));
  EXPECT_EQ(diagnosis.verdict, Verdict::geometry);
  EXPECT_EQ(diagnosis.closest->text(), "tumbler");
  EXPECT_NEAR(*diagnosis.roll_deg, -18.54293, 1e-3);
  EXPECT_THAT(diagnosis.explanation, HasSubstr("cure"));
  EXPECT_THAT(diagnosis.explanation, HasSubstr("cost"));
  EXPECT_EQ(diagnosis.next_gesture, std::nullopt);
}

/// Yaws about the world's up, pitches, and rolls, each by whatever `Rule` makes of a move.
class OddCamera final : public Camera {
 public:
  using Rule = std::function<glm::dvec3(glm::dvec2 moved_px, double move_count)>;
  explicit OddCamera(Rule rule) : rule_(std::move(rule)) {}

  [[nodiscard]] View view() const override {
    return {.pose = {.eye = turn_ * glm::dvec3(0, 0, 5), .up = turn_ * glm::dvec3(0, 1, 0)}};
  }
  bool set_view(const View& /*view*/) override { return true; }

 private:
  void on_event(const Event& event) override {
    if (event.kind == EventKind::move) {
      const glm::dvec3 rad = rule_(event.position_px - pointer_px_, ++move_count_);
      turn_ = glm::angleAxis(rad.x, glm::dvec3(0, 1, 0)) * turn_ *
              glm::angleAxis(rad.y, glm::dvec3(1, 0, 0)) *
              glm::angleAxis(rad.z, glm::dvec3(0, 0, 1));
    }
    if (event.kind != EventKind::frame) pointer_px_ = event.position_px;
  }

  Rule rule_;
  glm::dquat turn_{1, 0, 0, 0};
  glm::dvec2 pointer_px_{0};
  double move_count_ = 0;
};

TEST(DiagnosisVerdict, CamerasLikeNoneInTheCatalogAreFarOffAndUnexplained) {
  const std::vector<OddCamera::Rule> rules{
      [](glm::dvec2 d, double) { return glm::dvec3(d.y, 0, d.x) / 200.0; },
      [](glm::dvec2 d, double) { return glm::dvec3(-d.x, -d.y, 0.1 * glm::length(d)) / 300.0; },
      [](glm::dvec2 d, double) { return glm::dvec3(-d.x, -d.y, 0.03) / 300.0; },
      [](glm::dvec2 d, double n) { return glm::dvec3(-d.x, -d.y, 3 * std::sin(n * n)) / 300.0; },
      [](glm::dvec2 d, double n) { return glm::dvec3(d.x * d.y, std::sin(n / 9), d.y) / 300.0; }};
  for (std::size_t i = 0; i < rules.size(); ++i) {
    OddCamera camera(rules[i]);
    const Diagnosis diagnosis = diagnosis_of(log_of(camera, gesture("wander:events=400")));
    EXPECT_EQ(diagnosis.verdict, Verdict::unexplained) << i << diagnosis.explanation;
    EXPECT_GT(*diagnosis.closest_error_deg, 1) << i;
    EXPECT_THAT(diagnosis.explanation, HasSubstr("It tried"));
    EXPECT_THAT(*diagnosis.next_gesture, HasSubstr("circle"));
  }
}

TEST(DiagnosisVerdict, ASteadyLeanBelowTheLastDigitIsNotRounding) {
  OddCamera camera([](glm::dvec2 d, double) { return glm::dvec3(-d.x / 300, -d.y / 300, 1e-6); });
  EXPECT_EQ(diagnosis_of(log_of(camera, gesture("circle:laps=2"))).verdict, Verdict::unexplained);
}

TEST(DiagnosisVerdict, ATurntableThatIsNotInTheCatalogIsStillLevel) {
  OddCamera camera([](glm::dvec2 d, double) { return glm::dvec3(-d * glm::abs(d) / 900.0, 0); });
  const Diagnosis diagnosis = diagnosis_of(log_of(camera, gesture("wander:events=400")));
  EXPECT_EQ(diagnosis.verdict, Verdict::none);
  EXPECT_GT(*diagnosis.closest_error_deg, 1);
}

TEST(DiagnosisVerdict, SeededRandomCamerasAreAllJudgedRightAndNearlyAllReplayed) {
  std::array<int, 4> verdicts{};
  int wide = 0;
  int replayed = 0;
  for (std::uint64_t seed = 0; seed < 64; ++seed) {
    const RandomCase each(seed);
    const Trace log = parse_trace(each.log(), "log.csv");
    const Diagnosis diagnosis = diagnose(log, built_in_cameras());
    EXPECT_EQ(name_of(diagnosis.verdict), name_of(each.right_verdict()))
        << seed << ": " << each.spec << ' ' << each.precision << ' ' << each.path;
    ++verdicts.at(static_cast<std::size_t>(each.right_verdict()));
    if (!each.precision.starts_with('f')) continue;
    ++wide;
    replayed += replay_gap_deg(log, diagnosis) < 0.01 ? 1 : 0;
  }
  EXPECT_GE(replayed, 0.95 * wide);
  EXPECT_GE(std::min({verdicts[0], verdicts[1], verdicts[2]}), 3) << "each verdict must come up";
}

}  // namespace
}  // namespace orbitlab::app::log_maker
