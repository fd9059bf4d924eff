// Turns buttons, keys and fingers into events. It registers no callbacks: call it from your own.
//
//   orbitlab::InputMapper input(camera);
//   input.button_down(orbitlab::Button::left, {}, pointer_px, now_s);
//   input.pointer_moved(pointer_px, now_s);
//   input.button_up(orbitlab::Button::left, now_s);
//   input.frame(now_s);
//
// Pass on a press or a scroll only if it is over the view, and every move and release wherever it
// is. Then a drag belongs to whatever was pressed, and carries on outside the window.
#pragma once

#include "orbitlab/detail/prologue.hpp"

#include "orbitlab/camera.hpp"
#include "orbitlab/navigation/bindings.hpp"
#include "orbitlab/navigation/detail/touch.hpp"

namespace orbitlab {

struct InputOptions {
  Bindings bindings = default_bindings();
  /// The surface point under a pixel, or nothing over the background; see `point_at_depth`.
  /// With it, a double click focuses and `zoom_to_cursor` holds the surface.
  std::function<std::optional<glm::dvec3>(const glm::dvec2& pixel_px)> pick{};
  bool orbit_about_pick = false;  ///< A rotate drag turns about the pressed surface point.
  Sphere scene{};                 ///< What the fit key frames.
  double fit_margin = 0.05;       ///< As a share of the scene's radius.
  double transition_s = 0.3;      ///< Of focus, fit and the axis views.
  double key_step_px = 30;        ///< A key, or a notch that rotates or pans, is a drag this long.
  /// Set this if you draw with Conventions::left_handed. The camera is right-handed, so the mapper
  /// mirrors the x of each pointer position for it. `pick` still gets the unmirrored pixel.
  bool left_handed = false;
};

class InputMapper {
 public:
  using Sink = std::function<void(const Event&)>;

  explicit InputMapper(Sink sink, InputOptions options = {})
      : sink_(std::move(sink)), options_(std::move(options)) {}

  /// The camera must outlive the mapper.
  explicit InputMapper(Camera& camera, InputOptions options = {})
      : InputMapper([&camera](const Event& event) { camera.handle(event); }, std::move(options)) {
    camera_ = &camera;
  }

  [[nodiscard]] InputOptions& options() { return options_; }
  [[nodiscard]] const InputOptions& options() const { return options_; }
  [[nodiscard]] bool is_dragging() const {
    return held_button_.has_value() || fingers_.count() > 0;
  }

  void resize(const Viewport& viewport) {
    viewport_ = viewport;
    sink_(Event::resize(viewport));
  }

  /// Call this before drawing.
  void frame(double time_s) { sink_(Event::frame().at(time_s)); }

  /// Returns whether the press was used. A second button during a drag is ignored.
  bool button_down(Button button, const Modifiers& modifiers, const glm::dvec2& pointer_px,
                   double time_s) {
    if (held_button_ == button) focus_lost(time_s);  // Its release never came.
    if (is_dragging()) return false;
    if (button == Button::left && focus_on_double_click(pointer_px, time_s)) return true;
    const auto& drags = options_.bindings.drags;
    const auto binding = std::ranges::find_if(drags, [&](const DragBinding& each) {
      return each.button == button && each.modifiers == modifiers;
    });
    if (binding == drags.end()) return false;
    if (binding->action == DragKind::rotate) choose_pivot(pointer_px, time_s);
    mirror_x_px_ = center_px().x;
    held_button_ = button;
    sink_(Event::press(binding->action, mirrored(pointer_px)).at(time_s));
    return true;
  }

  void pointer_moved(const glm::dvec2& pointer_px, double time_s) {
    if (click_ && glm::length(pointer_px - click_->pointer_px) > click_tolerance_px) click_.reset();
    if (held_button_) sink_(Event::move(mirrored(pointer_px)).at(time_s));
  }

  void button_up(Button button, double time_s) {
    if (held_button_ != button) return;
    held_button_.reset();
    sink_(Event::release().at(time_s));
  }

  /// One finger rotates, and two pan and pinch. A third is ignored until one of the first two
  /// lifts. `finger` is any unique id. Returns whether the touch was used: it is not during a
  /// button drag.
  bool touch_down(std::uint64_t finger, const glm::dvec2& at_px, double time_s) {
    if (fingers_.index_of(finger)) focus_lost(time_s);  // Its release never came.
    if (!is_dragging()) mirror_x_px_ = center_px().x;
    if (held_button_ || !detail::is_on_plane(at_px) || !fingers_.add(finger, mirrored(at_px)))
      return false;
    if (fingers_.count() == 2) sink_(Event::cancel().at(time_s));
    if (fingers_.count() <= 2) begin_touch_drag(time_s);
    return true;
  }

