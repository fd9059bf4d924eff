// Turns the numbers of each form of pose into a look-at in a right-handed world.
#pragma once

#include <array>
#include <glm/mat3x3.hpp>

#include "trace/columns.hpp"
#include "trace/trace.hpp"

namespace orbitlab::app {

/// In the order of the columns.
using PoseNumbers = std::array<double, 16>;

/// A form with no target gets one at the usual distance. The trace must outlive it.
class PoseMaker {
 public:
  PoseMaker(Trace& trace, bool is_left_handed) : trace_(&trace), is_left_handed_(is_left_handed) {}

  /// Throws Error with the cause.
  Pose pose_of(const Columns& columns, const PoseNumbers& numbers, std::size_t line) {
    if (columns.pose_form != PoseForm::look_at) return worked_out(columns, numbers, line);
    const Pose pose{
        .eye = vector_at(numbers, 0), .target = vector_at(numbers, 3), .up = vector_at(numbers, 6)};
    return is_left_handed_ ? mirrored(pose) : pose;
  }

  /// Call after the last row.
  void finish();

 private:
  /// Where a matrix has its translation: in numbers 12 to 14, or in 3, 7 and 11.
  enum class Order : std::uint8_t { by_columns, by_rows };

  static glm::dvec3 vector_at(const PoseNumbers& numbers, std::size_t first) {
    return {numbers[first], numbers[first + 1], numbers[first + 2]};
  }

  Pose worked_out(const Columns& columns, const PoseNumbers& numbers, std::size_t line);
  Pose of_matrix(const PoseNumbers& numbers, std::size_t line);
  Pose of_view(const glm::dmat3& rotation, const glm::dvec3& translation);
  [[nodiscard]] Pose of_axes(const glm::dvec3& eye, const glm::dvec3& forward,
                             const glm::dvec3& up) const;
  void keep_changes(PoseForm form, const PoseNumbers& numbers);

  Trace* trace_;
  bool is_left_handed_;
  bool has_mirroring_matrix_ = false;
  std::optional<Order> order_;
  Order named_order_ = Order::by_columns;
  /// The lines and matrices, read by columns, that came before any translation showed the order.
  std::vector<std::pair<std::size_t, glm::dmat3>> undecided_;
  std::optional<PoseNumbers> before_;
};

}  // namespace orbitlab::app
