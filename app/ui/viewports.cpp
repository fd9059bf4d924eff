#include "ui/viewports.hpp"

#include "ui/overlays.hpp"
#include "ui/panels.hpp"

namespace orbitlab::ui {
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

std::optional<render::Shot> shot_of(const lab::CameraStatus& camera, const Workbench& bench) {
  if (!is_valid(bench.in_scene(camera.view))) return std::nullopt;
  render::Shot shot{.view = bench.in_scene(camera.view),
                    .world = bench.session.world(),
                    .grid = bench.preferences.show_grid};
  if (bench.preferences.show_ghost && camera.twin_view &&
      is_valid(bench.in_scene(*camera.twin_view))) {
    const ImVec4 tint = as_floats(camera_color(camera.color_index));
    shot.ghost = bench.in_scene(*camera.twin_view);
    shot.ghost_color = {tint.x, tint.y, tint.z};
  }
  return shot;
}

}  // namespace

std::optional<Viewports::Cell> Viewports::cell_at(const glm::dvec2& window_px) const {
  const ImVec2 point = to_imgui(window_px);
  if (std::ranges::any_of(covered_, [&](const ImRect& area) { return area.Contains(point); })) {
    return std::nullopt;
  }
  const auto found =
      std::ranges::find_if(cells_, [&](const Cell& cell) { return cell.area.Contains(point); });
  return found == cells_.end() ? std::nullopt : std::optional(*found);
}

void Viewports::lay_out(const Workbench& bench, const ImRect& area) {
  const bool is_single = bench.preferences.single_view;
  const int count = is_single ? 1 : static_cast<int>(bench.cameras.size());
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
    cells_.push_back(
        {.area = {corner, corner + size},
         .camera_index = is_single ? bench.selected_index() : static_cast<std::size_t>(i)});
  }
}

void Viewports::draw(Workbench& bench) {
  const ImRect area(ImGui::GetWindowPos(), ImGui::GetWindowPos() + ImGui::GetWindowSize());
  covered_.clear();
  lay_out(bench, area);
  const ImVec2 size = cells_.front().area.GetSize();
  const Viewport viewport{.width_px = size.x, .height_px = size.y};
  if (viewport != cell_viewport_) {
    cell_viewport_ = viewport;
    bench.later([&bench, viewport] { bench.input.resize(viewport); });
  }
  pictures_.resize(cells_.size());
  for (std::size_t i = 0; i < cells_.size(); ++i) {
    const Id id(i);
    draw_cell(bench, cells_[i], pictures_[i]);
  }
  draw_messages(bench, area);
}

void Viewports::draw_cell(Workbench& bench, const Cell& cell, Picture& picture) {
  const lab::CameraStatus& camera = bench.cameras[cell.camera_index];
  const ImRect& area = cell.area;
  const glm::ivec2 size_px(to_glm(area.GetSize() * ImGui::GetIO().DisplayFramebufferScale) + 0.5);
  std::optional<render::Shot> shot = shot_of(camera, bench);
  if (!shot)
    shot = picture.shot.value_or(
        render::Shot{.view = bench.session.home().view, .world = bench.session.world()});
  if (shot != picture.shot || size_px != picture.target.size_px() ||
      picture.scene_version != bench.scene_version) {
    picture.target.resize(size_px);
    bench.scene.draw(*shot, picture.target);
    picture.shot = shot;
    picture.scene_version = bench.scene_version;
  }

  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddImageRounded(static_cast<ImTextureID>(picture.target.texture()), area.Min, area.Max,
                       {0, 1}, {1, 0}, IM_COL32_WHITE, px(7));
  list.PushClipRect(area.Min, area.Max, true);
  const bool is_single = bench.preferences.single_view;
  draw_pointer_marks(area, camera, bench);
  draw_title(area, camera, bench);
  draw_artificial_horizon(area, camera, bench.session.world());
  draw_warning(area, camera, bench.input.is_dragging());
  for (const ImRect& knob : draw_axis_gizmo(area, camera, bench)) cover(knob);
  list.PopClipRect();
  if (is_single) {
    const ImVec2 corner = area.Min + ImVec2(px(8), px(8));
    const float height = ImGui::GetFrameHeight();
    list.AddRectFilled(corner, corner + ImVec2(px(40), height), color::chip, px(6));
    list.AddCircleFilled(corner + ImVec2(px(12), height / 2), px(5),
                         camera_color(camera.color_index));
    ImGui::SetCursorScreenPos(corner + ImVec2(px(23), 0));
    draw_strategy_combo(bench, cell.camera_index, px(170));
    cover({corner, corner + ImVec2(px(193), height)});
  } else if (cells_.size() > 1 && cell.camera_index == bench.selected_index()) {
    list.AddRect(area.Min + ImVec2(0.5F, 0.5F), area.Max - ImVec2(0.5F, 0.5F),
                 camera_color(camera.color_index), px(7), 0, px(2));
  }
}

void Viewports::draw_messages(Workbench& bench, const ImRect& area) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const float width = std::min(area.GetWidth() - px(40), px(720));
  ImVec2 at(area.GetCenter().x, area.Max.y - px(12));
  if (const auto progress = bench.documents.progress()) {
    const ImVec2 size(std::min(width, px(380)), ImGui::GetFrameHeight());
    const ImVec2 corner = ImFloor(at - ImVec2(size.x / 2, size.y));
    const float bar_width = size.x - px(68);
    ImGui::SetCursorScreenPos(corner);
    ImGui::ProgressBar(static_cast<float>(progress->second), {bar_width, size.y}, "");
    draw_text(list, corner + ImGui::GetStyle().FramePadding,
              shortened(progress->first + "…", bar_width - px(16)));
    ImGui::SameLine(0, px(4));
    if (button("Cancel", "Stop, and keep what is shown now.", px(64))) bench.documents.cancel();
    cover({corner, corner + size});
    at.y -= size.y + px(6);
  }
  for (const Notices::Notice& notice : bench.notices.shown()) {
    const ImU32 text_color = notice.is_warning ? color::warning : color::text;
    const ImRect chip =
        draw_chip(list, at, {0.5F, 1}, notice.text, text_color, width, color::backdrop);
    list.AddRect(chip.Min, chip.Max, notice.is_warning ? color::warning : color::hovered, px(6));
    at.y = chip.Min.y - px(6);
  }
}

}  // namespace orbitlab::ui
