// What a camera reports about itself, for a program that displays or measures it.
#pragma once

#include "orbitlab/detail/prologue.hpp"

#include <glm/vec2.hpp>
#include <string>
#include <vector>

namespace orbitlab {

struct Capabilities {
  bool pan = true;
  bool zoom = true;
  bool pivot = false;      ///< Follows `pivot` events.
  bool holds_roll = true;  ///< Keeps the roll of a pose that is set, rather than levelling it.
  // A camera is sent these four only if it says that it takes them.
  bool look = false;
  bool roll = false;
  bool travel = false;
  bool translate = false;
  bool first_person = false;  ///< A rotate drag is a look.
};

/// A named group of the numbers that a strategy stores, for display.
struct StoredNumbers {
  std::string name{};
  std::vector<double> values{};
};

/// The outline of a virtual trackball, in the viewport.
struct Ball {
  glm::dvec2 center_px{0};
  glm::dvec2 radii_px{0};
  /// For a ball that is seen in perspective: its radius over the eye's distance from its centre.
  double nearness = 0;
};

}  // namespace orbitlab

#include "orbitlab/detail/epilogue.hpp"
