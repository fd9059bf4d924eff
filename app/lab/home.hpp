#pragma once

#include "lab/setup_flags.hpp"
#include "orbitlab/navigation/framing.hpp"

namespace orbitlab::lab {

/// Where the cameras start: the defaults for the built-in scene, or a view of the whole model from
/// a little above and to the right. Flags win over both.
Setup home_of(const std::optional<Bounds>& model_bounds, const SetupFlags& flags);

}  // namespace orbitlab::lab
