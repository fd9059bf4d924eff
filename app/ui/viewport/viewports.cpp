#include "ui/viewport/viewports.hpp"

#include <GLFW/glfw3.h>

#include "ui/panels/drag_panel.hpp"
#include "ui/panels/strategy_combo.hpp"
#include "widgets/widgets.hpp"

namespace orbitlab::app::ui {
namespace {

/// The grid whose cells hold the largest picture of a pleasant shape.
int best_column_count(int count, const ImVec2& size) {
  int best = 1;
  float best_height = 0;
  for (int columns = 1; columns <= count; ++columns) {
    const int rows = (count + columns - 1) / columns;
    const float height =
        std::min(size.x / static_cast<float>(columns) / 1.15F, size.y / static_cast<float>(rows));
    const float score = height * (columns * rows == count ? 1.2F : 1);
    if (score <= best_height) continue;
    best_height = score;
    best = columns;
  }
  return best;
}

std::optional<render::Shot> shot_of(const CameraStatus& camera, const Scene& scene,
                                    const Preferences& preferences) {
  render::Shot shot = scene.shot_of(camera.view);
  if (!is_valid(shot.view)) return std::nullopt;
  shot.grid = preferences.show_grid;
  shot.edges = preferences.show_edges;
  shot.plain_background = preferences.plain_background && !scene.model_path().empty();
  if (preferences.show_ghost && camera.twin_view &&
      is_valid(scene.to_renderer(*camera.twin_view))) {
    const ImVec4 tint = as_floats(camera_color(camera.color_index));
    shot.ghost = scene.to_renderer(*camera.twin_view);
    shot.ghost_color = {tint.x, tint.y, tint.z};
  }
  return shot;
}

}  // namespace

Viewport Viewports::Cell::viewport() const {
  const glm::dvec2 size_px = pixel_of(to_glm(area.Max));
  return {.width_px = size_px.x, .height_px = size_px.y};
}

glm::dvec2 Viewports::Cell::pixel_of(const glm::dvec2& window_px) const {
  return (window_px - to_glm(area.Min)) / static_cast<double>(window_units_per_px());
}

std::optional<Viewports::Cell> Viewports::cell_at(const glm::dvec2& window_px) const {
  const ImVec2 point = to_imgui(window_px);
  if (std::ranges::any_of(covered_, [&](const ImRect& area) { return area.Contains(point); })) {
    return std::nullopt;
  }
  const auto found =
      std::ranges::find_if(cells_, [&](const Cell& cell) { return cell.area.Contains(point); });
  return found == cells_.end() ? std::nullopt : std::optional(*found);
}

void Viewports::lay_out(const ImRect& area) {
  const bool is_single = preferences_->single_view;
  const int count = is_single ? 1 : static_cast<int>(editor_->shown().all.size());
  const int columns = best_column_count(count, area.GetSize());
  const int rows = (count + columns - 1) / columns;
  const ImVec2 grid(static_cast<float>(columns), static_cast<float>(rows));
  const ImVec2 gap(px(6), px(6));
  const ImVec2 size = ImMax(ImFloor((area.GetSize() + gap) / grid - gap), ImVec2(1, 1));
  cells_.clear();
  for (int i = 0; i < count; ++i) {
    const std::div_t place = std::div(i, columns);
    const ImVec2 corner = area.Min + (size + gap) * ImVec2(static_cast<float>(place.rem),
                                                           static_cast<float>(place.quot));
    cells_.push_back({.area = {corner, corner + size},
                      .camera_index = is_single ? editor_->shown().selected_index
                                                : static_cast<std::size_t>(i)});
  }
}

void Viewports::draw(bool shows_enclosed_area) {
  const ImRect area(ImGui::GetWindowPos(), ImGui::GetWindowPos() + ImGui::GetWindowSize());
  covered_.clear();
  lay_out(area);
  const Viewport viewport = cells_.front().viewport();
  if (viewport != cell_viewport_) {
    cell_viewport_ = viewport;
    commands_->later([this, viewport] { input_->resize(viewport); });
  }
  pictures_.resize(cells_.size());
  const PointerMarks marks{.trail = session_->trail(),
                           .viewport = session_->line_up().viewport(),
                           .shows_trail = preferences_->show_trail,
                           .shows_enclosed_area = shows_enclosed_area};
  for (std::size_t i = 0; i < cells_.size(); ++i) {
    const Id id(i);
    name_area("view " + std::to_string(i + 1), cells_[i].area);
    render(cells_[i], pictures_[i]);
    draw_overlays(cells_[i], marks);
  }
}

void Viewports::render(const Cell& cell, Picture& picture) {
  const CameraStatus& camera = editor_->shown().all[cell.camera_index];
  const ImRect& area = cell.area;
  const World& world = session_->line_up().world();
  const glm::ivec2 size_px(to_glm(area.GetSize() * ImGui::GetIO().DisplayFramebufferScale) + 0.5);
  std::optional<render::Shot> shot = shot_of(camera, *scene_, *preferences_);
  if (!shot)
    shot = picture.shot.value_or(render::Shot{.view = session_->home().view, .world = world});
  if (shot != picture.shot || size_px != picture.target.size_px() ||
      picture.scene_version != scene_->version()) {
    picture.target.resize(size_px);
    scene_->renderer().draw(*shot, picture.target);
    picture.shot = shot;
    picture.scene_version = scene_->version();
  }

  ImGui::GetWindowDrawList()->AddImageRounded(static_cast<ImTextureID>(picture.target.texture()),
                                              area.Min, area.Max, {0, 1}, {1, 0}, IM_COL32_WHITE,
                                              px(7));
}

void Viewports::draw_overlays(const Cell& cell, const PointerMarks& marks) {
  const CameraStatus& camera = editor_->shown().all[cell.camera_index];
  const ImRect& area = cell.area;
  const World& world = session_->line_up().world();
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.PushClipRect(area.Min, area.Max, true);
  const bool is_single = preferences_->single_view;
  draw_pointer_marks(area, camera, marks);
  draw_title(area, editor_->shown(), cell.camera_index, !is_single);
  draw_artificial_horizon(area, camera, world);
  if (preferences_->tab == drag_tab_key && cell.camera_index == editor_->shown().selected_index) {
    draw_last_move(area, camera, marks.viewport);
  }
  if (camera.capabilities.first_person || (input_->is_looking() && camera.capabilities.travel)) {
    draw_travel_hint(area, camera.spec, *input_);
  }
  draw_warning(area, camera, input_->is_dragging());
  const GizmoUse gizmo = draw_axis_gizmo(area, camera, world);
  for (const ImRect& knob : gizmo.areas) cover(knob);
  if (const std::optional<KeyAction> action = gizmo.chosen) {
    commands_->later([this, action] { input_->perform(*action, glfwGetTime()); });
  }
  list.PopClipRect();
  if (is_single) {
    const ImVec2 corner = area.Min + ImVec2(px(8), px(8));
    const float height = ImGui::GetFrameHeight();
    list.AddRectFilled(corner, corner + ImVec2(px(40), height), color::chip, px(6));
    list.AddCircleFilled(corner + ImVec2(px(12), height / 2), px(5),
                         camera_color(camera.color_index));
    ImGui::SetCursorScreenPos(corner + ImVec2(px(23), 0));
    draw_strategy_combo(*editor_, *commands_, px(170));
    if (!camera.name.empty()) {
      draw_chip(list, corner + ImVec2(0, height + px(3)), {0, 0}, camera.name, color::text,
                area.GetWidth() / 2, color::chip);
    }
    cover({corner, corner + ImVec2(px(193), height)});
  } else if (cells_.size() > 1 && cell.camera_index == editor_->shown().selected_index) {
    list.AddRect(area.Min + ImVec2(0.5F, 0.5F), area.Max - ImVec2(0.5F, 0.5F),
                 camera_color(camera.color_index), px(7), 0, px(2));
  }
}

}  // namespace orbitlab::app::ui
