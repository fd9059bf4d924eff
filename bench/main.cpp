#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <map>

#include "figures.hpp"

namespace orbitlab::bench {
namespace {

struct Pair {
  std::string label;
  std::string measured;
  std::string baseline;
  double most_ratio;
};

std::vector<Pair>& pairs() {
  static std::vector<Pair> registered;
  return registered;
}

std::string time_text(double time_s) {
  if (time_s < 1e-6) return fmt::format("{:.1f} ns", time_s * 1e9);
  if (time_s < 1e-3) return fmt::format("{:.1f} us", time_s * 1e6);
  return fmt::format("{:.1f} ms", time_s * 1e3);
}

/// Keeps each benchmark's best repetition: whatever else the machine does can only slow one down.
class RatioReporter : public benchmark::BenchmarkReporter {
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
        continue;
      }
      const double time_s = run.real_accumulated_time / static_cast<double>(run.iterations);
      double& best_s = best_s_.try_emplace(run.run_name.function_name, time_s).first->second;
      best_s = std::min(best_s, time_s);
      for (const auto& [name, counter] : run.counters) {
        double& most = counters_[run.run_name.function_name + ": " + name];
        most = std::max(most, counter.value);
      }
    }
  }

  void Finalize() override {
    constexpr const char* row = "{:<58} {:>10} {:>10} {:>7} {:>8}  {}\n";
    fmt::print(row, "Work", "Time", "Baseline", "Ratio", "Target", "");
    for (const Pair& pair : pairs()) {
      if (!best_s_.contains(pair.measured) || !best_s_.contains(pair.baseline)) continue;
      const double ratio = best_s_[pair.measured] / best_s_[pair.baseline];
      fmt::print(
          row, pair.label, time_text(best_s_[pair.measured]), time_text(best_s_[pair.baseline]),
          fmt::format("{:.{}f}", ratio, ratio < 0.1 ? 4 : 2),
          fmt::format("<= {:.2f}", pair.most_ratio), ratio <= pair.most_ratio ? "met" : "MISSED");
    }
    for (const auto& [name, value] : counters_) fmt::println("{} = {:.6g}", name, value);
  }

 private:
  std::map<std::string, double> best_s_;
  std::map<std::string, double> counters_;
};

}  // namespace

Figure::Figure(std::string label, std::string measured, std::string baseline, double most_ratio) {
  pairs().push_back({std::move(label), std::move(measured), std::move(baseline), most_ratio});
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
  orbitlab::bench::RatioReporter reporter;
  benchmark::RunSpecifiedBenchmarks(&reporter);
  benchmark::Shutdown();
  return 0;
}
