// A guess at the camera behind a log, and the numbers in it that a fit may change.
#pragma once

#include <span>

#include "log/horizon.hpp"
#include "orbitlab/registry.hpp"

namespace orbitlab::app::diagnosis {

/// How a candidate's turn between two sightings is carried over to the logged pose, so that one
/// mistake does not count against all that follows.
enum class Carry : std::uint8_t {
  in_view,   ///< It is the same turn about the camera's own axes, wherever the camera is.
  in_world,  ///< It is the same turn about the world's axes.
  by_reset,  ///< It depends on the pose, and on nothing earlier: the candidate is put there.
};

// A knob is a number that a fit may change: a key of the spec, or one of these five. A lean tips
// the world's up, in radians.
inline constexpr std::string_view width_knob = "viewport width";
inline constexpr std::string_view height_knob = "viewport height";
inline constexpr std::string_view lean_right_knob = "lean right";
inline constexpr std::string_view lean_back_knob = "lean back";
inline constexpr std::string_view move_time_knob = "time for a move";

using Knobs = std::vector<std::string>;

struct Candidate {
  Spec spec;
  Viewport viewport{};
  glm::dvec3 world_up{0, 1, 0};
  Carry carry = Carry::in_view;
  Knobs knobs{};
  /// Its misfit counts this many times over: with more freedom, a candidate also fits more noise.
  double handicap = 1;
  /// For an orbit: how far the log goes. If the camera ever met a limit, it is there.
  Span elevation_deg{};
  Span azimuth_deg{};
  bool is_asked_for = false;  ///< By `--camera` or `--plugin`.
  bool is_plugin = false;     ///< Its keys may mean anything, whatever their names.
  /// The log shows the start's up as perpendicular, but the camera stored the world's.
  bool stores_world_up = false;
  /// Most libraries damp in steps: a whole frame's worth at each frame, and some of them a little
  /// more at each move. If this is set, time passes so for the candidate, with this many seconds
  /// for a move. No spec can say that, but a fit that ignored it would bend the speed to make up
  /// for it.
  std::optional<double> move_time_s{};

  [[nodiscard]] bool has(std::string_view key) const { return spec.find(key) != nullptr; }
  [[nodiscard]] bool turns(std::string_view knob) const;
  /// 0 for a key that the spec lacks, and for a lean.
  [[nodiscard]] double get(std::string_view knob) const;
  /// As near to `value` as its range allows.
  void set(std::string_view knob, double value);
  [[nodiscard]] Candidate with(std::string_view knob, double value) const;
  /// By `amount` radians for an angle, and otherwise by about `amount` times its size.
  void nudge(std::string_view knob, double amount);
};

}  // namespace orbitlab::app::diagnosis
