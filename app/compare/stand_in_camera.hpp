#pragma once

#include "core/helpers.hpp"

namespace orbitlab::app {

/// A camera with no motion of its own: it shows what it is told of a camera that is elsewhere.
class StandInCamera final : public Camera {
 public:
  void show(const View& view, const View& goal_view) {
    view_ = view;
    goal_view_ = goal_view;
  }
  void set_moving(bool is_moving) { is_moving_ = is_moving; }
  /// A plug-in does not tell its pivot, so one that stands for a running plug-in has none.
  void drop_pivots() { keeps_pivot_ = false; }

  [[nodiscard]] View view() const override { return view_; }
  [[nodiscard]] View goal_view() const override { return goal_view_; }
  [[nodiscard]] bool is_moving() const override { return is_moving_; }
  [[nodiscard]] Capabilities capabilities() const override { return {.translate = true}; }
  [[nodiscard]] std::optional<glm::dvec3> pivot() const override {
    return keeps_pivot_ ? pivot_ : std::nullopt;
  }

  bool set_view(const View& view) override {
    if (!is_valid(view)) return false;
    show(view, view);
    ++set_view_count_;
    return true;
  }
  /// View commands, such as a fit, count too.
  [[nodiscard]] unsigned set_view_count() const { return set_view_count_; }

 protected:
  void on_event(const Event& event) override {
    if (event.kind == EventKind::pivot) pivot_ = event.point;
    if (event.kind != EventKind::translate || is_degenerate(event)) return;
    for (View* view : {&view_, &goal_view_}) view->pose = translated(view->pose, event.vector);
    if (pivot_) *pivot_ += event.vector;
  }

 private:
  View view_;
  View goal_view_;
  std::optional<glm::dvec3> pivot_;
  unsigned set_view_count_ = 0;
  bool keeps_pivot_ = true;
  bool is_moving_ = false;
};

inline CameraFactory stand_in_factory() {
  return {.make = [] { return std::make_unique<StandInCamera>(); }};
}

}  // namespace orbitlab::app
