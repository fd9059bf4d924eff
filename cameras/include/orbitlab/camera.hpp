// The one interface behind which every camera stands.
//
//   orbitlab::OrbitCamera<float> camera;
//   camera.handle(Event::resize({1280, 720}));
//   camera.handle(Event::press(DragKind::rotate, {640, 360}));
//   camera.handle(Event::move({700, 340}));
//   camera.handle(Event::frame());
//   draw(camera.view_matrix());
//
// A camera of your own overrides `on_event`, `view` and `set_view`; the rest has defaults.
// A camera belongs to one thread at a time, even for const calls.
#pragma once

#include "orbitlab/detail/prologue.hpp"

#include <functional>
#include <memory>
#include <span>
#include <utility>

#include "orbitlab/camera_info.hpp"
#include "orbitlab/event.hpp"
#include "orbitlab/explanation.hpp"
#include "orbitlab/navigation/projection.hpp"
#include "orbitlab/parameter.hpp"
#include "orbitlab/saved_view.hpp"

namespace orbitlab {

class Camera {
 public:
  virtual ~Camera() = default;

  void handle(const Event& event) {
    if (event.kind == EventKind::move || event.kind == EventKind::frame) return on_event(event);
    handle_occasional(event);
  }

  /// What to draw now.
  [[nodiscard]] virtual View view() const = 0;
  /// Where input has asked the camera to be. Smoothing and transitions bring `view` there.
  [[nodiscard]] virtual View goal_view() const { return view(); }
  /// The matrix of `view`.
  [[nodiscard]] virtual glm::mat4 view_matrix() const { return orbitlab::view_matrix(view().pose); }
  /// Whether further frames would change the picture. If not, there is no need to draw.
  [[nodiscard]] virtual bool is_moving() const { return false; }
  /// `is_moving`, but for motion that never ends, such as `auto_rotate` or a travel. Wait on this
  /// one before saving the view or taking a picture.
  [[nodiscard]] virtual bool is_settling() const { return is_moving(); }

  ORBITLAB_DETAIL_BEGIN_COLD

  /// Goes there at once, stops coasting, drops the pivot and re-anchors a drag that is under way.
  /// False, with nothing changed, for a view that is not valid or that the camera cannot store.
  virtual bool set_view(const View& view) = 0;
  /// Like `set_view`, but the picture gets there the short way round over `duration_s`, counted
  /// from the time of the last event.
  bool animate_to(const View& goal, double duration_s) {
    const View shown = view();
    if (!set_view(goal)) return false;
    animate_from(shown, duration_s);
    return true;
  }
  /// Keeps the goal, and lets the picture come to it from `shown`: for taking over from another
  /// camera. A camera without transitions stays where it is.
  virtual void animate_from(const View& /*shown*/, double /*duration_s*/) {}
  /// Carries out Event::limited_focus. Override it if your camera has limits.
  virtual void focus_within_limits(const glm::dvec3& point, double transition_s) {
    animate_to(focused(goal_view(), point), transition_s);
  }
  virtual bool set_lens(const Lens& lens) {
    return set_view({.pose = goal_view().pose, .lens = lens});
  }

  [[nodiscard]] const Viewport& viewport() const { return viewport_; }
  /// Its `up` is a unit vector.
  [[nodiscard]] const World& world() const { return world_; }
  /// Keeps the eye and the target. False, with nothing changed, for a world that is not valid.
  bool set_world(const World& world) {
    if (!is_valid(world)) return false;
    const World previous = world_;
    // Normalising twice can change the last place, and a restored camera must match its original.
    const bool is_unit = std::abs(glm::length(world.up) - 1) < 1e-15;
    world_ = {.up = is_unit ? world.up : detail::unit(world.up),
              .scene_radius = world.scene_radius};
    if (world_ != previous) on_world_changed(previous);
    return true;
  }
  /// Sets the viewport, the world and the view. False if the world or the view is refused.
  bool set_up(const Setup& setup) {
    handle(Event::resize(setup.viewport));
    return set_world(setup.world) && set_view(setup.view);
  }

  /// The point that drags turn about, if it is not the target.
  [[nodiscard]] virtual std::optional<glm::dvec3> pivot() const { return std::nullopt; }

  [[nodiscard]] virtual SavedView save() const {
    return {.view = goal_view(), .world = world(), .pivot = pivot()};
  }
  /// False if the saved view is refused; the view and the world then stay.
  virtual bool restore(const SavedView& saved) {
    const World previous = world_;
    if (!is_valid(saved.view) || !set_world(saved.world)) return false;
    if (!set_view(saved.view)) {
      set_world(previous);
      return false;
    }
    if (saved.pivot) handle(Event::pivot(saved.pivot));
    return true;
  }

  [[nodiscard]] virtual std::span<const Parameter> parameters() const { return {}; }
  /// Nothing for an unknown key.
  [[nodiscard]] virtual std::optional<double> parameter(std::string_view /*key*/) const {
    return std::nullopt;
  }
  /// Keeps the stored state. False for an unknown key or a value out of range.
  virtual bool set_parameter(std::string_view /*key*/, double /*value*/) { return false; }

  [[nodiscard]] virtual Capabilities capabilities() const { return {}; }
  [[nodiscard]] virtual std::vector<StoredNumbers> stored_numbers() const { return {}; }
  [[nodiscard]] virtual std::optional<Ball> ball() const { return std::nullopt; }
  /// The largest entry of |BᵀB - I| for the stored orientation B; nothing if it is not known.
  [[nodiscard]] virtual std::optional<double> basis_error() const { return std::nullopt; }

