#pragma once

#include "compare/history.hpp"
#include "compare/named_spec.hpp"
#include "orbitlab/measure/measured_camera.hpp"

namespace orbitlab::app {

/// A copy of all that there is to show of one camera, so that drawing never touches a camera that
/// another thread is running.
struct CameraStatus {
  Spec spec;
  std::string name{};  ///< Empty unless the user gave one.
  std::size_t color_index = 0;
  View view{};  ///< As displayed. A plug-in's or a log's may be invalid.
  View goal_view{};
  std::optional<View> twin_view{};
  Metrics metrics{};
  Capabilities capabilities{};
  std::optional<glm::dvec3> pivot{};
  std::optional<Ball> ball{};
  std::vector<StoredNumbers> stored{};
  std::optional<Explanation> explanation{};  ///< Of its last move, if it was asked to keep that.
  std::vector<Sample> samples{};             ///< The last is the present.
};

std::vector<std::string> labels_of(std::span<const CameraStatus> cameras);

/// The pose with the basis's own `up`, as reports give it.
Pose reported_pose(const Pose& pose);

/// A camera, and where it is.
struct PlacedCamera {
  NamedSpec choice;
  SavedView state{};
};

std::vector<NamedSpec> choices_of(std::span<const PlacedCamera> cameras);
/// Each of them at the setup's view.
std::vector<PlacedCamera> placed_at(const Setup& setup, std::span<const NamedSpec> choices);

/// One camera of a line-up, with its twin and its history.
class ComparedCamera {
 public:
  /// `revision` is that of its code; see CameraCatalog::revision_of.
  ComparedCamera(NamedSpec choice, MeasuredCamera measured, std::size_t color_index,
                 unsigned revision);

  [[nodiscard]] const NamedSpec& choice() const { return choice_; }
  [[nodiscard]] const MeasuredCamera& measured() const { return measured_; }
  [[nodiscard]] std::size_t color_index() const { return color_index_; }
  [[nodiscard]] unsigned revision() const { return revision_; }
  [[nodiscard]] CameraStatus status() const;
  /// If its pose is not valid: at the start of this measurement.
  [[nodiscard]] PlacedCamera placed() const;

  void handle(const Event& event) {
    measured_.handle(event);
    if (event.kind == EventKind::move) {
      ++pointer_events_;
    } else if (event.kind != EventKind::frame) {
      count_rare(event.kind);
    } else if (history_.is_due(pointer_events_)) [[unlikely]] {
      // Some cameras move only in frames, so that is when they are sampled.
      sample();
    }
  }

  bool set_view(const View& view, double transition_s);
  void set_world(const World& world);
  void set_explaining(bool explains) { measured_.set_explaining(explains); }
  /// Takes the name and the values, and keeps what has accumulated. False if only a new camera can
  /// have them.
  bool retune(const NamedSpec& choice);

 private:
  void count_rare(EventKind kind);
  void sample();
  void restart_history();

  MeasuredCamera measured_;
  std::uint64_t pointer_events_ = 0;
  History history_;
  NamedSpec choice_;
  std::size_t color_index_;
  unsigned revision_;
};

}  // namespace orbitlab::app
