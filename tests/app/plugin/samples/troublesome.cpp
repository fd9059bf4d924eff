// A plain class, so without a twin, that neither pans nor minds its input.
#include "orbitlab/maths/eye_and_up.hpp"
#include "orbitlab/plugin.hpp"

namespace {

struct Troublesome {
  orbitlab::Pose stored;

  /// A move of no length has no direction, and makes NaN.
  void rotate(const orbitlab::DragStep& step) {
    const glm::dvec2 moved_px = step.moved_px();
    const glm::dvec3 axis = glm::normalize(glm::dvec3(-moved_px.y, -moved_px.x, 0));
    const auto turned = orbitlab::maths::turned<double>(
        {.e = stored.eye - stored.target, .up = stored.up},
        orbitlab::basis_of(stored).to_world(axis), glm::length(moved_px) / 300);
    stored.eye = stored.target + turned.e;
    stored.up = turned.up;
  }
  static void zoom(double /*notches*/) { throw std::runtime_error("zoom is\nnot written yet"); }
  [[nodiscard]] orbitlab::Pose pose() const { return stored; }
  void set_pose(const orbitlab::Pose& pose) { stored = pose; }
};

}  // namespace

ORBITLAB_PLUGIN(Troublesome, "trouble_some_")
