#pragma once

#include "orbitlab/registry.hpp"

namespace orbitlab::app {

/// The camera of `entry` as it behaves in a program that draws at `rate_hz`, whatever frames it is
/// sent. That lets one drag show several frame rates side by side.
RegistryEntry paced_entry(RegistryEntry entry, const std::string& name, double rate_hz);

}  // namespace orbitlab::app
