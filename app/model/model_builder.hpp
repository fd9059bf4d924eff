#pragma once

#include <glm/mat4x4.hpp>
#include <map>
#include <set>
#include <span>
#include <string>

#include "core/progress_meter.hpp"
#include "model/mesh.hpp"
#include "model/model_files.hpp"
#include "model/textures.hpp"

namespace orbitlab::app {

/// What becomes of the meshes whose material is fully transparent.
enum class TransparentParts : std::uint8_t { left_out, drawn };

/// Joins a file's meshes into a Model. It throws Error with the cause alone.
class ModelBuilder {
 public:
  ModelBuilder(ProgressMeter& meter, ModelFiles& files, TransparentParts transparent_parts)
      : meter_(&meter), files_(&files), transparent_parts_(transparent_parts) {}

  [[nodiscard]] ProgressMeter& meter() { return *meter_; }
  [[nodiscard]] ModelFiles& files() { return *files_; }
  [[nodiscard]] TextureSet& textures() { return textures_; }

  /// Only saves time.
  void reserve(std::size_t vertices, std::size_t triangles);
  /// Once for each of the transforms.
  void add(Mesh mesh, std::span<const glm::dmat4> to_world);
  /// For a mesh that is in world space.
  void add(Mesh mesh);
  /// For the message, should there be nothing else.
  void note_lines() { has_lines_ = true; }
  /// A repeated warning is given once.
  void warn(std::string text);

  [[nodiscard]] bool has_only_transparent_parts() const {
    return has_left_out_parts_ && model_.vertices.empty();
  }
  Model finish() &&;

 private:
  /// Leaves only triangles in `mesh.corners`, and returns the points.
  std::vector<std::uint32_t> split_faces(Mesh& mesh);
  void add_vertices(const Mesh& mesh, const glm::dmat4& to_world);

  ProgressMeter* meter_;
  ModelFiles* files_;
  TransparentParts transparent_parts_;
  Model model_{.bounds = {.min = glm::dvec3(HUGE_VAL), .max = glm::dvec3(-HUGE_VAL)}};
  TextureSet textures_;
  /// Triangles that look alike are drawn together, however many parts they came in.
  std::map<Finish, std::vector<std::uint32_t>> finished_triangles_;
  std::uint64_t primitive_count_ = 0;
  std::set<std::string> warned_;
  bool has_lines_ = false;
  bool has_left_out_parts_ = false;
};

}  // namespace orbitlab::app
