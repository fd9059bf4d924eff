#pragma once

#include "lab/history.hpp"
#include "orbitlab/measure/measured_camera.hpp"
#include "orbitlab/spec.hpp"

namespace orbitlab::lab {

/// A copy of all that there is to show of one camera, so that drawing never touches a camera that
/// another thread is running.
struct CameraStatus {
  Spec spec;
  std::size_t color_index = 0;
  View view{};  ///< As displayed. A plug-in's or a log's may be invalid.
  View goal_view{};
  std::optional<View> twin_view{};
  Metrics metrics{};
  Capabilities capabilities{};
  std::optional<glm::dvec3> pivot{};
  std::optional<Ball> ball{};
  std::vector<StoredNumbers> stored{};
  std::vector<Sample> samples{};  ///< The last is the present.
};

/// One camera of a line-up, with its twin and its history.
class Entrant {
 public:
  Entrant(Spec spec, MeasuredCamera measured, std::size_t color_index);

  [[nodiscard]] const Spec& spec() const { return spec_; }
  [[nodiscard]] const MeasuredCamera& measured() const { return measured_; }
  [[nodiscard]] std::size_t color_index() const { return color_index_; }
  [[nodiscard]] CameraStatus status() const;

  void handle(const Event& event) {
    measured_.handle(event);
    // Some cameras move only in frames, so that is when they are sampled.
    if (event.kind == EventKind::frame) {
      if (history_.is_due(pointer_events_)) [[unlikely]]
        sample();
    } else if (event.kind < EventKind::pivot) {
      ++pointer_events_;
    } else if (sets_pose(event)) {
      restart_history();
    }
  }

  bool set_view(const View& view, double transition_s);
  void set_world(const World& world);
  /// Takes the values of `spec` and keeps what has accumulated. False if that takes a new camera.
  bool retune(const Spec& spec);

  static bool sets_pose(const Event& event) {
    return event.kind == EventKind::focus || event.kind == EventKind::fit ||
           event.kind == EventKind::axis_view;
  }

 private:
  void sample();
  void restart_history();

  MeasuredCamera measured_;
  std::uint64_t pointer_events_ = 0;
  History history_;
  Spec spec_;
  std::size_t color_index_;
};

}  // namespace orbitlab::lab
