#include "render/layer.hpp"

#include <glm/common.hpp>

#include "embedded/shaders.hpp"

namespace orbitlab::render {

Layer::Layer()
    : copy_(embedded::screen_vert, embedded::layer_frag),
      ghost_(embedded::screen_vert, embedded::ghost_frag) {}

void Layer::make_room(const glm::ivec2& size_px) {
  if (size_px.x <= room_px_.x && size_px.y <= room_px_.y) return;
  constexpr int samples = 4;   // Every OpenGL 3.3 has that many.
  constexpr int step_px = 64;  // So that a window being resized does not allocate at every frame.
  const glm::ivec2 room_px = glm::max(room_px_, (size_px + step_px - 1) / step_px * step_px);
  room_px_ = {0, 0};
  glBindFramebuffer(GL_FRAMEBUFFER, resolved_.id());
  attach_color(resolved_color_, GL_RGBA8, room_px);
  require_complete_framebuffer(size_px);
  glBindFramebuffer(GL_FRAMEBUFFER, sampled_.id());
  attach_storage(sampled_color_, GL_COLOR_ATTACHMENT0, GL_RGBA8, room_px, samples);
  attach_storage(sampled_depth_, GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24, room_px, samples);
  require_complete_framebuffer(size_px);
  room_px_ = room_px;
}

void Layer::begin(const glm::ivec2& size_px, const PixelBox& box) {
  make_room(size_px);
  box_ = box;
  glBindFramebuffer(GL_FRAMEBUFFER, sampled_.id());
  glViewport(0, 0, size_px.x, size_px.y);
  glEnable(GL_SCISSOR_TEST);
  glScissor(box.low.x, box.low.y, box.high.x - box.low.x, box.high.y - box.low.y);
  glClearColor(0, 0, 0, 0);
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

void Layer::blend_into(const RenderTarget& target) const {
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, resolved_.id());
  glBlitFramebuffer(box_.low.x, box_.low.y, box_.high.x, box_.high.y, box_.low.x, box_.low.y,
                    box_.high.x, box_.high.y, GL_COLOR_BUFFER_BIT, GL_NEAREST);
  target.bind();
  glEnable(GL_BLEND);
  glBlendEquation(GL_FUNC_ADD);
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  glActiveTexture(GL_TEXTURE0);
  glBindTexture(GL_TEXTURE_2D, resolved_color_.id());
  glBindVertexArray(no_vertices_.id());
  glDrawArrays(GL_TRIANGLES, 0, 3);
  glDisable(GL_BLEND);
  glDisable(GL_SCISSOR_TEST);
}

void Layer::lay_over(const RenderTarget& target) const {
  copy_.use();
  blend_into(target);
}

void Layer::lay_ghost_over(const RenderTarget& target, const glm::vec3& color,
                           float opacity) const {
  ghost_.use();
  ghost_.set("last_px", glm::vec2(box_.high - 1));
  ghost_.set("ghost_color", color);
  ghost_.set("ghost_opacity", opacity);
  blend_into(target);
}

}  // namespace orbitlab::render
