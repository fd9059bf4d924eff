#include "trace/forms/targets.hpp"

#include <array>
#include <glm/mat3x3.hpp>
#include <glm/matrix.hpp>

#include "core/helpers.hpp"

namespace orbitlab::app {
namespace {

struct Crossing {
  Meeting meeting = Meeting::unknown;
  glm::dvec3 point{0};
  double weight = 0;  ///< How much turning it rests on.
  std::size_t first_row = 0;
};

/// Finds the point that is nearest to some lines, by least squares.
class SightLines {
 public:
  void add(const Pose& pose, std::size_t row) {
    if (count_ > 0 && pose == last_) return;
    if (count_ == 0) {
      origin_ = pose.eye;
      first_row_ = row;
    }
    last_ = pose;
    const glm::dvec3 eye = pose.eye - origin_;
    const glm::dvec3 forward = unit(pose.target - pose.eye);
    const glm::dmat3 across = glm::dmat3(1) - glm::outerProduct(forward, forward);
    ++count_;
    across_sum_ += across;
    eye_across_sum_ += across * eye;
    eye_across_squares_ += glm::dot(eye, across * eye);
    eye_squares_ += glm::dot(eye, eye);
    eye_along_sum_ += glm::dot(eye, forward);
    forward_sum_ += forward;
  }

  [[nodiscard]] Crossing crossing() const {
    constexpr double least_spread_rad = 0.003;
    if (count_ < 2) return {};
    const glm::dvec3 mean = forward_sum_ / count_;
    const double spread_rad = std::sqrt(std::max(1 - glm::dot(mean, mean), 0.0));
    if (spread_rad < least_spread_rad) return {};
    const glm::dvec3 point = glm::inverse(across_sum_) * eye_across_sum_;
    const double miss =
        std::sqrt(std::max(eye_across_squares_ - glm::dot(eye_across_sum_, point), 0.0) / count_);
    const double distance = glm::dot(point, mean) - eye_along_sum_ / count_;
    const bool is_still = std::sqrt(eye_squares_ / count_) <= 1e-3 * glm::length(origin_);
    Meeting meeting = is_still ? Meeting::at_eye : Meeting::nowhere;
    // Any two lines in a plane meet, so a few that start almost at one point prove nothing.
    if (miss < 0.05 * std::abs(distance) * spread_rad && (!is_still || count_ > 5)) {
      meeting = distance > 0 ? Meeting::ahead : Meeting::behind;
    }
    return {meeting, origin_ + point, count_ * spread_rad, first_row_};
  }

