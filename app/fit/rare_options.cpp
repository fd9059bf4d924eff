#include "fit/rare_options.hpp"

#include <algorithm>
#include <initializer_list>
#include <string_view>
#include <utility>
#include <vector>

#include "fit/step_fit.hpp"

namespace orbitlab::app::diagnosis {
namespace {

/// A later variant of a group replaces an earlier one only if it cuts the RMS to this share.
constexpr double alternative_gain = 0.95;

/// Runs least squares from whichever start has the smallest residuals.
Fit fit_from_best_start(std::initializer_list<Candidate> starts, const Replayer& replayer) {
  Fit best{.candidate = *starts.begin()};
  for (const Candidate& start : starts) keep_better(best, evaluate_steps(start, replayer));
  return fit_steps(best.candidate, replayer);
}

Candidate without_parameter(Candidate candidate, std::string_view key) {
  if (key == time_per_move_key) {
    candidate.time_per_move_s.reset();
  } else {
    candidate.reset(key);
  }
  std::erase(candidate.free_parameters, key);
  return candidate;
}

Candidate with_free_pitch_ratio(const Candidate& candidate) {
  return candidate.with_free("pitch_ratio", candidate.get("pitch_ratio"));
}

/// Frees the smoothing, the frame clock and the pitch ratio together, since an error in any one
/// can hide the gain from the others. Then it drops the last two if they prove needless.
Fit fit_smoothing(const Candidate& plain, const Replayer& replayer) {
  const bool frees_pitch = plain.has("pitch_ratio") && !plain.is_free("pitch_ratio");
  Candidate smooth = plain.with_free("smoothing", 0.15).with_free(time_per_move_key, 0);
  if (frees_pitch) smooth = with_free_pitch_ratio(smooth);
  smooth = best_inversion(with_matching_speed(smooth, replayer), replayer).candidate;
  const auto start = [&](double smoothing_s, double time_per_move_s) {
    return with_matching_speed(
        smooth.with("smoothing", smoothing_s).with(time_per_move_key, time_per_move_s), replayer);
  };
  Fit best{.candidate = smooth};
  for (const char* mode : {"exponential", "spring"}) {
    smooth.spec.set_text("smoothing_mode", mode);
    const Fit fit = fit_from_best_start(
        {start(0.3, 0), start(0.1, 0), start(0.03, 0), start(0.3, default_frame_s)}, replayer);
    keep_better(best, fit, alternative_gain);
  }
  constexpr double no_real_loss = 1.001;
  keep_better(best, fit_steps(without_parameter(best.candidate, time_per_move_key), replayer),
              no_real_loss);
  if (frees_pitch) {
    keep_better(best, fit_steps(without_parameter(best.candidate, "pitch_ratio"), replayer),
                1 / option_group_gain);
  }
  return best;
}

/// Tries auto-rotation, inertia and smoothing, each alone, until one explains most of the error.
Fit fit_motion(const Fit& plain, const Replayer& replayer) {
  constexpr double enough_gain = 0.1;
  constexpr double smoothing_preference = 1.1;
  Fit best = plain;
  const auto is_done = [&] { return best.rms < enough_gain * plain.rms; };
  const auto try_from = [&](const char* key, double first_start, double second_start) {
    if (!replayer.stats().turns_without_input || is_done()) return;
    keep_better(best, fit_from_best_start({plain.candidate.with_free(key, first_start),
                                           plain.candidate.with_free(key, second_start)},
                                          replayer));
  };
  try_from("auto_rotate", 10, -10);
  try_from("inertia", 0.4, 0.1);
  if (!is_done()) keep_better(best, fit_smoothing(plain.candidate, replayer), smoothing_preference);
  return best;
}

/// Tries a pole margin, elevation limits, and those with azimuth limits. Each starts at the
/// furthest angle in the log.
Fit fit_limits(const Fit& plain, const Replayer& replayer) {
  const Candidate& candidate = plain.candidate;
  const AngleRange& elevation = candidate.logged_elevation;
  const AngleRange& azimuth = candidate.logged_azimuth;
  if (!(elevation.min_deg < elevation.max_deg)) return plain;
  const double margin_deg = 90 - std::max(elevation.max_deg, -elevation.min_deg);
  const Candidate with_margin = candidate.with_free("pole_margin_deg", margin_deg);
  // The present margin must not stop the camera short of the limits.
  const Candidate& base = margin_deg < candidate.get("pole_margin_deg") ? with_margin : candidate;
  const Candidate with_limits = base.with_free("min_elevation_deg", elevation.min_deg)
                                    .with_free("max_elevation_deg", elevation.max_deg);
  // The first start wins a tie, and a stop far from a pole is more likely a limit than a margin.
  constexpr double max_likely_margin_deg = 20;
  std::vector<Candidate> starts{with_margin, with_limits};
  if (margin_deg > max_likely_margin_deg) std::swap(starts[0], starts[1]);
  if (azimuth.min_deg < azimuth.max_deg && azimuth.max_deg - azimuth.min_deg < 360) {
    starts.push_back(with_limits.with_free("min_azimuth_deg", azimuth.min_deg)
                         .with_free("max_azimuth_deg", azimuth.max_deg));
  }
  Fit best = plain;
  for (const Candidate& start : starts) {
    if (best.rms <= replayer.noise_rad()) break;
    keep_better(best, fit_steps(start, replayer), alternative_gain);
  }
  return best;
}

Fit fit_pitch_ratio(const Fit& plain, const Replayer& replayer) {
  return fit_steps(with_free_pitch_ratio(plain.candidate), replayer);
}

/// Fits the ball's centre or, if the log does not give the viewport's size, that size.
Fit fit_ball_center(const Fit& plain, const Replayer& replayer) {
  const Candidate& candidate = plain.candidate;
  const Viewport& viewport = candidate.viewport;
  const auto centered_at = [&](const glm::dvec2& center_px) {
    if (replayer.log().knows_viewport()) {
      return candidate.with_free("center_x", center_px.x / viewport.width_px)
          .with_free("center_y", center_px.y / viewport.height_px);
    }
    return candidate.with_free(viewport_width_key, 2 * center_px.x)
        .with_free(viewport_height_key, 2 * center_px.y);
  };
  Fit best = fit_steps(centered_at(viewport.center_px()), replayer);
  if (best.rms <= replayer.noise_rad()) return best;
  // People drag about the middle of what they see, so try there. The radius starts afresh, since it
  // was fitted about the wrong centre.
  const Candidate at_drags = centered_at(replayer.stats().drag_center_px()).with("radius", 1);
  keep_better(best, fit_steps(grid_search(at_drags, replayer).candidate, replayer));
  return best;
}

}  // namespace

std::array<OptionGroup, 4> option_groups_for(const LogStats& stats) {
  const OptionGroup motion{"smoothing", fit_motion, stats.turns_without_input};
  const OptionGroup limits{"pole_margin_deg", fit_limits};
  const OptionGroup pitch_ratio{"pitch_ratio", fit_pitch_ratio};
  const OptionGroup ball_center{"center_x", fit_ball_center, /*upsets_ranking=*/true};
  if (stats.turns_without_input) return {motion, limits, pitch_ratio, ball_center};
  return {limits, pitch_ratio, ball_center, motion};
}

bool OptionGroup::can_be_freed_in(const Candidate& candidate) const {
  return !candidate.is_plugin && candidate.has(main_key) && candidate.spec.has_effect(main_key) &&
         !candidate.is_free(main_key);
}

Candidate with_options_of(const Candidate& source, Candidate candidate) {
  if (candidate.get("smoothing") == 0)
    candidate.set("smoothing_mode", source.get("smoothing_mode"));
  for (const char* key : {"invert_x", "invert_y"}) candidate.set(key, source.get(key));
  const auto copy_if_has = [&](std::string_view key, std::string_view required_key) {
    if (source.is_free(key) && candidate.has(required_key)) {
      candidate = candidate.with_free(key, source.get(key));
    }
  };
  for (const char* key : {"smoothing", "inertia", "auto_rotate", "pitch_ratio", "radius",
                          "center_x", "center_y", "pole_margin_deg", "min_elevation_deg",
                          "max_elevation_deg", "min_azimuth_deg", "max_azimuth_deg"}) {
    copy_if_has(key, key);
  }
  copy_if_has(viewport_width_key, "radius");
  copy_if_has(viewport_height_key, "radius");
  copy_if_has(time_per_move_key, "smoothing");
  return candidate;
}

}  // namespace orbitlab::app::diagnosis
