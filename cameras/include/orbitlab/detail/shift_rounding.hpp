// Rounds the small shifts of a look, a travel or a follow so that their errors do not add up.
//
// Added to a float, each shift would be rounded by itself: a slow flight would go nowhere, and a
// stored eye and target would round differently, which turns the view. So a shift is first rounded
// to a grid on which both add exactly, and what is cut off is kept for the next one.
#pragma once

#include "orbitlab/detail/rounding.hpp"
#include "orbitlab/pose.hpp"

namespace orbitlab::detail {

class ShiftRounding {
 public:
  ORBITLAB_DETAIL_BEGIN_COLD

  /// What to add to `pose`, whose numbers are stored with this many significant bits.
  glm::dvec3 rounded(const glm::dvec3& shift, const Pose& pose, int bits) {
    const double distance = distance_of(pose);
    glm::dvec3 result(0);
    for (int i = 0; i < 3; ++i) {
      const double wanted = shift[i] + owed_[i];
      int exponent = 0;
      std::frexp(std::abs(pose.target[i]) + distance + std::abs(wanted), &exponent);
      const double grid = std::ldexp(1.0, exponent - bits);
      owed_[i] = std::remainder(wanted, grid);
      result[i] = wanted - owed_[i];
    }
    return result;
  }

  ORBITLAB_DETAIL_END_COLD

 private:
  glm::dvec3 owed_{0};
};

}  // namespace orbitlab::detail
