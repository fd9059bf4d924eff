// Fits a few turn laws to the same moves, some sound and some with a bug, and compares them.
#pragma once

#include <functional>

#include "diagnosis/turn_law.hpp"

namespace orbitlab::app::diagnosis {

/// A law with its fit to the moves that all laws are judged on.
struct JudgedLaw {
  FittedLaw fit;
  double squared_error = 0;      ///< Summed over those moves, in rad².
  bool has_hidden_roll = false;  ///< As in `RollGuess`.
};

using LawTest = std::function<bool(const JudgedLaw&)>;

class LawContest {
 public:
  /// `moves` must not be empty.
  LawContest(std::span<const Move> moves, const LawSetting& setting);

  /// Adds the guesses of hidden_roll.hpp. `all_moves` must include those of the contest.
  void add_hidden_roll(const std::vector<Move>& all_moves);

  /// Those that the laws are judged on: the inliers of the law that has the most.
  [[nodiscard]] const std::vector<Move>& moves() const { return moves_; }
  /// Whether they go in more than one direction. A straight drag cannot tell the axes apart.
  [[nodiscard]] bool has_bends() const;

  /// The best law for which `test` gives `wanted`, or else the best of all.
  [[nodiscard]] const JudgedLaw& best(const LawTest& test, bool wanted = true) const;
  /// Whether the best law that passes `test` explains the moves, and no law that fails it does.
  [[nodiscard]] bool shows(const LawTest& test) const;
  /// The law's RMS error over the RMS turn.
  [[nodiscard]] double error_share(const JudgedLaw& judged) const;
  /// Whether its errors are only noise.
  [[nodiscard]] bool is_exact(const JudgedLaw& judged) const {
    return judged.squared_error < squared_noise_;
  }

 private:
  [[nodiscard]] JudgedLaw judge(const TurnLaw& law, std::span<const Move> moves) const;

  LawSetting setting_;
  std::vector<Move> moves_;
  std::vector<JudgedLaw> laws_;
  double squared_turns_ = 0;
  double squared_noise_ = 0;
};

}  // namespace orbitlab::app::diagnosis
