#pragma once

#include <list>

#include "core/task.hpp"
#include "orbitlab/measure/probes.hpp"
#include "orbitlab/registry.hpp"

namespace orbitlab::app {

/// As `run_probe`. If it fails far from the origin and holds there, its note gives that cause.
ProbeResult run_explained_probe(std::string_view name, const CameraFactory& factory,
                                const ProbeOptions& options);

/// All of `probes()`, in order. One that cannot be run is not measured, and its note says why.
std::vector<ProbeResult> run_probes(const CameraFactory& factory, const Setup& setup,
                                    const std::function<bool(double)>& progress);

/// Scores cameras in the background, and follows them as their specs change.
class Scorecard {
 public:
  using Results = std::vector<ProbeResult>;

  /// Takes in what has been measured, and starts on the first of `specs` that has not.
  void update(const Registry& registry, const std::vector<Spec>& specs, const Setup& setup);
  /// In the order of `probes()`. Null until it has been measured.
  [[nodiscard]] const Results* results(const Spec& spec) const;
  [[nodiscard]] bool is_busy() const { return task_.has_value(); }
  /// After a plug-in's code has changed.
  void forget();

 private:
  Setup setup_;
  std::list<std::pair<Spec, Results>> measured_;
  std::optional<Spec> measuring_;
  std::optional<Task<Results>> task_;
};

}  // namespace orbitlab::app
