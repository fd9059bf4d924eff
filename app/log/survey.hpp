// What a log shows by itself, before any camera is fitted to it.
#pragma once

#include "log/log.hpp"

namespace orbitlab::app::diagnosis {

/// Follows the pointer through a log's events.
class PointerTrack {
 public:
  /// How far the event moved the pointer in a drag of `kind()`; zero for any other event.
  glm::dvec2 follow(const Event& event);
  [[nodiscard]] bool is_held() const { return is_held_; }
  [[nodiscard]] DragKind kind() const { return kind_; }

 private:
  bool is_held_ = false;
  DragKind kind_ = DragKind::rotate;
  glm::dvec2 at_px_{0};
};

struct Survey {
  std::size_t moves = 0;  ///< Of rotate drags.
  std::size_t turns = 0;  ///< How often it was seen to have turned by more than the digits hide.
  double turned_rad = 0;
  glm::dvec2 travel_px{0};
  glm::dvec2 least_px{HUGE_VAL};
  glm::dvec2 most_px{-HUGE_VAL};
  /// The width of the rotate drags, laid end to end, over their length: 0 for a straight line.
  double curvedness = 0;
  bool has_pans = false;
  bool has_zooms = false;
  bool coasts = false;         ///< It turns while the pointer does not move.
  bool starts_late = false;    ///< The first move of a drag shows no turn.
  bool has_fixed_up = true;    ///< The logged `up` never changes.
  double distance_drift = 0;   ///< The change in distance that no zoom asked for, as a share.
  double distance_noise = 0;   ///< What the digits can add to that.
  double usual_noise_rad = 0;  ///< What the digits can hide in a clear sighting.
  std::optional<std::size_t> jump_line{};  ///< The first sudden turn with no input.
  glm::dvec3 level_axis{0};                ///< The one that `right` is most nearly across.
  bool has_pointer = true;
  bool has_resize = false;
  std::optional<glm::dvec2> outside_press_px{};  ///< The first press that is not in the viewport.
  double furthest_rad = 0;                       ///< The largest turn from the start.
  double twisted_rad = 0;  ///< The part of `turned_rad` that is about the line of sight.
  /// The largest tilt of the inverse of an orientation, for y up and for z up.
  glm::dvec2 inverse_tilt_rad{0};
  std::size_t sightings = 0;
  std::size_t changes = 0;              ///< Sightings with another pose than the one before.
  std::size_t changes_along_sight = 0;  ///< Those whose `up` follows the line of sight.
  std::size_t first_line_along_sight = 0;
  double swept_rad = 0;            ///< How far the line of sight went.
  double swept_about_eye_rad = 0;  ///< How much of that the eye stood still for.
  Sighting first{};
  Sighting last{};

  [[nodiscard]] bool is_too_short() const;
  [[nodiscard]] bool is_too_straight() const { return curvedness < 0.03; }
  [[nodiscard]] bool never_moves() const { return changes == 0 && std::min(moves, sightings) >= 8; }
  [[nodiscard]] bool has_up_along_sight() const { return 2 * changes_along_sight > changes; }
  [[nodiscard]] bool is_first_person() const { return 2 * swept_about_eye_rad > swept_rad; }
};

Survey survey_of(const Log& log);

}  // namespace orbitlab::app::diagnosis
