#pragma once

#include "compare/camera_catalog.hpp"
#include "compare/compared_camera.hpp"
#include "compare/tuning.hpp"
#include "core/helpers.hpp"
#include "trace/action.hpp"

namespace orbitlab::app {

/// A command waits for a plug-in, and gets its errors. The window does neither: it shows them.
enum class PluginCameras : std::uint8_t { waited_for, in_background };

/// The cameras that are compared. The window and the commands both change them through `apply`, so
/// the same actions give the same poses in either, and a listener there misses nothing.
class LineUp {
 public:
  /// Gets each action that has been applied.
  using Listener = std::function<void(const Action&)>;

  /// Throws Error if a camera cannot take the setup. There must be a camera.
  LineUp(CameraCatalog& catalog, const std::vector<NamedSpec>& choices, const Setup& setup,
         Listener listener = {}, PluginCameras plugins = PluginCameras::waited_for);

  [[nodiscard]] std::size_t size() const { return cameras_.size(); }
  [[nodiscard]] const ComparedCamera& camera(std::size_t index) const { return *cameras_[index]; }
  [[nodiscard]] std::vector<PlacedCamera> placed_cameras() const;
  [[nodiscard]] std::vector<NamedSpec> choices() const;
  [[nodiscard]] std::vector<CameraStatus> statuses() const;
  [[nodiscard]] const Viewport& viewport() const { return viewport_; }
  [[nodiscard]] const World& world() const { return world_; }
  [[nodiscard]] double now_s() const { return clock_.now_s(); }
  [[nodiscard]] bool is_moving() const;
  /// Every action but the frames, since the cameras were last placed.
  [[nodiscard]] std::uint64_t event_count() const { return event_count_; }

  /// False if a pose or a world was refused, and the old one stays. Throws Error, with nothing
  /// changed, for a camera that cannot be made or a place that does not exist.
  bool apply(const Action& action);
  /// What a slider does. The listener gets the CameraChange that has the same result.
  void set_parameter(const ParameterChange& change);
  /// Applies the actions that make these the cameras, with nothing pending, at time 0.
  void place(Viewport viewport, World world, const std::vector<PlacedCamera>& cameras);
  /// Gives each camera the colour that it wishes for, unless an earlier one has it. The others keep
  /// their own if it is still free.
  void set_colors(std::span<const std::optional<std::size_t>> wishes);

  /// Waits at most that long for the cameras in the background, and takes over what they show.
  void wait_for_cameras(std::chrono::milliseconds patience);
  /// The most that one of them has still to do.
  [[nodiscard]] std::uint64_t waiting_events() const;

  /// From now on every camera keeps the steps of its last move. That changes no pose.
  void keep_explanations();

  /// New cameras like these, where these are, for a fast-forward to run on its own threads.
  [[nodiscard]] ComparedCameras copies() const;
  /// Takes such copies, which have had `events` events each, in place of the originals. No list of
  /// actions could be kept for so many, which is why a fast-forward is refused while recording.
  void catch_up_with(ComparedCameras copies, std::uint64_t events);

 private:
  bool carry_out(const Event& event);
  bool carry_out(const PoseChange& change);
  bool carry_out(const CameraChange& change);
  bool carry_out(const CameraRemoval& removal);
  bool carry_out(const WorldChange& change);
  [[nodiscard]] bool runs_in_background(const Spec& spec) const;
  [[nodiscard]] std::unique_ptr<ComparedCamera> made(const NamedSpec& choice,
                                                     const ComparedCamera::Maker& make,
                                                     std::size_t color_index) const;
  [[nodiscard]] std::unique_ptr<ComparedCamera> copy_of(const ComparedCamera& camera) const;
  void report(const Action& action);
  [[nodiscard]] ComparedCamera::Maker restoring(SavedView state) const;
  [[nodiscard]] ComparedCamera::Maker continuing(ComparedCamera& before, const Spec& spec,
                                                 double transition_s) const;
  [[nodiscard]] std::size_t free_color_index() const;

  CameraCatalog* catalog_;
  Listener listener_;
  PluginCameras plugins_;
  ComparedCameras cameras_;
  Viewport viewport_;
  World world_;
  Clock clock_;
  std::uint64_t event_count_ = 0;
  bool explains_ = false;
};

/// Whether it counts among the `events` of a report.
bool is_counted(const Action& action);

}  // namespace orbitlab::app
