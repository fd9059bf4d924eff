#include "render/render_target.hpp"

#include <algorithm>
#include <glm/common.hpp>

#include "render/gl_objects.hpp"

namespace orbitlab::app::render {

struct RenderTarget::State {
  Framebuffer framebuffer;
  Texture color;
  glm::ivec2 size_px{0};
};

RenderTarget::RenderTarget() : state_(std::make_unique<State>()) { resize({1, 1}); }
RenderTarget::RenderTarget(RenderTarget&&) noexcept = default;
RenderTarget& RenderTarget::operator=(RenderTarget&&) noexcept = default;
RenderTarget::~RenderTarget() = default;

void RenderTarget::resize(const glm::ivec2& size_px) {
  const glm::ivec2 drawable_px = glm::max(size_px, 1);
  if (drawable_px == state_->size_px) return;
  const KeptFramebuffer kept;
  glBindFramebuffer(GL_FRAMEBUFFER, state_->framebuffer.id());
  attach_color(state_->color, GL_RGBA8, drawable_px, GL_NEAREST);
  // A size that the driver refuses leaves the texture as it was.
  GLint width_px = 0;
  GLint height_px = 0;
  glGetTexLevelParameteriv(GL_TEXTURE_2D, 0, GL_TEXTURE_WIDTH, &width_px);
  glGetTexLevelParameteriv(GL_TEXTURE_2D, 0, GL_TEXTURE_HEIGHT, &height_px);
  state_->size_px = {width_px, height_px};
  if (state_->size_px != drawable_px) refuse_picture_size(drawable_px);
  require_complete_framebuffer(drawable_px);
}

glm::ivec2 RenderTarget::size_px() const { return state_->size_px; }

void RenderTarget::bind() const {
  glBindFramebuffer(GL_FRAMEBUFFER, state_->framebuffer.id());
  glViewport(0, 0, state_->size_px.x, state_->size_px.y);
}

unsigned RenderTarget::texture() const { return state_->color.id(); }

Image RenderTarget::read() const {
  Image image{.width_px = state_->size_px.x, .height_px = state_->size_px.y};
  const std::ptrdiff_t row_bytes = std::ptrdiff_t{3} * image.width_px;
  image.rgb.resize(static_cast<std::size_t>(row_bytes * image.height_px));
  const KeptFramebuffer kept;
  bind();
  glPixelStorei(GL_PACK_ALIGNMENT, 1);
  glReadPixels(0, 0, image.width_px, image.height_px, GL_RGB, GL_UNSIGNED_BYTE, image.rgb.data());
  for (int row = 0; row < image.height_px / 2; ++row) {
    const auto upper = image.rgb.begin() + row * row_bytes;
    std::swap_ranges(upper, upper + row_bytes, image.rgb.end() - (row + 1) * row_bytes);
  }
  return image;
}

void bind_window(const glm::ivec2& size_px) {
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
  glViewport(0, 0, size_px.x, size_px.y);
}

}  // namespace orbitlab::app::render
