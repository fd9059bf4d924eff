#include "orbitlab/strategies/orbit.hpp"

namespace orbitlab::detail {

template class StrategyCamera<Navigator<OrbitRotation<float>>>;
template class StrategyCamera<Navigator<OrbitRotation<double>>>;

}  // namespace orbitlab::detail
