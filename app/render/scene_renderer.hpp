#pragma once

#include <memory>
#include <optional>

#include "model/model.hpp"
#include "render/render_target.hpp"

namespace orbitlab::app::render {

/// How a followed thing, the boat or a loaded model, has left its place.
struct Voyage {
  glm::dvec3 shift{0};
  glm::dvec3 heading{0};  ///< The boat's bow points this way, unless it is zero.

  bool operator==(const Voyage&) const = default;
};

/// All that one picture depends on, besides the model.
struct Shot {
  View view{};
  World world{};
  /// The scene is drawn again, see-through, as this second camera has it.
  std::optional<View> ghost{};
  glm::vec3 ghost_color{1};
  bool grid = true;
  bool edges = true;  ///< The creases of a loaded model, unless it has textures or points.
  bool plain_background = false;
  Voyage voyage{};

  bool operator==(const Shot&) const = default;
};

/// Draws one model, kept once on the GPU, under a sky and over a ground grid.
class SceneRenderer {
 public:
  /// Starts on the built-in scene.
  SceneRenderer();
  SceneRenderer(const SceneRenderer&) = delete;
  SceneRenderer& operator=(const SceneRenderer&) = delete;
  ~SceneRenderer();

  void show(const Model& model);
  /// How many of that model's textures the graphics driver had no room for.
  [[nodiscard]] std::size_t lost_texture_count() const;
  /// It stands upright for any world up.
  void show_built_in();
  /// Of what is shown, in world space, with no voyage.
  [[nodiscard]] Bounds bounds(const World& world) const;
  /// Round the boat at its mooring.
  [[nodiscard]] Sphere boat_sphere(const World& world) const;

  /// Lit and anti-aliased. The views must be valid.
  void draw(const Shot& shot, const RenderTarget& target);
  /// The point of the model under a pixel of `viewport`; nothing over the sky or the ground.
  std::optional<glm::dvec3> pick(const Shot& shot, const Viewport& viewport,
                                 const glm::dvec2& pixel_px);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace orbitlab::app::render
