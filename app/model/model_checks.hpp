// What is checked before assimp sees a file. It trusts the counts that a file declares, so a few
// bad bytes could make it spin or take all memory, and it reads many a cut-off file as a whole one.
// Everything here throws Error with the cause alone; load_model adds the file's name.
#pragma once

#include <optional>
#include <string>

#include "core/plain_file.hpp"

namespace orbitlab::app {

inline constexpr std::uint64_t most_model_bytes = 2'000'000'000;
/// Triangles and points together, counting every instance of a mesh.
inline constexpr std::uint64_t most_model_primitives = 20'000'000;
inline constexpr std::uint64_t most_model_vertices = 3 * most_model_primitives;
inline constexpr std::uint64_t most_face_corners = 10'000;

inline constexpr const char* nothing_to_draw = "it has no triangles or points";

void check_model_counts(std::uint64_t vertices, std::uint64_t primitives);
void check_face_corners(std::uint64_t corners);

/// What assimp should read in place of a sound file that it would misread or refuse.
using TidiedModel = std::optional<std::string>;

TidiedModel check_obj(const std::filesystem::path& path);
TidiedModel check_stl(const std::filesystem::path& path);
TidiedModel check_ply(const std::filesystem::path& path);
TidiedModel check_gltf(const std::filesystem::path& path);

/// Takes out indents and empty lines, where there are any: assimp drops or miscounts such lines.
TidiedModel without_blank_starts(std::string text);

/// The little-endian number at `offset`, which must be in range.
std::uint32_t uint32_at(std::string_view bytes, std::size_t offset);

}  // namespace orbitlab::app
