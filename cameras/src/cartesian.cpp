#include "orbitlab/strategies/cartesian.hpp"

namespace orbitlab::detail {

template class StrategyCamera<Navigator<CartesianRotation<float>>>;
template class StrategyCamera<Navigator<CartesianRotation<double>>>;

}  // namespace orbitlab::detail
