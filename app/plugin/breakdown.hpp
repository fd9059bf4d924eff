#pragma once

#include <string>

#include "orbitlab/measure/detail/probe_run.hpp"

namespace orbitlab::app {

/// A plug-in's process has ended, is stuck, or talks nonsense. Its camera throws this from then on.
class PluginBreakdown : public detail::CameraFailure {
 public:
  /// `what` is one line: the cause, and the line of `output` that is most likely to say why.
  PluginBreakdown(const std::string& cause, std::string output);

  /// The cause, and all of the output that was kept.
  [[nodiscard]] std::string report() const;

 private:
  std::string cause_;
  std::string output_;  ///< The end of its stderr.
};

/// At most `longest` bytes, in one line, with nothing in it that a terminal would obey.
std::string harmless_line(std::string_view text, std::size_t longest);

}  // namespace orbitlab::app
