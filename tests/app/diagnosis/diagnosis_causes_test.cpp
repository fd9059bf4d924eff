// The bugs that a diagnosis names, and those that it must not.
#include <gmock/gmock.h>

#include "diagnosis/causes.hpp"
#include "hand_cameras.hpp"
#include "log/world_up.hpp"
#include "support/process.hpp"

namespace orbitlab::app::log_maker {
namespace {

using ::testing::AllOf;
using ::testing::Contains;
using ::testing::ContainsRegex;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::IsSubsetOf;
using ::testing::Not;

/// Without the fit, which takes nearly all of a diagnosis's time.
std::vector<Cause> causes_in_moves(const std::string& text) {
  const Trace trace = parse_trace(text, "log.csv");
  ProgressMeter progress({});
  const diagnosis::Log log(trace, {}, progress);
  const diagnosis::LogStats stats = measure_stats(log);
  std::vector<Cause> causes;
  for (const auto& found : examine_moves(log, stats, likely_horizons(log, stats).front()).causes) {
    causes.push_back(found.cause);
  }
  return causes;
}

/// Copies of the log with its first 16 lines, 24, 36 and so on, and last the whole of it.
std::vector<std::string> cut_copies(const std::string& log) {
  std::vector<std::string> copies;
  std::size_t lines = 0;
  std::size_t wanted = 16;
  for (std::size_t i = 0; i < log.size(); ++i) {
    if (log[i] != '\n' || ++lines < wanted) continue;
    copies.push_back(log.substr(0, i + 1));
    wanted += wanted / 2;
  }
  copies.push_back(log);
  return copies;
}

HandDesign design_named(std::string_view name) {
  const std::vector<HandDesign> designs = hand_designs();
  return *std::ranges::find(designs, name, &HandDesign::name);
}

/// ignores-straight-moves.csv was recorded from the trackball of v3c70r/GL4Framework. The others
/// are of a small turntable in Python, with one bug planted in each.
std::string bug_log(const std::string& name) {
  return testing::read_file(ORBITLAB_SOURCE_DIR "/tests/app/diagnosis/bug_logs/" + name + ".csv");
}

const std::vector<std::tuple<const char*, Cause, Verdict, const char*>> bug_logs{
    {"stale-right-vector", Cause::stale_axis, Verdict::geometry, "yaw first"},
    {"pitch-about-world-x", Cause::fixed_pitch_axis, Verdict::geometry, "pitch about right"},
    {"pointer-not-reset", Cause::pointer_not_reset, Verdict::none, "last = pointer"},
    {"axis-not-unit", Cause::axis_not_unit, Verdict::none, "normalize(axis)"},
    {"ignores-straight-moves", Cause::ignored_moves, Verdict::geometry, "dx == 0 && dy == 0"}};

TEST(DiagnosisCauses, EachRecordedBugGetsItsNameARowAndItsCureAndNoOtherAdvice) {
  for (const auto& [name, cause, verdict, cure] : bug_logs) {
    SCOPED_TRACE(name);
    const Diagnosis diagnosis = diagnosis_of(bug_log(name));
    EXPECT_THAT(diagnosis.causes, ElementsAre(cause));
    EXPECT_EQ(diagnosis.verdict, verdict);
    EXPECT_THAT(diagnosis.findings, ElementsAre(AllOf(HasSubstr("On line "), HasSubstr(cure))));
    EXPECT_EQ(diagnosis.next_gesture, std::nullopt);
    EXPECT_EQ(diagnosis.closest->find("radius") != nullptr, cause == Cause::ignored_moves);
  }
  // The second drag's press is on line 148.
  EXPECT_THAT(diagnosis_of(bug_log("pointer-not-reset")).findings[0], HasSubstr("On line 149,"));
}

TEST(DiagnosisCauses, ALogThatIsCutShortNamesItsOwnBugOrNone) {
  for (const auto& [name, cause, verdict, cure] : bug_logs) {
    for (const std::string& log : cut_copies(bug_log(name))) {
      const auto lines = std::ranges::count(log, '\n');
      const std::vector<Cause> causes = diagnosis_of(log).causes;
      EXPECT_THAT(causes, IsSubsetOf({cause})) << name << ' ' << lines;
      EXPECT_TRUE(lines < 150 || !causes.empty()) << name << ' ' << lines;
    }
  }
}

TEST(DiagnosisCauses, HandWrittenCamerasGetTheirOwnInAnyWorldAtAnySpeed) {
  for (const HandDesign& design : hand_designs()) {
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
      for (const int moves : {80, 400}) {
        const std::string log = hand_log(design, seed, moves);
        // A slow ball turns too little for single moves to show its space, and the fit shows that.
        const bool needs_fit = design.law == laws::world_ball && seed % 3 == 1;
        EXPECT_EQ(needs_fit ? diagnosis_of(log).causes : causes_in_moves(log), design.causes)
            << design.name << ", seed " << seed << ", " << moves << " moves";
      }
    }
  }
}

TEST(DiagnosisCauses, FastStrokesShowAWrongAxisOrAJump) {
  for (const char* name : {"stale", "stale look-at", "fixed", "euler", "short axis", "long axis",
                           "jumping ball", "hidden tumbler"}) {
    const HandDesign design = design_named(name);
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
      EXPECT_EQ(causes_in_moves(hand_log(design, seed, 20)), design.causes) << name << ' ' << seed;
    }
  }
}

