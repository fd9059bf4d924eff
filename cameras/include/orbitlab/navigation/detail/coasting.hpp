// Inertia: the speed of a drag at its release, decaying as exp(-t / inertia).
#pragma once

#include "orbitlab/event.hpp"

namespace orbitlab::detail {

/// Amounts are in pixels for a pan or a zoom drag, and in radians for the others.
class Coasting {
 public:
  [[nodiscard]] bool is_active() const { return active_; }
  [[nodiscard]] DragKind kind() const { return kind_; }

  void stop() { active_ = false; }

  ORBITLAB_DETAIL_BEGIN_COLD

  void start(DragKind kind, const glm::dvec3& amount_per_s, double inertia_s) {
    kind_ = kind;
    remaining_ = amount_per_s * inertia_s;
    active_ = is_finite(remaining_) && glm::length(remaining_) > least_visible_amount();
  }

  /// Returns the amount to move in `passed_s`. The last call takes all that remains, so that the
  /// total is the same at any frame rate.
  glm::dvec3 advance(double passed_s, double inertia_s) {
    const glm::dvec3 before = remaining_;
    remaining_ *= inertia_s > 0 ? std::exp(-passed_s / inertia_s) : 1;
    active_ = inertia_s > 0 && glm::length(remaining_) > least_visible_amount();
    return active_ || inertia_s == 0 ? before - remaining_ : before;
  }

  /// With smoothing too, the picture chases a goal that is itself moving during the frame. To get
  /// the exact result at once, move the goal by this share of the frame's amount, let the
  /// picture chase it as if it stood still, and then move it the rest of the way. The share puts
  /// the goal at its mean position over the frame, weighted by exp(-age / smoothing).
  static double share_before_easing(double passed_s, double inertia_s, double smoothing_s) {
    // At the fraction u of the frame, the goal has made (1 - exp(-a u)) / (1 - exp(-a)) of its
    // move, and has the weight b exp(-b (1 - u)) / (1 - exp(-b)). `share` integrates their product
    // over u. `overlap` is the part ∫ b exp(-a u - b (1 - u)) du, in a form that allows a = b.
    const double a = passed_s / inertia_s;
    const double b = passed_s / smoothing_s;
    const double gap = std::abs(a - b);
    const double overlap = b * std::exp(-std::min(a, b)) * (gap > 0 ? -std::expm1(-gap) / gap : 1);
    const double share = (1 + overlap / std::expm1(-b)) / -std::expm1(-a);
    return std::isfinite(share) ? std::clamp(share, 0.0, 1.0) : 1;
  }

  ORBITLAB_DETAIL_END_COLD

 private:
  [[nodiscard]] double least_visible_amount() const {
    return kind_ == DragKind::pan || kind_ == DragKind::zoom ? 1e-2 : 1e-5;
  }

  bool active_ = false;
  DragKind kind_ = DragKind::rotate;
  glm::dvec3 remaining_{0};
};

}  // namespace orbitlab::detail
