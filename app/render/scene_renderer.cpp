#include "render/scene_renderer.hpp"

#include <glm/gtc/matrix_transform.hpp>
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

/// From the island's own axes to the world's.
glm::dmat4 upright(const World& world) {
  const Basis front = basis_of(world);
  return {glm::dmat3(front.right, front.up, front.back)};
}

/// From the boat's mooring to where it is now, in the island's own axes.
glm::dmat4 boat_matrix(const World& world, const Voyage& voyage) {
  const Basis front = basis_of(world);
  const glm::dvec3 heading = front.to_local(voyage.heading);
  const double turn_rad =
      heading == glm::dvec3(0) ? 0 : std::atan2(-heading.z, heading.x) - to_rad(moored_heading_deg);
  const glm::dmat4 there =
      glm::translate(glm::dmat4(1), boat_mooring + front.to_local(voyage.shift));
  return glm::translate(glm::rotate(there, turn_rad, glm::dvec3(0, 1, 0)), -boat_mooring);
}

}  // namespace

struct SceneRenderer::State {
  /// How one picture, or one probe, sees the model.
  struct Pass {
    ClipPlanes clip;
    glm::vec3 world_up;  ///< In view space.
    glm::mat4 model_view;
    glm::mat4 boat_view;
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
  GpuModel boat{boat_model()};
  std::optional<GpuModel> loaded;
  bool can_have_edges = false;

  [[nodiscard]] Bounds bounds(const World& world, const Voyage& voyage = {}) const {
    if (loaded) {
      return {.min = loaded->bounds().min + voyage.shift,
              .max = loaded->bounds().max + voyage.shift};
    }
    Bounds all{.min = glm::dvec3(HUGE_VAL), .max = glm::dvec3(-HUGE_VAL)};
    const auto add = [&](const GpuModel& model, const glm::dmat4& to_world) {
      for (const glm::dvec3& corner : corners_of(model.bounds())) {
        const glm::dvec3 point(to_world * glm::dvec4(corner, 1));
        all = {.min = glm::min(all.min, point), .max = glm::max(all.max, point)};
      }
    };
    add(island, upright(world));
    add(boat, upright(world) * boat_matrix(world, voyage));
    return all;
  }

  [[nodiscard]] Pass pass_for(const View& view, const Shot& shot, const Viewport& viewport) const {
    const World& world = shot.world;
    const ClipPlanes clip = drawable_clip_planes(view, viewport, bounds(world, shot.voyage));
    const glm::mat4 model_view = loaded
                                     ? view_matrix(view.pose, loaded->origin() + shot.voyage.shift)
                                     : view_matrix(view.pose) * glm::mat4(upright(world));
    return {.clip = clip,
            .world_up = basis_of(view.pose).to_local(unit(world.up)),
            .model_view = model_view,
            .boat_view = model_view * glm::mat4(boat_matrix(world, shot.voyage)),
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
    baked.set("model_view", pass.boat_view);
    boat.draw_triangles();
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
  bool fill_layer(const View& view, const Shot& shot, const Viewport& viewport) {
    Pass pass = pass_for(view, shot, viewport);
    if (has_points()) size_points(pass, viewport);
    const auto box_of = [&](const GpuModel& model, const glm::mat4& model_view) {
      return pixels_around(model.hull(), pass.projection * model_view, viewport,
                           2 + pass.point_size_range_px.y / 2);
    };
    PixelBox box = box_of(loaded ? *loaded : island, pass.model_view);
    if (!loaded) {
      const PixelBox boats = box_of(boat, pass.boat_view);
      box = {.low = glm::min(box.low, boats.low), .high = glm::max(box.high, boats.high)};
    }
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
  state_->can_have_edges = model.textures.empty() && model.point_indices.empty();
}

std::size_t SceneRenderer::lost_texture_count() const {
  return state_->loaded ? state_->loaded->lost_texture_count() : 0;
}

void SceneRenderer::show_built_in() {
  state_->loaded.reset();
  state_->can_have_edges = false;
}

Bounds SceneRenderer::bounds(const World& world) const { return state_->bounds(world); }

Sphere SceneRenderer::boat_sphere(const World& world) const {
  const Sphere sphere = sphere_around(state_->boat.bounds());
  return {.center = basis_of(world).to_world(sphere.center), .radius = sphere.radius};
}

void SceneRenderer::draw(const Shot& shot, const RenderTarget& target) {
  const glm::dvec2 size_px = target.size_px();
  const Viewport viewport{.width_px = size_px.x, .height_px = size_px.y};
  const float ghost_opacity = ghost_opacity_of(shot, viewport);
  const KeptFramebuffer kept;
  glDisable(GL_BLEND);
  glDisable(GL_SCISSOR_TEST);
  target.bind();
  state_->backdrop.draw(shot, viewport, bounds(shot.world), ghost_opacity);
  if (state_->fill_layer(shot.view, shot, viewport)) {
    if (shot.edges && state_->can_have_edges) {
      state_->layer.lay_over_with_edges(target, shot.view,
                                        state_->pass_for(shot.view, shot, viewport).clip);
    } else {
      state_->layer.lay_over(target);
    }
  }
  if (ghost_opacity > 0 && state_->fill_layer(*shot.ghost, shot, viewport)) {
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
  State::Pass pass = state_->pass_for(shot.view, shot, viewport);
  pass.projection = state_->probe.begin(viewport, pixel_px) * pass.projection;
  state_->draw_model(pass);
  const std::optional<DepthProbe::Hit> hit = state_->probe.hit(state_->has_points());
  if (!hit) return std::nullopt;
  return point_at_depth(shot.view, viewport, pass.clip, pixel_px + hit->offset_px,
                        hit->buffer_depth);
}

}  // namespace orbitlab::app::render
