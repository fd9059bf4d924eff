#pragma once

#include <imgui.h>
#include <imgui_internal.h>

#include "orbitlab/navigation/input_mapper.hpp"
#include "ui/state/commands.hpp"
#include "ui/state/scene.hpp"
#include "ui/viewport/overlays.hpp"

namespace orbitlab::app::ui {

/// The cameras' pictures, in a grid of equal cells. A picture is drawn again only when it changes.
class Viewports {
 public:
  struct Cell {
    ImRect area;
    std::size_t camera_index = 0;

    /// Cameras are given logical pixels, so that their speeds are the same on every display.
    [[nodiscard]] Viewport viewport() const;
    [[nodiscard]] glm::dvec2 pixel_of(const glm::dvec2& window_px) const;
  };

  Viewports(const Session& session, CameraEditor& editor, Scene& scene,
            const Preferences& preferences, InputMapper& input, Commands& commands)
      : session_(&session),
        editor_(&editor),
        scene_(&scene),
        preferences_(&preferences),
        input_(&input),
        commands_(&commands) {}

  /// Over the whole of the current window.
  void draw(bool shows_enclosed_area);

  /// As of the last picture. Nothing where a control lies over the cell.
  [[nodiscard]] std::optional<Cell> cell_at(const glm::dvec2& window_px) const;
  /// A control that was drawn over the cells, and takes the clicks there.
  void cover(const ImRect& area) { covered_.push_back(area); }

 private:
  struct Picture {
    render::RenderTarget target;
    std::optional<render::Shot> shot;
    unsigned scene_version = 0;
  };

  void lay_out(const ImRect& area);
  void render(const Cell& cell, Picture& picture);
  void draw_overlays(const Cell& cell, const PointerMarks& marks);

  const Session* session_;
  CameraEditor* editor_;
  Scene* scene_;
  const Preferences* preferences_;
  InputMapper* input_;
  Commands* commands_;
  std::vector<Cell> cells_;
  std::vector<ImRect> covered_;
  std::vector<Picture> pictures_;
  Viewport cell_viewport_{.width_px = 0, .height_px = 0};
};

}  // namespace orbitlab::app::ui
