#include <gmock/gmock.h>

#include "compare/camera_catalog.hpp"
#include "orbitlab/measure/gesture.hpp"

namespace orbitlab::app {
namespace {

TEST(PacedCamera, SavesRestoresAndDescribesItselfAsTheCameraInsideDoes) {
  CameraCatalog catalog;
  const CameraFactory paced =
      catalog.registry().factory(catalog.parse("cartesian@60hz:precision=b11"));
  const std::unique_ptr<Camera> plain =
      catalog.registry().factory("cartesian:precision=b11").make();
  const std::unique_ptr<Camera> original = paced.make();
  for (Camera* camera : {plain.get(), original.get()}) {
    camera->set_world({.up = {0, 1, 0}, .scene_radius = 3});
    Gesture("circle:laps=5").play([&](const Event& event) { camera->handle(event); });
  }
  ASSERT_GT(*plain->basis_error(), 1e-3);
  EXPECT_EQ(original->save(), plain->save());

  const std::unique_ptr<Camera> restored = paced.make();
  ASSERT_TRUE(restored->restore(original->save()));
  EXPECT_EQ(restored->basis_error(), plain->basis_error());
  EXPECT_EQ(restored->world(), plain->world());
  EXPECT_EQ(restored->parameters().size(), plain->parameters().size());
}

}  // namespace
}  // namespace orbitlab::app
