#include <random>

#include "cameras/driving.hpp"
#include "orbitlab/measure/gesture.hpp"

namespace orbitlab::testing {
namespace {

/// Scales to a whole number of `bits` bits, and lets the hardware round to nearest-even.
double nearest_even(double value, int bits) {
  if (value == 0) return 0;
  const int shift = bits - 1 - std::ilogb(value);
  return std::ldexp(std::nearbyint(std::ldexp(value, shift)), -shift);
}

TEST(Precision, RoundingIsToNearestEven) {
  std::mt19937 random(1);
  for (int bits = 8; bits <= 24; ++bits) {
    for (int i = 0; i < 2000; ++i) {
      // Every other one has a single bit too many, so that half of those are ties.
      const int used_bits = i % 2 == 0 ? 24 : std::min(bits + 1, 24);
      const auto whole = static_cast<float>(random() >> (32 - used_bits));
      const float value = std::ldexp(i % 3 == 0 ? -whole : whole, i % 80 - 50);
      ASSERT_EQ(detail::rounded(value, bits), nearest_even(value, bits)) << value << " at " << bits;
    }
  }
  EXPECT_EQ(detail::rounded(257.0F, 8), 256);
  EXPECT_EQ(detail::rounded(259.0F, 8), 260);
  EXPECT_EQ(detail::rounded(511.5F, 8), 512);
}

TEST(Precision, EveryStoredNumberFitsItsBitsAndSomeNeedThemAll) {
  for (const std::string& name : undamped_specs()) {
    for (int bits = 8; bits <= 24; ++bits) {
      const std::string spec =
          with(name, bits == 24 ? "precision=f32" : "precision=b" + std::to_string(bits));
      const auto camera = camera_of(spec, setup_at({{1.1, 2.2, 3.3}, {0.1, 0.2, 0.3}}));
      bool needs_all = false;
      const auto check = [&](const Event& event) {
        camera->handle(event);
        for (const StoredNumbers& group : camera->stored_numbers()) {
          for (const double value : group.values) {
            ASSERT_EQ(value, nearest_even(value, bits)) << spec << " " << group.name;
            needs_all = needs_all || value != nearest_even(value, bits - 1);
          }
        }
      };
      Gesture("circle:steps=12").play(check);
      for (const Event& event :
           {Event::wheel(middle_px, 1), Event::frame(), Event::press(DragKind::pan, middle_px),
            Event::move({433, 311}), Event::frame(), Event::pivot(glm::dvec3(0.7, 0.1, 0.9)),
            Event::move({455, 322})}) {
        check(event);
      }
      EXPECT_TRUE(needs_all) << spec;
    }
  }
}

TEST(Precision, AtEightBitsASlowDragIsSwallowedWhole) {
  const auto camera = camera_of("orbit:precision=b8");
  const Pose before = shown(*camera);
  camera->handle(Event::press(DragKind::rotate, middle_px));
  // 1/300 rad is under half of φ's last place, 1/128.
  for (int y_px = 301; y_px < 400; ++y_px) move_to(*camera, {400, y_px});
  EXPECT_EQ(shown(*camera), before);
}

TEST(Precision, APoseThatRoundsOntoItsTargetIsRefused) {
  const auto camera = camera_of("cartesian:precision=b8");
  const SavedView before = camera->save();
  const View view{.pose = {{1001, 0, 0}, {1000, 0, 0}}};
  EXPECT_FALSE(camera->set_view(view));
  EXPECT_FALSE(camera->restore({.view = view, .world = {.scene_radius = 7}}));
  EXPECT_EQ(camera->save(), before);
}

}  // namespace
}  // namespace orbitlab::testing
