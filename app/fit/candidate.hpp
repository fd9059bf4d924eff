// A candidate is a guess at the camera that made a log: a spec, the setup that it is replayed in,
// and the list of parameters that a fit may change.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "log/horizon.hpp"
#include "orbitlab/registry.hpp"

namespace orbitlab::app::diagnosis {

/// How a candidate's turn in one step is applied to the logged pose at that step's start. Judging
/// each step from the logged pose keeps an early error from spoiling all later steps.
enum class StepPrediction : std::uint8_t {
  in_view_space,     ///< The turn is about the camera's own axes, and is the same in any pose.
  in_world_space,    ///< The turn is about the world's axes, and is the same in any pose.
  from_logged_pose,  ///< The turn depends on the pose, so the camera is set to that before a step.
};

// A parameter is named by a key of the spec, or by one of these five, which no spec has.
inline constexpr std::string_view viewport_width_key = "viewport width";
inline constexpr std::string_view viewport_height_key = "viewport height";
inline constexpr std::string_view time_per_move_key = "time per move";
// These two rotate `world_up` toward the world's right and its back. They have no value to get or
// set, and only `Candidate::adjust` changes them.
inline constexpr std::string_view up_toward_right_key = "up toward right";
inline constexpr std::string_view up_toward_back_key = "up toward back";

using ParameterKeys = std::vector<std::string>;

struct Candidate {
  Spec spec;
  Viewport viewport{};
  glm::dvec3 world_up{0, 1, 0};
  StepPrediction prediction = StepPrediction::in_view_space;
  ParameterKeys free_parameters{};  ///< Those that a fit may change.
  /// Multiplies its error when candidates are ranked. It is above 1 for one with extra freedom,
  /// which also fits more of the noise.
  double penalty = 1;
  /// For a turntable, the angles that the log covers. A fit of its limits starts from their ends.
  AngleRange logged_elevation{};
  AngleRange logged_azimuth{};
  bool is_requested = false;  ///< By `--camera` or `--plugin`.
  bool is_plugin = false;     ///< If so, nothing may be inferred from the names of its keys.
  /// Start it with `world_up` as its `up`, and not with the perpendicular `up` that the log shows.
  bool starts_with_world_up = false;
  /// If set, the candidate is replayed on a frame clock: the logged time passes only at frames,
  /// and each move adds this much. That imitates libraries that damp once per frame, or also once
  /// per move. No spec can express it, but without it a fit would compensate with a wrong speed.
  std::optional<double> time_per_move_s{};

  /// Whether the spec has this key.
  [[nodiscard]] bool has(std::string_view key) const { return spec.find(key) != nullptr; }
  [[nodiscard]] bool is_free(std::string_view key) const;
  [[nodiscard]] bool is_first_person() const {
    return !is_plugin && has("rotate_about") && spec.get_text("rotate_about") == "eye";
  }
  /// Whether the fit has given it numbers that no real camera has, to imitate some other one.
  [[nodiscard]] bool is_absurd() const;
  /// 0 for a parameter that the candidate lacks.
  [[nodiscard]] double get(std::string_view key) const;
  /// Clamps a number to its range. Does nothing for NaN, or a parameter that the candidate lacks.
  void set(std::string_view key, double value);
  /// Sets a key of the spec back to its default.
  void reset(std::string_view key) { set(key, spec.find(key)->default_value); }
  /// A copy with that parameter set.
  [[nodiscard]] Candidate with(std::string_view key, double value) const;
  /// A copy with that parameter set, and among the free ones.
  [[nodiscard]] Candidate with_free(std::string_view key, double value) const;
  /// Changes a parameter on the scale that least squares works in: an angle by `amount` radians,
  /// and any other number by about `amount` times its size.
  void adjust(std::string_view key, double amount);
};

}  // namespace orbitlab::app::diagnosis
