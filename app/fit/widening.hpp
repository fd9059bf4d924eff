// Options that most cameras leave alone. A fit frees them only if no plain candidate is exact.
#pragma once

#include <array>

#include "fit/least_squares.hpp"

namespace orbitlab::app::diagnosis {

enum class Widening : std::uint8_t {
  motion,       ///< Smoothing, inertia and auto-rotation.
  limits,       ///< On an orbit's angles.
  pitch_rate,   ///< Another rate for y than for x.
  ball_center,  ///< The ball's own centre, or else the size of a viewport that the log does not
                ///< give.
};

/// The likeliest first, so that a camera is not explained by the wrong one.
std::array<Widening, 4> widenings_for(const Survey& survey);

/// More knobs always fit a little better. They are believed if they cut the errors to this share.
inline constexpr double widening_margin = 0.8;

/// A key that a candidate must have for it.
const char* key_of(Widening widening);

struct Widener {
  const Trial& trial;
  const Survey& survey;
  bool knows_viewport = true;

  /// Whether the candidate has such options, and does not yet turn them.
  [[nodiscard]] bool applies(Widening widening, const Candidate& candidate) const;
  /// With the options fitted from several starts. Nothing if they gain too little to be believed.
  [[nodiscard]] std::optional<Fit> widened(Widening widening, const Fit& fit) const;
};

/// `plain` with what a fit found for `leader`: its inversion, and the knobs that the two can share.
/// That is a far better start than its defaults, and much cheaper than a search of its own.
Candidate following(const Candidate& leader, Candidate plain);

}  // namespace orbitlab::app::diagnosis