  /// While this is on, the camera remembers its last rotate move. That changes no pose. It is off
  /// at first, and switching it off forgets the move.
  virtual void set_explaining(bool /*explains*/) {}
  /// That move, step by step. Nothing if there was none, or if the camera does not explain itself.
  [[nodiscard]] virtual std::optional<Explanation> explanation() const { return std::nullopt; }

 protected:
  Camera() = default;
  Camera(const Camera&) = default;
  Camera(Camera&&) = default;
  Camera& operator=(const Camera&) = default;
  Camera& operator=(Camera&&) = default;

  /// Gets every event as it comes, but for those that `capabilities` does not claim. After a
  /// `resize`, `viewport()` is already the new one.
  virtual void on_event(const Event& event) = 0;
  virtual void on_world_changed(const World& /*previous*/) {}

 private:
  void handle_occasional(const Event& event) {
    if (event.kind == EventKind::resize) return resize(event);
    if (detail::is_view_command(event.kind)) return run_view_command(event);
    if (event.kind == EventKind::translate) return translate(event);
    if (takes(event)) return on_event(event);
    // A press that the camera does not take still ends the drag that is under way.
    if (event.kind == EventKind::press)
      on_event({.kind = EventKind::cancel, .time_s = event.time_s});
  }

  [[nodiscard]] bool takes(const Event& event) const {
    if (event.kind == EventKind::travel) return capabilities().travel;
    if (event.kind != EventKind::press) return true;
    if (event.drag == DragKind::look) return capabilities().look;
    return event.drag != DragKind::roll || capabilities().roll;
  }

  /// A camera that does not take the event is set to the view that it would give.
  void translate(const Event& event) {
    if (capabilities().translate) on_event(event);
    if (detail::is_degenerate(event)) return;
    if (pending_fit_) pending_fit_->sphere.center += event.vector;
    if (capabilities().translate) return;
    const View goal = goal_view();
    set_view_and_pivot({.pose = translated(goal.pose, event.vector), .lens = goal.lens},
                       event.vector);
  }

  /// Keeps the pivot, if there is one, and moves it by `pivot_shift`.
  void set_view_and_pivot(const View& wanted, const glm::dvec3& pivot_shift) {
    const std::optional<glm::dvec3> old_pivot = pivot();
    if (set_view(wanted) && old_pivot) on_event(Event::pivot(*old_pivot + pivot_shift));
  }

  void resize(const Event& event) {
    if (detail::is_degenerate(event)) return on_event(event);
    viewport_ = {.width_px = event.position_px.x, .height_px = event.position_px.y};
    on_event(event);
    finish_pending_fit();
  }

  /// These work through `set_view` and `set_lens`, so every camera has them.
  void run_view_command(const Event& event) {
    on_event(event);
    if (detail::is_degenerate(event)) return;
    const View goal = goal_view();
    if (event.kind == EventKind::focus && event.point && event.is_limited) {
      focus_within_limits(*event.point, event.transition_s);
    } else if (event.kind == EventKind::focus && event.point) {
      animate_to(focused(goal, *event.point), event.transition_s);
    } else if (event.kind == EventKind::fit && event.point && event.radius >= 0) {
      const Sphere sphere{.center = *event.point, .radius = event.radius};
      if (animate_to(fitted(goal, viewport_, sphere), event.transition_s) && viewport_.is_empty()) {
        pending_fit_ = {.sphere = sphere, .distance = distance_of(goal_view().pose)};
      }
    } else if (event.kind == EventKind::axis_view) {
      const AxisView side =
          event.side == AxisView::nearest ? nearest_side(goal.pose, world_) : event.side;
      animate_to(seen_from(goal, world_, direction_of(side)), event.transition_s);
    } else if (event.kind == EventKind::toggle_projection) {
      const bool flat = goal.lens.projection == Projection::orthographic;
      set_lens({.fov_deg = goal.lens.fov_deg,
                .projection = flat ? Projection::perspective : Projection::orthographic});
    }
  }

  /// A fit in an empty viewport has to guess at its shape, so it is made again once there is one.
  /// If the view has been set to something else since, that stands.
  void finish_pending_fit() {
    if (!pending_fit_ || viewport_.is_empty()) return;
    const PendingFit fit = *std::exchange(pending_fit_, std::nullopt);
    const View goal = goal_view();
    const double moved = glm::length(goal.pose.target - fit.sphere.center) +
                         std::abs(distance_of(goal.pose) - fit.distance);
    if (moved < 0.01 * fit.distance) set_view_and_pivot(fitted(goal, viewport_, fit.sphere), {});
  }

  ORBITLAB_DETAIL_END_COLD

  struct PendingFit {
    Sphere sphere;
    double distance;
  };

  Viewport viewport_;
  World world_;
  std::optional<PendingFit> pending_fit_;
};

/// Makes fresh cameras of one kind, for whatever measures them.
struct CameraFactory {
  std::function<std::unique_ptr<Camera>()> make{};
  /// The same code and parameters in a wider type. Empty if there is none.
  std::function<std::unique_ptr<Camera>()> make_twin{};
};

}  // namespace orbitlab

#include "orbitlab/detail/epilogue.hpp"
