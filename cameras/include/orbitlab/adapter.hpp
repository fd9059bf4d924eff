// Makes a Camera of a class that you already have. Write a struct that forwards to it:
//
//   struct MyAdapter {
//     MyCamera camera;
//     void rotate(const orbitlab::DragStep& step) { camera.orbit(step.moved_px()); }
//     orbitlab::Pose pose() const { return {camera.eye, camera.target, camera.up}; }
//     void set_pose(const orbitlab::Pose& p) { camera.look_at(p.eye, p.target, p.up); }
//   };
//   const orbitlab::CameraFactory factory = orbitlab::factory_of<MyAdapter>();
//
// It may also have any of these:
//
//   void pan(const DragStep&)          void press(const DragStep&)    void set_world(const World&)
//   void zoom(double notches)          void release()                 double fov_deg() const
//   void update(double passed_s)       void parameters(ParameterList&)  void set_fov_deg(double)
//
// And, to fly, follow and roll:
//
//   void look(const DragStep&)         void travel(const glm::dvec3& direction, double factor)
//   void roll(const DragStep&)         void translate(const glm::dvec3& by)
//   bool is_first_person() const
//
// Input reaches it as it comes, with moves of no length, empty viewports and NaN, and its pose is
// reported as it is. Only a pose that is not valid is refused on its behalf.
#pragma once

#include "orbitlab/detail/prologue.hpp"

#include <utility>

#include "orbitlab/camera.hpp"
#include "orbitlab/navigation/detail/pointer.hpp"
#include "orbitlab/parameter_list.hpp"

namespace orbitlab {

/// One move of a drag. Pixels count from the viewport's top left corner, y down.
struct DragStep {
  DragKind kind = DragKind::rotate;
  glm::dvec2 press_px{0};
  glm::dvec2 from_px{0};
  glm::dvec2 to_px{0};
  Viewport viewport{};
  Lens lens{};

  [[nodiscard]] glm::dvec2 moved_px() const { return to_px - from_px; }
};

// A function of that name with the wrong arguments counts too: a compile error is better than a
// camera that silently never pans.
#define ORBITLAB_ADAPTER_HAS(function, ...)                                                     \
  (                                                                                             \
      requires { requires std::is_member_function_pointer_v<decltype(&Adapter::function)>; } || \
      requires(Adapter& adapter) { adapter.function(__VA_ARGS__); })

template <class Adapter>
class AdaptedCamera final : public Camera {
 public:
  /// The arguments are those of the adapter's constructor.
  template <class... Arguments>
  explicit AdaptedCamera(const Arguments&... arguments) : adapter_(arguments...) {
    if constexpr (ORBITLAB_ADAPTER_HAS(parameters, std::declval<ParameterList&>())) {
      adapter_.parameters(list_);
    }
    on_world_changed(world());
  }
  /// Its parameters point into its adapter.
  AdaptedCamera(const AdaptedCamera&) = delete;
  AdaptedCamera& operator=(const AdaptedCamera&) = delete;
  ~AdaptedCamera() override = default;

  [[nodiscard]] Adapter& adapter() { return adapter_; }
  [[nodiscard]] const Adapter& adapter() const { return adapter_; }

  [[nodiscard]] View view() const override { return {.pose = adapter_.pose(), .lens = lens()}; }
  /// With an `update`: after input, and for as long as updates change the view.
  [[nodiscard]] bool is_moving() const override { return updates && may_move_; }

  /// The adapter's `set_pose` may return false to refuse.
  bool set_view(const View& wanted) override {
    if (!is_valid(wanted)) return false;
    if constexpr (std::is_same_v<decltype(adapter_.set_pose(wanted.pose)), bool>) {
      if (!adapter_.set_pose(wanted.pose)) return false;
    } else {
      adapter_.set_pose(wanted.pose);
    }
    may_move_ = true;
    if (is_dragging_) begin_drag(drag_.kind, drag_.to_px);
    return set_lens(wanted.lens);
  }

  bool set_lens(const Lens& wanted) override {
    if (!is_valid(wanted)) return false;
    if constexpr (has_lens) adapter_.set_fov_deg(wanted.fov_deg);
    lens_ = wanted;
    return true;
  }

  [[nodiscard]] std::span<const Parameter> parameters() const override {
    return list_.parameters();
  }
  [[nodiscard]] std::optional<double> parameter(std::string_view key) const override {
    return list_.get(key);
  }
  bool set_parameter(std::string_view key, double value) override { return list_.set(key, value); }

  [[nodiscard]] Capabilities capabilities() const override {
    Capabilities can{.pan = pans,
                     .zoom = zooms,
                     .look = looks,
                     .roll = rolls,
                     .travel = travels,
                     .translate = translates};
    if constexpr (requires { bool{adapter_.is_first_person()}; }) {
      can.first_person = adapter_.is_first_person();
    }
    return can;
  }

