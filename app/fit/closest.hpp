// Picks the camera to report from the search's matches: the simplest of those that replay the whole
// log about as well as the best.
#pragma once

#include <vector>

#include "fit/search.hpp"

namespace orbitlab::app::diagnosis {

struct ClosestCamera {
  Candidate candidate;  ///< With its final, rounded parameters.
  Agreement agreement{};
  Setup setup{};                      ///< What its replay of the log starts from.
  double max_error_deg = 0;           ///< The largest error of its orientation, over the whole log.
  bool compares_only_frames = false;  ///< That error leaves out the poses on all but `frame` rows.
};

/// `matches` must come from `search`, be sorted, and not be empty. Throws Error if it is cancelled.
ClosestCamera choose_closest(const std::vector<Match>& matches, const Search& search);

}  // namespace orbitlab::app::diagnosis