  void touch_moved(std::uint64_t finger, const glm::dvec2& to_px, double time_s) {
    const std::optional<std::size_t> index = fingers_.index_of(finger);
    if (!index || !detail::is_on_plane(to_px)) return;
    const detail::Fingers before = fingers_;
    fingers_.move(*index, mirrored(to_px));
    if (fingers_.count() == 1) {
      sink_(Event::move(mirrored(to_px)).at(time_s));
    } else if (*index < 2) {
      const double growth = fingers_.spread_px() / before.spread_px();
      two_fingers_.step(
          sink_, camera_, center_px(),
          {.from_px = before.midpoint_px(),
           .to_px = fingers_.midpoint_px(),
           .growth = growth,
           .surface = growth == 1 ? std::nullopt : pick(mirrored(before.midpoint_px())),
           .time_s = time_s});
    }
  }

  void touch_up(std::uint64_t finger, double time_s) {
    const std::optional<std::size_t> index = fingers_.index_of(finger);
    if (!index) return;
    fingers_.remove(*index);
    if (*index >= 2) return;
    if (fingers_.count() > 0) {
      sink_(Event::cancel().at(time_s));
      begin_touch_drag(time_s);
      other_finger_left_s_ = time_s;
      return;
    }
    // Two fingers never lift at quite the same time. The last one's brief drag must not coast.
    const bool left_together =
        other_finger_left_s_ && time_s - *other_finger_left_s_ < joint_release_s;
    other_finger_left_s_.reset();
    sink_((left_together ? Event::cancel() : Event::release()).at(time_s));
  }

  /// Ends a drag whose release may never come. Call it for a cancelled touch too.
  void focus_lost(double time_s) {
    if (!is_dragging()) return;
    held_button_.reset();
    fingers_.clear();
    sink_(Event::cancel().at(time_s));
  }

  /// `notches.y` is positive away from the user. Says whether the scroll was used.
  bool scrolled(const glm::dvec2& notches, const Modifiers& modifiers, const glm::dvec2& pointer_px,
                double time_s) {
    const auto& scrolls = options_.bindings.scrolls;
    auto binding = std::ranges::find(scrolls, modifiers, &ScrollBinding::modifiers);
    if (binding == scrolls.end()) return false;
    if (binding->action != DragKind::zoom) {
      send_short_drag(binding->action, notches, time_s);
    } else if (notches.y != 0) {
      sink_(Event::wheel(mirrored(pointer_px), notches.y, pick(pointer_px)).at(time_s));
    }
    return true;
  }

  /// Call it for repeats too. Says whether the key was used.
  bool key_down(Key key, const Modifiers& modifiers, double time_s) {
    const auto& keys = options_.bindings.keys;
    const auto binding = std::ranges::find_if(keys, [&](const KeyBinding& each) {
      return each.key == key && each.modifiers == modifiers;
    });
    if (binding == keys.end()) return false;
    perform(binding->action, time_s);
    return true;
  }

  /// Carries out a key's action without the key, for toolbars and menus.
  void perform(KeyAction action, double time_s) {
    const auto look_at = [&](AxisView side) {
      sink_(Event::axis_view(side, options_.transition_s).at(time_s));
    };
    // The scene goes with a drag, so the eye goes left when the pointer goes right.
    switch (action) {
      case KeyAction::orbit_left: return send_short_drag(DragKind::rotate, {1, 0}, time_s);
      case KeyAction::orbit_right: return send_short_drag(DragKind::rotate, {-1, 0}, time_s);
      case KeyAction::orbit_up: return send_short_drag(DragKind::rotate, {0, 1}, time_s);
      case KeyAction::orbit_down: return send_short_drag(DragKind::rotate, {0, -1}, time_s);
      case KeyAction::pan_left: return send_short_drag(DragKind::pan, {1, 0}, time_s);
      case KeyAction::pan_right: return send_short_drag(DragKind::pan, {-1, 0}, time_s);
      case KeyAction::pan_up: return send_short_drag(DragKind::pan, {0, 1}, time_s);
      case KeyAction::pan_down: return send_short_drag(DragKind::pan, {0, -1}, time_s);
      case KeyAction::zoom_in: return sink_(Event::wheel(center_px(), 1).at(time_s));
      case KeyAction::zoom_out: return sink_(Event::wheel(center_px(), -1).at(time_s));
      case KeyAction::fit: return fit_scene(time_s);
      case KeyAction::toggle_projection: return sink_(Event::toggle_projection().at(time_s));
      case KeyAction::view_front: return look_at(AxisView::front);
      case KeyAction::view_back: return look_at(AxisView::back);
      case KeyAction::view_left: return look_at(AxisView::left);
      case KeyAction::view_right: return look_at(AxisView::right);
      case KeyAction::view_top: return look_at(AxisView::top);
      case KeyAction::view_bottom: return look_at(AxisView::bottom);
    }
  }

