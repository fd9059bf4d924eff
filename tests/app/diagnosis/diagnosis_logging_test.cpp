// One session gets one diagnosis however it was logged, and a mistake in logging gets its name.
#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>

#include "log_maker.hpp"

namespace orbitlab::app::log_maker {
namespace {

using ::testing::AllOf;
using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

using Numbers = std::vector<double>;

struct PoseWay {
  std::string names;
  std::function<Numbers(const Pose&)> numbers;
};

Numbers look_at_numbers(const Pose& p) {
  return {p.eye.x, p.eye.y, p.eye.z, p.target.x, p.target.y, p.target.z, p.up.x, p.up.y, p.up.z};
}
glm::dmat4 view_of(const Pose& p) { return glm::lookAtRH(p.eye, p.target, p.up); }

const PoseWay as_look_at{"eye_x,eye_y,eye_z,target_x,target_y,target_z,up_x,up_y,up_z",
                         look_at_numbers};
const PoseWay as_direction{"pos_x,pos_y,pos_z,dir_x,dir_y,dir_z,up_x,up_y,up_z", [](const Pose& p) {
                             return look_at_numbers({p.eye, -basis_of(p).back, basis_of(p).up});
                           }};
const PoseWay as_quaternion{"pos_x,pos_y,pos_z,qx,qy,qz,qw", [](const Pose& p) {
                              const glm::dquat q = glm::conjugate(glm::quat_cast(view_of(p)));
                              return Numbers{p.eye.x, p.eye.y, p.eye.z, q.x, q.y, q.z, q.w};
                            }};
const PoseWay as_matrix{"m0,m1,m2,m3,m4,m5,m6,m7,m8,m9,m10,m11,m12,m13,m14,m15", [](const Pose& p) {
                          const glm::dmat4 view = view_of(p);
                          return Numbers(glm::value_ptr(view), glm::value_ptr(view) + 16);
                        }};
const PoseWay as_model_turn{"model_qx,model_qy,model_qz,model_qw", [](const Pose& p) {
                              const glm::dquat q = glm::quat_cast(view_of(p));
                              return Numbers{q.x, q.y, q.z, q.w};
                            }};

struct Relogging {
  PoseWay way = as_look_at;
  std::function<void(Event&, Pose&)> change{};
  int decimals = 6;
};

/// The same session, as another program would have logged it.
std::string relogged(const Trace& log, const Relogging& how) {
  const std::array words{"move", "frame", "", "release", "cancel", "wheel", "pivot", "resize"};
  const std::array drags{"rotate", "pan", "zoom"};
  std::string text = "event,x,y,amount," + how.way.names + "\n";
  for (std::size_t row = 0; row < log.size(); ++row) {
    Event event = *log.event(row);
    Pose pose = *log.observed_pose(row);
    if (how.change) how.change(event, pose);
    text +=
        fmt::format("{},{},{},{},{:.{}f}\n",
                    event.kind == EventKind::press ? drags.at(static_cast<std::size_t>(event.drag))
                                                   : words.at(static_cast<std::size_t>(event.kind)),
                    event.position_px.x, event.position_px.y, event.notches,
                    fmt::join(how.way.numbers(pose), ","), how.decimals);
  }
  return text;
}

Trace recorded(const std::string& name) {
  return read_trace(ORBITLAB_SOURCE_DIR "/tests/app/diagnosis/three_logs/" + name + ".csv");
}

Trace circled(const std::string& spec, const Style& style = {}) {
  return parse_trace(log_of(spec, gesture("circle:steps=60,radius=150"), style), "log.csv");
}

const std::string three_orbit_spec = "three-orbit:rotate_speed=0.7,pan_speed=1.5";

TEST(DiagnosisOfForms, ARecordingOfThreeGetsItsSettingsInEveryForm) {
  const std::vector<std::tuple<const char*, Verdict, std::string>> sessions{
      {"orbit", Verdict::none, three_orbit_spec},
      {"trackball_slanted_up", Verdict::geometry,
       "three-trackball:rotate_speed=0.8,pan_speed=0.8,zoom_speed=2,static_moving=true"}};
  for (const auto& [name, verdict, spec] : sessions) {
    for (const PoseWay& way : {as_direction, as_quaternion, as_matrix}) {
      SCOPED_TRACE(name + (" as " + way.names));
      const Diagnosis diagnosis = diagnosis_of(relogged(recorded(name), {.way = way}));
      EXPECT_EQ(diagnosis.verdict, verdict);
      EXPECT_EQ(diagnosis.closest->text(), spec);
      EXPECT_LT(*diagnosis.closest_error_deg, 0.01);
      EXPECT_LT(glm::length(diagnosis.setup.view.pose.target), 1e-4);
      EXPECT_THAT(diagnosis.findings, IsEmpty());
    }
  }
}

TEST(DiagnosisOfForms, FewDigitsAreNotRollAndCoarseNumbersAreRounding) {
  const Style above{.setup = {.view = {.pose = {.eye = {3, 2, 6}}}}, .number_format = "{}"};
  for (const PoseWay& way : {as_direction, as_quaternion, as_matrix, as_model_turn}) {
    const Diagnosis diagnosis =
        diagnosis_of(relogged(circled("orbit", above), {.way = way, .decimals = 3}));
    EXPECT_EQ(diagnosis.verdict, Verdict::none) << way.names;
    EXPECT_EQ(diagnosis.closest->text(), "orbit") << way.names;
    EXPECT_THAT(diagnosis.findings, IsEmpty()) << way.names;
  }
  const Trace coarse = circled("cartesian:precision=b11", above);
  EXPECT_EQ(diagnosis_of(relogged(coarse, {.way = as_quaternion})).verdict, Verdict::rounding);
}

TEST(DiagnosisOfForms, AFirstPersonCameraIsJudgedByItsTurning) {
  const auto stand_still = [](Event&, Pose& pose) {
    pose = {{1, 2, 3}, glm::dvec3(1, 2, 3) - basis_of(pose).back, pose.up};
  };
  for (const PoseWay& way : {as_look_at, as_quaternion, as_matrix}) {
    const Diagnosis diagnosis = diagnosis_of(
        relogged(circled("orbit:rotate_speed=0.5"), {.way = way, .change = stand_still}));
    EXPECT_EQ(diagnosis.verdict, Verdict::none);
    EXPECT_EQ(diagnosis.closest->text(), "fly:rotate_speed=0.5");
    EXPECT_THAT(diagnosis.findings, ElementsAre(HasSubstr("first-person")));
  }
}

TEST(DiagnosisOfForms, AnInvertedAxisHasTwoCausesUntilAFlagSaysWhich) {
  const std::string log = relogged(recorded("orbit"), {.change = [](Event& event, Pose& pose) {
                                     if (event.kind != EventKind::resize)
                                       event.position_px.y = 600 - event.position_px.y;
                                     for (glm::dvec3* v : {&pose.eye, &pose.target, &pose.up})
                                       v->z = -v->z;
                                   }});
  EXPECT_THAT(
      diagnosis_of(log).findings,
      ElementsAre(AllOf(HasSubstr("--left-handed"), HasSubstr("against a sideways drag")),
                  AllOf(HasSubstr("--pointer-y-up"), HasSubstr("against a vertical drag"))));
  const Diagnosis told =
      diagnose(parse_trace(log, "log.csv", {.is_left_handed = true, .pointer_y_is_up = true}),
               built_in_cameras());
  EXPECT_EQ(told.closest->text(), three_orbit_spec);
  EXPECT_THAT(told.findings, IsEmpty());
}

TEST(DiagnosisOfForms, TwoRunsInOneFileAreOneCamera) {
  const std::string run = relogged(circled("tumbler"), {.way = as_quaternion});
  const Diagnosis diagnosis = diagnosis_of(run + run);
  EXPECT_EQ(diagnosis.closest->text(), "tumbler");
  EXPECT_LT(*diagnosis.closest_error_deg, 0.01);
  EXPECT_THAT(diagnosis.findings, IsEmpty());
}

TEST(DiagnosisOfForms, PosesAloneStillShowTheCause) {
  for (const auto& [spec, verdict] : {std::pair("orbit", Verdict::none),
                                      {"tumbler", Verdict::geometry},
                                      {"cartesian:precision=b11", Verdict::rounding}}) {
    std::string log = relogged(circled(spec), {});
    log.replace(0, std::string("event,x,y").size(), "a,b,c");
    const Diagnosis diagnosis = diagnosis_of(log);
    EXPECT_EQ(diagnosis.verdict, verdict) << spec;
    EXPECT_FALSE(diagnosis.fits);
    EXPECT_THAT(diagnosis.findings, ElementsAre(HasSubstr("no pointer")));
  }
}

TEST(DiagnosisOfMistakes, ALogThatCannotShowRollBlamesNoCamera) {
  const std::vector<std::pair<std::function<void(Event&, Pose&)>, const char*>> mistakes{
      {[](Event&, Pose& pose) { pose = {}; }, "pose never changes"},
      {[](Event&, Pose& pose) { pose.up = pose.eye - pose.target; }, "along the line of sight"}};
  for (const auto& [change, name] : mistakes) {
    const Diagnosis diagnosis = diagnosis_of(relogged(circled("tumbler"), {.change = change}));
    EXPECT_EQ(diagnosis.verdict, Verdict::unexplained);
    EXPECT_EQ(diagnosis.closest, std::nullopt);
    EXPECT_THAT(diagnosis.explanation, HasSubstr("mistake in the logging"));
    EXPECT_THAT(diagnosis.findings, ElementsAre(HasSubstr(name)));
  }
}

TEST(DiagnosisOfMistakes, OnesThatCanBePutRightAreNamedAndTheCameraIsStillFound) {
  const auto stale = [](Event&, Pose& pose) { pose.target = {0, 0, 0}; };
  const auto doubled = [](Event& event, Pose&) {
    if (event.kind == EventKind::resize) event.position_px *= 2;
  };
  const auto deltas = [last_px = glm::dvec2(0)](Event& event, Pose&) mutable {
    if (event.kind == EventKind::press) last_px = event.position_px;
    if (event.kind != EventKind::press && event.kind != EventKind::move) return;
    event.position_px -= std::exchange(last_px, event.position_px);
  };
  const auto uninverted = [](Event&, Pose& pose) {
    const glm::dmat3 model(view_of(pose));
    pose = {.eye = model * glm::dvec3(0, 0, 5), .up = model * glm::dvec3(0, 1, 0)};
  };
  const std::vector<std::tuple<std::string, const char*, const char*>> cases{
      {relogged(recorded("orbit"), {.change = stale}), "three-orbit:rotate_speed=0.7",
       "target is stale"},
      {relogged(circled("trackball"), {.change = doubled}), "trackball",
       "framebuffer pixels, 2 to"},
      {relogged(circled("tumbler"), {.change = deltas}), "tumbler", "hold deltas"},
      {relogged(circled("orbit"), {.change = uninverted}), "orbit", "was not inverted"}};
  for (const auto& [log, spec, name] : cases) {
    const Diagnosis diagnosis = diagnosis_of(log);
    EXPECT_EQ(diagnosis.closest->text(), spec);
    EXPECT_LT(*diagnosis.closest_error_deg, 0.01) << name;
    EXPECT_THAT(diagnosis.findings, ElementsAre(HasSubstr(name)));
  }
}

TEST(DiagnosisOfMistakes, ALookAlikeIsNotPutRight) {
  // Offsets from the press lie near zero as deltas do.
  const auto offsets = [](Event& event, Pose&) {
    if (event.kind != EventKind::resize) event.position_px -= glm::dvec2(550, 300);
  };
  const Diagnosis shifted = diagnosis_of(relogged(circled("tumbler"), {.change = offsets}));
  EXPECT_EQ(shifted.closest->text(), "tumbler");
  EXPECT_THAT(shifted.findings, IsEmpty());
  Events corner = gesture("circle:steps=60,radius=100");
  for (Event& event : corner) event.position_px -= glm::dvec2(200, 150);
  const Diagnosis ball = diagnosis_of(log_of("trackball", corner));
  EXPECT_EQ(ball.closest->text(), "trackball");
  EXPECT_THAT(ball.findings, IsEmpty());
}

TEST(DiagnosisOfFit, NoFindingRestsOnACameraThatDoesNotFit) {
  const std::string spec = "trackball:shape=ellipse,invert_x=true";
  const Diagnosis exact = diagnosis_of(relogged(circled(spec), {}));
  EXPECT_TRUE(exact.fits);
  EXPECT_THAT(exact.findings, Contains(HasSubstr("elliptical")));
  // The pointer that is logged wobbles about the one that the camera had.
  const auto wobble = [](Event& event, Pose&) {
    if (event.kind == EventKind::move)
      event.position_px.x += 8 * std::sin(event.position_px.y / 25);
  };
  const Diagnosis near = diagnosis_of(relogged(circled(spec), {.change = wobble}));
  EXPECT_EQ(near.verdict, Verdict::geometry);
  EXPECT_GT(*near.closest_error_deg, 1);
  EXPECT_FALSE(near.fits);
  EXPECT_THAT(near.explanation,
              AllOf(HasSubstr("No camera here fits"), Not(HasSubstr("use arcball"))));
  EXPECT_THAT(near.findings, IsEmpty());
}

TEST(DiagnosisOfFit, FindingsSpeakOfRatesCentresAndSprings) {
  const auto findings = [](const std::string& spec) {
    const Events events = gesture("wander:events=150") + Events(30, Event::frame());
    return diagnosis_of(log_of(spec, events)).findings;
  };
  EXPECT_THAT(findings("orbit:pitch_ratio=0.5"), ElementsAre(HasSubstr("turns 0.5 times as far")));
  EXPECT_THAT(findings("trackball:center_x=0.625,center_y=0.6"),
              ElementsAre(HasSubstr("centre is at 500,360, and the viewport's at 400,300")));
  EXPECT_THAT(findings("orbit:auto_rotate=12"), ElementsAre(HasSubstr("by itself, 12° a second")));
  EXPECT_THAT(findings("orbit:smoothing=0.1,smoothing_mode=spring"),
              ElementsAre(HasSubstr("damped by a spring")));
}

}  // namespace
}  // namespace orbitlab::app::log_maker
