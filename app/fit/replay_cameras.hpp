// Makes the cameras that candidates are replayed on.
#pragma once

#include <map>
#include <memory>
#include <string>

#include "fit/candidate.hpp"

namespace orbitlab::app::diagnosis {

/// The registry must outlive it.
class ReplayCameras {
 public:
  explicit ReplayCameras(const Registry& registry) : registry_(&registry) {}

  /// A new camera: the spec's twin of higher precision, if it has one.
  [[nodiscard]] std::unique_ptr<Camera> make(const Candidate& candidate, const Setup& setup) const;
  /// The candidate's camera at `setup`, valid until the next call. Each new camera of a plug-in
  /// starts a process, so this keeps one for each plug-in and resets it.
  Camera& restarted(const Candidate& candidate, const Setup& setup);

 private:
  class ReusableCamera;

  const Registry* registry_;
  std::unique_ptr<Camera> built_in_;
  std::map<std::string, std::shared_ptr<ReusableCamera>> plugins_;
};

}  // namespace orbitlab::app::diagnosis
