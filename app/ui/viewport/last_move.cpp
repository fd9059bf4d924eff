#include <numbers>

#include "compare/metric_text.hpp"
#include "ui/viewport/event_space.hpp"
#include "ui/viewport/overlays.hpp"

namespace orbitlab::app::ui {
namespace {

constexpr ImU32 axis_color = IM_COL32(255, 120, 200, 255);
constexpr ImU32 second_axis_color = IM_COL32(130, 235, 255, 255);
constexpr double full_turn_rad = 2 * std::numbers::pi;

/// Gives the window's pixel for a point, and whether it is on the near side.
using Project = std::function<std::pair<ImVec2, bool>(const glm::dvec3&)>;

/// With a dark edge, so that it shows on any picture.
void draw_edged_line(const ImVec2& from, const ImVec2& to, ImU32 tint, float width) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddLine(from, to, color::chip, width + px(2));
  list.AddLine(from, to, tint, width);
}

void draw_tag(const ImRect& cell, const ImVec2& at, std::string_view text, ImU32 tint) {
  const Font font(Font::Weight::medium, small_size);
  const ImVec2 half = text_size(text) / 2 + ImVec2(px(12), px(8));
  draw_chip(*ImGui::GetWindowDrawList(), ImClamp(at, cell.Min + half, cell.Max - half),
            {0.5F, 0.5F}, text, tint, cell.GetWidth(), color::chip);
}

/// The points `center + u cos t + v sin t` for t up to `angle_rad`. The far side is fainter.
void draw_arc(const Project& project, const glm::dvec3& center, const glm::dvec3& u,
              const glm::dvec3& v, double angle_rad, ImU32 tint, float alpha, float width) {
  constexpr int pieces = 48;
  ImVec2 from = project(center + u).first;
  for (int i = 1; i <= pieces; ++i) {
    const double t = angle_rad * i / pieces;
    const auto [to, is_near] = project(center + u * std::cos(t) + v * std::sin(t));
    ImGui::GetWindowDrawList()->AddLine(from, to, with_alpha(tint, is_near ? alpha : alpha / 4),
                                        width);
    from = to;
  }
}

/// Glass that darkens toward its rim, with a globe's lines on it.
void draw_glass_ball(const Project& project, const ImVec2& center, const ImVec2& radii) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddEllipseFilled(center, radii, IM_COL32(8, 12, 24, 110), 0, 96);
  constexpr int layers = 12;
  for (int i = 0; i < layers; ++i) {
    const float share = static_cast<float>(i + 1) / (layers + 1);
    list.AddEllipseFilled(center - radii * (0.4F * share), radii * (1 - share),
                          IM_COL32(200, 220, 255, 7), 0, 64);
  }
  // Tipped toward the viewer, or the parallels would be straight lines.
  const glm::dvec3 pole(0, std::cos(0.35), std::sin(0.35));
  const glm::dvec3 east(1, 0, 0);
  const glm::dvec3 front = glm::cross(east, pole);
  for (int i = 0; i < 6; ++i) {
    const double t = full_turn_rad * i / 12;
    draw_arc(project, {}, pole, east * std::cos(t) + front * std::sin(t), full_turn_rad,
             color::text, 0.2F, px(1));
    if (i == 0) continue;
    draw_arc(project, pole * std::cos(t), east * std::sin(t), front * std::sin(t), full_turn_rad,
             color::text, 0.2F, px(1));
  }
}

