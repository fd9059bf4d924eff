#include "render/depth_probe.hpp"

namespace orbitlab::app::render {
namespace {

constexpr int probe_reach_px = 7;
constexpr int probe_side_px = 2 * probe_reach_px + 1;
/// Points this near the pointer look as if they were under it, so the one in front wins.
constexpr double covering_px = 3;

}  // namespace

DepthProbe::DepthProbe() {
  const KeptFramebuffer kept;
  const glm::ivec2 size_px(probe_side_px);
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.id());
  attach_depth(depth_, size_px);
  glDrawBuffer(GL_NONE);
  glReadBuffer(GL_NONE);
  require_complete_framebuffer(size_px);
}

glm::mat4 DepthProbe::begin(const Viewport& viewport, const glm::dvec2& pixel_px) const {
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.id());
  glViewport(0, 0, probe_side_px, probe_side_px);
  glClear(GL_DEPTH_BUFFER_BIT);
  // Puts the pointer, fraction and all, on the centre of the middle pixel.
  const glm::dvec2 scale = viewport.size_px() / double{probe_side_px};
  const glm::dvec2 across = pixel_px / viewport.center_px() - 1.0;
  glm::dmat4 zoom(1);
  zoom[0][0] = scale.x;
  zoom[1][1] = scale.y;
  zoom[3][0] = -scale.x * across.x;
  zoom[3][1] = scale.y * across.y;
  return {zoom};
}

std::optional<DepthProbe::Hit> DepthProbe::hit(bool is_tolerant) const {
  std::array<float, std::size_t{probe_side_px} * probe_side_px> depths{};
  glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_.id());
  glPixelStorei(GL_PACK_ALIGNMENT, 1);
  glReadPixels(0, 0, probe_side_px, probe_side_px, GL_DEPTH_COMPONENT, GL_FLOAT, depths.data());
  if (const float middle = depths[depths.size() / 2]; middle < 1)
    return Hit{.buffer_depth = middle};
  if (!is_tolerant) return std::nullopt;

  const auto rank = [](const Hit& hit) {
    return std::pair(std::max(glm::length(hit.offset_px), covering_px), hit.buffer_depth);
  };
  std::optional<Hit> best;
  for (std::size_t i = 0; i < depths.size(); ++i) {
    const glm::ivec2 place(i % probe_side_px, i / probe_side_px);
    const Hit hit{.offset_px = {place.x - probe_reach_px, probe_reach_px - place.y},
                  .buffer_depth = depths[i]};
    if (hit.buffer_depth < 1 && (!best || rank(hit) < rank(*best))) best = hit;
  }
  return best;
}

}  // namespace orbitlab::app::render
