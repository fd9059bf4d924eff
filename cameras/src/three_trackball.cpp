#include "orbitlab/strategies/three_trackball.hpp"

namespace orbitlab::detail {

template class StrategyCamera<ThreeTrackball<float>>;
template class StrategyCamera<ThreeTrackball<double>>;

}  // namespace orbitlab::detail
