#include "render/layer.hpp"

#include <glm/common.hpp>

#include "embedded/shaders.hpp"

namespace orbitlab::app::render {

Layer::Layer()
    : copy_(embedded::screen_vert, embedded::layer_frag),
      ghost_(embedded::screen_vert, embedded::ghost_frag) {}

void Layer::make_room(const glm::ivec2& size_px) {
  if (size_px.x <= room_px_.x && size_px.y <= room_px_.y) return;
  constexpr int step_px = 64;  // So that a window being resized does not allocate at every frame.
  const glm::ivec2 room_px = glm::max(room_px_, (size_px + step_px - 1) / step_px * step_px);
  GLint most_samples = 0;
  glGetIntegerv(GL_MAX_TEXTURE_SIZE, &most_samples);
  if (std::max(room_px.x, room_px.y) * samples_per_px > most_samples) refuse_picture_size(size_px);
  room_px_ = {0, 0};
  attach_color(color_, GL_RGBA8, room_px * samples_per_px, GL_LINEAR);
  attach_depth(depth_, room_px * samples_per_px);
  require_complete_framebuffer(size_px);
  room_px_ = room_px;
}

void Layer::cut_to_box(int scale) const {
  const glm::ivec2 low = box_.low * scale;
  const glm::ivec2 size = (box_.high - box_.low) * scale;
  glEnable(GL_SCISSOR_TEST);
  glScissor(low.x, low.y, size.x, size.y);
}

void Layer::begin(const glm::ivec2& size_px, const PixelBox& box) {
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.id());
  make_room(size_px);
  box_ = box;
  glViewport(0, 0, size_px.x * samples_per_px, size_px.y * samples_per_px);
  cut_to_box(samples_per_px);
  glClearColor(0, 0, 0, 0);
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

void Layer::blend_into(const RenderTarget& target, const Program& program) const {
  program.set("room_px", glm::vec2(room_px_));
  target.bind();
  cut_to_box(1);
  glEnable(GL_BLEND);
  glBlendEquation(GL_FUNC_ADD);
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  glActiveTexture(GL_TEXTURE0);
  glBindTexture(GL_TEXTURE_2D, color_.id());
  glBindVertexArray(no_vertices_.id());
  glDrawArrays(GL_TRIANGLES, 0, 3);
  glDisable(GL_BLEND);
  glDisable(GL_SCISSOR_TEST);
}

void Layer::lay_over(const RenderTarget& target) const {
  copy_.use();
  blend_into(target, copy_);
}

void Layer::lay_over_with_edges(const RenderTarget& target, const View& view,
                                const ClipPlanes& clip) {
  if (!edges_) edges_.emplace(embedded::screen_vert, embedded::edges_frag);
  const bool is_perspective = view.lens.projection == Projection::perspective;
  glm::dvec2 ends(clip.near_depth, clip.far_depth);
  if (is_perspective) ends = 1.0 / ends;
  const double height = visible_height(view) / (is_perspective ? distance_of(view.pose) : 1);
  edges_->use();
  edges_->set("to_depth", glm::vec3(ends.x, ends.y - ends.x, is_perspective ? 1 : 0));
  edges_->set("sample_size", static_cast<float>(height / (target.size_px().y * samples_per_px)));
  edges_->set("first_sample", glm::vec2(box_.low * samples_per_px));
  edges_->set("last_sample", glm::vec2(box_.high * samples_per_px - 1));
  edges_->set_texture_unit("depths", 1);
  glActiveTexture(GL_TEXTURE1);
  glBindTexture(GL_TEXTURE_2D, depth_.id());
  blend_into(target, *edges_);
}

void Layer::lay_ghost_over(const RenderTarget& target, const glm::vec3& color,
                           float opacity) const {
  ghost_.use();
  ghost_.set("last_px", glm::vec2(box_.high) - 0.5F);
  ghost_.set("ghost_color", color);
  ghost_.set("ghost_opacity", opacity);
  blend_into(target, ghost_);
}

}  // namespace orbitlab::app::render
