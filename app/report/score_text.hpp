// The scorecard in its three forms.
#pragma once

#include <span>

#include "compare/named_spec.hpp"
#include "orbitlab/measure/probe_result.hpp"

namespace orbitlab::app {

struct ScoredCamera {
  NamedSpec choice;
  std::vector<ProbeResult> results{};  ///< One for each probe, in order.
};

/// "✓ 0°" or "✗ 17°". A trait is neither good nor bad, and reads "yes, 0°" or "no, 88°".
std::string score_cell_text(const Probe& probe, const ProbeResult& result);

std::string score_table(std::span<const Probe> probes, std::span<const ScoredCamera> cameras);
std::string score_markdown(std::span<const Probe> probes, std::span<const ScoredCamera> cameras);
std::string score_json(std::span<const ScoredCamera> cameras);

}  // namespace orbitlab::app
