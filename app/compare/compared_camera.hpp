#pragma once

#include <chrono>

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
  std::string breakdown{};                   ///< What happened to a plug-in that has stopped.
  bool is_late = false;                      ///< A slow plug-in has been behind for a while.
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

class BackgroundCamera;

/// One camera of a line-up, with its twin and its history.
class ComparedCamera {
 public:
  using Maker = std::function<MeasuredCamera(const CameraFactory&)>;

  /// `revision` is that of its code; see CameraCatalog::revision_of.
  ComparedCamera(NamedSpec choice, MeasuredCamera measured, std::size_t color_index,
                 unsigned revision);
  /// One that is made and run on a thread of its own, so that no call here waits for it or throws
  /// its errors. `measured` then holds its stand-in; see BackgroundCamera.
  static ComparedCamera in_background(const NamedSpec& choice, const Maker& make,
                                      const CameraFactory& factory, std::size_t color_index,
                                      unsigned revision);

  [[nodiscard]] const NamedSpec& choice() const { return choice_; }
  [[nodiscard]] const MeasuredCamera& measured() const { return measured_; }
  [[nodiscard]] std::size_t color_index() const { return color_index_; }
  [[nodiscard]] unsigned revision() const { return revision_; }
  [[nodiscard]] CameraStatus status() const;
  /// If its pose is not valid: at the start of this measurement.
  [[nodiscard]] PlacedCamera placed() const;

  void handle(const Event& event) {
    if (background_ != nullptr) [[unlikely]]
      return handle_in_background(event);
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
  /// Before a long run, so that it takes no more samples than its plots need.
  void expect_events(std::uint64_t events);
  /// Takes the name and the values, and keeps what has accumulated. False if only a new camera can
  /// have them.
  bool retune(const NamedSpec& choice);

  /// Runs `job` on the real camera: at once, or in its turn if that is in the background.
  void run(std::function<void(ComparedCamera&)> job);
  /// Waits no later than `deadline` for one in the background, and takes over what it shows.
  void catch_up(std::chrono::steady_clock::time_point deadline);
  /// What one in the background had still to do at the last `catch_up`, and has been given since.
  [[nodiscard]] std::uint64_t waiting_events() const;
  [[nodiscard]] bool has_broken_down() const;

 private:
  [[nodiscard]] CameraStatus own_status() const;
  void handle_in_background(const Event& event);
  void count_rare(EventKind kind);
  void sample();
  void restart_history();

  MeasuredCamera measured_;
  BackgroundCamera* background_ = nullptr;  ///< The camera of `measured_`, if it is a stand-in.
  std::uint64_t pointer_events_ = 0;
  History history_;
  NamedSpec choice_;
  std::size_t color_index_;
  unsigned revision_;
};

}  // namespace orbitlab::app
