// The way round that a followed thing goes: the island's boat, or a model.
#pragma once

#include "orbitlab/event.hpp"

namespace orbitlab::app {

/// A level circle, which is entered gently from where the thing lies at rest.
struct Course {
  Sphere moored{};       ///< The thing at rest.
  glm::dvec3 center{0};  ///< Of the circle, at the thing's height.
  glm::dvec3 unit_up{0, 1, 0};
  double widening = 1;  ///< The circle's radius, over the distance of the mooring from its centre.

  /// For a whole model: a circle of its own radius.
  static Course of_model(const Sphere& model, const World& world);

  [[nodiscard]] glm::dvec3 position(double elapsed_s) const;
  /// The `translate` that takes a camera along between two times. Its `point` is where the thing
  /// then is, so that a recording shows it too.
  [[nodiscard]] Event leg(double from_s, double to_s) const;
  /// The one that takes a camera back to the mooring, from a thing at `point`.
  [[nodiscard]] Event way_back(const glm::dvec3& point) const {
    return Event::translate(moored.center - point);
  }
  /// `view`, turned and moved to show the thing at rest from a little above.
  [[nodiscard]] View opening_view(const View& view, const Viewport& viewport) const;
};

/// Where a followed thing is now.
struct Followed {
  glm::dvec3 point{0};
  glm::dvec3 heading{0};  ///< Of any length, and zero until it has moved.
};

}  // namespace orbitlab::app
