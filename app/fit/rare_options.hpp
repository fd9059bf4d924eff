// Fits the options that most cameras leave at their defaults. The search frees them one group at a
// time, and only while no candidate is exact, so that the resulting spec stays short.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "fit/least_squares.hpp"

namespace orbitlab::app::diagnosis {

enum class OptionGroup : std::uint8_t {
  motion,       ///< Smoothing, inertia and auto-rotation.
  limits,       ///< The limits on an orbit's angles.
  pitch_ratio,  ///< Another speed for y than for x.
  ball_center,  ///< The ball's centre or, if the log does not give it, the viewport's size.
};

/// More free parameters always fit a little better. A group is kept only if it cuts the RMS to less
/// than this share.
inline constexpr double option_group_gain = 0.8;

/// The groups in the order to try them. The likeliest for this log is first, so that another does
/// not take the credit for its effect.
std::array<OptionGroup, 4> option_groups_for(const LogStats& stats);

/// The key by which to test whether a spec has this group of options.
const char* main_key_of(OptionGroup group);

/// Whether the candidate is a built-in camera with those options, and they are not yet free.
bool can_free(OptionGroup group, const Candidate& candidate);

/// Frees the group and fits it from several starts. Empty if that gains too little.
std::optional<Fit> fit_option_group(OptionGroup group, const Fit& fit, const Replayer& replayer,
                                    const Log& log, const LogStats& stats);

/// Copies into `candidate` what a fit found for `source`: its inversion, its radius and its rare
/// options, as far as both have them. That is a much cheaper start than a search of its own.
Candidate with_options_of(const Candidate& source, Candidate candidate);

}  // namespace orbitlab::app::diagnosis
