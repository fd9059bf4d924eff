// Fits the options that most cameras leave at their defaults. The search frees them one group at a
// time, and only while no candidate is exact, so that the resulting spec stays short.
#pragma once

#include <array>

#include "fit/least_squares.hpp"

namespace orbitlab::app::diagnosis {

struct OptionGroup {
  const char* main_key;  ///< A spec has the group's options if it has this key.
  /// Frees the options, and fits them from several starts. It may end no better than `plain`.
  Fit (*fit)(const Fit& plain, const Replayer& replayer);
  /// Their effect can be so large that, until they are fitted, the candidates rank by chance.
  bool upsets_ranking = false;

  /// Whether the candidate is a built-in camera with those options, and they are not yet free.
  [[nodiscard]] bool can_be_freed_in(const Candidate& candidate) const;
};

/// More free parameters always fit a little better. A group is kept only if it cuts the RMS to less
/// than this share.
inline constexpr double option_group_gain = 0.8;

/// The groups in the order to try them. The likeliest for this log is first, so that another does
/// not take the credit for its effect.
std::array<OptionGroup, 4> option_groups_for(const LogStats& stats);

/// Copies into `candidate` what a fit found for `source`: its inversion, its radius and its rare
/// options, as far as both have them. That is a much cheaper start than a search of its own.
Candidate with_options_of(const Candidate& source, Candidate candidate);

}  // namespace orbitlab::app::diagnosis