 private:
  double count_ = 0;
  std::size_t first_row_ = 0;
  Pose last_;
  glm::dvec3 origin_{
      0};  ///< Sums about the first eye keep their digits far from the world's origin.
  glm::dmat3 across_sum_{0};
  glm::dvec3 eye_across_sum_{0};
  glm::dvec3 forward_sum_{0};
  double eye_across_squares_ = 0;
  double eye_squares_ = 0;
  double eye_along_sum_ = 0;
};

/// One for each rotate drag that turns the camera.
std::vector<Crossing> crossings_in(const Trace& trace) {
  std::vector<Crossing> crossings;
  SightLines lines;
  const auto close = [&] {
    const Crossing crossing = std::exchange(lines, {}).crossing();
    if (crossing.meeting != Meeting::unknown) crossings.push_back(crossing);
  };
  bool is_rotating = !trace.form().has_pointer;
  for (std::size_t row = 0; row < trace.size(); ++row) {
    const std::optional<Event> event = trace.event(row);
    const bool ends =
        event && (event->kind == EventKind::release || event->kind == EventKind::cancel);
    if (!event || (!ends && event->kind != EventKind::move && event->kind != EventKind::frame))
      close();
    if (event && event->kind == EventKind::press) is_rotating = event->drag == DragKind::rotate;
    const std::optional<Pose> pose = trace.observed_pose(row);
    if (is_rotating && pose && is_valid(*pose)) lines.add(*pose, row);
    if (ends) is_rotating = false;
  }
  close();
  return crossings;
}

Meeting usual_meeting(const std::vector<Crossing>& crossings) {
  std::array<double, 5> weights{};
  for (const Crossing& crossing : crossings) {
    // The end of a damped pan or zoom spoils the drags of any camera, so those say less.
    const double trust = crossing.meeting == Meeting::nowhere ? 0.1 : 1;
    weights.at(static_cast<std::size_t>(crossing.meeting)) += trust * crossing.weight;
  }
  return static_cast<Meeting>(std::ranges::max_element(weights) - weights.begin());
}

/// For each row, whether the last input was a zoom, which damping may carry on.
std::vector<bool> zooming_rows(const Trace& trace) {
  std::vector<bool> zooms(trace.size());
  bool is_zooming = false;
  for (std::size_t row = 0; row < trace.size(); ++row) {
    const std::optional<Event> event = trace.event(row);
    if (event && event->kind == EventKind::press) is_zooming = event->drag == DragKind::zoom;
    if (event && event->kind == EventKind::wheel) is_zooming = true;
    zooms[row] = is_zooming;
  }
  return zooms;
}

/// The target stays where it was as far as each line of sight allows, so a turn keeps it and a zoom
/// changes the distance. A pan takes it along.
class CarriedTarget {
 public:
  explicit CarriedTarget(const glm::dvec3& point) : point_(point) {}

  /// `zooms` is about the way here from the last pose.
  void put_in(Trace& trace, std::size_t row, bool zooms) {
    const std::optional<Pose> logged = trace.observed_pose(row);
    if (!logged || !is_valid(*logged)) return;
    // Equal poses have to stay equal to the last bit.
    if (logged != logged_) {
      const glm::dvec3 forward = unit(logged->target - logged->eye);
      const double distance = glm::dot(point_ - logged->eye, forward);
      // A pan may go ahead too: over the ground, or along a slanted up.
      const double sideways = glm::length(point_ - logged->eye - distance * forward);
      const bool pans = logged_ && !zooms && sideways > 0.2 * std::abs(distance - distance_);
      if (!pans && distance > (logged_ ? 1e-3 * distance_ : 0)) distance_ = distance;
      point_ = logged->eye + distance_ * forward;
      logged_ = logged;
    }
    trace.set_pose(row, {.eye = logged->eye, .target = point_, .up = logged->up});
  }

  [[nodiscard]] bool is_near(const glm::dvec3& point) const {
    return glm::length(point - point_) <= 0.01 * distance_;
  }

 private:
  glm::dvec3 point_;
  double distance_ = distance_of(Pose{});
  std::optional<Pose> logged_;
};

}  // namespace

void find_targets(Trace& trace) {
  TraceForm& form = trace.form();
  if (form.pose == PoseForm::none || form.pose == PoseForm::look_at ||
      form.pose == PoseForm::model_turn) {
    return;
  }
  std::vector<Crossing> crossings = crossings_in(trace);
  form.meeting = usual_meeting(crossings);
  if (form.meeting != Meeting::ahead) return;
  std::erase_if(crossings, [](const Crossing& each) { return each.meeting != Meeting::ahead; });
  const std::vector<bool> zooms = zooming_rows(trace);
  CarriedTarget backward(crossings.front().point);
  for (std::size_t row = crossings.front().first_row; row-- > 0;) {
    backward.put_in(trace, row, zooms[row + 1]);
  }
  CarriedTarget forward(crossings.front().point);
  auto next = crossings.begin() + 1;
  for (std::size_t row = crossings.front().first_row; row < trace.size(); ++row) {
    if (next != crossings.end() && row == next->first_row) {
      if (!forward.is_near(next->point)) {
        forward = CarriedTarget(next->point);
        form.has_steady_target = false;
      }
      ++next;
    }
    forward.put_in(trace, row, zooms[row]);
  }
}

}  // namespace orbitlab::app
