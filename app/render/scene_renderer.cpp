#include "render/scene_renderer.hpp"

#include <glm/vector_relational.hpp>
#include <span>
#include <string>

#include "core/helpers.hpp"
#include "embedded/shaders.hpp"
#include "orbitlab/navigation/projection.hpp"
#include "render/backdrop.hpp"
#include "render/depth_probe.hpp"
#include "render/gpu_model.hpp"
#include "render/island/island.hpp"
#include "render/layer.hpp"

namespace orbitlab::app::render {
namespace {

/// With the eye just outside the bounds, the tightest near plane would be so close that a 24-bit
/// depth buffer could not tell depths apart.
ClipPlanes drawable_clip_planes(const View& view, const Viewport& viewport, const Bounds& bounds) {
  ClipPlanes clip = clip_planes(view, viewport, bounds);
  if (view.lens.projection == Projection::perspective) {
    clip.near_depth = std::max(clip.near_depth, 1e-5 * clip.far_depth);
  }
  return clip;
}

/// The pixels that a shape may touch, if it lies in the convex hull of `hull`.
PixelBox pixels_around(std::span<const glm::vec3> hull, const glm::mat4& to_clip,
                       const Viewport& viewport, float margin_px) {
  const glm::vec2 size_px = viewport.size_px();
  glm::vec2 low(HUGE_VALF);
  glm::vec2 high(-HUGE_VALF);
  for (const glm::vec3& point : hull) {
    const glm::vec4 clip = to_clip * glm::vec4(point, 1);
    const glm::vec2 across = glm::vec2(clip) / clip.w;
    if (!(clip.w > 0) || !std::isfinite(across.x + across.y)) return {.high = size_px};
    low = glm::min(low, across);
    high = glm::max(high, across);
  }
  return {.low = glm::clamp((low + 1.0F) * size_px / 2.0F - margin_px, glm::vec2(0), size_px),
          .high = glm::clamp((high + 1.0F) * size_px / 2.0F + margin_px, glm::vec2(0), size_px)};
}

/// The ghost fades in over its first pixel of drift, so that it never veils a scene it agrees with.
float ghost_opacity_of(const Shot& shot, const Viewport& viewport) {
  if (!shot.ghost) return 0;
  const View& ghost = *shot.ghost;
  const double height = visible_height(shot.view);
  const double turn_rad = to_rad(angle_between_deg(basis_of(shot.view.pose), basis_of(ghost.pose)));
  const double shift = glm::length(ghost.pose.target - shot.view.pose.target) +
                       glm::length(ghost.pose.eye - shot.view.pose.eye) +
                       std::abs(visible_height(ghost) - height);
  const double drift_px = (turn_rad / 2 + shift / height) * viewport.height_px;
  return static_cast<float>(0.9 * glm::smoothstep(0.2, 1.2, drift_px));
}

/// The shader with FINISHED defined, after its first line, which has to be its version.
std::string finished_variant(std::string_view shader) {
  std::string source(shader);
  return source.insert(source.find('\n') + 1, "#define FINISHED\n");
}

}  // namespace

struct SceneRenderer::State {
  /// How one picture, or one probe, sees the model.
  struct Pass {
    ClipPlanes clip;
    glm::vec3 world_up;  ///< In view space.
    glm::mat4 model_view;
    glm::mat4 projection;
    float point_size_at_unit_w_px = 1;
    glm::vec2 point_size_range_px{1};
  };

  Backdrop backdrop;
  Layer layer;
  DepthProbe probe;
  Program baked{embedded::baked_vert, embedded::baked_frag};
  Program surface{embedded::surface_vert, embedded::surface_frag};
  /// Made when first needed. A shader that may cut out is slower, so plain surfaces do without it.
  std::optional<Program> finished_surface;
  Program points{embedded::points_vert, embedded::points_frag};
  GpuModel island{island_model()};
  std::optional<GpuModel> loaded;

  [[nodiscard]] Bounds bounds(const World& world) const {
    if (loaded) return loaded->bounds();
    const Basis front = basis_of(world);
    const glm::dvec3 first = front.to_world(island.bounds().min);
    Bounds turned{.min = first, .max = first};
    for (const glm::dvec3& corner : corners_of(island.bounds())) {
      turned.min = glm::min(turned.min, front.to_world(corner));
      turned.max = glm::max(turned.max, front.to_world(corner));
    }
    return turned;
  }

  [[nodiscard]] Pass pass_for(const View& view, const World& world,
                              const Viewport& viewport) const {
    const ClipPlanes clip = drawable_clip_planes(view, viewport, bounds(world));
    const Basis front = basis_of(world);
    const glm::mat4 upright(glm::dmat3(front.right, front.up, front.back));
    return {.clip = clip,
            .world_up = basis_of(view.pose).to_local(front.up),
            .model_view = loaded ? view_matrix(view.pose, loaded->origin())
                                 : view_matrix(view.pose) * upright,
            .projection = projection_matrix(view, viewport, clip)};
  }

