// Runs the code that the docs show. CMakeLists.txt extracts it.
#include "cameras/driving.hpp"
#include "samples/controls.inc"
#include "samples/engines.inc"
#include "samples/library.inc"
#include "support/scratch.hpp"

// Somebody who follows the guide has this in the catalog already.
#if !__has_include("orbitlab/strategies/spin.hpp")
#include "samples/adding-a-strategy-1.inc"
#endif

namespace orbitlab::testing {
namespace {

namespace fs = std::filesystem;

TEST(Guide, MakesDrivesAndSavesACamera) {
  auto turntable = make_turntable();
  drag_right(turntable, 0);
  EXPECT_TRUE(near(turntable.goal_view().pose.eye,
                   {-30 * std::sin(1.0 / 3), -30 * std::cos(1.0 / 3), 10}, 1e-5));
  const auto other = camera_from_settings("trackball");
  EXPECT_TRUE(other->ball());
  ASSERT_TRUE(restore_from_text(*other, view_as_text(turntable)));
  EXPECT_TRUE(alike(shown(*other), turntable.goal_view().pose, 1e-4));
  EXPECT_FALSE(camera_from_settings("trakball")->ball());
  EXPECT_NEAR(*after_a_circle("trackball").roll_deg, 19.50156, 1e-3);
}

TEST(Guide, ExplainsAMove) {
  auto turntable = make_turntable();
  ::testing::internal::CaptureStdout();
  print_a_move(turntable);
  EXPECT_THAT(::testing::internal::GetCapturedStdout(),
              ::testing::HasSubstr("Scaled to angles: Δθ = −k·dx"));
}

TEST(Guide, FramesDrawsAndPicks) {
  const auto camera = camera_of("orbit");
  const Bounds scene{{1, 1, 1}, {3, 3, 3}};
  show_from_above(*camera, scene);
  frames(*camera, 18);
  EXPECT_TRUE(near_px(glm::dvec2(drawn_at(world_to_clip(*camera, scene), glm::mat4(1), {2, 2, 2})),
                      middle_px, 1e-3));
  EXPECT_TRUE(near(glm::dvec3(mesh_to_view(*camera, {2, 2, 2})[3]),
                   {0, 0, -std::sqrt(3) / std::sin(pi / 8)}, 1e-5));
  InputMapper input = make_picking_input(*camera, scene, [](const glm::dvec2&) { return 0.5; });
  input.button_down(Button::left, {}, {450, 280}, 1);
  EXPECT_TRUE(near_px(pixel(*camera, camera->pivot().value()), {450, 280}, 1e-3));
  EXPECT_TRUE(InputMapper(*camera, right_button_rotates()).button_down(Button::right, {}, {}, 2));
}

TEST(Guide, DrawsAndPicksInAnEngine) {
  const auto camera = exact("orbit");
  // With reversed Z and no far plane, the buffer holds near / depth.
  EXPECT_TRUE(
      near(drawn_at(to_vulkan_clip(*camera), glm::mat4(1), {0, 0, 1}), {400, 300, 0.025}, 1e-6));
  EXPECT_TRUE(near(surface_at(*camera, middle_px, 0.025).value(), {0, 0, 1}, 1e-9));
  EXPECT_FALSE(surface_at(*camera, middle_px, 0));

  InputMapper input = left_handed_input(*camera);
  input.button_down(Button::right, {}, middle_px, 0);
  input.pointer_moved({470, 320}, 0);
  const glm::dvec3 target = drawn_at(to_direct3d_clip(*camera, {}), glm::mat4(1), {0, 0, 0});
  EXPECT_TRUE(near_px(glm::dvec2(target), {470, 320}, 1e-3));
}

TEST(Guide, ANewStrategyIsOneHeaderAndOneLine) {
  using detail::strategy_entry;
  Registry registry;
#include "samples/adding-a-strategy-2.inc"
  for (const char* precision : {"f32", "f64", "b16"}) {
    MeasuredCamera spin(
        registry.factory(std::string("spin:vertical=true,inertia=0.1,precision=") + precision),
        setup_at({.eye = {0, 3, 4}}));
    drag(spin, middle_px, {777, 300 + 150 * pi});
    spin.handle(Event::wheel(middle_px, 1));
    EXPECT_TRUE(near(shown(spin.camera()).eye, {-3.6, 2.7, 0}, 1e-3));
    EXPECT_TRUE(spin.camera().is_moving());
    EXPECT_NEAR(*spin.metrics().roll_deg, 0, 0.01);
    EXPECT_LT(*spin.metrics().basis_error, 1e-4);
    EXPECT_EQ(spin.camera().save().numbers.size(), 8U);
  }
  const auto by_itself = registry.factory("spin:auto_rotate=90").make();
  frames(*by_itself, 60);
  EXPECT_TRUE(near(shown(*by_itself).eye, {-5, 0, 0}, 1e-4));
}

TEST(Guide, ListsEveryPublicHeader) {
  const std::string guide = read_file(ORBITLAB_SOURCE_DIR "/docs/library.md");
  const fs::path include = ORBITLAB_SOURCE_DIR "/cameras/include/orbitlab";
  for (const auto& file : fs::recursive_directory_iterator(include)) {
    const std::string name = file.path().lexically_relative(include).generic_string();
    if (file.is_directory() || name.find("detail/") != std::string::npos) continue;
    EXPECT_NE(guide.find("| `" + name + "` |"), std::string::npos) << name;
  }
}

TEST(Guide, NamesEveryCameraKeyAndGesture) {
  const std::string page = read_file(ORBITLAB_SOURCE_DIR "/docs/cameras.md");
  const auto expect_named = [&](const std::string& word) {
    EXPECT_NE(page.find("`" + word + "`"), std::string::npos) << word;
  };
  for (const RegistryEntry& entry : app::built_in_cameras().entries()) {
    expect_named(entry.name());
    for (const Parameter& parameter : entry.defaults.parameters()) expect_named(parameter.key);
  }
  for (const GestureEntry& entry : gestures()) {
    std::vector<std::string> keys;
    for (const Parameter& parameter : entry.defaults.parameters()) {
      keys.push_back(parameter.key + "=" + entry.defaults.get_text(parameter.key));
    }
    expect_named(entry.defaults.name() + ":" + detail::joined(keys, ","));
  }
}

}  // namespace
}  // namespace orbitlab::testing
