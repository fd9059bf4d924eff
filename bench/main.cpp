// Runs the benchmarks and prints each figure beside its target. A figure that misses is measured
// again. The exit code is 1 if it misses both times, or if a benchmark cannot run.
#include <benchmark/benchmark.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>
#include <optional>
#include <set>
#include <vector>

#include "figures.hpp"

namespace orbitlab::bench {
namespace {

struct Target {
  std::string label;
  std::string measured;
  std::optional<std::string> baseline;  ///< A size has none.
  double limit;                         ///< The largest ratio, or size in kB, that meets it.
};

std::vector<Target>& all_targets() {
  static std::vector<Target> registered;
  return registered;
}

std::string time_text(double time_s) {
  if (time_s < 1e-6) return fmt::format("{:.1f} ns", time_s * 1e9);
  if (time_s < 1e-3) return fmt::format("{:.1f} us", time_s * 1e6);
  return fmt::format("{:.1f} ms", time_s * 1e3);
}

/// Keeps each benchmark's best repetition: whatever else the machine does can only slow one down.
class Results : public benchmark::BenchmarkReporter {
 public:
  bool ReportContext(const Context& context) override {
    PrintBasicContext(&GetErrorStream(), context);
    return true;
  }

  void ReportRuns(const std::vector<Run>& runs) override {
    for (const Run& run : runs) {
      if (run.run_type != Run::RT_Iteration) continue;
      if (run.skipped != 0U) {
        fmt::println(stderr, "{}: {}", run.benchmark_name(), run.skip_message);
        has_failure_ = true;
        continue;
      }
      const std::string& name = run.run_name.function_name;
      const double time_s = run.real_accumulated_time / static_cast<double>(run.iterations);
      double& best_s = best_s_.try_emplace(name, time_s).first->second;
      best_s = std::min(best_s, time_s);
      for (const auto& [counter_name, counter] : run.counters) {
        double& most = counters_[{name, counter_name}];
        most = std::max(most, counter.value);
      }
    }
  }

  [[nodiscard]] bool has_failure() const { return has_failure_; }

  /// Prints those of `targets` that were measured, and returns the ones that missed.
  [[nodiscard]] std::vector<Target> print_and_check(const std::vector<Target>& targets) const {
    constexpr const char* row = "{:<62} {:>10} {:>10} {:>7} {:>8}  {}\n";
    fmt::print(row, "Work", "Measured", "Baseline", "Ratio", "Target", "");
    std::vector<Target> missed;
    for (const Target& target : targets) {
      if (!best_s_.contains(target.measured)) continue;
      if (target.baseline && !best_s_.contains(*target.baseline)) continue;
      const double value = target.baseline
                               ? best_s_.at(target.measured) / best_s_.at(*target.baseline)
                               : counters_.at({target.measured, size_counter});
      const bool is_met = value <= target.limit;
      if (!is_met) missed.push_back(target);
      const std::string limit = fmt::format("<= {:.3g}", target.limit);
      const char* verdict = is_met ? "met" : "MISSED";
      if (target.baseline) {
        fmt::print(row, target.label, time_text(best_s_.at(target.measured)),
                   time_text(best_s_.at(*target.baseline)),
                   fmt::format("{:.{}f}", value, value < 0.1 ? 4 : 2), limit, verdict);
      } else {
        fmt::print(row, target.label, fmt::format("{:.1f} kB", value), "", "", limit, verdict);
      }
    }
    for (const auto& [names, value] : counters_) {
      fmt::println("{}: {} = {:.6g}", names.first, names.second, value);
    }
    return missed;
  }

 private:
  std::map<std::string, double> best_s_;
  std::map<std::pair<std::string, std::string>, double> counters_;  ///< By benchmark and name.
  bool has_failure_ = false;
};

/// A filter for just the benchmarks that these targets need.
std::string filter_for(const std::vector<Target>& targets) {
  std::set<std::string> names;
  for (const Target& target : targets) {
    names.insert(target.measured);
    if (target.baseline) names.insert(*target.baseline);
  }
  return fmt::format("^({})(/|$)", fmt::join(names, "|"));
}

bool run_and_check() {
  Results first;
  if (benchmark::RunSpecifiedBenchmarks(&first) == 0) return false;
  const std::vector<Target> missed = first.print_and_check(all_targets());
  if (missed.empty()) return !first.has_failure();

  fmt::println("\nMeasuring again what missed, to rule out noise.");
  std::fflush(stdout);
  Results second;
  benchmark::RunSpecifiedBenchmarks(&second, filter_for(missed));
  const std::vector<Target> missed_twice = second.print_and_check(missed);
  std::fflush(stdout);
  for (const Target& target : missed_twice) fmt::println(stderr, "Missed twice: {}", target.label);
  return missed_twice.empty() && !first.has_failure() && !second.has_failure();
}

}  // namespace

Figure::Figure(std::string label, std::string measured, std::string baseline, double most_ratio) {
  all_targets().push_back({std::move(label), std::move(measured), std::move(baseline), most_ratio});
}

Figure::Figure(std::string label, std::string measured, double most_kb) {
  all_targets().push_back({std::move(label), std::move(measured), std::nullopt, most_kb});
}

}  // namespace orbitlab::bench

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape): a crash says enough here.
  // Defaults first, so that the user's own flags win. Interleaving spreads noise evenly.
  std::vector<std::string> words{argv[0], "--benchmark_repetitions=5", "--benchmark_min_time=0.2s",
                                 "--benchmark_enable_random_interleaving=true"};
  words.insert(words.end(), argv + 1, argv + argc);
  std::vector<char*> arguments;
  arguments.reserve(words.size());
  for (std::string& word : words) arguments.push_back(word.data());
  int count = static_cast<int>(arguments.size());
  benchmark::Initialize(&count, arguments.data());
  if (benchmark::ReportUnrecognizedArguments(count, arguments.data())) return 2;
  const bool is_met = orbitlab::bench::run_and_check();
  benchmark::Shutdown();
  return is_met ? 0 : 1;
}