TEST(DiagnosisCauses, OneSlowDragShowsDroppedMovesUnlessItMayPushAgainstALimit) {
  // The loop ends where the pitch is in the middle of its range.
  HandCamera camera(design_named("turntable, no small moves"), {0, 1, 0}, 1);
  EXPECT_THAT(causes_in_moves(log_of(camera, loop + straight_drag(DragKind::rotate, {0, 1}, 40))),
              ElementsAre(Cause::ignored_moves));
  const Events to_the_limit = loop + straight_drag(DragKind::rotate, {9, 20}, 12);
  EXPECT_THAT(causes_in_moves(log_of("orbit:max_elevation_deg=35",
                                     to_the_limit + straight_drag(DragKind::rotate, {0, 1}, 40))),
              IsEmpty());
}

TEST(DiagnosisCauses, NoPartOfAHandWrittenCamerasLogShowsAnotherBug) {
  for (const HandDesign& design : hand_designs()) {
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
      for (const std::string& log : cut_copies(hand_log(design, seed, seed < 2 ? 20 : 80))) {
        EXPECT_THAT(causes_in_moves(log), IsSubsetOf(design.causes)) << design.name << ' ' << seed;
      }
    }
  }
}

TEST(DiagnosisCauses, DrivingACameraShowsItsBug) {
  for (const HandDesign& design : hand_designs()) {
    Registry registry = built_in_cameras();
    const Spec spec("mine", {});
    registry.add({.defaults = spec, .factory = [&](const Spec& /*spec*/) {
                    return CameraFactory{.make = [&] {
                      return std::make_unique<HandCamera>(design, glm::dvec3(0, 0, 1), 1.3);
                    }};
                  }});
    const Diagnosis diagnosis =
        diagnose_camera(spec, registry, {.flags = {.world_up = {{0, 0, 1}}}});
    EXPECT_EQ(diagnosis.causes, design.causes) << design.name;
    EXPECT_THAT(diagnosis.findings, Not(Contains(HasSubstr("n line ")))) << design.name;
    EXPECT_EQ(diagnosis.next_gesture, std::nullopt) << design.name;
  }
}

TEST(DiagnosisCauses, NoPresetIsAccusedNorALimitNorDamping) {
  std::vector<std::string> specs{"orbit:min_elevation_deg=-8,max_elevation_deg=10",
                                 "orbit:min_azimuth_deg=-10,max_azimuth_deg=10",
                                 "orbit:pitch_ratio=0",
                                 "orbit:rotate_speed=5,poles=over",
                                 "orbit:auto_rotate=30",
                                 "orbit:precision=b8,rotate_speed=0.3",
                                 "trackball:radius=0.3",
                                 "trackball:inertia=0.3,smoothing=0.05"};
  for (const RegistryEntry& entry : built_in_cameras().entries()) {
    specs.push_back(entry.name());
    EXPECT_THAT(diagnose_camera(entry.defaults, built_in_cameras()).causes, IsEmpty())
        << entry.name();
  }
  for (const std::string& spec : specs) {
    for (const Events& events :
         {hand_strokes(1, 25), hand_strokes(2, 150), gesture("pole") + roam}) {
      for (const std::string& log : cut_copies(log_of(spec, events, {.has_frames = false}))) {
        EXPECT_THAT(causes_in_moves(log), IsEmpty()) << spec;
      }
    }
  }
}

TEST(DiagnosisCauses, NoRealLibraryIsAccused) {
  int logs = 0;
  for (const char* folder : {"/tests/app/fit/real_logs", "/tests/app/diagnosis/three_logs"}) {
    for (const auto& file :
         std::filesystem::directory_iterator(ORBITLAB_SOURCE_DIR + std::string(folder))) {
      if (file.path().extension() != ".csv") continue;
      ++logs;
      for (const std::string& log : cut_copies(testing::read_file(file.path().string()))) {
        EXPECT_THAT(causes_in_moves(log), IsEmpty()) << file.path();
      }
    }
  }
  EXPECT_GE(logs, 20);
}

TEST(DiagnosisCauses, ADampedBallOrOneWithFewPosesIsCaughtByTheFit) {
  const Events events = roam + Events(40, Event::frame());
  for (const std::string& log :
       {log_of("trackball:axis_space=world,smoothing=0.2", events),
        log_of("trackball:axis_space=world", roam, {.rows_to_a_pose = 9})}) {
    EXPECT_THAT(diagnosis_of(log).causes, ElementsAre(Cause::view_axis_in_world));
  }
}

