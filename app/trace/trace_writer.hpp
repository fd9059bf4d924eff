#pragma once

#include <filesystem>

#include "core/output_file.hpp"
#include "orbitlab/measure/metrics.hpp"
#include "trace/action.hpp"

namespace orbitlab::app {

/// A camera after a row.
struct Observation {
  Pose pose{};
  Metrics metrics{};
};

enum class TraceColumns : std::uint8_t { actions, with_observations };

/// Every Action reads back equal. Throws MachineError when a write fails.
class TraceWriter {
 public:
  TraceWriter(const std::filesystem::path& path, TraceColumns columns,
              OutputKind kind = OutputKind::table);

  void write(const Action& action);
  void write(const Action& action, const Observation& observation);
  /// See OutputFile. A flush leaves only whole rows in the file.
  void flush();
  void commit();

 private:
  void write_row(const Action& action, const Observation* observation);

  OutputFile file_;
  TraceColumns columns_;
  std::string row_;
};

}  // namespace orbitlab::app
