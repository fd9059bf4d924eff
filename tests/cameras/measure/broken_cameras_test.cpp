// One sound turntable, broken in one way at a time. Each fault must fail its own probe and no
// other.
#include <gmock/gmock.h>

#include "compare/camera_catalog.hpp"
#include "orbitlab/adapter.hpp"
#include "orbitlab/measure/probes.hpp"

namespace orbitlab {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

enum class Fault : std::uint8_t {
  none,
  banks,
  yaw_depends_on_elevation,
  drops_reversals,
  flips_past_the_pole,
  caps_each_move,
  scales_moves_by_frame_time,
  scales_by_each_side,
  pans_a_fixed_step,
  pans_upside_down,
  zooms_through,
  zooms_on_unseen,
  divides_by_an_empty_viewport,
  rounds_one_way,
  eases_by_the_frame,
  yaws_backward,
};

template <class T>
class Turntable {
 public:
  explicit Turntable(Fault fault) : fault_(fault) {}

  void rotate(const DragStep& step) {
    if (!is_sane(step)) return;
    glm::dvec2 moved_px = step.moved_px();
    const bool reverses = glm::dot(moved_px, std::exchange(last_px_, moved_px)) < 0;
    if (fault_ == Fault::drops_reversals && reverses) return;
    if (fault_ == Fault::caps_each_move) moved_px = glm::clamp(moved_px, -50.0, 50.0);
    if (fault_ == Fault::scales_moves_by_frame_time) moved_px *= frame_s_ * 60;
    if (fault_ == Fault::scales_by_each_side) moved_px *= 600.0 / step.viewport.size_px();
    const T before_rad = elevation_rad_;
    elevation_rad_ += static_cast<T>(moved_px.y / 300);
    if (fault_ != Fault::flips_past_the_pole) {
      elevation_rad_ = std::clamp(elevation_rad_, T{-1.5}, T{1.5});
    }
    if (fault_ == Fault::yaw_depends_on_elevation)
      moved_px.x *= 1 + (before_rad + elevation_rad_) / 20;
    if (fault_ == Fault::rounds_one_way) moved_px.x += 300 * std::numeric_limits<T>::epsilon();
    if (fault_ == Fault::yaws_backward) moved_px.x = -moved_px.x;
    if (fault_ == Fault::eases_by_the_frame) {
      pending_px_ += moved_px.x;
    } else {
      yaw(moved_px.x);
    }
  }

  void pan(const DragStep& step) {
    if (!is_sane(step)) return;
    double per_px = visible_height({.pose = pose(), .lens = step.lens}) / step.viewport.height_px;
    if (fault_ == Fault::pans_a_fixed_step) per_px = 0.005;
    const double down_px = (fault_ == Fault::pans_upside_down ? -1 : 1) * step.moved_px().y;
    target_ += basis_of(pose()).to_world(glm::dvec3(-step.moved_px().x, down_px, 0) * per_px);
  }

  void zoom(double notches) {
    if (!std::isfinite(notches)) return;
    if (fault_ == Fault::zooms_through) {
      distance_ -= 0.3 * notches;
      return;
    }
    const double least = fault_ == Fault::zooms_on_unseen ? 1e-30 : nearest;
    distance_ = std::clamp(distance_ * std::pow(0.9, notches), least, 1e6);
  }

  void press(const DragStep& /*step*/) { last_px_ = glm::dvec2(0); }
  void update(double passed_s) {
    frame_s_ = passed_s;
    if (fault_ != Fault::eases_by_the_frame) return;
    yaw(pending_px_ / 4);
    pending_px_ -= pending_px_ / 4;
  }

  [[nodiscard]] Pose pose() const {
    const double a = azimuth_rad_;
    const double e = elevation_rad_;
    const glm::dvec3 back(std::cos(e) * std::sin(a), std::sin(e), std::cos(e) * std::cos(a));
    const glm::dvec3 right(std::cos(a), 0, -std::sin(a));
    glm::dvec3 up = glm::cross(back, right);
    if (fault_ == Fault::banks) up += right * (0.01 * std::sin(a));
    if (fault_ == Fault::flips_past_the_pole && up.y < 0) up = -up;
    const double shown = distance_ > 0 ? std::max(distance_, nearest) : distance_;
    return {.eye = target_ + back * shown, .target = target_, .up = up};
  }

  void set_pose(const Pose& pose) {
    const glm::dvec3 e = pose.eye - pose.target;
    pending_px_ = 0;
    target_ = pose.target;
    distance_ = glm::length(e);
    azimuth_rad_ = static_cast<T>(std::atan2(e.x, e.z));
    elevation_rad_ = static_cast<T>(std::atan2(e.y, std::hypot(e.x, e.z)));
  }

