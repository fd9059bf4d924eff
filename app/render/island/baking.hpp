#pragma once

#include "model/model.hpp"
#include "render/island/sculptor.hpp"

namespace orbitlab::app::render {

/// Triangles whose colours hold sunlight, skylight, soft shadows and the shade of nearby shapes.
Model baked_model(const std::vector<Facet>& facets);

}  // namespace orbitlab::app::render
