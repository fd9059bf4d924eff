#pragma once

#include "compare/tuning.hpp"
#include "playback/session.hpp"
#include "storage/settings.hpp"
#include "ui/state/notices.hpp"

namespace orbitlab::app::ui {

/// The cameras as of this picture. Panels draw from this copy.
struct ShownCameras {
  std::vector<CameraStatus> all{};
  std::vector<std::string> labels{};
  std::size_t selected_index = 0;

  [[nodiscard]] const CameraStatus& selected() const { return all[selected_index]; }
  /// All but a log's, which takes no input, so that no probe can drive it.
  [[nodiscard]] std::vector<NamedSpec> scored() const;
};

/// What a preset is for. The others are the strategies and the plug-ins.
enum class Job : std::uint8_t { none, level, free, first_person };

struct StrategyChoice {
  const RegistryEntry* entry;
  Job job;
};

/// What the user does to the cameras. All of it but `reset_views` is about the selected one.
class CameraEditor {
 public:
  CameraEditor(Session& session, Preferences& preferences, Notices& notices);

  [[nodiscard]] const ShownCameras& shown() const { return shown_; }
  /// Brings `shown` up to date.
  void refresh();
  void select(std::size_t index);

  /// What the user can switch to, by job. The first nine have keys.
  [[nodiscard]] std::vector<StrategyChoice> strategies() const;
  /// One line on what kind of camera it is.
  [[nodiscard]] std::string summary() const;
  /// In the window's viewport. Nothing while a plug-in's is being measured.
  [[nodiscard]] std::optional<Sensitivity> sensitivity();
  [[nodiscard]] bool is_measuring() const { return gauge_.is_busy(); }

  /// Throws Error for a value that is out of range.
  void set_parameter(const Parameter& parameter, double value);
  /// A strategy that was tuned before comes back as it was left.
  void switch_strategy(const std::string& name);
  /// Keeps the eye and the target. Throws Error for a bad spec.
  void switch_to(std::string_view spec_text);
  void rename(std::string_view name);
  /// These select the new camera, which starts at the selected one's view.
  void add(const std::string& strategy);
  void duplicate();
  void remove();

  /// Switches the user's own cameras from float to double. Returns the places of those it changed.
  std::vector<std::size_t> switch_to_double();

  void reset_views();
  void align_views();
  /// Throws Error if the view is refused.
  void set_view(const View& view);

  /// The camera whose turn per pixel all the others are kept at, if there is one.
  [[nodiscard]] std::optional<std::size_t> turn_rate_leader() const { return turn_rate_leader_; }
  void set_turn_rate_leader(std::optional<std::size_t> index) { turn_rate_leader_ = index; }
  void toggle_same_turn_rate();
  /// Call after each picture: a new size of the viewports changes some cameras' turn per pixel.
  void keep_turn_rates();
  /// Likewise. If a switch to or from Single has changed a camera's turn per pixel, it says why.
  void explain_new_turn_rate();

 private:
  [[nodiscard]] Setup window_setup() const;
  [[nodiscard]] View selected_view() const;
  void insert(std::size_t index, const NamedSpec& camera);

  Session* session_;
  Preferences* preferences_;
  Notices* notices_;
  SensitivityGauge gauge_;
  ShownCameras shown_;
  std::map<std::string, std::string> tuned_specs_;
  std::optional<std::size_t> turn_rate_leader_;
  Viewport last_viewport_;
  bool was_single_view_;  ///< When the viewports last changed size.
};

}  // namespace orbitlab::app::ui