 private:
  static constexpr double nearest = 0.01;

  void yaw(double by_px) {
    azimuth_rad_ = detail::wrapped_rad(azimuth_rad_ - static_cast<T>(by_px / 300));
  }

  [[nodiscard]] bool is_sane(const DragStep& step) const {
    return std::isfinite(glm::length(step.moved_px())) &&
           (fault_ == Fault::divides_by_an_empty_viewport || !step.viewport.is_empty());
  }

  Fault fault_;
  T azimuth_rad_ = 0;
  T elevation_rad_ = 0;
  double distance_ = 5;
  double pending_px_ = 0;
  double frame_s_ = default_frame_s;
  glm::dvec3 target_{0};
  glm::dvec2 last_px_{0};
};

ProbeResult probe_turntable(const char* probe, Fault fault) {
  return run_probe(probe, factory_of<Turntable>(fault));
}

/// This turntable neither twists nor travels, and `rounding` is too long to run for every fault.
std::vector<std::string> probes_not_passed(Fault fault) {
  std::vector<std::string> names;
  for (const Probe& probe : probes()) {
    if (probe.name == "twist" || probe.name == "rounding") continue;
    if (probe.name == "diagonal" || probe.name == "travel_rate") continue;
    if (!probe_turntable(probe.name.c_str(), fault).passed()) names.push_back(probe.name);
  }
  return names;
}

TEST(BrokenCameras, TheSoundOnePasses) {
  EXPECT_THAT(probes_not_passed(Fault::none), IsEmpty());
  EXPECT_TRUE(probe_turntable("rounding", Fault::none).passed());
}

TEST(BrokenCameras, EachFaultFailsItsOwnProbeAndNoOther) {
  const std::pair<Fault, const char*> cases[] = {
      {Fault::banks, "horizon"},
      {Fault::yaw_depends_on_elevation, "loop"},
      {Fault::drops_reversals, "retrace"},
      {Fault::flips_past_the_pole, "pole"},
      {Fault::caps_each_move, "event_split"},
      {Fault::scales_moves_by_frame_time, "frame_rate"},
      {Fault::scales_by_each_side, "aspect"},
      {Fault::pans_a_fixed_step, "pan"},
      {Fault::eases_by_the_frame, "frame_rate"},
      {Fault::yaws_backward, "direction"},
      {Fault::zooms_through, "zoom"},
      {Fault::zooms_on_unseen, "zoom"},
      {Fault::divides_by_an_empty_viewport, "degenerate"}};
  for (const auto& [fault, probe] : cases) {
    EXPECT_THAT(probes_not_passed(fault), ElementsAre(probe));
    const ProbeResult result = probe_turntable(probe, fault);
    EXPECT_EQ(result.holds, false) << describe(result);
    EXPECT_TRUE(result.first_failing_event) << describe(result);
  }
}

TEST(BrokenCameras, APanThatIsUpsideDownSlipsAndGoesTheWrongWay) {
  EXPECT_THAT(probes_not_passed(Fault::pans_upside_down), ElementsAre("pan", "direction"));
  EXPECT_EQ(probe_turntable("direction", Fault::pans_upside_down).note,
            "the scene goes against the pointer in a vertical pan");
}

TEST(BrokenCameras, EasingByTheFrameShowsOnlyInMidMotion) {
  // The lag that is left at 1/6 s: each move of 4 px keeps 3/4 of it for every frame since.
  const auto lag_px = [](int hz) {
    double sum_px = 0;
    for (int k = 1; k <= 20; ++k) {
      const int frames_since = hz / 6 - (k * hz - 1) / 125;
      sum_px += 4 * std::pow(0.75, frames_since);
    }
    return sum_px;
  };
  const ProbeResult result = probe_turntable("frame_rate", Fault::eases_by_the_frame);
  EXPECT_NEAR(*result.value, detail::to_deg((lag_px(30) - lag_px(144)) / 300), 1e-3);
  EXPECT_THAT(result.note, ::testing::MatchesRegex(
                               "1/6 s into the flick it has turned .* at 30 Hz and .* at 144 Hz"));
}

/// Coasts at the speed between its last two moves, and takes their times at face value.
class Flinger final : public Camera {
 public:
  explicit Flinger(double coast_s) : coast_s_(coast_s) {}

  [[nodiscard]] View view() const override {
    return {.pose = {.eye = {5 * std::sin(yaw_rad_), 0, 5 * std::cos(yaw_rad_)}}};
  }
  bool set_view(const View& /*wanted*/) override {
    yaw_rad_ = left_rad_ = 0;
    return true;
  }

