// Every speed is a ratio to a baseline from the same run. A file of benchmarks registers both with
// Google Benchmark, and then says which belong together:
//
//   const Figure arcball("arcball: move and view matrix", "arcball_move", "glm_arcball", 1.3);
#pragma once

#include <string>

namespace orbitlab::bench {

/// A benchmark reports a size, such as that of an object file, in the counter of this name.
inline constexpr const char* size_counter = "kB";

struct Figure {
  /// The ratio is the real time of one iteration of `measured` over that of `baseline`, each the
  /// best of its repetitions. The target is met if the ratio is at most `most_ratio`.
  Figure(std::string label, std::string measured, std::string baseline, double most_ratio);
  /// The target is met if the `size_counter` of `measured` is at most `most_kb`.
  Figure(std::string label, std::string measured, double most_kb);
};

}  // namespace orbitlab::bench
