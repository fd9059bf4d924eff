// The search for the cameras that behave most like a log. Start reading this folder here.
//
// 1. Fit every candidate (candidate_list.hpp) to a short excerpt of the log (step_fit.hpp).
// 2. While none is exact, free further groups of options (rare_options.hpp).
// 3. Fit the best again to a long excerpt, and rank them.
//
// closest.hpp then picks one of the ranked matches. docs/fit.md describes the method for users.
#pragma once

#include <cstddef>
#include <functional>
#include <vector>

#include "fit/rare_options.hpp"

namespace orbitlab::app::diagnosis {

/// A fitted candidate, and how well it fits.
struct Match {
  Candidate candidate;
  double error_rad = 0;  ///< The RMS of its step residuals, times its penalty.
  bool rolls = false;    ///< The log's input changes this camera's tilt.
  Agreement agreement{};
  std::size_t list_index = 0;  ///< In the list of candidates. The lower one wins a tie.
};

/// The log, its statistics and the registry must outlive it.
class Search {
 public:
  using OnProgress = std::function<void(double share)>;

  /// `candidates` must not be empty.
  Search(const Log& log, const LogStats& stats, const Registry& registry,
         std::vector<Candidate> candidates);
  Search(const Search&) = delete;
  Search& operator=(const Search&) = delete;
  ~Search() = default;

  /// Returns the best matches, best first. They include the best that rolls and the best that does
  /// not, if there are such. Throws Error if it is cancelled.
  [[nodiscard]] std::vector<Match> run(const OnProgress& on_progress) const;

  /// Whether the match's step residuals are only noise.
  [[nodiscard]] bool is_exact(const Match& match) const;
  [[nodiscard]] const Replayer& long_replayer() const { return long_replayer_; }

 private:
  /// Stage 1. The result is sorted.
  [[nodiscard]] std::vector<Match> fit_all(const OnProgress& on_progress) const;
  /// Stage 2. `matches` must be sorted, and stays so.
  void free_rare_options(std::vector<Match>& matches, const Replayer& replayer) const;
  /// Stage 3. `matches` must be sorted, and so is the result.
  [[nodiscard]] std::vector<Match> refit_best(const std::vector<Match>& matches,
                                              const OnProgress& on_progress) const;

  /// Fits the group on the most promising match that rolls, and on that which does not. It skips
  /// those that roll if `is_log_level`. Improved matches are updated in `matches`, and returned.
  [[nodiscard]] std::vector<Match> try_group_on_best(OptionGroup group, std::vector<Match>& matches,
                                                     const Replayer& replayer,
                                                     bool is_log_level) const;
  /// Refits a few of the matches whose `rolls` equals that of `source`, starting from its options.
  void spread_options(const Match& source, OptionGroup group, std::vector<Match>& matches,
                      const Replayer& replayer) const;

  [[nodiscard]] Match make_match(const Fit& fit, const Replayer& replayer,
                                 std::size_t list_index) const;
  [[nodiscard]] bool has_exact(const std::vector<Match>& matches) const;
  /// Whether the error on the long excerpt is much larger than on the short one. The later part of
  /// the log then shows something new, such as a limit.
  [[nodiscard]] bool is_worse_on_long_excerpt(double long_error_rad, double short_error_rad) const;

  const Log& log_;
  const LogStats& stats_;
  std::vector<Candidate> candidates_;
  Excerpt short_excerpt_;
  Excerpt long_excerpt_;
  ReplayCameras cameras_;
  Replayer short_replayer_;
  Replayer long_replayer_;
};

}  // namespace orbitlab::app::diagnosis
