#include "ui/viewport/overlays.hpp"

#include <fmt/format.h>

#include "compare/metric_text.hpp"
#include "core/helpers.hpp"
#include "ui/viewport/event_space.hpp"
#include "widgets/binding_text.hpp"

namespace orbitlab::app::ui {
namespace {

/// Without the points that are too close to the one before to be told from it.
std::vector<ImVec2> trail_points(const Trail& trail, const EventSpace& space) {
  std::vector<ImVec2> points;
  for (const glm::dvec2& point_px : trail.points_px()) {
    const ImVec2 point = space.point(point_px);
    const bool is_apart = points.empty() || ImLengthSqr(point - points.back()) > px(4) * px(4);
    if (is_apart || (&point_px == &trail.points_px().back() && point != points.back()))
      points.push_back(point);
  }
  return points;
}

void draw_trail(ImDrawList& list, const std::vector<ImVec2>& points) {
  if (points.size() < 2) return;
  const auto count = static_cast<int>(points.size());
  list.AddPolyline(points.data(), count, IM_COL32(255, 255, 255, 170), 0, px(2));
  list.AddCircleFilled(points.back(), px(5), color::chip);
  list.AddCircleFilled(points.back(), px(3), color::text);
}

void draw_enclosed_area(const ImRect& cell, const CameraStatus& camera, const Trail& trail,
                        const std::vector<ImVec2>& points) {
  if (!camera.ball || points.size() < 3) return;
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddConvexPolyFilled(points.data(), static_cast<int>(points.size()),
                           with_alpha(camera_color(camera.color_index), 0.4F));
  if (trail.is_dragging()) return;
  const std::string text = "predicted turn " + angle_text(trail.enclosed_deg(*camera.ball)) +
                           "\nmeasured turn " +
                           angle_text(camera.metrics.net_rotation_deg.value_or(0));
  const Font font(Font::Weight::medium);
  draw_chip(list, {cell.GetCenter().x, cell.Max.y - px(10)}, {0.5F, 1}, text, color::text,
            cell.GetWidth() - px(130), color::chip);
}

float horizon_radius(const ImRect& cell) {
  return std::clamp(cell.GetHeight() * 0.085F, px(18), px(32));
}

void draw_pivot(const ImRect& cell, const CameraStatus& camera, bool is_dragging) {
  if ((!camera.pivot && !is_dragging) || !is_valid(camera.view)) return;
  const Viewport viewport{.width_px = cell.GetWidth(), .height_px = cell.GetHeight()};
  const auto pixel_px =
      pixel_of(camera.view, viewport, camera.pivot.value_or(camera.view.pose.target));
  if (!pixel_px || !(glm::length(*pixel_px) < 2e4)) return;
  const ImVec2 at = cell.Min + to_imgui(*pixel_px);
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddCircle(at, px(6), color::chip, 0, px(4));
  list.AddCircle(at, px(6), camera_color(camera.color_index), 0, px(2));
}

}  // namespace

void draw_title(const ImRect& cell, const ShownCameras& cameras, std::size_t index,
                bool shows_name) {
  const CameraStatus& camera = cameras.all[index];
  // A variant's keys have a line of their own.
  const auto title_of = [&](const CameraStatus& each) {
    const std::string& whole = cameras.labels[static_cast<std::size_t>(&each - cameras.all.data())];
    return each.name.empty() ? whole.substr(0, whole.find(':')) : whole;
  };
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const float margin = px(8);
  const Font font(Font::Weight::medium);
  const bool is_tilted = std::abs(camera.metrics.tilt_deg.value_or(1)) >= 0.05;
  const std::string roll = camera.breakdown.empty() ? attitude_text(camera.metrics) : "stopped";
  const float indent = px(23);
  const float room = cell.GetWidth() - 2 * margin;
  // Where the two cannot share the top, the roll goes down beside its horizon. A long figure
  // decides that, and not the present one, or it would hop about as it changes.
  float name_width = shows_name ? 0 : px(193);
  for (const CameraStatus& each : cameras.all) {
    name_width = std::max(name_width, indent + text_size(title_of(each)).x + margin);
  }
  const float roll_width = std::max(text_size("roll -0.0001°").x, text_size(roll).x) + px(18);
  const bool is_crowded = name_width + roll_width > room;
  const ImVec2 at =
      is_crowded ? ImVec2(cell.Min.x + px(15) + 2 * horizon_radius(cell), cell.Max.y - margin)
                 : ImVec2(cell.Max.x - margin, cell.Min.y + margin);
  draw_chip(
      list, at, is_crowded ? ImVec2(0, 1) : ImVec2(1, 0),
      is_crowded ? shortened(roll, cell.Max.x - at.x - 2 * horizon_radius(cell) - px(30)) : roll,
      is_tilted ? color::warning : color::text, cell.GetWidth(), color::chip);
  if (!shows_name) return;
  const ImVec2 corner = cell.Min + ImVec2(margin, margin);
  const float height = ImGui::GetFontSize() + 2 * px(4);
  const std::string name = shortened(title_of(camera), room - indent - margin);
  list.AddRectFilled(corner, corner + ImVec2(indent + text_size(name).x + margin, height),
                     color::chip, px(6));
  list.AddCircleFilled(corner + ImVec2(px(12), height / 2), px(5),
                       camera_color(camera.color_index));
  draw_text(list, corner + ImVec2(indent, px(4)), name);
  const std::string spec = camera.spec.text();
  if (camera.name.empty() && spec == camera.spec.name()) return;
  const Font small_font(Font::Weight::regular, small_size);

  draw_chip(list, corner + ImVec2(0, height + px(3)), {0, 0},
            shortened_in_front(spec.substr(camera.name.empty() ? camera.spec.name().size() + 1 : 0),
                               room - px(18)),
            color::text, room, color::chip);
}

void draw_artificial_horizon(const ImRect& cell, const CameraStatus& camera, const World& world) {
  if (!is_valid(camera.view)) return;
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const float radius = horizon_radius(cell);
  const ImVec2 center(cell.Min.x + px(10) + radius, cell.Max.y - px(10) - radius);
  const glm::vec3 up(basis_of(camera.view.pose).to_local(unit(world.up)));
  // The ground is the part of the disc below a chord, which rises as the camera looks down.
  const float down_rad = std::atan2(up.y, -up.x);
  const float half_rad = std::acos(std::clamp(-up.z, -1.0F, 1.0F));
  list.AddCircleFilled(center, radius + px(2), color::chip);
  list.AddCircleFilled(center, radius, IM_COL32(92, 152, 214, 255));
  list.PathArcTo(center, radius, down_rad - half_rad, down_rad + half_rad, 32);
  list.PathFillConvex(IM_COL32(122, 86, 56, 255));
  const auto on_rim = [&](float angle_rad) {
    return center + ImVec2(std::cos(angle_rad), std::sin(angle_rad)) * radius;
  };
  list.AddLine(on_rim(down_rad - half_rad), on_rim(down_rad + half_rad), color::text, px(1));
  // The camera's own wings, which stay put.
  for (const float side : {-1.0F, 1.0F}) {
    list.AddLine(center + ImVec2(side * radius * 0.22F, 0),
                 center + ImVec2(side * radius * 0.75F, 0), color::backdrop, px(3));
  }
  list.AddCircleFilled(center, px(2), color::backdrop);
  list.AddCircle(center, radius, camera_color(camera.color_index), 0, px(2));
}

void draw_pointer_marks(const ImRect& cell, const CameraStatus& camera, const PointerMarks& marks) {
  const Trail& trail = marks.trail;
  draw_pivot(cell, camera, trail.is_dragging());
  if (marks.viewport.is_empty()) return;
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const EventSpace space(cell, marks.viewport);
  if (camera.ball && std::isfinite(glm::length(camera.ball->center_px + camera.ball->radii_px))) {
    list.AddEllipse(space.point(camera.ball->center_px),
                    space.size(camera.ball->radii_px) - ImVec2(1, 1),
                    with_alpha(camera_color(camera.color_index), 0.8F), 0, 96, 1.5F * px(1));
  }
  if (!marks.shows_trail && !marks.shows_enclosed_area) return;
  const std::vector<ImVec2> points = trail_points(trail, space);
  if (marks.shows_enclosed_area) draw_enclosed_area(cell, camera, trail, points);
  draw_trail(list, points);
}

void draw_travel_hint(const ImRect& cell, const Spec& spec, const InputMapper& input) {
  const Font font(Font::Weight::regular, small_size);
  std::string text = travel_keys_text(input.options().bindings.travel_keys) + " to move";
  if (spec.find("fly_mode") != nullptr && spec.get_text("fly_mode") == "walk") {
    text += " · pan to set the height";
  }
  if (input.is_looking()) text += fmt::format(" · wheel: speed ×{:.2g}", input.travel_speed());
  draw_chip(*ImGui::GetWindowDrawList(), {cell.GetCenter().x, cell.Max.y - px(8)}, {0.5F, 1}, text,
            color::text, cell.GetWidth() - px(150), color::chip);
}

void draw_warning(const ImRect& cell, const CameraStatus& camera, bool is_user_dragging) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  if (!camera.breakdown.empty()) {
    list.AddRectFilled(cell.Min, cell.Max, with_alpha(color::backdrop, 0.55F), px(7));
    const float width = std::min(cell.GetWidth() - px(40), px(460));
    const ImRect chip = draw_chip(list, cell.GetCenter(), {0.5F, 0.6F}, camera.breakdown,
                                  color::bad, width, color::chip);
    draw_chip(list, {cell.GetCenter().x, chip.Max.y + px(4)}, {0.5F, 0},
              "Save or build the plug-in again to bring it back, or press R.", color::text, width,
              color::chip);
  } else if (!is_valid(camera.view)) {
    draw_chip(list, cell.GetCenter(), {0.5F, 0.5F},
              is_valid(camera.view.pose) ? "This camera's field of view is not between 0° and "
                                           "180°. The last good picture is shown."
                                         : "This camera's pose is not finite, or has no direction. "
                                           "The last good picture is shown.",
              color::bad, cell.GetWidth() - px(40), color::chip);
  } else if (camera.is_late) {
    const Font font(Font::Weight::regular, small_size);
    draw_chip(list, {cell.GetCenter().x, cell.Max.y - px(8)}, {0.5F, 1},
              "Waiting for the plug-in to catch up", color::warning, cell.GetWidth() - px(116),
              color::chip);
  } else if (is_user_dragging && swallows_slow_drags(camera.spec)) {
    const Font font(Font::Weight::regular, small_size);
    draw_chip(list, {cell.GetCenter().x, cell.Max.y - px(8)}, {0.5F, 1}, swallowed_drags_text,
              color::warning, cell.GetWidth() - px(116), color::chip);
  }
}

}  // namespace orbitlab::app::ui
