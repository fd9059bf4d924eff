// What stands on the island. Each is built upright at its sculptor's origin, facing +z.
#pragma once

#include "render/island/sculptor.hpp"

namespace orbitlab::app::render {

void build_lighthouse(const Sculptor& sculptor);
void build_cottage(const Sculptor& sculptor);
/// It runs along +x.
void build_jetty(const Sculptor& sculptor);
/// Its bow points along +x.
void build_boat(const Sculptor& sculptor);
/// One unit tall.
void build_pine(const Sculptor& sculptor);
void build_leafy_tree(const Sculptor& sculptor, const Paint& leaves);

}  // namespace orbitlab::app::render
