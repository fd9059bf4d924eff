#include "trace/forms/pose_maker.hpp"

#include <fmt/format.h>

#include <glm/gtc/quaternion.hpp>

#include "orbitlab/error.hpp"

namespace orbitlab::app {
namespace {

/// Unlike glm::normalize, it makes no turn of four zeros: the pose is then not valid.
glm::dmat3 rotation_at(const PoseNumbers& numbers, std::size_t first) {
  const glm::dquat q(numbers[first + 3], numbers[first], numbers[first + 1], numbers[first + 2]);
  return glm::mat3_cast(q / glm::length(q));
}

enum class NumberRole : std::uint8_t { turn, place, other };

NumberRole role_of_number(PoseForm form, std::size_t index) {
  if (form == PoseForm::model_turn) return index < 4 ? NumberRole::turn : NumberRole::other;
  if (form == PoseForm::view_matrix) {
    return index % 4 == 3 || index >= 12 ? NumberRole::place : NumberRole::turn;
  }
  if (index < 3) return NumberRole::place;
  return index < (form == PoseForm::direction ? 6U : 7U) ? NumberRole::turn : NumberRole::other;
}

}  // namespace

Pose PoseMaker::worked_out(const Columns& columns, const PoseNumbers& numbers, std::size_t line) {
  keep_changes(columns.pose_form, numbers);
  // In a left-handed world a camera looks along its +z.
  const double ahead = is_left_handed_ ? 1 : -1;
  if (columns.pose_form == PoseForm::direction) {
    return of_axes(vector_at(numbers, 0), vector_at(numbers, 3), vector_at(numbers, 6));
  }
  if (columns.pose_form == PoseForm::quaternion) {
    const glm::dmat3 axes = rotation_at(numbers, 3);
    return of_axes(vector_at(numbers, 0), ahead * axes[2], axes[1]);
  }
  if (columns.pose_form == PoseForm::model_turn) {
    const glm::dmat3 axes = glm::transpose(rotation_at(numbers, 0));
    const Pose pose{.eye = -ahead * distance_of(Pose{}) * axes[2], .up = axes[1]};
    return is_left_handed_ ? mirrored(pose) : pose;
  }
  if (columns.pose.front().name == "m00") named_order_ = Order::by_rows;
  return of_matrix(numbers, line);
}

Pose PoseMaker::of_axes(const glm::dvec3& eye, const glm::dvec3& forward,
                        const glm::dvec3& up) const {
  const Pose pose{
      .eye = eye, .target = eye + forward * (distance_of(Pose{}) / glm::length(forward)), .up = up};
  return is_left_handed_ || has_mirroring_matrix_ ? mirrored(pose) : pose;
}

Pose PoseMaker::of_matrix(const PoseNumbers& numbers, std::size_t line) {
  constexpr double least_translation = 1e-6;
  const glm::dmat3 by_columns(vector_at(numbers, 0), vector_at(numbers, 4), vector_at(numbers, 8));
  const glm::dvec3 at_end = vector_at(numbers, 12);
  const glm::dvec3 at_side(numbers[3], numbers[7], numbers[11]);
  const bool has_end = glm::length(at_end) > least_translation;
  const bool has_side = glm::length(at_side) > least_translation;
  if (has_end && has_side) {
    throw Error(
        "the matrix has 0,0,0,1 in neither its last row nor its last column; log the view matrix "
        "alone, without the projection");
  }
  if (has_end || has_side) order_ = has_end ? Order::by_columns : Order::by_rows;
  if (order_ == Order::by_rows) return of_view(glm::transpose(by_columns), at_side);
  if (!order_ && std::isfinite(glm::length(at_end))) undecided_.emplace_back(line, by_columns);
  return of_view(by_columns, at_end);
}

Pose PoseMaker::of_view(const glm::dmat3& rotation, const glm::dvec3& translation) {
  // Unity's takes a left-handed world to a camera that looks along -z, and so it mirrors.
  const bool mirrors = glm::determinant(rotation) < -0.5;
  has_mirroring_matrix_ = has_mirroring_matrix_ || mirrors;
  const glm::dmat3 axes = glm::transpose(rotation);
  const double ahead = is_left_handed_ && !mirrors ? 1 : -1;
  return of_axes(0.0 - glm::inverse(rotation) * translation, ahead * axes[2], axes[1]);
}

void PoseMaker::keep_changes(PoseForm form, const PoseNumbers& numbers) {
  constexpr std::size_t enough_numbers = 3000;
  TraceForm& kept = trace_->form();
  for (std::size_t i = 0; before_ && i < numbers.size(); ++i) {
    const NumberRole role = role_of_number(form, i);
    const bool changes =
        std::isnormal(numbers[i]) && std::abs(numbers[i]) != std::abs((*before_)[i]);
    std::vector<double>& sample = role == NumberRole::turn ? kept.turn_numbers : kept.place_numbers;
    if (changes && role != NumberRole::other && sample.size() < enough_numbers) {
      sample.push_back(numbers[i]);
    }
  }
  before_ = numbers;
}

void PoseMaker::finish() {
  TraceForm& form = trace_->form();
  form.is_mirrored = is_left_handed_ || has_mirroring_matrix_;
  if (has_mirroring_matrix_ && !is_left_handed_) {
    form.notes.emplace_back("The view matrix mirrors, so the world was read as left-handed.");
  }
  const bool is_by_rows = order_.value_or(named_order_) == Order::by_rows;
  if (!order_ && !undecided_.empty()) {
    form.notes.push_back(fmt::format(
        "The matrix never has a translation to show its order, and was read {0} by {0}. If that is "
        "wrong, every turn is inverted: log it with its translation, or log a quaternion.",
        is_by_rows ? "row" : "column"));
  }
  auto next = undecided_.begin();
  for (std::size_t row = 0; is_by_rows && row < trace_->size(); ++row) {
    while (next != undecided_.end() && next->first < trace_->line(row)) ++next;
    if (next == undecided_.end()) break;
    if (next->first == trace_->line(row) && trace_->observed_pose(row)) {
      trace_->set_pose(row, of_view(glm::transpose(next->second), glm::dvec3(0)));
    }
  }
}

}  // namespace orbitlab::app
