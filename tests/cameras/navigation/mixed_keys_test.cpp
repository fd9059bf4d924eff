// The shared navigation under generated mixes of keys and input. RC_PARAMS holds the seed.
#include "cameras/navigation/any_mix.hpp"
#include "orbitlab/navigation/input_mapper.hpp"

namespace orbitlab::testing {
namespace {

/// Gives a camera random input, and checks it after every event.
class Watched {
 public:
  Watched(const std::string& spec, bool checks_steps)
      : camera_(camera_of(spec, any_setup())), input_(*camera_), checks_steps_(checks_steps) {
    RC_LOG() << spec << " in " << camera_->viewport().width_px << " × "
             << camera_->viewport().height_px << " at " << to_text(camera_->save()) << "\n";
    view_was_set();
  }

  void give_any_input() {
    const int choice = any_below(28);
    if (choice < 2) {
      tiny([&] { camera_->handle(Event::press(any_drag(), pointer_px_ = any_pixel())); });
    } else if (choice < 9) {
      large(Event::move(pointer_px_ += any_in(0, 300) * glm::dvec2(any_direction())));
      tiny([&] {
        camera_->handle(Event::move(pointer_px_ += tiny_px() * glm::dvec2(any_direction())));
      });
    } else if (choice < 10) {
      tiny([&] { camera_->handle(Event::release()); });
    } else if (choice < 14) {
      const glm::dvec2 at_px = any_pixel();
      large(Event::wheel(at_px, any_in(-8, 15), any_surface(at_px)));
      tiny([&] { camera_->handle(Event::wheel(at_px, any_in(-1e-5, 1e-5), any_surface(at_px))); });
    } else if (choice < 21) {
      large(Event::frame().at(now_s_ += any_in(0, 0.05)));
      tiny([&] { camera_->handle(Event::frame().at(now_s_ += 1e-7)); });
    } else if (choice < 22) {
      const auto pivot = any_below(3) == 0 ? std::nullopt : std::optional(any_vector(3));
      tiny([&] { camera_->handle(Event::pivot(pivot)); });
    } else if (choice < 23) {
      pinch();
    } else if (choice < 24) {
      const DragKind kind = any_below(3) == 0 ? DragKind::roll : DragKind::look;
      tiny([&] { camera_->handle(Event::press(kind, pointer_px_ = any_pixel())); });
    } else if (choice < 26) {
      const glm::dvec3 direction = any_below(3) == 0 ? glm::dvec3(0) : any_vector(1);
      tiny([&] { camera_->handle(Event::travel(direction, any_in(0, 30))); });
    } else if (choice < 27) {
      large(Event::limited_focus(any_vector(any_of({3, 30})), any_of({0, 0.3})));
    } else {
      camera_->handle(Event::axis_view(static_cast<AxisView>(any_below(6)), any_of({0, 0.3})));
      view_was_set();
    }
  }

 private:
  [[nodiscard]] double key(std::string_view name) const { return camera_->parameter(name).value(); }
  [[nodiscard]] double tiny_px() const { return 1e-6 * camera_->viewport().height_px; }
  [[nodiscard]] double radius() const { return camera_->world().scene_radius; }
  [[nodiscard]] double height(const Pose& pose) const {
    return glm::dot(pose.eye, camera_->world().up);
  }
  [[nodiscard]] double reach(const Pose& pose) const { return glm::length(pose.target - center_); }
  [[nodiscard]] double size(const Pose& pose) const {
    return distance_of(pose) + glm::length(pose.target) + radius();
  }

  [[nodiscard]] std::optional<glm::dvec3> any_surface(const glm::dvec2& at_px) const {
    if (any_below(2) == 0) return std::nullopt;
    const Ray ray = picking_ray(goal_, camera_->viewport(), at_px);
    const double to_eye = glm::dot(goal_.pose.eye - ray.origin, ray.unit_direction);
    return ray.origin + ray.unit_direction * (to_eye + any_in(0.1, 20));
  }

  void view_was_set() {
    goal_ = camera_->goal_view();
    shown_ = camera_->view();
    center_ = goal_.pose.target;
    lowest_shown_ = std::min(height(shown_.pose), height(goal_.pose));
    farthest_shown_ = reach(shown_.pose);
  }

  void pinch() {
    std::array<glm::dvec2, 2> at_px{glm::dvec2(any_in(0, 100)), glm::dvec2(any_in(200, 400))};
    for (const std::uint64_t i : {0U, 1U}) tiny([&] { input_.touch_down(i, at_px.at(i), now_s_); });
    for (const std::uint64_t i : {0U, 1U}) {
      input_.touch_moved(i, at_px.at(i) += 30.0 * glm::dvec2(any_direction()), now_s_);
      input_.frame(now_s_);
      check_limits();
      tiny([&] { input_.touch_moved(i, at_px.at(i) += tiny_px(), now_s_); });
    }
    for (const std::uint64_t i : {0U, 1U}) tiny([&] { input_.touch_up(i, now_s_); });
  }

