#pragma once

#include "compare/undo_history.hpp"
#include "ui/state/line_up_document.hpp"

namespace orbitlab::app::ui {

/// Notices each change to the line-up by comparing it with the last state, whatever made the
/// change. An undo is applied as ordinary actions, so a recording has it too.
class UndoControl {
 public:
  UndoControl(Session& session, CameraEditor& editor, Scene& scene, LineUpDocument& document,
              Preferences& preferences, Notices& notices);

  [[nodiscard]] bool can_undo() const { return history_.can_undo() || has_open_step(); }
  [[nodiscard]] bool can_redo() const { return history_.can_redo() && !has_open_step(); }
  void undo();
  void redo();

  /// Whether there is a change that is not yet a step.
  [[nodiscard]] bool has_open_step() const { return !state().has_set_up_of(history_.present()); }
  /// All that has changed since the last call is one step.
  void end_step();
  /// All that has changed since then was not the user's doing, and is no step.
  void amend() { history_.amend(state()); }

 private:
  [[nodiscard]] LineUpState state() const;
  void take(void (UndoHistory::*step)());
  void restore(const LineUpState& wanted);

  Session* session_;
  CameraEditor* editor_;
  Scene* scene_;
  LineUpDocument* document_;
  Preferences* preferences_;
  Notices* notices_;
  UndoHistory history_;
};

}  // namespace orbitlab::app::ui
