#include "render/backdrop.hpp"

#include "embedded/shaders.hpp"

namespace orbitlab::app::render {
namespace {

/// Takes (x, y, 1), with x and y from -1 to 1 over the viewport, to the direction in which a
/// perspective lens looks there, in the frame of the front view.
glm::dmat3 sky_directions(const View& view, const Viewport& viewport, const Basis& front) {
  const Basis basis = basis_of(view.pose);
  const double half_height = visible_height(view) / (2 * distance_of(view.pose));
  const double half_width = half_height * viewport.width_px / viewport.height_px;
  return {front.to_local(basis.right) * half_width, front.to_local(basis.up) * half_height,
          -front.to_local(basis.back)};
}

/// How much a sky direction's height changes over one pixel. Never zero, since it divides.
double horizon_per_px(const glm::dmat3& directions, const Viewport& viewport) {
  const glm::dvec2 slope = glm::dvec2(directions[0].y, directions[1].y) / viewport.center_px();
  return std::max(glm::length(slope), 1e-12);
}

}  // namespace

double grid_cell_size(double radius) {
  const double wanted = radius / 2.99;  // Not 3: a model of a round size would sit on a step.
  const double decade = std::pow(10.0, std::floor(std::log10(wanted)));
  if (wanted >= 5 * decade) return 5 * decade;
  return wanted >= 2 * decade ? 2 * decade : decade;
}

Backdrop::Backdrop() : program_(embedded::screen_vert, embedded::backdrop_frag) {}

void Backdrop::draw(const Shot& shot, const Viewport& viewport, const Bounds& bounds,
                    float ghost_opacity) const {
  const Basis front = basis_of(shot.world);
  const Sphere sphere = sphere_around(bounds);
  const double radius = sphere.radius > 0 ? sphere.radius : shot.world.scene_radius;
  const double cell = grid_cell_size(radius);
  const double drop = glm::dot(bounds.max - sphere.center, glm::abs(front.up));
  const glm::dvec3 foot = sphere.center - front.up * drop;
  const glm::dvec3 foot_cells = front.to_local(foot) / cell;

  // An orthographic lens would see one colour of sky. It keeps the perspective one, and its
  // horizon.
  const glm::dmat3 sky = sky_directions(shot.view, viewport, front);
  glm::dmat3 directions = sky;
  glm::dmat3 origins(glm::dvec3(0), glm::dvec3(0),
                     front.to_local(shot.view.pose.eye - foot) / cell);
  if (shot.view.lens.projection == Projection::orthographic) {
    for (const int axis : {0, 1}) {
      origins[axis] = sky[axis] * (distance_of(shot.view.pose) / cell);
      directions[axis] = glm::dvec3(0);
    }
  }
  const glm::dmat3 ghost_sky = sky_directions(shot.ghost.value_or(shot.view), viewport, front);
  const glm::dvec3 ghost_height(ghost_sky[0].y, ghost_sky[1].y, ghost_sky[2].y);

  program_.use();
  program_.set("sky_direction", glm::mat3(sky));
  program_.set("ray_direction", glm::mat3(directions));
  program_.set("ray_origin", glm::mat3(origins));
  program_.set("horizon_per_px", static_cast<float>(horizon_per_px(sky, viewport)));
  program_.set("model_radius", static_cast<float>(radius / cell));
  program_.set("grid_phase", glm::vec2(glm::fract(glm::dvec2(foot_cells.x, foot_cells.z))));
  program_.set("plain_share", shot.plain_background ? 1.0F : 0.0F);
  program_.set("grid_opacity", shot.grid ? 1.0F : 0.0F);
  program_.set("ghost_horizon", glm::vec3(ghost_height / horizon_per_px(ghost_sky, viewport)));
  program_.set("ghost_color", shot.ghost_color);
  program_.set("ghost_opacity", ghost_opacity);
  glBindVertexArray(no_vertices_.id());
  glDrawArrays(GL_TRIANGLES, 0, 3);
}

}  // namespace orbitlab::app::render