  void large(const Event& event) {
    camera_->handle(event);
    check_limits();
  }

  void tiny(const std::function<void()>& give) {
    give();
    if (checks_steps_) {
      check_step(goal_, camera_->goal_view());
      check_step(shown_, camera_->view());
    }
    check_limits();
  }

  /// The picture depends on the eye, the orientation and the scale, and not on the target.
  void check_step(const View& from, const View& to) const {
    RC_ASSERT(turn_deg(from.pose, to.pose) < 0.1);
    RC_ASSERT(glm::length(to.pose.eye - from.pose.eye) < 2e-3 * size(from.pose));
    RC_ASSERT(std::abs(to.lens.fov_deg - from.lens.fov_deg) < 0.01);
    if (to.lens.projection == Projection::perspective) return;
    RC_ASSERT(std::abs(visible_height(to) / visible_height(from) - 1) < 2e-3);
  }

  /// A value may be outside its limit only if it was before, and then no further.
  void check_limits() {
    const View goal = camera_->goal_view();
    const View now_shown = camera_->view();
    RC_ASSERT(is_valid(goal) && is_valid(now_shown));
    const double noise = 1e-11 * size(goal.pose);
    RC_ASSERT(height(goal.pose) >= std::min(key("floor"), height(goal_.pose)) - noise);
    RC_ASSERT(height(now_shown.pose) >= std::min(key("floor"), lowest_shown_) - noise);
    // A limit that is finer than the stored numbers can only be kept to their rounding.
    const double rounding = (checks_steps_ ? 2e-6 : 2e-2) * (size(goal.pose) + 10);
    const double pan_radius = std::max(key("pan_limit") * radius(), rounding);
    RC_ASSERT(reach(goal.pose) <= std::max(pan_radius, reach(goal_.pose)) + noise);
    farthest_shown_ = std::max(farthest_shown_, reach(goal.pose));
    RC_ASSERT(reach(now_shown.pose) <= std::max(pan_radius, farthest_shown_) + noise);
    const double before = distance_of(goal_.pose);
    RC_ASSERT(distance_of(goal.pose) >=
              std::min(key("min_distance") * radius(), before) - rounding);
    RC_ASSERT(distance_of(goal.pose) <=
              std::max(key("max_distance") * radius(), before) + rounding);
    if (camera_->parameter("poles")) {
      check_turntable(goal.pose);
      RC_ASSERT(std::abs(tilt_deg(basis_of(now_shown.pose), camera_->world().up)) < 1e-6);
    }
    goal_ = goal;
    shown_ = now_shown;
  }

  void check_turntable(const Pose& pose) const {
    const auto sine_of = [&](const Pose& each) {
      return glm::dot(basis_of(each).back, camera_->world().up);
    };
    const double before = sine_of(goal_.pose);
    RC_ASSERT(sine_of(pose) >= std::min(std::sin(to_rad(key("min_elevation_deg"))), before) - 1e-9);
    RC_ASSERT(sine_of(pose) <= std::max(std::sin(to_rad(key("max_elevation_deg"))), before) + 1e-9);
    RC_ASSERT(std::abs(tilt_deg(basis_of(pose), camera_->world().up)) < 1e-9);
  }

  std::unique_ptr<Camera> camera_;
  InputMapper input_;
  bool checks_steps_;
  View goal_;
  View shown_;
  glm::dvec3 center_{0};
  double lowest_shown_ = 0;
  double farthest_shown_ = 0;
  glm::dvec2 pointer_px_{0};
  double now_s_ = 0;
};

class MixedKeys : public ::testing::TestWithParam<std::string> {};
INSTANTIATE_TEST_SUITE_P(All, MixedKeys, ::testing::ValuesIn(navigated_specs()), test_name);

TEST_P(MixedKeys, NoLimitIsCrossedAndASmallInputMakesASmallChange) {
  EXPECT_TRUE(rc::check([] {
    Watched camera(any_mix(GetParam(), any_below(2) == 0 ? "f32" : "f64"), true);
    for (int i = 0; i < 100; ++i) camera.give_any_input();
  }));
}

TEST_P(MixedKeys, NoLimitIsCrossedWithFewBitsEither) {
  EXPECT_TRUE(rc::check([] {
    Watched camera(any_mix(GetParam(), "b11"), false);
    for (int i = 0; i < 40; ++i) camera.give_any_input();
  }));
}

}  // namespace
}  // namespace orbitlab::testing
