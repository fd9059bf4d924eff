// The search for the cameras that behave most like a log. Start reading this folder here.
//
// 1. Fit every candidate (candidate_list.hpp) to a short excerpt of the log (step_fit.hpp).
// 2. While none is exact, free further groups of options (rare_options.hpp).
// 3. Fit the leaders again to a long excerpt, and rank them.
//
// The matches are of two kinds, those that roll and those that do not. The verdict compares the
// best of each kind, so every stage keeps both kinds alive. closest.hpp then picks one match.
// docs/fit.md describes the method for users.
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

/// The first of `matches` whose `rolls` is as given. Null if there is none.
const Match* first_of_kind(const std::vector<Match>& matches, bool rolls);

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

  /// Returns the leading matches, best first. Throws Error if it is cancelled.
  [[nodiscard]] std::vector<Match> run(const OnProgress& on_progress) const;

  /// Whether the match's step residuals are only noise.
  [[nodiscard]] bool is_exact(const Match& match) const;
  [[nodiscard]] const Replayer& long_replayer() const { return long_replayer_; }

 private:
  // The three stages. Each takes and leaves the matches sorted.
  [[nodiscard]] std::vector<Match> fit_all(const OnProgress& on_progress) const;
  void free_rare_options(std::vector<Match>& matches, const Replayer& replayer) const;
  [[nodiscard]] std::vector<Match> fit_to_long_excerpt(const std::vector<Match>& matches,
                                                       const OnProgress& on_progress) const;

  /// Refits a few matches of the same kind as `source`, starting from its options.
  void copy_options_to_others(const Match& source, const OptionGroup& group,
                              std::vector<Match>& matches, const Replayer& replayer) const;
  [[nodiscard]] bool has_exact(const std::vector<Match>& matches) const;
  /// Whether the error on the long excerpt is much larger than on the short one. The later part of
  /// the log then shows something new, such as a limit.
  [[nodiscard]] bool is_worse_on_long_excerpt(double long_error_rad, double short_error_rad) const;

  std::vector<Candidate> candidates_;
  ReplayCameras cameras_;
  Replayer short_replayer_;
  Replayer long_replayer_;
};

}  // namespace orbitlab::app::diagnosis
