// One of our own cameras through the boundary, to be compared with itself on this side.
#include "orbitlab/plugin.hpp"
#include "orbitlab/strategies/trackball.hpp"

ORBITLAB_PLUGIN(orbitlab::TrackballCamera, "exported")