 private:
  static constexpr double double_click_s = 0.35;
  static constexpr double click_tolerance_px = 4;
  static constexpr double joint_release_s = 0.15;

  struct Click {
    glm::dvec2 pointer_px;
    double time_s;
  };

  void fit_scene(double time_s) {
    Sphere sphere = options_.scene;
    sphere.radius *= 1 + options_.fit_margin;
    sink_(Event::fit(sphere, options_.transition_s).at(time_s));
  }

  [[nodiscard]] glm::dvec2 center_px() const {
    return (camera_ != nullptr ? camera_->viewport() : viewport_).center_px();
  }

  /// With `left_handed`, mirrors x about the viewport's centre. A drag keeps the centre that it
  /// began with, so that a resize does not look like a pointer move.
  [[nodiscard]] glm::dvec2 mirrored(const glm::dvec2& pixel_px) const {
    if (!options_.left_handed) return pixel_px;
    return {2 * (is_dragging() ? mirror_x_px_ : center_px().x) - pixel_px.x, pixel_px.y};
  }

  [[nodiscard]] std::optional<glm::dvec3> pick(const glm::dvec2& pointer_px) const {
    return options_.pick ? options_.pick(pointer_px) : std::nullopt;
  }

  bool focus_on_double_click(const glm::dvec2& pointer_px, double time_s) {
    const bool is_second = click_ && time_s - click_->time_s < double_click_s &&
                           glm::length(pointer_px - click_->pointer_px) <= click_tolerance_px;
    click_ = Click{.pointer_px = pointer_px, .time_s = time_s};
    const std::optional<glm::dvec3> point = is_second ? pick(pointer_px) : std::nullopt;
    if (!point) return false;
    click_.reset();
    sink_(Event::focus(*point, options_.transition_s).at(time_s));
    return true;
  }

  /// With `orbit_about_pick`, sets the pivot to the picked point, or clears it over the background.
  /// Otherwise it only clears a pivot that it picked earlier.
  void choose_pivot(const glm::dvec2& pointer_px, double time_s) {
    if (!options_.orbit_about_pick && !has_picked_pivot_) return;
    const auto point = options_.orbit_about_pick ? pick(pointer_px) : std::nullopt;
    has_picked_pivot_ = point.has_value();
    sink_(Event::pivot(point).at(time_s));
  }

  /// Starts a new drag at the fingers' midpoint, so the view does not jump as one joins or lifts.
  void begin_touch_drag(double time_s) {
    if (fingers_.count() > 1) return two_fingers_.begin(sink_, fingers_.midpoint_px(), time_s);
    choose_pivot(mirrored(fingers_.midpoint_px()), time_s);
    sink_(Event::press(DragKind::rotate, fingers_.midpoint_px()).at(time_s));
  }

  /// Sends a key or a scroll as a drag from the centre, which every camera understands. It includes
  /// a frame, for cameras that move only on frames, and ends with a cancel, so that nothing coasts.
  void send_short_drag(DragKind kind, const glm::dvec2& steps, double time_s) {
    if (is_dragging()) return;
    sink_(Event::press(kind, center_px()).at(time_s));
    sink_(Event::move(mirrored(center_px() + steps * options_.key_step_px)).at(time_s));
    sink_(Event::frame().at(time_s));
    sink_(Event::cancel().at(time_s));
  }

  Sink sink_;
  InputOptions options_;
  const Camera* camera_ = nullptr;  ///< If set, its viewport is used instead of `viewport_`.
  Viewport viewport_;
  std::optional<Button> held_button_;
  std::optional<Click> click_;
  double mirror_x_px_ = 0;
  bool has_picked_pivot_ = false;
  detail::Fingers fingers_;
  detail::TwoFingerDrag two_fingers_;
  std::optional<double> other_finger_left_s_;
};

}  // namespace orbitlab

#include "orbitlab/detail/epilogue.hpp"
