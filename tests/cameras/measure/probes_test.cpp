#include "orbitlab/measure/probes.hpp"

#include <gmock/gmock.h>

#include "compare/camera_catalog.hpp"

namespace orbitlab {
namespace {

using ::testing::HasSubstr;

ProbeResult probe_built_in(std::string_view probe, std::string_view spec, const Setup& setup = {}) {
  return run_probe(probe, app::built_in_cameras().factory(spec), {.setup = setup});
}

TEST(Probes, AreTheSeventeenInOrder) {
  std::vector<std::string> names;
  for (const Probe& probe : probes()) names.push_back(probe.name);
  EXPECT_EQ(detail::joined(names, " "),
            "horizon loop retrace twist pole event_split frame_rate aspect pan zoom degenerate "
            "rounding direction twitch diagonal travel_rate regrab");
}

TEST(Probes, ThreeAreTraits) {
  std::vector<std::string> names;
  for (const Probe& probe : probes()) {
    if (probe.is_trait) names.push_back(probe.name);
  }
  EXPECT_EQ(detail::joined(names, " "), "horizon loop twist");
}

TEST(Probes, RoundingBelongsToTheCameraAndNotToItsStart) {
  const ProbeResult usual = probe_built_in("rounding", "cartesian");
  EXPECT_TRUE(usual.passed()) << describe(usual);
  const orbitlab::Setup elsewhere{.view = {.pose = {.eye = {3, -4, 2}, .target = {1, 0.5, 0}}},
                                  .viewport = {476, 255}};
  EXPECT_EQ(probe_built_in("rounding", "cartesian", elsewhere), usual);
}

TEST(Probes, RoundingSaysHowMuchOfTheDriftIsRoll) {
  const ProbeResult angles = probe_built_in("rounding", "orbit:precision=b11");
  EXPECT_EQ(angles.holds, false);
  EXPECT_EQ(angles.note, "none of the drift is roll") << "no pair of angles is a tilted horizon";
  const ProbeResult vectors = probe_built_in("rounding", "cartesian:precision=b11");
  EXPECT_THAT(vectors.note, ::testing::EndsWith("° of the drift is roll"));
  EXPECT_GT(std::stod(vectors.note), 0.1);
  EXPECT_LT(std::stod(vectors.note), vectors.value);
}

TEST(Probes, MeasureWhatMatplotlibStatesByHand) {
  const std::tuple<const char*, bool, bool> styles[] = {{"orbit", true, false},
                                                        {"tumbler", false, false},
                                                        {"trackball", false, true},
                                                        {"arcball", true, true}};
  for (const auto& [spec, closes_loops, twists] : styles) {
    EXPECT_EQ(probe_built_in("loop", spec).holds, closes_loops) << spec;
    EXPECT_EQ(probe_built_in("twist", spec).holds, twists) << spec;
  }
}

TEST(Probes, FindThatDampingPerFrameDependsOnTheFrameRate) {
  EXPECT_EQ(probe_built_in("frame_rate", "three-trackball").holds, false);
  EXPECT_EQ(probe_built_in("frame_rate", "three-trackball:static_moving=true").holds, true);
  EXPECT_EQ(probe_built_in("frame_rate", "trackball:inertia=0.5,smoothing=0.1").holds, true);
}

TEST(Probes, FindAnInvertedAxis) {
  EXPECT_EQ(describe(probe_built_in("direction", "orbit")), "direction holds: 0");
  const ProbeResult inverted = probe_built_in("direction", "trackball:invert_y=true");
  EXPECT_THAT(describe(inverted), HasSubstr("direction fails: 1 drag (needs = 0); the scene goes "
                                            "against the pointer in a vertical rotate;"));
  EXPECT_EQ(probe_built_in("direction", "orbit:invert_x=true,invert_y=true").value, 2);
  EXPECT_EQ(probe_built_in("direction", "orbit:invert_y=true,max_elevation_deg=0").value, 1);
  EXPECT_EQ(probe_built_in("direction", "orbit:invert_y=true,min_elevation_deg=0").value, 1);
  for (const char* spec :
       {"orbit:rotate_speed=100", "orbit:rotate_speed=0.05", "orbit:pan_mode=ground",
        "cartesian:precision=b11", "arcball:inertia=1,smoothing=0.3"}) {
    const ProbeResult result = probe_built_in("direction", spec);
    EXPECT_TRUE(result.passed()) << spec << ": " << describe(result);
  }
}

TEST(Probes, FindNoTwitchInOurCoasting) {
  for (const char* spec : {"orbit:inertia=0.25", "trackball:inertia=2,smoothing=0.1",
                           "orbit:inertia=1,max_azimuth_deg=0"}) {
    const ProbeResult result = probe_built_in("twitch", spec);
    EXPECT_TRUE(result.passed()) << spec << ": " << describe(result);
  }
}

TEST(Probes, MakeTwoCamerasAtMostAndNoneWithoutTheTwinTheyNeed) {
  const CameraFactory orbit = app::built_in_cameras().factory("orbit");
  for (const Probe& probe : probes()) {
    int made = 0;
    const ProbeResult result = run_probe(probe.name, {.make = [&] {
                                           ++made;
                                           return orbit.make();
                                         }});
    EXPECT_LE(made, probe.name == "rounding" ? 0 : 2) << describe(result);
  }
}

TEST(Probes, GiveTheReferenceValues) {
  EXPECT_NEAR(*probe_built_in("loop", "trackball:precision=f64").value, 20.58779, 1e-5);
  EXPECT_NEAR(*probe_built_in("loop", "tumbler:precision=f64").value, 19.47233, 1e-5);
  // The axis of a vertical drag at (ρ, 0) on a sphere is (-z, 0, ρ).
  EXPECT_NEAR(*probe_built_in("twist", "trackball").value, 0.95, 1e-3);
  EXPECT_NEAR(*probe_built_in("aspect", "trackball:shape=ellipse").value,
              detail::to_deg(std::asin(40.0 / 200) - std::asin(40.0 / 800)), 1e-4);
  EXPECT_NEAR(*probe_built_in("zoom", "orbit:min_distance=0.25").value, 0.25, 1e-6);
  EXPECT_EQ(probe_built_in("zoom", "textbook").holds, true) << "its notch out widens the lens";
}

TEST(Probes, SayWhatHappensAtThePole) {
  EXPECT_EQ(probe_built_in("pole", "orbit:pole_margin_deg=7").note,
            "it stops 7° short of the pole");
  for (const char* spec : {"blender", "trackball", "three-trackball", "blender:invert_y=true",
                           "blender:inertia=2,smoothing=0.3", "blender:rotate_speed=100"}) {
    const ProbeResult result = probe_built_in("pole", spec);
    EXPECT_EQ(result.note, "it goes over the pole") << spec;
    EXPECT_NEAR(result.value.value_or(0), 1, 0.01) << spec;
  }
}

TEST(Probes, KeepOffAClampThatTheyAreNotAbout) {
  for (const char* spec :
       {"orbit:rotate_speed=6", "orbit:rotate_speed=100", "orbit:pole_margin_deg=80",
        "orbit:min_elevation_deg=0", "orbit:max_azimuth_deg=10,min_azimuth_deg=-10"}) {
    for (const char* probe : {"loop", "retrace", "event_split", "aspect", "frame_rate"}) {
      const ProbeResult result = probe_built_in(probe, spec);
      EXPECT_TRUE(result.passed()) << spec << ": " << describe(result);
    }
    EXPECT_THAT(probe_built_in("loop", spec).note, HasSubstr("to stay off a limit")) << spec;
  }
  EXPECT_EQ(probe_built_in("loop", "trackball:radius=0.2").note, "") << "a rim is no clamp";
}

TEST(Probes, RunWithAutoRotationOff) {
  for (const Probe& probe : probes()) {
    EXPECT_EQ(probe_built_in(probe.name, "orbit:auto_rotate=20"),
              probe_built_in(probe.name, "orbit"));
  }
}

TEST(Probes, SayWhenOnlyCoastingOpensALoop) {
  const ProbeResult result = probe_built_in("loop", "orbit:inertia=0.2");
  EXPECT_EQ(result.holds, false);
  EXPECT_THAT(result.note, HasSubstr("coasted on"));
  EXPECT_TRUE(probe_built_in("pan", "orbit:inertia=0.2").passed());
}

TEST(Probes, JudgeAlikeInAnyWorldAndFromAnyPose) {
  const auto from = [](const Pose& pose, const World& world) {
    return orbitlab::Setup{.view = {.pose = pose}, .world = world};
  };
  const orbitlab::Setup setups[] = {
      from({.eye = {0, -5, 0}, .up = {0, 0, 1}}, {.up = {0, 0, 1}}),
      from({.eye = {3, 2, -4}, .target = {1, 1, 0}, .up = {1, 1, 0}}, {.up = {-1, 2, 0.5}}),
      from({.eye = {0, 5, 0}}, {}),
      from({.eye = {0, -5, 0.1}}, {}),
      from({.up = {0, -1, 0}}, {}),
      from({.eye = {0, 0, 5e3}}, {.scene_radius = 1e3}),
      from({.eye = {0, 0, 5e-3}}, {.scene_radius = 1e-3})};
  for (const char* spec : {"orbit", "trackball", "three-trackball"}) {
    for (const Probe& probe : probes()) {
      if (probe.name == "rounding") continue;
      const std::optional<bool> usual = probe_built_in(probe.name, spec).holds;
      for (const auto& setup : setups) {
        const ProbeResult result = probe_built_in(probe.name, spec, setup);
        EXPECT_EQ(result.holds, usual)
            << spec << ", setup " << &setup - setups << ": " << describe(result);
      }
    }
  }
}

TEST(Probes, NeverPassWhatTheyCannotMeasure) {
  for (const Probe& probe : probes()) {
    if (probe.name == "degenerate") continue;
    CameraFactory factory =
        app::built_in_cameras().factory("three-trackball:no_rotate=true,no_pan=true,no_zoom=true");
    factory.make_twin = nullptr;
    const ProbeResult result = run_probe(probe.name, factory);
    EXPECT_FALSE(result.holds || result.value || result.passed()) << describe(result);
    EXPECT_NE(result.note, "");
  }
}

TEST(Probes, PollOftenAndCanBeCancelled) {
  std::uint64_t steps = 0;
  std::uint64_t polled_at = 0;
  double share = 0;
  const auto poll = [&](double now) {
    EXPECT_LE(steps - std::exchange(polled_at, steps), 100U);
    EXPECT_GE(now, std::exchange(share, now));
    return steps < 20'000;
  };
  const ProbeResult result =
      run_probe("rounding", app::built_in_cameras().factory("orbit"),
                {.progress = poll, .on_step = [&](const ProbeStep&) { ++steps; }});
  EXPECT_FALSE(result.holds);
  EXPECT_LE(steps, 20'100U);
  EXPECT_NEAR(share, 0.01, 1e-3) << "of a million moves and their frames";
  for (const Probe& probe : probes()) {
    EXPECT_EQ(run_probe(probe.name, app::built_in_cameras().factory("orbit"),
                        {.progress = [](double) { return false; }})
                  .note,
              "cancelled");
  }
}

TEST(Probes, RefuseBadArguments) {
  using ::testing::ThrowsMessage;
  EXPECT_THAT([] { probe_built_in("lop", "orbit"); },
              ThrowsMessage<Error>(HasSubstr("did you mean 'loop'")));
  EXPECT_THROW(run_probe("loop", {}), Error);
  EXPECT_THROW(probe_built_in("loop", "orbit", {.viewport = {0, 0}}), Error);
  EXPECT_THROW(probe_built_in("loop", "orbit", {.view = {.pose = {.eye = {0, 0, 0}}}}), Error);
}

TEST(Probes, DoNotBlameTheCameraForWhatTheCallerThrows) {
  for (const char* probe : {"loop", "degenerate", "rounding"}) {
    EXPECT_THROW(run_probe(probe, app::built_in_cameras().factory("orbit"),
                           {.on_step = [](const ProbeStep&) { throw std::out_of_range("full"); }}),
                 std::out_of_range);
  }
}

}  // namespace
}  // namespace orbitlab
