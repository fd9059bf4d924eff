#pragma once

#include "render/gl_objects.hpp"
#include "render/render_target.hpp"

namespace orbitlab::render {

/// From `low` up to but not including `high`, with the origin at the bottom left.
struct PixelBox {
  glm::ivec2 low{0};
  glm::ivec2 high{0};

  [[nodiscard]] bool is_empty() const { return high.x <= low.x || high.y <= low.y; }
};

/// A clear, multisampled sheet that a model is drawn on and that is then laid over a target.
/// Samples are dear on a software renderer, so only the box around the model pays for them.
/// One layer serves targets of all sizes in turn.
class Layer {
 public:
  Layer();

  /// Clears `box`, and sends what is drawn next there, in the coordinates of a target of that size.
  void begin(const glm::ivec2& size_px, const PixelBox& box);
  void lay_over(const RenderTarget& target) const;
  /// As outlines and a faint fill.
  void lay_ghost_over(const RenderTarget& target, const glm::vec3& color, float opacity) const;

 private:
  void make_room(const glm::ivec2& size_px);
  /// With the program that is in use.
  void blend_into(const RenderTarget& target) const;

  Program copy_;
  Program ghost_;
  VertexArray no_vertices_;
  Framebuffer sampled_;
  Renderbuffer sampled_color_;
  Renderbuffer sampled_depth_;
  Framebuffer resolved_;
  Texture resolved_color_;
  glm::ivec2 room_px_{0};
  PixelBox box_;
};

}  // namespace orbitlab::render
