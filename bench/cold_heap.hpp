#pragma once

#include <benchmark/benchmark.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace orbitlab::bench {

/// A file is opened once, into memory that is new to the process. Left alone, the allocator would
/// keep the last run's pages for one side of a comparison and not for the other, as it saw fit.
inline void start_with_cold_heap(benchmark::State& state) {
  state.PauseTiming();
#ifdef __GLIBC__
  malloc_trim(0);
#endif
  state.ResumeTiming();
}

}  // namespace orbitlab::bench
