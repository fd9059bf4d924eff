// A program of its own, because it replaces operator new.
#include <gtest/gtest.h>

#include <cstdlib>

#include "compare/camera_catalog.hpp"
#include "orbitlab/measure/gesture.hpp"
#include "orbitlab/measure/measured_camera.hpp"
#include "orbitlab/navigation/input_mapper.hpp"
#include "orbitlab/strategies/cartesian.hpp"
#include "orbitlab/strategies/orbit.hpp"
#include "orbitlab/strategies/three_trackball.hpp"
#include "orbitlab/strategies/trackball.hpp"

namespace {
std::size_t allocations = 0;
}

// NOLINTBEGIN(cppcoreguidelines-no-malloc)
ORBITLAB_DETAIL_NOINLINE void* operator new(std::size_t bytes,
                                            const std::nothrow_t& /*tag*/) noexcept {
  ++allocations;
  return std::malloc(bytes);
}
ORBITLAB_DETAIL_NOINLINE void* operator new(std::size_t bytes) {
  if (void* memory = operator new(bytes, std::nothrow)) return memory;
  throw std::bad_alloc();
}
ORBITLAB_DETAIL_NOINLINE void operator delete(void* memory) noexcept { std::free(memory); }
ORBITLAB_DETAIL_NOINLINE void operator delete(void* memory, std::size_t /*bytes*/) noexcept {
  std::free(memory);
}
// NOLINTEND(cppcoreguidelines-no-malloc)

namespace orbitlab {
namespace {

void expect_no_allocation(const Spec& spec) {
  const std::size_t at_first = allocations;
  const CameraFactory factory = app::built_in_cameras().factory(spec);
  const std::unique_ptr<Camera> camera = factory.make();
  MeasuredCamera measured(factory);
  measured.set_explaining(true);
  InputMapper input(*camera);
  Gesture gesture("wander:events=300");
  const std::size_t before = allocations;
  ASSERT_GT(before, at_first) << "allocations are not being counted";

  const auto give = [&](const Event& event) {
    camera->handle(event);
    measured.handle(event);
    EXPECT_TRUE(std::isfinite(camera->view_matrix()[3][2]));
  };
  gesture.play(give);
  for (const DragKind kind : {DragKind::pan, DragKind::zoom, DragKind::look, DragKind::roll}) {
    for (const Event& event :
         {Event::pivot(glm::dvec3(1, 0, 0)), Event::press(kind, {1, 2}), Event::frame(),
          Event::move({30, 40}), Event::resize({640, 480}), Event::release(),
          Event::travel({1, 0, 1}), Event::translate({1, 2, 3}), Event::wheel({5, 5}, 1),
          Event::frame(), Event::cancel()}) {
      give(event);
    }
  }
  for (const Event& event : {Event::fit({}, 0.3), Event::frame(), Event::focus({1, 0, 0}),
                             Event::limited_focus({0, 1, 0}), Event::axis_view(AxisView::top),
                             Event::toggle_projection(), Event::resize({0, 0}), Event::fit({}),
                             Event::resize({400, 900})}) {
    camera->handle(event);
  }
  input.touch_down(0, {100, 100}, 0);
  input.touch_down(1, {200, 200}, 0);
  input.touch_moved(1, {250, 300}, 0);
  input.touch_up(0, 0);
  input.key_down(Key{'W'}, {}, 0);
  input.key_up(Key{'W'}, 0);
  EXPECT_TRUE(measured.metrics().drift_deg);
  EXPECT_EQ(allocations, before) << spec.text();
}

template <class Typed>
void expect_only_the_parameter_list_to_allocate() {
  SCOPED_TRACE(Typed::strategy_name);
  const std::size_t before = allocations;
  Typed camera;
  camera.set_options(camera.options());
  const bool is_set = camera.set_up({}) && camera.set_parameter("rotate_speed", 2);
  const std::optional<double> speed = camera.parameter("rotate_speed");
  EXPECT_EQ(allocations, before);
  EXPECT_TRUE(is_set);
  EXPECT_EQ(speed, 2);
  EXPECT_FALSE(camera.parameters().empty());
  EXPECT_GT(allocations, before) << "the list was built earlier, or allocations are not counted";
}

// This comes first, so that no other test has built a table yet.
TEST(Allocation, MakingAndTuningATypedCameraAllocatesNothing) {
  expect_only_the_parameter_list_to_allocate<OrbitCamera<float>>();
  expect_only_the_parameter_list_to_allocate<TrackballCamera<float>>();
  expect_only_the_parameter_list_to_allocate<CartesianCamera<float>>();
  expect_only_the_parameter_list_to_allocate<ThreeTrackballCamera<float>>();
}

TEST(Allocation, NoEventAllocates) {
  for (const RegistryEntry& entry : app::built_in_cameras().entries()) {
    Spec spec = entry.defaults;
    expect_no_allocation(spec);
    if (spec.find("inertia") == nullptr) continue;
    expect_no_allocation(spec.set("inertia", 0.2).set("smoothing", 0.1).set("zoom_to_cursor", 1));
    spec.set("floor", 0).set("pan_limit", 0.1).set("zoom_through", 1).set("auto_rotate", 20);
    expect_no_allocation(spec.set_text("pan_mode", "ground"));
  }
}

}  // namespace
}  // namespace orbitlab
