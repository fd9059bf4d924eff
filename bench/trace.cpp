// Reading a trace from a file, against from_chars over the same numbers already in memory.
#include "trace/trace.hpp"

#include <benchmark/benchmark.h>
#include <fmt/format.h>
#include <unistd.h>

#include <charconv>

#include "cold_heap.hpp"
#include "core/output_file.hpp"
#include "figures.hpp"
#include "orbitlab/measure/gesture.hpp"

namespace orbitlab::bench {
namespace {

/// Timed moves in whole pixels, with or without a pose to six decimals.
class SampleTrace {
 public:
  SampleTrace(std::size_t rows, bool has_poses)
      : path_(std::filesystem::temp_directory_path() /
              fmt::format("orbitlab-bench-{}-{}-{}.csv", ::getpid(), rows, has_poses)) {
    app::OutputFile file(path_);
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
void trace_read_tenfold(benchmark::State& state) { sample_trace<10'000'000, false>().read(state); }

BENCHMARK(trace_read);
BENCHMARK(trace_from_chars);
BENCHMARK(trace_log_read);
BENCHMARK(trace_log_from_chars);
BENCHMARK(trace_read_tenfold);

const Figure trace_figure("trace: read a million rows", "trace_read", "trace_from_chars", 3);
const Figure log_figure("trace: read a million rows with poses", "trace_log_read",
                        "trace_log_from_chars", 3);
const Figure tenfold_trace_figure("trace: ten million rows against one million",
                                  "trace_read_tenfold", "trace_read", 11);

}  // namespace
}  // namespace orbitlab::bench
