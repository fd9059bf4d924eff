// What real logs are like, and what the diagnosis points out besides the verdict.
#include <gmock/gmock.h>

#include "log_maker.hpp"

namespace orbitlab::app::log_maker {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::ThrowsMessage;

TEST(DiagnosisConditions, RollingOnTheRimIsNotMistakenForATopView) {
  EXPECT_EQ(diagnosis_of(log_of("trackball", gesture("circle:radius=350"))).verdict,
            Verdict::geometry);
}

TEST(DiagnosisConditions, PosesMayBeFewLateOrMissingAtTheStart) {
  for (const char* spec : {"trackball:rotate_speed=1.7,radius=0.8", "orbit:rotate_speed=0.6"}) {
    recovered(spec, roam, {.has_frames = false});
    const Style sparse{.has_first_pose = false, .rows_to_a_pose = 25};
    EXPECT_NEAR(recovered(spec, roam, sparse).setup.view.pose.eye.z, 5, 1e-5);
    EXPECT_THAT(recovered(spec, loop, {.has_frames = false, .has_late_poses = true}).findings,
                ElementsAre(HasSubstr("one row late")));
  }
}

TEST(DiagnosisConditions, FewDigitsAreNotMistakenForRoll) {
  for (const char* format : {"{:.2f}", "{:.3f}", "{:g}", "{:.3e}", "{}"}) {
    const Style style{.setup = {.view = {.pose = {.eye = {100, 20, 55}, .target = {100, 20, 50}}}},
                      .number_format = format};
    EXPECT_EQ(diagnosis_of(log_of("orbit", loop, style)).verdict, Verdict::none) << format;
    EXPECT_EQ(diagnosis_of(log_of("tumbler", loop, style)).verdict, Verdict::geometry) << format;
  }
}

TEST(DiagnosisConditions, RollAtTheStartIsBlamedOnNeitherCause) {
  const Style style{.setup = {.view = {.pose = {.up = {-0.5, std::sqrt(0.75), 0}}}}};
  const Diagnosis diagnosis = recovered("cartesian", loop, style);
  EXPECT_EQ(diagnosis.verdict, Verdict::none);
  EXPECT_THAT(diagnosis.findings, ElementsAre(HasSubstr("starts with a roll of 30")));
}

TEST(DiagnosisConditions, AShortOrStraightLogGetsTheGestureToRecord) {
  const Diagnosis level =
      diagnosis_of(log_of("trackball", straight_drag(DragKind::rotate, {4, 0}, 50)));
  EXPECT_EQ(level.verdict, Verdict::none);
  EXPECT_THAT(level.explanation, HasSubstr("too straight"));
  EXPECT_THAT(*level.next_gesture, HasSubstr("circle"));
  const Diagnosis brief =
      diagnosis_of(log_of("tumbler", straight_drag(DragKind::rotate, {40, 30}, 2)));
  EXPECT_EQ(brief.verdict, Verdict::unexplained);
  EXPECT_THAT(brief.explanation, HasSubstr("too short"));
  const Diagnosis idle = diagnosis_of(log_of("tumbler", {Event::frame()}));
  EXPECT_EQ(idle.closest, std::nullopt);
  EXPECT_THAT(*idle.next_gesture, HasSubstr("circle"));
}

TEST(DiagnosisFindings, InversionAnEllipseAndMixedSpaces) {
  EXPECT_THAT(recovered("orbit:invert_y=true", loop).findings,
              ElementsAre(HasSubstr("y axis is inverted")));
  EXPECT_THAT(recovered("trackball:rotate_speed=2,shape=ellipse,invert_x=true", roam).findings,
              ElementsAre(HasSubstr("x axis is inverted"), HasSubstr("elliptical")));
  EXPECT_THAT(recovered("trackball:axis_space=world", roam).findings,
              ElementsAre(HasSubstr("world space")));
}

TEST(DiagnosisFindings, DistanceDrift) {
  EXPECT_THAT(diagnosis_of(log_of("cartesian:precision=b9", roam)).findings,
              Contains(HasSubstr("Distance drift")));
  EXPECT_THAT(diagnosis_of(log_of("cartesian", roam)).findings, IsEmpty());
}

TEST(DiagnosisFindings, AFlipAtAPole) {
  // 4 px to a move pass 90° on move 118. Each move has two rows, below three other lines.
  const Diagnosis diagnosis =
      diagnosis_of(log_of("orbit:poles=over", gesture("pole"), {.logs_world_up = true}));
  EXPECT_EQ(diagnosis.verdict, Verdict::none);
  EXPECT_THAT(diagnosis.findings, Contains(HasSubstr("A flip at a pole: on line 238 ")));
}

TEST(DiagnosisFindings, TheFirstRowsThatAreNotFinite) {
  const std::string broken = "move,nan,3,,nan,-nan(ind),1.#QNAN,0,0,0,0,1,0\n";
  const Diagnosis diagnosis = diagnosis_of(log_of("tumbler", loop) + broken + broken);
  EXPECT_EQ(diagnosis.closest->text(), "tumbler");
  EXPECT_THAT(diagnosis.findings,
              ElementsAre(HasSubstr("input on line 185"), HasSubstr("pose on line 185")));
}

TEST(DiagnosisFindings, APoseRowIsNoJumpAndAnUnloggedResetIs) {
  const std::string once = log_of("tumbler", loop);
  const std::string again = once.substr(once.find("rotate,"));
  const Diagnosis logged = diagnosis_of(once + "pose,,,,0,0,5,0,0,0,0,1,0\n" + again);
  EXPECT_LT(*logged.closest_error_deg, 0.01);
  EXPECT_THAT(logged.findings, IsEmpty());
  const Diagnosis unlogged = diagnosis_of(once + again);
  EXPECT_EQ(unlogged.closest->text(), "tumbler");
  EXPECT_THAT(unlogged.findings, ElementsAre(HasSubstr("line 185 the camera jumps")));
}

TEST(DiagnosisOptions, ProgressRisesToOneAndCanCancel) {
  const std::string log = log_of("tumbler", loop);
  std::vector<double> shares;
  diagnosis_of(log, {.progress = [&](double share) { return shares.emplace_back(share) <= 1; }});
  EXPECT_TRUE(std::ranges::is_sorted(shares));
  EXPECT_EQ(shares.back(), 1);
  EXPECT_THAT([&] { diagnosis_of(log, {.progress = [](double share) { return share < 0.3; }}); },
              ThrowsMessage<Error>(HasSubstr("cancelled")));
}

TEST(DiagnosisOptions, ATraceWithoutAValidPoseIsRefused) {
  EXPECT_THAT([] { diagnosis_of("x,y\n1,2\n"); }, ThrowsMessage<Error>(HasSubstr("no poses")));
  const std::string log =
      "x,y,eye_x,eye_y,eye_z,target_x,target_y,target_z,up_x,up_y,up_z\n"
      "1,2,nan,0,5,0,0,0,0,1,0\n";
  EXPECT_THAT([&] { diagnosis_of(log); }, ThrowsMessage<Error>(HasSubstr("log.csv, line 2")));
}

}  // namespace
}  // namespace orbitlab::app::log_maker