void draw_on_ball(const ImRect& cell, const CameraStatus& camera, const Viewport& viewport) {
  const EventSpace space(cell, viewport);
  const ImVec2 center = space.point(camera.ball->center_px);
  const ImVec2 radii = space.size(camera.ball->radii_px);
  const double k = camera.ball->nearness;
  const Project project = [&](const glm::dvec3& point) {
    // In perspective the outline is the circle at z = k, and nearer points are drawn further out.
    const double scale = std::sqrt(1 - k * k) / (1 - k * point.z);
    return std::pair(center + to_imgui(glm::dvec2(point.x, -point.y) * scale) * radii,
                     point.z >= k);
  };
  draw_glass_ball(project, center, radii);
  const auto& [a, b, axis] = *camera.explanation->ball;
  if (axis != glm::dvec3(0)) {
    const glm::dvec3 onward = glm::cross(a, axis);
    const double angle_rad = std::atan2(glm::dot(b, onward), glm::dot(b, a));
    draw_arc(project, {}, a, onward, full_turn_rad, color::warning, 0.5F, px(1));
    draw_arc(project, {}, a, onward, angle_rad, color::warning, 1, px(4));
    draw_edged_line(project(-axis).first, project(axis).first, axis_color, px(2));
    draw_tag(cell, project(axis).first, "axis", axis_color);
  }
  for (const auto& [point, tint] : {std::pair(a, color::text), {b, second_axis_color}}) {
    draw_edged_line(center, project(point).first, tint, px(2));
    ImGui::GetWindowDrawList()->AddCircleFilled(project(point).first, px(4), tint);
  }
  // The tags stand beside the arc and apart, since the points of one move are often a pixel apart.
  const glm::dvec2 way(b.x - a.x, a.y - b.y);
  const ImVec2 along =
      to_imgui(way == glm::dvec2(0) ? glm::dvec2(1, 0) : glm::normalize(way)) * px(16);
  const ImVec2 beside(along.y, -along.x);
  draw_tag(cell, project(a).first + beside - along, "a", color::text);
  draw_tag(cell, project(b).first + beside + along, "b", second_axis_color);
}

/// Each axis runs through the point that is turned about, inside a ring that shows the turn's
/// plane.
void draw_turn_axes(const ImRect& cell, const CameraStatus& camera) {
  const Viewport viewport{.width_px = cell.GetWidth(), .height_px = cell.GetHeight()};
  const glm::dvec3 center = camera.pivot.value_or(camera.view.pose.target);
  const std::optional<glm::dvec2> center_px = pixel_of(camera.view, viewport, center);
  if (!center_px || !(glm::length(*center_px) < 2e4)) return;
  const Basis basis = basis_of(camera.view.pose);
  const float length = 0.38F * std::min(cell.GetWidth(), cell.GetHeight());
  const Project project = [&](const glm::dvec3& direction) {
    const glm::dvec3 local = basis.to_local(direction);
    return std::pair(cell.Min + to_imgui(*center_px) + to_imgui({local.x, -local.y}) * length,
                     local.z >= 0);
  };
  const std::vector<ExplainedTurn>& turns = camera.explanation->turns;
  const auto tint_of = [&](const ExplainedTurn& turn) {
    return &turn == turns.data() ? axis_color : second_axis_color;
  };
  for (const ExplainedTurn& turn : turns) {
    const glm::dvec3 across = 0.7 * perpendicular_to(turn.unit_axis);
    draw_arc(project, {}, across, glm::cross(turn.unit_axis, across), full_turn_rad, tint_of(turn),
             0.8F, px(1));
  }
  for (const ExplainedTurn& turn : turns) {
    const ImVec2 tip_px = project(turn.unit_axis).first;
    draw_edged_line(project(-turn.unit_axis).first, tip_px, tint_of(turn), px(2));
    draw_tag(cell, tip_px, turn.name + " " + angle_text(turn.angle_deg), tint_of(turn));
  }
}

}  // namespace

void draw_last_move(const ImRect& cell, const CameraStatus& camera, const Viewport& viewport) {
  if (!camera.explanation || !is_valid(camera.view) || viewport.is_empty()) return;
  if (camera.explanation->ball && camera.ball) {
    draw_on_ball(cell, camera, viewport);
  } else {
    draw_turn_axes(cell, camera);
  }
}

}  // namespace orbitlab::app::ui
