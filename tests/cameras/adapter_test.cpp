#include "orbitlab/adapter.hpp"

#include <gmock/gmock.h>

#include "orbitlab/detail/text.hpp"

namespace orbitlab {
namespace {

using ::testing::DoubleNear;
using ::testing::ElementsAre;

struct BareAdapter {
  Pose stored;
  std::vector<DragStep> turns;

  void rotate(const DragStep& step) { turns.push_back(step); }
  [[nodiscard]] Pose pose() const { return stored; }
  void set_pose(const Pose& pose) { stored = pose; }
};

enum class Hand : std::uint8_t { left, right };

struct FullAdapter : BareAdapter {
  std::vector<std::string> calls;
  std::vector<double> frames_s;
  double fov = 60;
  World world{.scene_radius = 0};
  int coasting_frames = 0;
  float speed = 0.1F;
  int steps = 3;
  bool inverts = false;
  Hand hand = Hand::right;
  double gain = 2;

  void pan(const DragStep& step) {
    calls.push_back("pan " + detail::number_text(step.moved_px().x));
  }
  void zoom(double notches) { calls.push_back("zoom " + detail::number_text(notches)); }
  void press(const DragStep& step) {
    calls.push_back("press " + detail::number_text(step.press_px.x));
  }
  void release() { calls.emplace_back("release"); }
  void update(double passed_s) {
    frames_s.push_back(passed_s);
    if (coasting_frames-- > 0) stored.eye.x += 1;
  }
  bool set_pose(const Pose& pose) {
    if (pose.eye.z < 0) return false;
    stored = pose;
    return true;
  }
  [[nodiscard]] double fov_deg() const { return fov; }
  void set_fov_deg(double angle_deg) { fov = angle_deg; }
  void set_world(const World& given) { world = given; }
  void parameters(ParameterList& list) {
    list.add(speed, {.key = "speed", .max = 0.1});
    list.add(steps, {.key = "steps", .max = 9});
    list.add(inverts, {.key = "inverts"});
    list.add(hand, {.key = "hand", .choices = {"left", "right"}});
    list.add_setter([this](double value) { gain = value; },
                    {.key = "gain", .default_value = 2, .max = 5});
  }
};

TEST(Adapter, NeedsOnlyRotateAndAPose) {
  AdaptedCamera<BareAdapter> camera;
  camera.handle(Event::move({1, 1}));
  camera.handle(Event::press(DragKind::rotate, {10, 20}));
  camera.handle(Event::move({13, 24}));
  camera.handle(Event::move({14, 22}));
  camera.handle(Event::cancel());
  camera.handle(Event::move({99, 99}));
  camera.handle(Event::press(DragKind::pan, {0, 0}));
  camera.handle(Event::move({5, 5}));
  const std::vector<DragStep>& turns = camera.adapter().turns;
  ASSERT_EQ(turns.size(), 2U);
  EXPECT_EQ(turns[0].moved_px(), glm::dvec2(3, 4));
  EXPECT_EQ(turns[1].moved_px(), glm::dvec2(1, -2));
  EXPECT_EQ(turns[1].press_px, glm::dvec2(10, 20));
  EXPECT_FALSE(camera.capabilities().pan || camera.capabilities().zoom || camera.is_moving());
  EXPECT_FALSE(factory_of<BareAdapter>().make_twin);
}

TEST(Adapter, HidesNoBadInputAndNoBadPose) {
  AdaptedCamera<BareAdapter> camera;
  camera.handle(Event::press(DragKind::rotate, {10, 20}));
  camera.handle(Event::move({10, 20}));
  camera.handle(Event::resize({0, 0}));
  camera.handle(Event::move({std::nan(""), 20}));
  const std::vector<DragStep>& turns = camera.adapter().turns;
  ASSERT_EQ(turns.size(), 2U);
  EXPECT_EQ(turns[0].moved_px(), glm::dvec2(0));
  EXPECT_TRUE(turns[1].viewport.is_empty() && std::isnan(turns[1].to_px.x));
  camera.adapter().stored.eye.x = std::nan("");
  EXPECT_FALSE(is_valid(camera.view()));
}

TEST(Adapter, KeepsTheLensForAClassWithoutOne) {
  AdaptedCamera<BareAdapter> camera;
  EXPECT_TRUE(camera.set_lens({.fov_deg = 30}));
  camera.handle(Event::toggle_projection());
  EXPECT_EQ(camera.view().lens, (Lens{.fov_deg = 30, .projection = Projection::orthographic}));
  EXPECT_FALSE(camera.set_lens({.fov_deg = 180}));
  EXPECT_FALSE(camera.set_view({.pose = {.eye = {0, 0, 0}}}));
  EXPECT_EQ(camera.view().pose, Pose{});
}

TEST(Adapter, CallsTheOptionalFunctions) {
  AdaptedCamera<FullAdapter> camera;
  EXPECT_EQ(camera.adapter().world, World{});
  camera.handle(Event::press(DragKind::pan, {1, 0}));
  camera.handle(Event::move({4, 0}));
  camera.handle(Event::press(DragKind::zoom, {2, 100}));
  camera.handle(Event::move({7, 20}));
  EXPECT_TRUE(camera.set_view({.lens = {.fov_deg = 20}}));
  camera.handle(Event::release());
  camera.handle(Event::release());
  camera.handle(Event::wheel({0, 0}, -0.5));
  EXPECT_THAT(camera.adapter().calls, ElementsAre("press 1", "pan 3", "release", "press 2",
                                                  "zoom 2", "press 7", "release", "zoom -0.5"));
  EXPECT_EQ(camera.adapter().fov, 20);
  camera.adapter().fov = 33;
  EXPECT_EQ(camera.view().lens.fov_deg, 33);
  EXPECT_FALSE(camera.set_view({.pose = {.eye = {0, 0, -1}}}));
  camera.set_world({.up = {0, 0, 2}, .scene_radius = 4});
  EXPECT_EQ(camera.adapter().world, (World{.up = {0, 0, 1}, .scene_radius = 4}));
}

TEST(Adapter, GivesUpdateTheTimeSinceTheLastFrame) {
  AdaptedCamera<FullAdapter> camera;
  camera.handle(Event::move({0, 0}).at(5000));
  camera.handle(Event::move({1, 0}).at(5000.01));
  camera.handle(Event::frame().at(5000.03));
  camera.handle(Event::frame());
  EXPECT_THAT(camera.adapter().frames_s, ElementsAre(DoubleNear(0.03, 1e-9), 1.0 / 60));
}

TEST(Adapter, MovesForAsLongAsUpdatesChangeThePose) {
  AdaptedCamera<FullAdapter> camera;
  camera.adapter().coasting_frames = 3;
  camera.handle(Event::wheel({0, 0}, 1));
  int frames = 0;
  for (; camera.is_moving() && frames < 100; ++frames) camera.handle(Event::frame());
  EXPECT_EQ(frames, 4);
}

TEST(Adapter, TurnsMembersIntoParameters) {
  AdaptedCamera<FullAdapter> camera;
  std::vector<std::string> defaults;
  for (const Parameter& each : camera.parameters())
    defaults.push_back(each.text_of(each.default_value));
  EXPECT_THAT(defaults, ElementsAre("0.1", "3", "false", "right", "2"));
  EXPECT_TRUE(camera.set_parameter("speed", 0.03) && camera.set_parameter("steps", 9) &&
              camera.set_parameter("inverts", 1) && camera.set_parameter("hand", 0) &&
              camera.set_parameter("gain", 4));
  const FullAdapter& got = camera.adapter();
  EXPECT_EQ(std::tie(got.speed, got.steps, got.inverts, got.hand, got.gain),
            std::tuple(0.03F, 9, true, Hand::left, 4.0));
  EXPECT_EQ(camera.parameter("speed"), 0.03);
  EXPECT_FALSE(camera.set_parameter("steps", 1.5) || camera.set_parameter("speed", 1) ||
               camera.set_parameter("hand", 2) || camera.set_parameter("other", 0) ||
               camera.parameter("other"));
}

}  // namespace
}  // namespace orbitlab
