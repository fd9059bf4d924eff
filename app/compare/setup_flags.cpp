#include "compare/setup_flags.hpp"

#include "orbitlab/error.hpp"

namespace orbitlab::app {

Setup SetupFlags::over(Setup setup) const {
  Pose& pose = setup.view.pose;
  setup.viewport = viewport.value_or(setup.viewport);
  pose = {.eye = eye.value_or(pose.eye),
          .target = target.value_or(pose.target),
          .up = up.value_or(pose.up)};
  setup.view.lens.fov_deg = fov_deg.value_or(setup.view.lens.fov_deg);
  setup.world = {.up = world_up.value_or(setup.world.up),
                 .scene_radius = scene_radius.value_or(setup.world.scene_radius)};
  if (setup.world.up == glm::dvec3(0)) throw Error("--world-up must not be zero");
  if (!is_valid(setup.world)) throw Error("--scene-radius must be above 0");
  if (pose.up == glm::dvec3(0)) throw Error("--up must not be zero");
  if (pose.eye == pose.target) throw Error("the eye and the target must not be the same point");
  if (!is_valid(pose)) throw Error("the eye is too close to the target, or too far from it");
  if (!is_valid(setup.view.lens)) throw Error("--fov must be above 0 and below 180 degrees");
  return setup;
}

Setup SetupFlags::setup() const {
  Setup defaults;
  if (world_up && is_valid(World{.up = *world_up})) {
    defaults.view.pose = default_pose({.up = *world_up});
  }
  return over(defaults);
}

Pose default_pose(const World& world) {
  const Basis front = basis_of(world);
  // Adding 0 turns -0 into 0.
  return {.eye = front.back * distance_of(Pose{}) + 0.0, .up = front.up};
}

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

}  // namespace orbitlab::app
