#include "fit/widening.hpp"

#include "fit/starts.hpp"

namespace orbitlab::app::diagnosis {
namespace {

Candidate freed(Candidate candidate, std::string_view knob, double value) {
  candidate.set(knob, value);
  if (!candidate.turns(knob)) candidate.knobs.emplace_back(knob);
  return candidate;
}

/// Downhill from whichever of the starts is best as it is.
Fit fit_from_best(std::initializer_list<Candidate> starts, const Trial& trial) {
  Fit best{.candidate = *starts.begin()};
  for (const Candidate& start : starts) keep_better(best, as_it_is(start, trial));
  return step_fit(best.candidate, trial);
}

Candidate without(Candidate candidate, std::string_view knob) {
  if (knob == move_time_knob) {
    candidate.move_time_s.reset();
  } else {
    candidate.set(knob, candidate.spec.find(knob)->default_value);
  }
  std::erase(candidate.knobs, knob);
  return candidate;
}

/// A wrong lag, law or clock can each hide what the others would gain. So all are freed together,
/// and what proves needless is then taken away.
Fit with_smoothing(const Candidate& plain, const Trial& trial) {
  const bool frees_pitch = plain.has("pitch_ratio") && !plain.turns("pitch_ratio");
  Candidate wide = freed(freed(plain, "smoothing", 0.15), move_time_knob, 0);
  if (frees_pitch) wide = freed(wide, "pitch_ratio", plain.get("pitch_ratio"));
  wide = best_inversion(speed_matched(wide, trial), trial).candidate;
  Fit best{.candidate = wide};
  for (const char* mode : {"exponential", "spring"}) {
    wide.spec.set_text("smoothing_mode", mode);
    const auto lagging = [&](double lag_s) {
      return speed_matched(wide.with("smoothing", lag_s), trial);
    };
    const Candidate by_moves =
        speed_matched(wide.with("smoothing", 0.3).with(move_time_knob, default_frame_s), trial);
    keep_better(best, fit_from_best({lagging(0.3), lagging(0.1), lagging(0.03), by_moves}, trial),
                0.95);
  }
  keep_better(best, step_fit(without(best.candidate, move_time_knob), trial), 1.001);
  if (frees_pitch)
    keep_better(best, step_fit(without(best.candidate, "pitch_ratio"), trial), 1 / widening_margin);
  return best;
}

Fit with_motion(const Fit& plain, const Trial& trial, const Survey& survey) {
  Fit best = plain;
  const auto is_done = [&] { return best.rms < 0.1 * plain.rms; };
  const auto try_key = [&](const char* key, double a, double b) {
    if (!survey.coasts || is_done()) return;
    keep_better(best, fit_from_best(
                          {freed(plain.candidate, key, a), freed(plain.candidate, key, b)}, trial));
  };
  try_key("auto_rotate", 10, -10);
  try_key("inertia", 0.4, 0.1);
  if (!is_done()) keep_better(best, with_smoothing(plain.candidate, trial), 1.1);
  return best;
}

Fit with_limits(const Fit& plain, const Trial& trial) {
  const Candidate& candidate = plain.candidate;
  const auto& [lowest_deg, highest_deg] = candidate.elevation_deg;
  const auto& [leftmost_deg, rightmost_deg] = candidate.azimuth_deg;
  Fit best = plain;
  if (!(lowest_deg < highest_deg)) return best;
  const double margin_deg = 90 - std::max(highest_deg, -lowest_deg);
  const Candidate with_margin = freed(candidate, "pole_margin_deg", margin_deg);
  const Candidate& base = margin_deg < candidate.get("pole_margin_deg") ? with_margin : candidate;
  std::vector<Candidate> starts{with_margin, freed(freed(base, "min_elevation_deg", lowest_deg),
                                                   "max_elevation_deg", highest_deg)};
  if (leftmost_deg < rightmost_deg && rightmost_deg - leftmost_deg < 360) {
    starts.push_back(freed(freed(starts.back(), "min_azimuth_deg", leftmost_deg), "max_azimuth_deg",
                           rightmost_deg));
  }
  // The first wins a tie, and a stop far from a pole is unlikely to be meant as a margin.
  if (margin_deg > 20) std::swap(starts[0], starts[1]);
  for (const Candidate& start : starts) {
    if (best.rms > trial.excerpt().noise_rad) keep_better(best, step_fit(start, trial), 0.95);
  }
  return best;
}

Fit with_ball_moved(const Candidate& candidate, const Widener& widener) {
  const Trial& trial = widener.trial;
  // People drag about the middle of what they see.
  const glm::dvec2 middle_px = (widener.survey.least_px + widener.survey.most_px) / 2.0;
  const Viewport& size = candidate.viewport;
  const auto centered = [&](const glm::dvec2& at_px) {
    if (!widener.knows_viewport) {
      return freed(freed(candidate, width_knob, 2 * at_px.x), height_knob, 2 * at_px.y);
    }
    return freed(freed(candidate, "center_x", at_px.x / size.width_px), "center_y",
                 at_px.y / size.height_px);
  };
  Fit best = step_fit(centered(size.center_px()), trial);
  if (best.rms <= trial.excerpt().noise_rad) return best;
  // A fit about the wrong centre may have left the radius anywhere.
  keep_better(best,
              step_fit(rough_fit(centered(middle_px).with("radius", 1), trial).candidate, trial));
  return best;
}

}  // namespace

std::array<Widening, 4> widenings_for(const Survey& survey) {
  using enum Widening;
  if (survey.coasts) return {motion, limits, pitch_rate, ball_center};
  return {limits, pitch_rate, ball_center, motion};
}

const char* key_of(Widening widening) {
  if (widening == Widening::limits) return "pole_margin_deg";
  if (widening == Widening::pitch_rate) return "pitch_ratio";
  return widening == Widening::ball_center ? "center_x" : "smoothing";
}

bool Widener::applies(Widening widening, const Candidate& candidate) const {
  const char* key = key_of(widening);
  return !candidate.is_plugin && candidate.has(key) && candidate.spec.has_effect(key) &&
         !candidate.turns(key);
}

std::optional<Fit> Widener::widened(Widening widening, const Fit& fit) const {
  const Candidate& candidate = fit.candidate;
  Fit wide = fit;
  switch (widening) {
    case Widening::motion: wide = with_motion(fit, trial, survey); break;
    case Widening::limits: wide = with_limits(fit, trial); break;
    case Widening::pitch_rate:
      wide = step_fit(freed(candidate, "pitch_ratio", candidate.get("pitch_ratio")), trial);
      break;
    case Widening::ball_center: wide = with_ball_moved(candidate, *this); break;
  }
  if (!(wide.rms < widening_margin * fit.rms)) return std::nullopt;
  return wide;
}

Candidate following(const Candidate& leader, Candidate plain) {
  if (plain.get("smoothing") == 0) plain.set("smoothing_mode", leader.get("smoothing_mode"));
  for (const char* key : {"invert_x", "invert_y"}) plain.set(key, leader.get(key));
  const auto share = [&](std::string_view knob, std::string_view needed_key) {
    if (leader.turns(knob) && plain.has(needed_key)) plain = freed(plain, knob, leader.get(knob));
  };
  for (const char* key : {"smoothing", "inertia", "auto_rotate", "pitch_ratio", "radius",
                          "center_x", "center_y", "pole_margin_deg", "min_elevation_deg",
                          "max_elevation_deg", "min_azimuth_deg", "max_azimuth_deg"}) {
    share(key, key);
  }
  share(width_knob, "radius");
  share(height_knob, "radius");
  share(move_time_knob, "smoothing");
  return plain;
}

}  // namespace orbitlab::app::diagnosis
