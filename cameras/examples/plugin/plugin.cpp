#include <orbitlab/plugin.hpp>

#include "my_adapter.hpp"

ORBITLAB_PLUGIN(MyAdapter, "my-camera", "A turntable with a bug to find.")
