// Reading a trace from a file, against from_chars over the same numbers already in memory.
#include "trace/trace.hpp"

#include <benchmark/benchmark.h>
#include <fmt/format.h>
#include <sys/resource.h>
#include <unistd.h>

#include <charconv>

#include "cold_heap.hpp"
#include "core/output_file.hpp"
#include "figures.hpp"
#include "orbitlab/measure/gesture.hpp"

namespace orbitlab::bench {
namespace {

double user_time_s() {
  rusage usage{};
  ::getrusage(RUSAGE_SELF, &usage);
  return static_cast<double>(usage.ru_utime.tv_sec) +
         1e-6 * static_cast<double>(usage.ru_utime.tv_usec);
}

/// Timed moves in whole pixels, with or without a pose to six decimals.
class SampleTrace {
 public:
  SampleTrace(std::size_t rows, bool has_poses)
      : path_(std::filesystem::temp_directory_path() /
              fmt::format("orbitlab-bench-{}-{}-{}.csv", ::getpid(), rows, has_poses)) {
    app::OutputFile file(path_, app::OutputKind::table);
    file.write(has_poses
                   ? "event,time,x,y,eye_x,eye_y,eye_z,target_x,target_y,target_z,up_x,up_y,up_z\n"
                   : "event,time,x,y\n");
    double time_s = 0;
    Gesture(fmt::format("wander:events={}", rows)).play([&](const Event& event) {
      if (event.kind != EventKind::move) return;
      const glm::dvec2 at = event.position_px;
      time_s += 0.008;
      std::string numbers = fmt::format("{:.3f},{},{}", time_s, at.x, at.y);
      for (int i = 0; i < (has_poses ? 9 : 0); ++i) {
        numbers += fmt::format(",{:.6f}", 5 * std::sin(time_s + i));
      }
      numbers += '\n';
      file.write("move," + numbers);
      if (rows <= 1'000'000) numbers_ += numbers;
    });
    file.commit();
  }
  SampleTrace(const SampleTrace&) = delete;
  SampleTrace& operator=(const SampleTrace&) = delete;
  ~SampleTrace() { ::unlink(path_.c_str()); }

  void read(benchmark::State& state) const {
    while (state.KeepRunning()) {
      start_with_cold_heap(state);
      benchmark::DoNotOptimize(app::read_trace(path_).size());
    }
  }

  /// Timed by user time alone: what the system charges for new pages varies from run to run.
  void read_by_user_time(benchmark::State& state, int times) const {
    while (state.KeepRunning()) {
      double total_s = 0;
      for (int i = 0; i < times; ++i) {
        start_with_cold_heap(state);
        const double before_s = user_time_s();
        benchmark::DoNotOptimize(app::read_trace(path_).size());
        total_s += user_time_s() - before_s;
      }
      state.SetIterationTime(total_s / times);
    }
  }

  void scan(benchmark::State& state) const {
    while (state.KeepRunning()) {
      double sum = 0;
      const char* const end = numbers_.data() + numbers_.size();
      for (const char* at = numbers_.data(); at != end;) {
        double value = 0;
        at = std::from_chars(at, end, value).ptr + 1;
        sum += value;
      }
      benchmark::DoNotOptimize(sum);
    }
  }

 private:
  std::filesystem::path path_;
  std::string numbers_;  ///< With one byte after each.
};

template <std::size_t Rows, bool HasPoses>
const SampleTrace& sample_trace() {
  static const SampleTrace sample(Rows, HasPoses);
  return sample;
}

void trace_read(benchmark::State& state) { sample_trace<1'000'000, false>().read(state); }
void trace_from_chars(benchmark::State& state) { sample_trace<1'000'000, false>().scan(state); }
void trace_log_read(benchmark::State& state) { sample_trace<1'000'000, true>().read(state); }
void trace_log_from_chars(benchmark::State& state) { sample_trace<1'000'000, true>().scan(state); }
// The system counts user time in coarse ticks, so both sides read ten million rows in all.
void trace_user_time(benchmark::State& state) {
  sample_trace<1'000'000, false>().read_by_user_time(state, 10);
}
void trace_user_time_tenfold(benchmark::State& state) {
  sample_trace<10'000'000, false>().read_by_user_time(state, 1);
}

BENCHMARK(trace_read);
BENCHMARK(trace_from_chars);
BENCHMARK(trace_log_read);
BENCHMARK(trace_log_from_chars);
BENCHMARK(trace_user_time)->UseManualTime()->Iterations(1);
BENCHMARK(trace_user_time_tenfold)->UseManualTime()->Iterations(1);

const Figure trace_figure("trace: read a million rows", "trace_read", "trace_from_chars", 4);
const Figure log_figure("trace: read a million rows with poses", "trace_log_read",
                        "trace_log_from_chars", 4);
const Figure tenfold_trace_figure("trace: ten million rows against one, in user time",
                                  "trace_user_time_tenfold", "trace_user_time", 11);

}  // namespace
}  // namespace orbitlab::bench
