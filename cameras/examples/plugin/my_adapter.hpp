// Tells orbitlab how to drive MyCamera. The plug-in and your own tests can both use it.
#pragma once

#include <orbitlab/adapter.hpp>

#include "my_camera.hpp"

template <class T>
struct MyAdapter {
  MyCamera<T> camera;

  void rotate(const orbitlab::DragStep& step) { camera.orbit(step.moved_px()); }
  orbitlab::Pose pose() const { return {camera.eye(), camera.target(), camera.up()}; }
  void set_pose(const orbitlab::Pose& pose) {
    camera.look_at(pose.eye, pose.target, orbitlab::basis_of(pose).up);
  }

  // The rest is optional.
  void pan(const orbitlab::DragStep& step) {
    const double span = 2 * std::tan(glm::radians(step.lens.fov_deg) / 2);
    camera.slide(step.moved_px() * span / step.viewport.height_px);
  }
  void zoom(double notches) { camera.dolly(static_cast<T>(std::pow(0.9, notches))); }
  void set_world(const orbitlab::World& world) { camera.world_up = world.up; }
  void parameters(orbitlab::ParameterList& list) {
    list.add(camera.speed, {.key = "speed", .label = "Speed", .unit = "rad/px", .max = 0.02});
    list.add(camera.invert_y, {.key = "invert_y", .label = "Invert y"});
  }
};
