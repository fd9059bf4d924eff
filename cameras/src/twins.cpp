// The twins of the double cameras. Only a program that uses the catalog links them.
#include "orbitlab/catalog.hpp"

namespace orbitlab::detail {

template class StrategyCamera<Navigator<OrbitRotation<long double>>>;
template class StrategyCamera<Navigator<TrackballRotation<long double>>>;
template class StrategyCamera<Navigator<CartesianRotation<long double>>>;
template class StrategyCamera<ThreeTrackball<long double>>;

}  // namespace orbitlab::detail
