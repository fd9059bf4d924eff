// The cameras that trials are played on.
#pragma once

#include <map>

#include "fit/candidate.hpp"

namespace orbitlab::app::diagnosis {

/// The registry must outlive it.
class TrialCameras {
 public:
  explicit TrialCameras(const Registry& registry) : registry_(&registry) {}

  /// A new camera, in double if it has a twin.
  [[nodiscard]] std::unique_ptr<Camera> make(const Candidate& candidate, const Setup& setup) const;
  /// One that serves until the next call. A new camera of a plug-in costs a process, so each
  /// plug-in has one that is set back and used again.
  Camera& lend(const Candidate& candidate, const Setup& setup);

 private:
  class Reused;

  const Registry* registry_;
  std::unique_ptr<Camera> built_in_;
  std::map<std::string, std::shared_ptr<Reused>> plugins_;
};

}  // namespace orbitlab::app::diagnosis
