// The start of a log, held in memory, for a fit to play many times.
#pragma once

#include "log/survey.hpp"

namespace orbitlab::app::diagnosis {

/// A sighting that the excerpt keeps, at which a candidate is compared with the log.
struct Mark {
  std::size_t event_count = 0;  ///< How many events come before it.
  Sighting sighting{};
};

/// It keeps only sightings that are far enough apart for the turn between them to stand well clear
/// of the log's noise.
struct Excerpt {
  Setup setup{};
  std::vector<Event> events{};
  std::vector<Mark> marks{};  ///< The first is not `seen`.
  std::size_t moves = 0;
  double usual_turn_rad = 0;  ///< The root mean square from one mark to the next.
  double noise_rad = 0;       ///< What digits and float arithmetic can add to such a turn.
};

/// With at least `moves` rotate moves, and enough of both directions, if the log has them.
Excerpt excerpt_of(const Log& log, const Survey& survey, std::size_t moves);

}  // namespace orbitlab::app::diagnosis
