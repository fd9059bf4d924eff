// The parts of the window. Each draws into the current ImGui window.
#pragma once

#include "ui/widgets.hpp"
#include "ui/workbench.hpp"

namespace orbitlab::ui {

void draw_cameras_panel(Workbench& bench);
void draw_scene_panel(Workbench& bench);
void draw_transport(Workbench& bench);
void draw_plots_panel(const Workbench& bench);
void draw_metrics_panel(const Workbench& bench);
void draw_stored_panel(const Workbench& bench);
void draw_scorecard_panel(Workbench& bench);
void draw_experiments_panel(Workbench& bench);
void draw_diagnosis_panel(const lab::Diagnosis& diagnosis);

/// The combo box that switches a camera's strategy.
void draw_strategy_combo(Workbench& bench, std::size_t index, float width);
/// Its rows, for any popup. The name that was chosen, if one was.
std::optional<std::string> draw_strategy_rows(const Workbench& bench, const std::string& current,
                                              bool shows_keys);

class Toolbar {
 public:
  void draw(Workbench& bench);

 private:
  void draw_gesture_menu(Workbench& bench);

  std::string typed_gesture_ = "circle:radius=200,laps=3";
};

class FastForwardPanel {
 public:
  void draw(Workbench& bench);

 private:
  void draw_controls(Workbench& bench);

  std::string gesture_ = "wander";  ///< Empty for what was last played.
  int decades_ = 7;
};

/// The tabs under the viewports.
class Dock {
 public:
  void draw(Workbench& bench);

 private:
  FastForwardPanel fast_forward_;
};

/// The sentence at the foot of the window, or an experiment's explanation.
float explanation_height(const Workbench& bench, float width);
void draw_explanation(Workbench& bench);

/// A window of its own. Returns its corners.
ImVec4 draw_help(Workbench& bench);

class FilePicker {
 public:
  /// A modal window, which opens when the workbench asks for it.
  void draw(Workbench& bench);

 private:
  struct Entry {
    std::string name;
    bool is_folder = false;
  };

  void enter(const std::filesystem::path& folder);
  void choose(Workbench& bench, const std::filesystem::path& path);

  std::filesystem::path folder_;
  std::string typed_path_;
  std::string problem_;
  std::vector<Entry> entries_;
  bool wants_focus_ = false;
};

}  // namespace orbitlab::ui
