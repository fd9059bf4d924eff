// All that was found in a log, and the words for it.
#pragma once

#include "diagnosis/diagnosis.hpp"
#include "fit/search.hpp"
#include "log/horizon.hpp"

namespace orbitlab::app::diagnosis {

using Findings = std::vector<std::string>;

/// The mistake in logging that was put right before the camera was judged.
enum class Mending : std::uint8_t { none, deltas, pixel_ratio, inversion };

/// Why the rows from `Log::cut_line` on are not judged.
enum class Cut : std::uint8_t { world_up, stale_target, zoom_through };

struct Evidence {
  Log log;
  Survey survey{};
  Horizon horizon{};
  std::optional<Closest> closest{};
  std::vector<std::string> tried{};  ///< The candidates' names.
  Verdict verdict = Verdict::unexplained;
  Mending mending = Mending::none;
  std::shared_ptr<const Trace> mended{};  ///< The one that `log` reads, if it is not the user's.
  std::optional<double> pixel_ratio{};    ///< Suspected, if `mending` does not say more.
  Cut cut = Cut::world_up;

  /// The closest camera stays within 1° of the log or, if that is damped, within a tenth of its
  /// largest turn.
  [[nodiscard]] bool fits() const;
  /// It gets most of each move right, though it may stray in the end.
  [[nodiscard]] bool has_likeness() const {
    return closest && closest->match.agreement.missed_turn < 0.35;
  }
  /// Nothing, and false, if there is none, if it lacks the key, or if it is a plug-in, whose keys
  /// may mean anything.
  [[nodiscard]] std::optional<double> closest_number(std::string_view key) const;
  [[nodiscard]] bool closest_is(std::string_view key, std::string_view choice) const;
  [[nodiscard]] bool closest_is_damped() const;
  /// In shares of the viewport. Nothing unless the closest camera has a ball.
  [[nodiscard]] std::optional<glm::dvec2> ball_center() const;
  [[nodiscard]] bool has_centred_ball() const;
  /// Its turns about the line of sight are too small to account for its tilt.
  [[nodiscard]] bool never_twists() const;
  /// A mistake in logging leaves nothing to judge.
  [[nodiscard]] bool is_void() const { return survey.never_moves() || survey.has_up_along_sight(); }
  /// One leaves the tilt to judge, but not how the pointer turns the camera.
  [[nodiscard]] bool is_doubtful() const {
    return log.trace().form().has_doubtful_pointer || log.trace().form().meeting == Meeting::behind;
  }
};

/// Whether the tilt never comes faster than the camera's numbers could round.
inline bool is_within_rounding(const Horizon& horizon) {
  return horizon.excess_deg <= 0.1 * horizon.most_tilt_deg;
}

std::string explanation_of(const Evidence& evidence);
std::optional<std::string> next_gesture_of(const Evidence& evidence);
Findings findings_of(const Evidence& evidence);
/// These two are among them, and come first and last.
Findings logging_mistakes_of(const Evidence& evidence);
Findings reading_notes_of(const Evidence& evidence);

}  // namespace orbitlab::app::diagnosis
