// All that was measured in a log and fitted to it. examine.hpp gathers it, and the explanation and
// the findings are written from it.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "diagnosis/causes.hpp"
#include "diagnosis/diagnosis.hpp"
#include "fit/closest.hpp"
#include "log/horizon.hpp"
#include "log/stats.hpp"

namespace orbitlab::app::diagnosis {

using Findings = std::vector<std::string>;

/// The mistake in logging that was corrected before the camera was judged; see log/mistakes.hpp.
enum class Correction : std::uint8_t { none, deltas, pixel_ratio, inversion };

/// Why the rows from `Log::cut_line` on are not judged.
enum class CutReason : std::uint8_t { world_up, stale_target, zoom_through };

struct Evidence {
  Log log;
  LogStats stats{};
  Horizon horizon{};  ///< For the world up that was finally chosen.
  MoveEvidence moves{};
  std::optional<ClosestCamera> closest{};
  Verdict verdict = Verdict::unexplained;
  Correction correction = Correction::none;
  std::shared_ptr<const Trace> corrected_trace{};  ///< If there is a correction, `log` reads this.
  std::optional<double> pixel_ratio{};  ///< Only suspected, unless `correction` is `pixel_ratio`.
  CutReason cut_reason = CutReason::world_up;
  bool is_driven = false;  ///< The log is no file, but was made by `driven_log`.

  /// "line 12", or "event 12" if the log is no file.
  [[nodiscard]] std::string row_text(std::size_t line) const;
  /// Whether the world's up is only the likeliest of several, each with another tilt and roll.
  [[nodiscard]] bool is_world_up_guessed() const;
  /// Whether a mistake in logging leaves no roll to judge.
  [[nodiscard]] bool is_unusable() const {
    return stats.never_moves() || stats.has_up_along_sight();
  }
  /// Whether a mistake in logging spoils the fit, although the tilt can still be measured.
  [[nodiscard]] bool is_fit_unreliable() const {
    return log.trace().form().has_doubtful_pointer || log.trace().form().meeting == Meeting::behind;
  }
  /// Whether the camera's turns about its line of sight are too small to account for its tilt.
  [[nodiscard]] bool tilts_without_rolling() const;

  // The rest are about the closest camera. They are false, or empty, if there is none.

  /// Whether it stays within 1° of the log or, if both are damped, within a tenth of the log's
  /// largest turn from its start. One with absurd numbers never fits.
  [[nodiscard]] bool fits() const;
  /// A stricter test: it stays within 0.01° of the log, or within five times the log's noise.
  [[nodiscard]] bool replays_log() const;
  /// A weaker test than `fits`: its RMS error per step is under 35% of the RMS logged step.
  [[nodiscard]] bool predicts_steps() const;
  /// The value of a key in its spec. Empty if it lacks the key, or is a plug-in, whose keys may
  /// mean anything.
  [[nodiscard]] std::optional<double> closest_number(std::string_view key) const;
  /// Whether the value of `key` in its spec, as text, is `choice`. A toggle is "true" or "false".
  [[nodiscard]] bool closest_is(std::string_view key, std::string_view choice) const;
  [[nodiscard]] bool closest_is_damped() const;
  /// The centre of its ball, if it has one, in shares of the viewport.
  [[nodiscard]] std::optional<glm::dvec2> ball_center() const;
  /// Whether it predicts the steps, with a ball in the middle of the viewport.
  [[nodiscard]] bool has_centered_ball() const;
};

}  // namespace orbitlab::app::diagnosis
