// Fits the candidates to a log: all of them on its start, and the best on more of it.
#pragma once

#include "fit/widening.hpp"

namespace orbitlab::app::diagnosis {

struct Match {
  Candidate candidate;
  double misfit_rad = 0;  ///< From mark to mark, with the candidate's handicap.
  bool rolls = false;
  Agreement agreement{};
  std::size_t rank = 0;  ///< Its place on the list of candidates.
};

struct Closest {
  Match match;
  Setup setup{};
  double gap_deg = 0;  ///< The largest, over the whole log.
  bool skips_stale_poses = false;
};

/// All that it is given must outlive it.
class Search {
 public:
  Search(const Log& log, const Survey& survey, const Registry& registry);
  Search(const Search&) = delete;
  Search& operator=(const Search&) = delete;
  ~Search() = default;

  /// The best first. Among them are the best that rolls and the best that does not.
  /// `on_progress` is told the share that is done.
  [[nodiscard]] std::vector<Match> matches(const std::vector<Candidate>& candidates,
                                           const std::function<void(double)>& on_progress) const;
  /// Whether nothing but noise is left between the match and the log, from mark to mark.
  [[nodiscard]] bool is_exact(const Match& match) const;
  /// The simplest of those that do as well as the first, polished and rounded.
  [[nodiscard]] Closest closest(const std::vector<Match>& matches) const;

 private:
  [[nodiscard]] Match match_of(const Fit& fit, const Trial& trial, std::size_t rank) const;
  [[nodiscard]] bool has_exact(const std::vector<Match>& matches) const;
  /// Whether the long excerpt is missed by much more than the short one was.
  [[nodiscard]] bool shows_more(double long_misfit_rad, const Match& on_start) const;
  /// Tries the widening on the best that rolls and the best that does not. Those that it makes much
  /// better change in `all` too.
  [[nodiscard]] std::vector<Match> leaders_of(Widening widening, std::vector<Match>& all,
                                              const Trial& trial, bool is_level) const;
  /// Fits the others of the leader's kind again, from what it found.
  void follow(const Match& leader, Widening widening, std::vector<Match>& all,
              const std::vector<Candidate>& candidates, const Trial& trial) const;
  /// Tries each widening until a match is exact, and lets the others follow. `all` stays sorted.
  void widen(std::vector<Match>& all, const std::vector<Candidate>& candidates,
             const Trial& trial) const;
  /// The best of `all`, fitted to the long excerpt.
  [[nodiscard]] std::vector<Match> refitted(const std::vector<Match>& all,
                                            const std::function<void(double)>& on_progress) const;

  const Log& log_;
  const Survey& survey_;
  Excerpt short_excerpt_;
  Excerpt long_excerpt_;
  TrialCameras cameras_;
  Trial short_trial_;
  Trial long_trial_;
};

}  // namespace orbitlab::app::diagnosis
