#include "diagnosis/explanation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "compare/metric_text.hpp"
#include "core/helpers.hpp"
#include "diagnosis/next_gesture.hpp"

namespace orbitlab::app::diagnosis {
namespace {

std::string closest_spec(const Evidence& evidence) {
  return evidence.closest->candidate.spec.text();
}

std::string tilt_sentence(const Evidence& evidence) {
  return fmt::format("The horizon tilts by up to {} ({}).",
                     angle_text(evidence.horizon.max_tilt_deg),
                     evidence.row_text(evidence.horizon.max_tilt_line));
}

/// 1 - `error_share` as a percentage, rounded down.
std::string explained_share_text(double error_share) {
  return fmt::format("{:.0f}%", std::floor(100 * std::max(1 - error_share, 0.0)));
}

/// Says how far off the closest camera is, if `replays_log` is false. It starts with a space.
std::string error_sentence(const Evidence& evidence) {
  const std::string error = angle_text(evidence.closest->max_error_deg);
  if (evidence.fits()) {
    return fmt::format(" {} follows the log within {}.", closest_spec(evidence), error);
  }
  return fmt::format(" No camera here fits it: the closest, {}, is up to {} off.",
                     closest_spec(evidence), error);
}

std::string explain_none(const Evidence& evidence) {
  const double noise_deg = to_deg(2 * evidence.stats.mean_noise_rad);
  std::string text =
      noise_deg > level_tolerance_deg && !evidence.stats.has_fixed_up
          ? fmt::format(
                "The horizon never tilts by more than the log's digits can show, about {}; "
                "print more decimals to see less.",
                angle_text(noise_deg))
          : fmt::format("The horizon never tilts by more than {}°.", level_tolerance_deg);
  if (!evidence.closest) return text;
  if (evidence.replays_log()) {
    text += fmt::format(" {} replays the log within {}.", closest_spec(evidence),
                        angle_text(evidence.closest->max_error_deg));
  } else {
    text += error_sentence(evidence);
  }
  if (!evidence.moves.causes.empty()) return text + " It does not roll, but it has a bug.";
  if (evidence.fits()) {
    return evidence.stats.has_enough_rotation() ? text + " There is no roll to cure." : text;
  }
  if (!evidence.stats.has_fixed_up) return text;
  return text +
         " The logged up never changes, so this is not sure: the camera may roll where the log "
         "does "
         "not show it. Check that this is the up that it draws with.";
}

std::string explain_geometry(const Evidence& evidence) {
  std::string text = tilt_sentence(evidence);
  const MoveEvidence& moves = evidence.moves;
  if (moves.shows(Cause::stale_axis) || moves.shows(Cause::fixed_pitch_axis)) {
    return text +
           " The cause is geometry, and comes of a bug: the camera pitches about the wrong axis.";
  }
  if (!evidence.fits() && !moves.causes.empty()) {
    text += " Move by move, apart from its bug, the camera turns freely.";
  } else if (!evidence.fits() && evidence.tilts_without_rolling()) {
    text += " Yet the camera never turns about its line of sight.";
    if (evidence.closest) text += error_sentence(evidence);
  } else if (evidence.replays_log()) {
    text += fmt::format(" {} in double precision replays the log, roll included, within {}.",
                        closest_spec(evidence), angle_text(evidence.closest->max_error_deg));
  } else {
    text += error_sentence(evidence);
    text +=
        fmt::format(" Move by move, in double precision, it accounts for {} of the change in tilt.",
                    explained_share_text(evidence.closest->agreement.tilt_error_share));
  }
  text +=
      " The cause is geometry: turns about different axes do not commute, so a curved drag leaves "
      "a roll, in any precision. That is no fault in a camera that is meant to turn freely. The "
      "cure, if it should stay level, is to yaw about the world's up and pitch about the camera's "
      "right, as orbit does. Its cost: the user can no longer roll the view on purpose, and the "
      "poles need a clamp or a rule for going over.";
  if (!evidence.fits() || evidence.closest->candidate.is_plugin) return text;
  // A closed drag already undoes itself on a ball that is anchored at the press, or has speed 2.
  const bool undoes_loops =
      evidence.closest_is("anchor", "press") ||
      (evidence.ball_center() && evidence.closest_number("rotate_speed") == 2);
  if (!undoes_loops) {
    text += " To keep free rotation, use arcball: it still tilts, but a closed drag undoes itself.";
  }
  return text;
}

std::string explain_rounding(const Evidence& evidence) {
  std::string text = tilt_sentence(evidence);
  text += evidence.closest
              ? fmt::format(" Move by move the camera follows {}, which cannot roll, and no",
                            closest_spec(evidence))
              : " No";
  text += " move changes the tilt by more than " + angle_text(evidence.horizon.max_tilt_change_deg);
  const std::optional<int> bits = evidence.log.precision().stored_bits;
  if (bits && *bits < float_bits) {
    text += fmt::format(
        ": no more than rounding can, since its numbers have only {0} significant bits "
        "(precision=b{0}).",
        *bits);
  } else {
    text += ": no more than rounding to float, or to the log's digits, can.";
  }
  const bool only_jitters =
      evidence.horizon.max_tilt_deg < 3 * evidence.horizon.max_tilt_change_deg;
  if (only_jitters) {
    return text +
           " The cause is rounding, and so far it jitters and does not add up. The cure is a wider "
           "type for the pose, or two stored angles, as in orbit. Its cost: more memory, or the "
           "loss of any roll that the user asks for.";
  }
  return text +
         " The cause is rounding: each move starts from the last one's error. The cure is to store "
         "two angles, as orbit does, or to rebuild up from the world's up after each move "
         "(cartesian:repair=level). Its cost: the camera can then hold no roll at all. A wider "
         "type costs only memory, but just slows the drift; renormalising alone does not stop it.";
}

std::string explain_unexplained(const Evidence& evidence) {
  if (evidence.moves.shows(Cause::up_not_logged)) {
    return "The log holds no roll, since its up never changes. Yet the line of sight moves as that "
           "of a camera that rolls. Put the logging right, and record again.";
  }
  std::string text = tilt_sentence(evidence);
  if (!evidence.moves.causes.empty()) return text + " Mend the camera's bug, and look again.";
  if (evidence.is_fit_unreliable() || !evidence.stats.has_pointer) {
    return text + " The log, as it was written, cannot show why: a finding says what it needs.";
  }
  if (!evidence.closest) return text + " No rotate drag in the log turns the camera.";
  if (evidence.stats.is_too_short()) return text;
  text += fmt::format(
      " Neither geometry nor rounding explains it. It tried every strategy, with its variants, "
      "speed, inversion and damping. The closest, {}, is up to {} off, and accounts for {} of each "
      "turn "
      "and {} of the change in tilt.",
      closest_spec(evidence), angle_text(evidence.closest->max_error_deg),
      explained_share_text(evidence.closest->agreement.turn_error_share),
      explained_share_text(evidence.closest->agreement.tilt_error_share));
  if (evidence.horizon.is_within_rounding()) return text;
  return text +
         " The tilt grows faster than the logged numbers could round, so look for code that turns "
         "the camera about its line of sight, or about an axis that is not the world's up, or for "
         "other numbers that it keeps in a narrow type.";
}

}  // namespace

std::string explanation_of(const Evidence& evidence) {
  if (evidence.is_unusable()) {
    return fmt::format(
        "This log cannot show whether the camera rolls, since {}. That is a mistake in the "
        "logging, and says nothing of the camera. Put it right, and record again.",
        evidence.stats.never_moves() ? "its pose never changes"
                                     : "its up lies along the line of sight");
  }
  std::string text;
  switch (evidence.verdict) {
    case Verdict::none: text = explain_none(evidence); break;
    case Verdict::geometry: text = explain_geometry(evidence); break;
    case Verdict::rounding: text = explain_rounding(evidence); break;
    case Verdict::unexplained: text = explain_unexplained(evidence); break;
  }
  if (evidence.stats.is_too_short()) {
    text += " The log is too short to tell how this camera behaves.";
  } else if (evidence.stats.is_too_straight()) {
    text += " The drags are too straight to tell cameras apart: roll shows on a curved path.";
  }
  if (evidence.is_world_up_guessed()) {
    text +=
        " The world's up is a guess, and the tilt and the roll depend on it: give --world-up if it "
        "is wrong.";
  }
  if (const auto gesture = next_gesture_of(evidence)) text += " Record next: " + *gesture + ".";
  return text;
}

}  // namespace orbitlab::app::diagnosis
