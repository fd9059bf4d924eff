#pragma once

#include "orbitlab/registry.hpp"

namespace orbitlab::lab {

/// The library's catalog, compiled once.
const Registry& built_in_cameras();

/// The cameras that are compared when none are named.
std::vector<Spec> default_line_up();

}  // namespace orbitlab::lab
