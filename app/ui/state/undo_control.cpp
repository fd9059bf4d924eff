#include "ui/state/undo_control.hpp"

namespace orbitlab::app::ui {

UndoControl::UndoControl(Session& session, CameraEditor& editor, Scene& scene,
                         LineUpDocument& document, Preferences& preferences, Notices& notices)
    : session_(&session),
      editor_(&editor),
      scene_(&scene),
      document_(&document),
      preferences_(&preferences),
      notices_(&notices),
      history_(state()) {}

LineUpState UndoControl::state() const {
  LineUpState now{.cameras = session_->line_up().placed_cameras(),
                  .model = scene_->model_path(),
                  .world_up = scene_->world_up(),
                  .bindings = preferences_->bindings,
                  .orbit_about_pick = preferences_->orbit_about_pick,
                  .line_up_number = document_->number(),
                  .turn_rate_leader = editor_->turn_rate_leader()};
  if (session_->has_borrowed_cameras()) now.put_aside = session_->own_cameras();
  return now;
}

void UndoControl::end_step() {
  if (has_open_step()) {
    history_.step_to(state());
  } else {
    amend();
  }
}

void UndoControl::undo() {
  if (can_undo()) take(&UndoHistory::undo);
}

void UndoControl::redo() {
  if (can_redo()) take(&UndoHistory::redo);
}

void UndoControl::take(void (UndoHistory::*step)()) {
  end_step();
  UndoHistory moved = history_;
  (moved.*step)();
  restore(moved.present());
  notices_->say(step == &UndoHistory::undo
                    ? "Undid " + change_text(moved.present(), history_.present()) + "."
                    : "Redid " + change_text(history_.present(), moved.present()) + ".");
  history_ = std::move(moved);
  amend();
}

void UndoControl::restore(const LineUpState& wanted) {
  const LineUpState now = state();
  const auto is_log = [](const PlacedCamera& camera) { return camera.choice.log != nullptr; };
  if (session_->recorder().is_recording() && std::ranges::any_of(wanted.cameras, is_log)) {
    throw Error("stop the recording first: that step shows a log, which cannot be recorded");
  }
  const bool is_other_scene = now.model != wanted.model || now.world_up != wanted.world_up;
  const bool is_other_line_up = choices_of(now.cameras) != choices_of(wanted.cameras) &&
                                (now.line_up_number != wanted.line_up_number ||
                                 now.put_aside.has_value() != wanted.put_aside.has_value());
  if (is_other_scene) {
    scene_->change_to(wanted.model, wanted.world_up,
                      {.framing = Framing::keep_views, .may_switch_to_double = false});
  }
  if (is_other_scene || is_other_line_up) {
    session_->place(wanted.cameras);
  } else {
    for (const Action& change : changes_between(choices_of(now.cameras), wanted.cameras)) {
      session_->change_camera(change);
    }
  }
  session_->put_aside(wanted.put_aside);
  preferences_->bindings = wanted.bindings;
  preferences_->orbit_about_pick = wanted.orbit_about_pick;
  document_->return_to(wanted.line_up_number);
  editor_->set_turn_rate_leader(wanted.turn_rate_leader);
}

}  // namespace orbitlab::app::ui
