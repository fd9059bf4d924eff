// The scorecard in its three forms.
#pragma once

#include <span>

#include "orbitlab/measure/probe_result.hpp"
#include "orbitlab/spec.hpp"

namespace orbitlab::app {

struct ScoredCamera {
  Spec spec;
  std::vector<ProbeResult> results{};  ///< One for each probe, in order.
};

std::string score_table(std::span<const Probe> probes, std::span<const ScoredCamera> cameras);
std::string score_markdown(std::span<const Probe> probes, std::span<const ScoredCamera> cameras);
std::string score_json(std::span<const ScoredCamera> cameras);

}  // namespace orbitlab::app
