#pragma once

#include "files/model.hpp"
#include "render/island/sculptor.hpp"

namespace orbitlab::render {

/// Triangles whose colours hold sunlight, skylight, soft shadows and the shade of nearby shapes.
files::Model baked_model(const std::vector<Facet>& facets);

}  // namespace orbitlab::render
