#pragma once

#include "model/gltf/primitive.hpp"
#include "model/model_builder.hpp"

namespace orbitlab::app::gltf {

/// Gives a primitive's mesh its colours and its texture. `material` is null if it has none. What is
/// wrong with a texture is only a warning.
void paint(Mesh& mesh, const Json& material, Primitive& primitive, const Document& document,
           Data& data, ModelBuilder& builder);

}  // namespace orbitlab::app::gltf
