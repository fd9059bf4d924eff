// All that was found in a log, and the words for it.
#pragma once

#include "diagnosis/diagnosis.hpp"
#include "fit/search.hpp"
#include "log/horizon.hpp"

namespace orbitlab::app::diagnosis {

struct Evidence {
  Log log;
  Survey survey{};
  Horizon horizon{};
  std::optional<Closest> closest{};
  std::vector<std::string> tried{};  ///< The candidates' names.
  Verdict verdict = Verdict::unexplained;

  /// The closest camera gets most of each move right, so its settings say something of the log.
  [[nodiscard]] bool has_likeness() const {
    return closest && closest->match.agreement.missed_turn < 0.35;
  }
};

/// Whether the tilt never comes faster than the camera's numbers could round.
inline bool is_within_rounding(const Horizon& horizon) {
  return horizon.excess_deg <= 0.1 * horizon.most_tilt_deg;
}

std::string explanation_of(const Evidence& evidence);
std::optional<std::string> next_gesture_of(const Evidence& evidence);
std::vector<std::string> findings_of(const Evidence& evidence);

}  // namespace orbitlab::app::diagnosis
