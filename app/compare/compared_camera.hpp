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
  std::string name{};   ///< Empty unless the user gave one.
  bool is_log = false;  ///< It shows the poses of a log, and takes no input.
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
  std::optional<std::size_t> color_index{};
};

std::vector<NamedSpec> choices_of(std::span<const PlacedCamera> cameras);
/// Each of them at the setup's view.
std::vector<PlacedCamera> placed_at(const Setup& setup, std::span<const NamedSpec> choices);

class LocalCamera;

/// What a line-up knows of a camera besides its state.
struct CameraIdentity {
  NamedSpec choice;
  std::size_t color_index = 0;
  unsigned revision = 0;  ///< Of its code; see CameraCatalog::revision_of.
};

/// One camera of a line-up, with its twin and its history: a LocalCamera, which runs on the
/// caller's thread, or a BackgroundCamera, which has a LocalCamera on a thread of its own.
class ComparedCamera {
 public:
  using Maker = std::function<MeasuredCamera(const CameraFactory&)>;

  ComparedCamera(const ComparedCamera&) = delete;
  ComparedCamera& operator=(const ComparedCamera&) = delete;
  virtual ~ComparedCamera() = default;

  [[nodiscard]] const CameraIdentity& identity() const { return identity_; }
  [[nodiscard]] const NamedSpec& choice() const { return identity_.choice; }
  /// For one in the background, a stand-in at the view where it was last seen.
  [[nodiscard]] const MeasuredCamera& measured() const { return measured_; }
  /// If its pose is not valid: at the start of this measurement.
  [[nodiscard]] PlacedCamera placed() const;
  [[nodiscard]] virtual CameraStatus status() const = 0;

  virtual void handle(const Event& event) = 0;
  virtual bool set_view(const View& view, double transition_s) = 0;
  virtual void set_world(const World& world) = 0;
  void set_color(std::size_t color_index) { identity_.color_index = color_index; }
  void set_explaining(bool explains) { measured_.set_explaining(explains); }
  /// Before a long run, so that it takes no more samples than its plots need.
  virtual void expect_events(std::uint64_t events) = 0;
  /// These keep what has accumulated. False if only a new camera can have those values.
  bool set_parameter(std::string_view key, double value);
  bool retune(const NamedSpec& choice);

  /// Runs `job` on the real camera: at once, or in its turn if that is in the background.
  virtual void run(std::function<void(LocalCamera&)> job) = 0;
  /// Waits no later than `deadline` for one in the background, and takes over what it shows.
  virtual void catch_up(std::chrono::steady_clock::time_point /*deadline*/) {}
  /// What one in the background had still to do at the last `catch_up`, and has been given since.
  [[nodiscard]] virtual std::uint64_t waiting_events() const { return 0; }
  [[nodiscard]] virtual bool has_broken_down() const { return false; }

 protected:
  ComparedCamera(CameraIdentity identity, MeasuredCamera measured)
      : measured_(std::move(measured)), identity_(std::move(identity)) {}

  [[nodiscard]] MeasuredCamera& own_measured() { return measured_; }
  /// All but the samples.
  [[nodiscard]] CameraStatus measured_status() const;
  virtual bool send_parameter(std::string_view key, double value) = 0;

 private:
  MeasuredCamera measured_;
  CameraIdentity identity_;
};

using ComparedCameras = std::vector<std::unique_ptr<ComparedCamera>>;

}  // namespace orbitlab::app
