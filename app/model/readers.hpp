// One reader to a format. Each hands its meshes to the builder, and throws Error with the cause
// alone; load_model adds the file's name.
#pragma once

#include <filesystem>

#include "model/model_builder.hpp"

namespace orbitlab::app {

void read_obj(const std::filesystem::path& path, ModelBuilder& builder);
void read_stl(const std::filesystem::path& path, ModelBuilder& builder);
void read_ply(const std::filesystem::path& path, ModelBuilder& builder);
/// Or GLB.
void read_gltf(const std::filesystem::path& path, ModelBuilder& builder);

}  // namespace orbitlab::app
