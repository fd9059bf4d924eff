#pragma once

#include "ui/state/commands.hpp"
#include "ui/state/exports.hpp"
#include "ui/state/playback_control.hpp"
#include "ui/state/undo_control.hpp"

namespace orbitlab::app::ui {

// The parts of the toolbar, from left to right.
void draw_logo(bool with_name);

class PlayButtons {
 public:
  void draw(const Session& session, PlaybackControl& playback, Commands& commands);

 private:
  std::string typed_gesture_ = "circle:radius=200,laps=3";
};

struct FileMenu {
  LineUpDocument& document;
  UndoControl& undo;
  FileRequests& requests;
  std::function<void()> ask_what_to_open;
  std::function<void(const std::filesystem::path&)> open;

  void draw(Commands& commands) const;
};

/// Says whether it was pressed.
bool draw_record_button(bool is_recording);
void draw_export_menu(Exports& exports, FileRequests& requests);
void draw_view_choice(bool& single_view, bool& shows_help, bool is_narrow);

}  // namespace orbitlab::app::ui
