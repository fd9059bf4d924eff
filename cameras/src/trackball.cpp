#include "orbitlab/strategies/trackball.hpp"

namespace orbitlab::detail {

template class StrategyCamera<Navigator<TrackballRotation<float>>>;
template class StrategyCamera<Navigator<TrackballRotation<double>>>;

}  // namespace orbitlab::detail
