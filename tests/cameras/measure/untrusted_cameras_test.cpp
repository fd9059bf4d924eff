// Cameras that break the interface's promises. Each probe must end, and say what happened.
#include <gmock/gmock.h>

#include "orbitlab/adapter.hpp"
#include "orbitlab/maths/eye_and_up.hpp"
#include "orbitlab/measure/probes.hpp"

namespace orbitlab {
namespace {

using ::testing::HasSubstr;

enum class Vice : std::uint8_t {
  gives_nan,
  throws,
  spins_for_ever,
  claims_to_move,
  refuses_poses,
  takes_any_pose,
  keeps_up_at_the_pole,
  dies_on_a_move,
};

/// Yaws about Y, and pitches about its right.
template <class T>
class Untrusted final : public Camera {
 public:
  explicit Untrusted(Vice vice) : vice_(vice) {}

  [[nodiscard]] View view() const override { return view_; }
  [[nodiscard]] bool is_moving() const override { return vice_ == Vice::claims_to_move; }

  bool set_view(const View& wanted) override {
    if (vice_ == Vice::refuses_poses) return false;
    if (vice_ != Vice::takes_any_pose && !is_valid(wanted)) return false;
    view_ = wanted;
    if (vice_ != Vice::keeps_up_at_the_pole && is_valid(wanted))
      view_.pose.up = basis_of(wanted.pose).up;
    return true;
  }

 protected:
  void on_event(const Event& event) override {
    if (detail::is_degenerate(event) || event.kind == EventKind::resize) return;
    if (vice_ == Vice::gives_nan) view_.pose.eye.x = std::nan("");
    if (vice_ == Vice::throws) throw std::logic_error("unfinished");
    if (vice_ == Vice::spins_for_ever && event.kind == EventKind::frame) turn({0, 1, 0}, 1e-3);
    if (event.kind == EventKind::move) {
      if (vice_ == Vice::dies_on_a_move) throw detail::CameraFailure("its process has gone");
      turn({0, 1, 0}, (pointer_px_.x - event.position_px.x) / 300);
      turn(basis_of(view_.pose).right, (pointer_px_.y - event.position_px.y) / 300);
    }
    if (event.kind != EventKind::frame) pointer_px_ = event.position_px;
  }

 private:
  void turn(const glm::dvec3& unit_axis, double angle_rad) {
    Pose& pose = view_.pose;
    const auto turned =
        maths::turned<double>({.e = pose.eye - pose.target, .up = pose.up}, unit_axis, angle_rad);
    pose.eye = pose.target + turned.e;
    pose.up = turned.up;
  }

  Vice vice_;
  View view_;
  glm::dvec2 pointer_px_{0};
};

ProbeResult probe_untrusted(std::string_view probe, Vice vice) {
  return run_probe(probe, factory_of<Untrusted>(vice));
}

bool needs_travel(const Probe& probe) {
  return probe.name == "diagonal" || probe.name == "travel_rate";
}

TEST(UntrustedCameras, NanOrAnExceptionFailsEveryProbeAtItsFirstEvent) {
  for (const Probe& probe : probes()) {
    if (needs_travel(probe)) continue;
    for (const auto& [vice, words] : {std::pair(Vice::gives_nan, "the pose is not finite"),
                                      std::pair(Vice::throws, "the camera threw 'unfinished'")}) {
      const ProbeResult result = probe_untrusted(probe.name, vice);
      EXPECT_EQ(result.holds, false) << describe(result);
      EXPECT_THAT(result.note, HasSubstr(words));
      EXPECT_EQ(result.first_failing_event, 2) << "after the resize: " << describe(result);
    }
  }
}

TEST(UntrustedCameras, ALostCameraIsQuotedAndNotTriedAgainAndAgain) {
  for (const Probe& probe : probes()) {
    if (probe.name == "zoom" || needs_travel(probe)) continue;
    int made = 0;
    CameraFactory factory = factory_of<Untrusted>(Vice::dies_on_a_move);
    factory.make = [&made, make = factory.make] {
      ++made;
      return make();
    };
    const ProbeResult result = run_probe(probe.name, factory);
    EXPECT_EQ(result.holds, false) << describe(result);
    EXPECT_LE(made, 2) << "a scout, and the camera itself: " << probe.name;
    EXPECT_EQ(
        result.note,
        probe.name == "degenerate"
            ? "no more inputs were tried after a move of no length, because its process has gone"
            : "its process has gone");
  }
}

TEST(UntrustedCameras, RestIsJudgedByWatching) {
  const ProbeResult spinning = probe_untrusted("retrace", Vice::spins_for_ever);
  EXPECT_EQ(spinning.holds, false);
  EXPECT_THAT(spinning.note, HasSubstr("still moving"));
  EXPECT_TRUE(probe_untrusted("retrace", Vice::claims_to_move).passed());
}

TEST(UntrustedCameras, ARefusedStartIsNotMeasured) {
  for (const Probe& probe : probes()) {
    EXPECT_EQ(describe(probe_untrusted(probe.name, Vice::refuses_poses)),
              probe.name + " is not measured: the camera refuses the start pose");
  }
}

TEST(UntrustedCameras, PosesThatCannotBeDrawnCountAsDegenerate) {
  EXPECT_EQ(probe_untrusted("degenerate", Vice::claims_to_move).value, 0);
  const ProbeResult lax = probe_untrusted("degenerate", Vice::takes_any_pose);
  EXPECT_EQ(lax.value, 2);
  EXPECT_EQ(lax.note, "it accepts a pose with the eye on the target and a pose whose up is zero");
  const ProbeResult top = probe_untrusted("degenerate", Vice::keeps_up_at_the_pole);
  EXPECT_EQ(top.value, 2);
  EXPECT_EQ(top.note,
            "up lies along the line of sight after a view from straight above and a view from "
            "straight below");
  EXPECT_THAT(describe(top), ::testing::StartsWith("degenerate fails: 2 inputs (needs = 0); "));
}

TEST(UntrustedCameras, AWheelThatDoesNothingIsNotMeasured) {
  EXPECT_EQ(describe(probe_untrusted("zoom", Vice::claims_to_move)),
            "zoom is not measured: the wheel does not zoom it");
}

TEST(UntrustedCameras, AFactoryMayFailToo) {
  EXPECT_FALSE(run_probe("loop", {.make = [] { return nullptr; }}).holds);
  const auto throwing = []() -> std::unique_ptr<Camera> { throw std::runtime_error("no context"); };
  EXPECT_EQ(describe(run_probe("loop", {.make = throwing})),
            "loop fails: the camera threw 'no context'");
  CameraFactory no_twin = factory_of<Untrusted>(Vice::claims_to_move);
  no_twin.make_twin = [] { return nullptr; };
  EXPECT_FALSE(run_probe("rounding", no_twin).holds);
}

}  // namespace
}  // namespace orbitlab
