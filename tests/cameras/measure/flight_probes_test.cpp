// A first-person camera as people write them, with one fault at a time.
#include <gmock/gmock.h>

#include "compare/camera_catalog.hpp"
#include "orbitlab/adapter.hpp"
#include "orbitlab/measure/probes.hpp"

namespace orbitlab {
namespace {

enum class FlyFault : std::uint8_t {
  none,
  adds_keys,
  goes_by_the_frame,
  keeps_pointer,
  looks_away
};

class Flyer {
 public:
  explicit Flyer(FlyFault fault) : fault_(fault) {}

  void press(const DragStep& step) {
    if (fault_ != FlyFault::keeps_pointer || !last_px_) last_px_ = step.press_px;
  }
  void rotate(const DragStep& step) {
    const glm::dvec2 moved_px = step.to_px - *std::exchange(last_px_, step.to_px);
    angles_rad_ -= moved_px * glm::dvec2(fault_ == FlyFault::looks_away ? -1 : 1, 1) / 300.0;
  }
  void travel(const glm::dvec3& direction, double factor) {
    const double length = fault_ == FlyFault::adds_keys ? 1 : std::max(glm::length(direction), 1.0);
    velocity_ = direction * glm::dvec3(1, 1, -1) * (factor / length);
  }
  void update(double passed_s) {
    const double step_s = fault_ == FlyFault::goes_by_the_frame ? 1.0 / 60 : passed_s;
    eye_ += basis_of(pose()).to_world(velocity_) * step_s;
  }
  [[nodiscard]] Pose pose() const {
    const glm::dvec3 back(std::sin(angles_rad_.x) * std::cos(angles_rad_.y),
                          -std::sin(angles_rad_.y),
                          std::cos(angles_rad_.x) * std::cos(angles_rad_.y));
    return {.eye = eye_, .target = eye_ - 5.0 * back};
  }
  void set_pose(const Pose& pose) {
    const glm::dvec3 back = basis_of(pose).back;
    eye_ = pose.eye;
    angles_rad_ = {std::atan2(back.x, back.z), -std::asin(back.y)};
  }

 private:
  FlyFault fault_;
  glm::dvec3 eye_{0, 0, 5};
  glm::dvec3 velocity_{0};
  glm::dvec2 angles_rad_{0};
  std::optional<glm::dvec2> last_px_;
};

TEST(FlightProbes, EachFaultFailsItsOwnProbeByItsOwnAmount) {
  struct Row {
    FlyFault fault;
    std::string probe;
    double value;
  };
  // 15 frames against 72. The second press is 187.5 px up and left of the first release.
  const double jump_rad = 2 * std::acos(std::pow(std::cos(187.5 / 600), 2));
  for (const Row& row :
       {Row{FlyFault::none, "", 0}, Row{FlyFault::adds_keys, "diagonal", std::numbers::sqrt2},
        Row{FlyFault::goes_by_the_frame, "travel_rate", 1 - 15.0 / 72},
        Row{FlyFault::keeps_pointer, "regrab", detail::to_deg(jump_rad)},
        Row{FlyFault::looks_away, "direction", 1}}) {
    for (const char* probe : {"diagonal", "travel_rate", "regrab", "direction"}) {
      // The next trial of `direction` would begin with the jump.
      if (row.fault == FlyFault::keeps_pointer && probe != row.probe) continue;
      const ProbeResult result = run_probe(probe, factory_of<Flyer>(row.fault));
      EXPECT_EQ(result.holds, probe != row.probe) << describe(result);
      if (probe != row.probe) continue;
      EXPECT_NEAR(result.value.value(), row.value, 0.02 * row.value) << probe;
    }
  }
}

TEST(FlightProbes, ACameraThatDoesNotTravelIsNotMeasured) {
  for (const char* spec : {"three-trackball", "orbit:fly_speed=0"}) {
    for (const char* probe : {"diagonal", "travel_rate"}) {
      const ProbeResult result = run_probe(probe, app::built_in_cameras().factory(spec));
      EXPECT_EQ(describe(result),
                std::string(probe) + " is not measured: the camera does not travel");
    }
  }
}

TEST(AdapterThatDoesNotFly, NeverTakesALookOrARollForAZoomAndIsStillTranslated) {
  struct Zoomer {
    Pose now;
    void rotate(const DragStep& /*step*/) { ADD_FAILURE(); }
    void zoom(double /*notches*/) { ADD_FAILURE(); }
    void roll(double /*angle_rad*/) { ADD_FAILURE(); }
    [[nodiscard]] Pose pose() const { return now; }
    void set_pose(const Pose& wanted) { now = wanted; }
  };
  AdaptedCamera<Zoomer> camera;
  for (const DragKind kind : {DragKind::look, DragKind::roll}) {
    camera.handle(Event::press(DragKind::zoom, {0, 0}));
    camera.handle(Event::press(kind, {0, 0}));
    camera.handle(Event::move({50, 50}));
  }
  camera.handle(Event::translate({1, 2, 3}));
  EXPECT_EQ(camera.view().pose, translated({}, {1, 2, 3}));
}

}  // namespace
}  // namespace orbitlab
