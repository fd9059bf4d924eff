// The one header that a strategy built on a Rotation includes; see docs/adding-a-strategy.md.
#pragma once

#include "orbitlab/detail/strategy_camera.hpp"
#include "orbitlab/navigation/detail/navigator.hpp"
#include "orbitlab/navigation/detail/option_descriptions.hpp"

namespace orbitlab::detail {

/// A Camera that rotates by `R`, and has the shared pan, zoom, limits, smoothing and inertia.
template <Rotation R>
using NavigatedCamera = StrategyCamera<Navigator<R>>;

}  // namespace orbitlab::detail
