#include "lab/home.hpp"

namespace orbitlab::lab {

Setup home_of(const std::optional<Bounds>& model_bounds, const SetupFlags& flags) {
  if (!model_bounds) return flags.setup();
  const Sphere sphere = sphere_around(*model_bounds);
  Setup home =
      SetupFlags{.viewport = flags.viewport, .world_up = flags.world_up, .fov_deg = flags.fov_deg}
          .setup();
  if (sphere.radius > 0) home.world.scene_radius = sphere.radius;
  home.view = fitted(seen_from(home.view, home.world, {.azimuth_deg = 30, .elevation_deg = 20}),
                     home.viewport, sphere);
  if (flags.eye) home.view.pose.up = home.world.up;
  return flags.over(home);
}

}  // namespace orbitlab::lab
