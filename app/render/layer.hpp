#pragma once

#include "orbitlab/navigation/projection.hpp"
#include "render/gl_objects.hpp"
#include "render/render_target.hpp"

namespace orbitlab::app::render {

/// From `low` up to but not including `high`, with the origin at the bottom left.
struct PixelBox {
  glm::ivec2 low{0};
  glm::ivec2 high{0};

  [[nodiscard]] bool is_empty() const { return high.x <= low.x || high.y <= low.y; }
};

/// A clear sheet, finer than the target, that a model is drawn on and that is then laid over it.
/// Only the box around the model pays for the samples. One layer serves targets of all sizes in
/// turn. Multisampling would do as well, but a software renderer takes several times as long over
/// each multisampled triangle, and that cost comes again in every viewport.
class Layer {
 public:
  static constexpr int samples_per_px = 2;  ///< Along each side.

  Layer();

  /// Clears `box`, and sends what is drawn next there, in the coordinates of a target of that size.
  void begin(const glm::ivec2& size_px, const PixelBox& box);
  void lay_over(const RenderTarget& target) const;
  /// With its creases darkened. The view and the planes are those that it was drawn with.
  void lay_over_with_edges(const RenderTarget& target, const View& view, const ClipPlanes& clip);
  /// As outlines and a faint fill.
  void lay_ghost_over(const RenderTarget& target, const glm::vec3& color, float opacity) const;

 private:
  void make_room(const glm::ivec2& size_px);
  void cut_to_box(int scale) const;
  /// The program must be in use.
  void blend_into(const RenderTarget& target, const Program& program) const;

  Program copy_;
  Program ghost_;
  std::optional<Program> edges_;  ///< Made when first needed.
  VertexArray no_vertices_;
  Framebuffer framebuffer_;
  Texture color_;
  Texture depth_;
  glm::ivec2 room_px_{0};
  PixelBox box_;
};

}  // namespace orbitlab::app::render