 protected:
  void on_event(const Event& event) override {
    keep_time(event);
    may_move_ = true;
    switch (event.kind) {
      case EventKind::move: move_to(event.position_px); break;
      case EventKind::frame: run_frame(); break;
      case EventKind::press:
        end_drag();
        begin_drag(event.drag, event.position_px);
        break;
      case EventKind::release:
      case EventKind::cancel: end_drag(); break;
      case EventKind::wheel:
        if constexpr (zooms) adapter_.zoom(event.notches);
        break;
      case EventKind::travel:
        if constexpr (travels) adapter_.travel(event.vector, event.factor);
        break;
      case EventKind::translate:
        if constexpr (translates) adapter_.translate(event.vector);
        break;
      default: break;
    }
  }

  void on_world_changed(const World& /*previous*/) override {
    if constexpr (ORBITLAB_ADAPTER_HAS(set_world, World{})) adapter_.set_world(world());
  }

 private:
  static constexpr bool pans = ORBITLAB_ADAPTER_HAS(pan, DragStep{});
  static constexpr bool zooms = ORBITLAB_ADAPTER_HAS(zoom, 0.0);
  static constexpr bool updates = ORBITLAB_ADAPTER_HAS(update, 0.0);
  static constexpr bool has_lens = ORBITLAB_ADAPTER_HAS(set_fov_deg, 0.0);
  // These are common names for an adapter's own helpers, so only the right arguments count.
  static constexpr bool looks = requires(Adapter& adapter) { adapter.look(DragStep{}); };
  static constexpr bool rolls = requires(Adapter& adapter) { adapter.roll(DragStep{}); };
  static constexpr bool travels = requires(Adapter& adapter) { adapter.travel(glm::dvec3{}, 0.0); };
  static constexpr bool translates =
      requires(Adapter& adapter) { adapter.translate(glm::dvec3{}); };

  [[nodiscard]] Lens lens() const {
    Lens now = lens_;
    if constexpr (ORBITLAB_ADAPTER_HAS(fov_deg, )) {
      static_assert(has_lens, "an adapter with fov_deg() needs set_fov_deg(double) too");
      now.fov_deg = adapter_.fov_deg();
    }
    return now;
  }

  void keep_time(const Event& event) {
    if (event.time_s && !std::isfinite(*event.time_s)) return;
    const double passed_s = clock_.advance(event);
    // The first time that is given says only where the caller's clock stands.
    if (!event.time_s || std::exchange(is_clock_set_, true)) since_frame_s_ += passed_s;
  }

  void run_frame() {
    if constexpr (updates) {
      const View before = view();
      adapter_.update(std::exchange(since_frame_s_, 0.0));
      may_move_ = is_valid(before) && view() != before;
    }
  }

  void begin_drag(DragKind kind, const glm::dvec2& at_px) {
    drag_ = {.kind = kind,
             .press_px = at_px,
             .from_px = at_px,
             .to_px = at_px,
             .viewport = viewport(),
             .lens = lens()};
    is_dragging_ = true;
    if constexpr (ORBITLAB_ADAPTER_HAS(press, DragStep{})) adapter_.press(drag_);
  }

  void move_to(const glm::dvec2& to_px) {
    if (!is_dragging_) return;
    drag_.from_px = std::exchange(drag_.to_px, to_px);
    drag_.viewport = viewport();
    drag_.lens = lens();
    switch (drag_.kind) {
      case DragKind::rotate: adapter_.rotate(drag_); break;
      case DragKind::pan:
        if constexpr (pans) adapter_.pan(drag_);
        break;
      case DragKind::zoom:
        if constexpr (zooms) adapter_.zoom(-drag_.moved_px().y / detail::zoom_drag_px_per_notch);
        break;
      case DragKind::look:
        if constexpr (looks) adapter_.look(drag_);
        break;
      case DragKind::roll:
        if constexpr (rolls) adapter_.roll(drag_);
        break;
    }
  }

  void end_drag() {
    if (!std::exchange(is_dragging_, false)) return;
    if constexpr (ORBITLAB_ADAPTER_HAS(release, )) adapter_.release();
  }

  Adapter adapter_;
  ParameterList list_;
  Lens lens_;
  DragStep drag_;
  detail::Clock clock_;
  double since_frame_s_ = 0;
  bool is_clock_set_ = false;
  bool is_dragging_ = false;
  bool may_move_ = false;
};

#undef ORBITLAB_ADAPTER_HAS

/// For an adapter, or a class derived from Camera. Each camera is made from copies of `arguments`.
template <class Class, class... Arguments>
CameraFactory factory_of(Arguments... arguments) {
  using Made = std::conditional_t<std::is_base_of_v<Camera, Class>, Class, AdaptedCamera<Class>>;
  return {.make = [=] { return std::make_unique<Made>(arguments...); }};
}

/// The same for a template over its scalar: the camera is in float, and its twin in double.
template <template <class> class Class, class... Arguments>
CameraFactory factory_of(Arguments... arguments) {
  return {.make = factory_of<Class<float>>(arguments...).make,
          .make_twin = factory_of<Class<double>>(arguments...).make};
}

}  // namespace orbitlab

#include "orbitlab/detail/epilogue.hpp"