  /// Sizes the points by the gaps that they would leave on a ball, within what looks like a dot.
  /// The pixels are the layer's.
  void size_points(Pass& pass, const Viewport& viewport) const {
    const double radius = sphere_around(loaded->bounds()).radius;
    const double diameter = 0.7 * radius / std::sqrt(loaded->point_count());
    const double scale = std::clamp(viewport.height_px / 500, 1.0, 3.0) * Layer::samples_per_px;
    pass.point_size_at_unit_w_px = static_cast<float>(
        diameter * pass.projection[1][1] * viewport.height_px / 2 * Layer::samples_per_px);
    pass.point_size_range_px = glm::dvec2(loaded->point_count() < 100 ? 6 : 2.5, 9) * scale;
  }

  [[nodiscard]] bool has_points() const { return loaded && loaded->point_count() > 0; }

  void draw_island(const Pass& pass) const {
    baked.use();
    baked.set("model_view", pass.model_view);
    baked.set("projection", pass.projection);
    glEnable(GL_CULL_FACE);
    island.draw_triangles();
    glDisable(GL_CULL_FACE);
  }

  static void use_for_surfaces(const Program& program, const Pass& pass) {
    program.use();
    program.set("model_view", pass.model_view);
    program.set("projection", pass.projection);
    program.set("world_up", pass.world_up);
  }

  void draw_loaded(const Pass& pass) const {
    if (loaded->has_triangles()) {
      use_for_surfaces(surface, pass);
      loaded->draw_triangles();
    }
    if (loaded->has_finished_triangles()) {
      use_for_surfaces(*finished_surface, pass);
      loaded->draw_finished_triangles(*finished_surface);
    }
    if (has_points()) {
      points.use();
      points.set("model_view", pass.model_view);
      points.set("projection", pass.projection);
      points.set("size_at_unit_w_px", pass.point_size_at_unit_w_px);
      points.set("size_range_px", pass.point_size_range_px);
      points.set("depth_range", glm::vec2(pass.clip.near_depth, pass.clip.far_depth));
      glEnable(GL_PROGRAM_POINT_SIZE);
      loaded->draw_points();
      glDisable(GL_PROGRAM_POINT_SIZE);
    }
  }

  void draw_model(const Pass& pass) const {
    glEnable(GL_DEPTH_TEST);
    if (loaded) {
      draw_loaded(pass);
    } else {
      draw_island(pass);
    }
    glDisable(GL_DEPTH_TEST);
  }

  /// Says whether any of the model may be in sight.
  bool fill_layer(const View& view, const World& world, const Viewport& viewport) {
    Pass pass = pass_for(view, world, viewport);
    if (has_points()) size_points(pass, viewport);
    const PixelBox box =
        pixels_around((loaded ? *loaded : island).hull(), pass.projection * pass.model_view,
                      viewport, 2 + pass.point_size_range_px.y / 2);
    if (box.is_empty()) return false;
    layer.begin(viewport.size_px(), box);
    draw_model(pass);
    return true;
  }
};

SceneRenderer::SceneRenderer() : state_(std::make_unique<State>()) {}
SceneRenderer::~SceneRenderer() = default;

void SceneRenderer::show(const Model& model) {
  if (!model.finished_runs.empty() && !state_->finished_surface) {
    state_->finished_surface.emplace(embedded::surface_vert,
                                     finished_variant(embedded::surface_frag));
  }
  state_->loaded = GpuModel(model);
}

std::size_t SceneRenderer::lost_texture_count() const {
  return state_->loaded ? state_->loaded->lost_texture_count() : 0;
}

void SceneRenderer::show_built_in() { state_->loaded.reset(); }
Bounds SceneRenderer::bounds(const World& world) const { return state_->bounds(world); }

void SceneRenderer::draw(const Shot& shot, const RenderTarget& target) {
  const glm::dvec2 size_px = target.size_px();
  const Viewport viewport{.width_px = size_px.x, .height_px = size_px.y};
  const float ghost_opacity = ghost_opacity_of(shot, viewport);
  const KeptFramebuffer kept;
  glDisable(GL_BLEND);
  glDisable(GL_SCISSOR_TEST);
  target.bind();
  state_->backdrop.draw(shot, viewport, bounds(shot.world), ghost_opacity);
  if (state_->fill_layer(shot.view, shot.world, viewport)) state_->layer.lay_over(target);
  if (ghost_opacity > 0 && state_->fill_layer(*shot.ghost, shot.world, viewport)) {
    state_->layer.lay_ghost_over(target, shot.ghost_color, ghost_opacity);
  }
}

std::optional<glm::dvec3> SceneRenderer::pick(const Shot& shot, const Viewport& viewport,
                                              const glm::dvec2& pixel_px) {
  const bool is_inside = glm::all(glm::greaterThanEqual(pixel_px, glm::dvec2(0))) &&
                         glm::all(glm::lessThanEqual(pixel_px, viewport.size_px()));
  if (viewport.is_empty() || !is_inside) return std::nullopt;
  const KeptFramebuffer kept;
  glDisable(GL_SCISSOR_TEST);
  State::Pass pass = state_->pass_for(shot.view, shot.world, viewport);
  pass.projection = state_->probe.begin(viewport, pixel_px) * pass.projection;
  state_->draw_model(pass);
  const std::optional<DepthProbe::Hit> hit = state_->probe.hit(state_->has_points());
  if (!hit) return std::nullopt;
  return point_at_depth(shot.view, viewport, pass.clip, pixel_px + hit->offset_px,
                        hit->buffer_depth);
}

}  // namespace orbitlab::app::render