TEST(DiagnosisCauses, TheYawAxisOfACameraThatRollsByABugIsTheWorldsUp) {
  for (const char* name : {"stale", "fixed"}) {
    for (const auto& [seed, up] : {std::pair(1U, glm::dvec3(0, 0, 1)), {3U, {0.6, 0, 0.8}}}) {
      const Diagnosis diagnosis = diagnosis_of(hand_log(design_named(name), seed, 60));
      EXPECT_EQ(diagnosis.verdict, Verdict::geometry) << name;
      EXPECT_LT(glm::distance(diagnosis.setup.world.up, up), 1e-3) << name;
      EXPECT_FALSE(diagnosis.is_world_up_guessed) << name;
    }
  }
}

TEST(DiagnosisDoubts, AConstantUpIsNeverTakenForProofOfALevelCamera) {
  const Diagnosis tumbler = diagnosis_of(log_of("tumbler", roam, {.logs_world_up = true}));
  EXPECT_THAT(tumbler.causes, ElementsAre(Cause::up_not_logged));
  EXPECT_EQ(tumbler.verdict, Verdict::unexplained);
  EXPECT_EQ(tumbler.roll_deg, std::nullopt);
  // Each turn of this ball depends on where the drag began, so single moves do not give it away.
  const Diagnosis ball =
      diagnosis_of(log_of("textbook", hand_strokes(0, 80), {.logs_world_up = true}));
  EXPECT_THAT(ball.explanation, AllOf(HasSubstr("may roll"), Not(HasSubstr("no roll to cure"))));
  EXPECT_THAT(diagnosis_of(log_of("orbit", loop, {.logs_world_up = true})).explanation,
              HasSubstr("no roll to cure"));
}

TEST(DiagnosisDoubts, AWorldUpIsAGuessUnlessItIsGivenOrTheCameraStaysLevel) {
  const Diagnosis guessed = diagnosis_of(log_of("tumbler", loop));
  EXPECT_TRUE(guessed.is_world_up_guessed);
  EXPECT_THAT(guessed.explanation, HasSubstr("is a guess"));
  for (const Diagnosis& sure :
       {diagnosis_of(log_of("tumbler", loop), {.flags = {.world_up = {{0, 1, 0}}}}),
        diagnosis_of(log_of("orbit", loop))}) {
    EXPECT_FALSE(sure.is_world_up_guessed);
    EXPECT_THAT(sure.explanation, Not(HasSubstr("guess")));
  }
}

TEST(DiagnosisDoubts, FreeRotationIsNoFault) {
  EXPECT_THAT(diagnosis_of(log_of("trackball", loop)).explanation,
              AllOf(HasSubstr("no fault"), HasSubstr("if it should stay level")));
}

TEST(DiagnosisDoubts, AHugeBallIsNoAnswer) {
  // Only a ball of endless radius turns about the world's x and y at once, with no twist.
  const HandDesign flat{.law = [](Hand& h) {
    const glm::dvec3 turn_rad(h.pitch_rad, h.yaw_rad, 0);
    h.turn(glm::normalize(turn_rad), glm::length(turn_rad));
  }};
  const Diagnosis diagnosis = diagnosis_of(hand_log(flat, 0, 80));
  EXPECT_THAT(diagnosis.causes, ElementsAre(Cause::view_axis_in_world));
  EXPECT_FALSE(diagnosis.fits);
  EXPECT_THAT(diagnosis.closest->text(), Not(ContainsRegex("radius=[1-9][0-9]")));
}

TEST(DiagnosisDoubts, AGestureThatWasRecordedIsNotAskedForAgain) {
  const HandDesign leaning{.law = [](Hand& h) {
    laws::turntable(h);
    h.turn(glm::normalize(h.eye), 0.1 * std::hypot(h.yaw_rad, h.pitch_rad));
  }};
  const auto asked = [](const HandDesign& design, double speed, const Events& events,
                        const Style& style = {}) {
    HandCamera camera(design, {0, 1, 0}, speed);
    return diagnosis_of(log_of(camera, events, style)).next_gesture.value_or("nothing");
  };
  const Events both_ways = gesture("circle") + gesture("circle:reverse=true");
  EXPECT_THAT(asked(leaning, 1, gesture("circle")), HasSubstr("the same circle backward"));
  EXPECT_EQ(asked(leaning, 1, both_ways), "nothing");
  EXPECT_EQ(asked(leaning, 1, both_ways, {.number_format = "{:.3f}"}),
            "the same drags, printed to six decimals or more");
  // So slow a camera turns too little in any number of circles.
  EXPECT_THAT(asked({}, 0.005, straight_drag(DragKind::rotate, {4, 0}, 50)),
              HasSubstr("three slow"));
  EXPECT_EQ(asked({}, 0.005, gesture("circle:laps=3")), "nothing");
}

}  // namespace
}  // namespace orbitlab::app::log_maker
