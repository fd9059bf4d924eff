#pragma once

#include <span>

#include "orbitlab/spec.hpp"
#include "trace/action.hpp"

namespace orbitlab::app {

/// A camera as the user chose it.
struct NamedSpec {
  Spec spec;
  std::string name{};  ///< Empty unless the user gave one.
  /// Set for the camera that shows a log's own poses. Its spec is in no catalog, and has no keys.
  std::shared_ptr<LoggedPose> log{};

  bool operator==(const NamedSpec&) const = default;
};

/// What to call each camera, so that no two read the same: its name, or else its strategy's.
/// Unnamed variants of one strategy add the keys in which they differ: "trackball:radius=2".
std::vector<std::string> labels_of(std::span<const NamedSpec> cameras);

/// One line, without spaces at its ends. Throws Error if it is too long for a name.
std::string tidy_name(std::string_view text);

/// `spec` with every value that `source` changed, if `spec` has that key and allows the value.
Spec with_values_of(Spec spec, const Spec& source);

}  // namespace orbitlab::app