 protected:
  void on_event(const Event& event) override {
    clock_.advance(event);
    if (event.kind == EventKind::move) {
      const double step_rad = (last_x_px_ - event.position_px.x) / 300;
      yaw_rad_ += step_rad;
      rad_per_s_ = step_rad / (clock_.now_s() - last_s_);
    } else if (event.kind == EventKind::release && clock_.now_s() - last_s_ < 0.1) {
      left_rad_ = rad_per_s_ * coast_s_;
    } else if (event.kind == EventKind::frame) {
      yaw_rad_ += left_rad_ / 10;
      left_rad_ -= left_rad_ / 10;
      return;
    }
    last_x_px_ = event.position_px.x;
    last_s_ = clock_.now_s();
  }

 private:
  double coast_s_;
  detail::Clock clock_;
  double yaw_rad_ = 0;
  double left_rad_ = 0;
  double rad_per_s_ = 0;
  double last_x_px_ = 0;
  double last_s_ = 0;
};

TEST(BrokenCameras, AFlingIsFoundEvenIfItEndsWhereItBegan) {
  // A pixel in 20 µs is 1/300 rad, and this long at that speed is two whole turns.
  const double coast_s = 4 * detail::pi * 300 * 20e-6;
  const ProbeResult result =
      run_probe("twitch", {.make = [&] { return std::make_unique<Flinger>(coast_s); }});
  EXPECT_EQ(result.holds, false);
  EXPECT_NEAR(*result.value, 720, 0.01);
  EXPECT_EQ(result.note, "3 px turn it 721° in a twitch, and 0.573° slowly");
}

TEST(BrokenCameras, ABiasInTheLastPlaceFailsRoundingAlone) {
  EXPECT_THAT(probes_not_passed(Fault::rounds_one_way), IsEmpty());
  const ProbeResult result = probe_turntable("rounding", Fault::rounds_one_way);
  ASSERT_EQ(result.holds, false);
  // An epsilon a move makes 6.8° in all, and passes 0.1° after 14,600 moves.
  EXPECT_NEAR(*result.value, 6.8, 0.7);
  EXPECT_NEAR(static_cast<double>(*result.first_failing_event), 14600, 1500);
}

TEST(BrokenCameras, ABallTooLargeToReachTheRimOfFailsTwist) {
  const ProbeResult result =
      run_probe("twist", app::built_in_cameras().factory("trackball:radius=3"));
  EXPECT_EQ(result.holds, false);
  EXPECT_NEAR(*result.value, 0.95 / 3, 1e-4);
}

TEST(BrokenCameras, ValuesAreThoseOfTheFaults) {
  constexpr double deg_per_px = detail::to_deg(1.0 / 300);
  const auto value = [](const char* probe, Fault fault) {
    return probe_turntable(probe, fault).value.value_or(-1);
  };
  // A tenth of the area that the circle encloses, in radians.
  EXPECT_NEAR(value("loop", Fault::yaw_depends_on_elevation), detail::to_deg(detail::pi / 90),
              1e-3);
  EXPECT_NEAR(value("retrace", Fault::drops_reversals), std::sqrt(200) * deg_per_px, 1e-3);
  EXPECT_NEAR(value("pole", Fault::flips_past_the_pole), 180 / (16 * deg_per_px), 0.01);
  EXPECT_NEAR(value("aspect", Fault::scales_by_each_side), (60 - 15) * deg_per_px, 1e-4);
  EXPECT_NEAR(value("pan", Fault::pans_a_fixed_step), 100 * (1 - 0.5 / 0.690356), 1e-3);
  EXPECT_NEAR(value("pan", Fault::pans_upside_down), 200, 1e-6);
  EXPECT_EQ(value("degenerate", Fault::divides_by_an_empty_viewport), 1);
}

TEST(BrokenCameras, TheFirstFailingEventIsNamed) {
  // The resize, and then 17 notches of 0.3 to get through a distance of 5.
  const ProbeResult through = probe_turntable("zoom", Fault::zooms_through);
  EXPECT_EQ(through.first_failing_event, 18);
  EXPECT_THAT(describe(through), HasSubstr("the eye goes through the target; first failing event: "
                                           "18, a wheel turn of 1 at (400, 300)"));
  EXPECT_EQ(probe_turntable("zoom", Fault::zooms_on_unseen).note, "a notch out changes nothing");
  EXPECT_EQ(probe_turntable("degenerate", Fault::divides_by_an_empty_viewport).note,
            "the pose is not finite after a pan in a minimised window");
}

}  // namespace
}  // namespace orbitlab
