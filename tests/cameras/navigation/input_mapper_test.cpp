#include "orbitlab/navigation/input_mapper.hpp"

#include "cameras/driving.hpp"

namespace orbitlab::testing {
namespace {

constexpr Modifiers shift_held{.shift = true};
constexpr Modifiers ctrl_held{.ctrl = true};
constexpr Modifiers alt_held{.alt = true};

class Mapper : public ::testing::TestWithParam<std::string> {
 protected:
  void press(const glm::dvec2& at_px) { input.button_down(Button::left, {}, at_px, now_s += 0.1); }
  void release() { input.button_up(Button::left, now_s); }
  void move(const glm::dvec2& to_px) {
    input.pointer_moved(to_px, now_s += 0.01);
    input.frame(now_s);
  }
  /// Of a camera that was given the drag directly.
  static Pose pose_after(const glm::dvec2& from_px, const glm::dvec2& to_px,
                         const Viewport& viewport = {}) {
    const auto direct = exact(GetParam(), setup_in(viewport));
    drag(*direct, from_px, to_px);
    return shown(*direct);
  }

  std::unique_ptr<Camera> camera = exact(GetParam());
  InputMapper input{*camera};
  double now_s = 100;
};
INSTANTIATE_TEST_SUITE_P(All, Mapper, ::testing::ValuesIn(undamped_specs()), test_name);

TEST_P(Mapper, TheDensityOfTheDisplayHasNoEffect) {
  press(middle_px);
  move({500, 300});
  EXPECT_TRUE(alike(shown(*camera), pose_after(middle_px, {500, 300}), 1e-12));
  if (GetParam() != "trackball") return;
  EXPECT_NEAR(turn_deg(shown(*camera)), 19.4712, 5e-5);
  // The framebuffer's size may go into the projection, and changes nothing there either.
  EXPECT_EQ(projection_matrix({}, {1600, 1200}, {}), projection_matrix({}, {800, 600}, {}));
}

TEST_P(Mapper, LostFocusEndsADrag) {
  press(middle_px);
  move({450, 300});
  input.focus_lost(now_s);
  move({700, 100});
  EXPECT_FALSE(input.is_dragging());
  EXPECT_EQ(shown(*camera), pose_after(middle_px, {450, 300}));
}

TEST_P(Mapper, APressWhoseReleaseNeverCameStartsAfresh) {
  press({100, 100});
  press(middle_px);
  move({450, 300});
  EXPECT_EQ(shown(*camera), pose_after(middle_px, {450, 300}));
}

TEST_P(Mapper, ADragGoesOnOutsideTheWindow) {
  // A trackball takes a radial move outside its ball for no turn, so give it a ball that reaches.
  camera->set_parameter("radius", 3);
  press({700, 300});
  move({1000, 300});
  release();
  const double port_rad = GetParam().starts_with("three") ? 0.75 : 1;
  EXPECT_NEAR(to_rad(turn_deg(shown(*camera))),
              camera->ball() ? std::asin(2.0 / 3) - std::asin(1.0 / 3) : port_rad, 1e-12);
}

TEST_P(Mapper, TheOwnerOfADragIsDecidedAtThePress) {
  // A panel took the press, so only the moves and the release come.
  const Pose start = shown(*camera);
  move({300, 300});
  move({500, 300});
  release();
  EXPECT_EQ(shown(*camera), start);
  // The reverse: on over a panel to the left, with another button going down and up there.
  press(middle_px);
  EXPECT_FALSE(input.button_down(Button::right, {}, {-50, 300}, now_s));
  input.button_up(Button::right, now_s);
  move({-50, 320});
  EXPECT_EQ(shown(*camera), pose_after(middle_px, {-50, 320}));
}

TEST_P(Mapper, AViewInsideAPanelActsAsAWindowOfItsSize) {
  const glm::dvec2 corner_px(250, 80);
  input.resize({640, 480});
  press(glm::dvec2(570, 320) - corner_px);
  move(glm::dvec2(670, 270) - corner_px);
  EXPECT_EQ(shown(*camera), pose_after({320, 240}, {420, 190}, {640, 480}));
}

TEST_P(Mapper, KeysMoveTheEyeTheWayThatTheyPoint) {
  camera->handle(Event::resize({2000, 1500}));
  const auto moved = [&](Key key, const Modifiers& modifiers) {
    camera->set_view({});
    EXPECT_TRUE(input.key_down(key, modifiers, now_s));
    input.frame(now_s += 0.1);
    EXPECT_NEAR(tilt_deg(basis_of(shown(*camera)), {0, 1, 0}), 0, 1e-9);
    return glm::normalize(shown(*camera).eye - Pose{}.eye);
  };
  const std::map<Key, glm::dvec3> ways{{Key::left, {-1, 0, 0}},
                                       {Key::right, {1, 0, 0}},
                                       {Key::up, {0, 1, 0}},
                                       {Key::down, {0, -1, 0}}};
  for (const auto& [key, way] : ways) {
    EXPECT_TRUE(near(moved(key, {}), way, 0.06));
    EXPECT_EQ(shown(*camera).target, glm::dvec3(0));
    EXPECT_TRUE(near(moved(key, shift_held), way, 1e-9));
  }
  EXPECT_TRUE(near(moved(Key{'='}, {}), {0, 0, -1}, 1e-9));
  EXPECT_TRUE(near(moved(Key{'-'}, {}), {0, 0, 1}, 1e-9));
  EXPECT_FALSE(input.key_down(Key{'Q'}, {}, now_s));
}

TEST_P(Mapper, KeysFitSwitchTheProjectionAndChooseASide) {
  input.options().scene = {.center = {1, 2, 3}, .radius = 2};
  for (const Key key : {Key{'F'}, Key::numpad_3, Key{'P'}}) input.key_down(key, {}, now_s);
  EXPECT_TRUE(camera->is_moving());
  input.frame(now_s + 1);
  EXPECT_TRUE(alike(shown(*camera), {{1 + 2.1 / std::sin(pi / 8), 2, 3}, {1, 2, 3}}, 1e-9));
  EXPECT_EQ(camera->view().lens.projection, Projection::orthographic);
}

TEST_P(Mapper, ADoubleClickFocusesAndTwoSlowClicksDoNot) {
  input.options().pick = [](const glm::dvec2&) { return glm::dvec3(1, 0.5, 0); };
  for (const double pause_s : {1.0, 0.0}) {
    press({545, 228});
    release();
    now_s += pause_s;
    press({546, 228});
    release();
    input.frame(now_s += 1);
    EXPECT_EQ(shown(*camera).target, pause_s > 0 ? glm::dvec3(0) : glm::dvec3(1, 0.5, 0));
  }
}

TEST_P(Mapper, ADragTurnsAboutThePickedPointAndAMissAboutTheTarget) {
  const glm::dvec3 point(1, 0.5, 0);
  const glm::dvec2 point_px = pixel(*camera, point);
  input.options().orbit_about_pick = true;
  input.options().pick = [&](const glm::dvec2& at_px) {
    return at_px == point_px ? std::optional(point) : std::nullopt;
  };
  press(point_px);
  move({300, 400});
  release();
  EXPECT_EQ(static_cast<bool>(near_px(pixel(*camera, point), point_px, 1e-9)),
            camera->capabilities().pivot);
  const glm::dvec3 target = shown(*camera).target;
  press({10, 10});
  move({300, 300});
  EXPECT_FALSE(camera->pivot());
  EXPECT_TRUE(near(shown(*camera).target, target, 1e-12));
}

std::optional<DragKind> drag_of(const Bindings& bindings, Button button,
                                const Modifiers& modifiers = {}) {
  std::optional<DragKind> kind;
  InputMapper input([&](const Event& event) { kind = event.drag; }, {.bindings = bindings});
  const bool used = input.button_down(button, modifiers, middle_px, 0);
  EXPECT_EQ(used, kind.has_value());
  return kind;
}

TEST(Bindings, EachSchemeHasItsDrags) {
  using enum Button;
  for (const bool with_alt : {false, true}) {
    EXPECT_EQ(drag_of(default_bindings(), left, {.alt = with_alt}), DragKind::rotate);
    EXPECT_EQ(drag_of(default_bindings(), middle, {.alt = with_alt}), DragKind::pan);
    EXPECT_EQ(drag_of(default_bindings(), right, {.alt = with_alt}), DragKind::pan);
    EXPECT_EQ(drag_of(default_bindings(), left, {.shift = true, .alt = with_alt}), DragKind::pan);
    EXPECT_EQ(drag_of(default_bindings(), left, {.ctrl = true, .alt = with_alt}), DragKind::zoom);
  }
  EXPECT_EQ(drag_of(maya_bindings(), left), std::nullopt);
  EXPECT_EQ(drag_of(maya_bindings(), left, alt_held), DragKind::rotate);
  EXPECT_EQ(drag_of(maya_bindings(), middle, alt_held), DragKind::pan);
  EXPECT_EQ(drag_of(maya_bindings(), right, alt_held), DragKind::zoom);
  EXPECT_EQ(drag_of(blender_bindings(), left), std::nullopt);
  EXPECT_EQ(drag_of(blender_bindings(), middle), DragKind::rotate);
  EXPECT_EQ(drag_of(blender_bindings(), middle, shift_held), DragKind::pan);
  EXPECT_EQ(drag_of(blender_bindings(), middle, ctrl_held), DragKind::zoom);
  EXPECT_EQ(drag_of(three_js_bindings(), middle), DragKind::zoom);
  EXPECT_EQ(drag_of(three_js_bindings(), left, ctrl_held), DragKind::pan);
}

TEST(Bindings, NoSchemeBindsOneInputTwice) {
  for (const Bindings& scheme : binding_schemes()) {
    for (const DragBinding& a : scheme.drags) {
      EXPECT_EQ(std::ranges::count_if(scheme.drags,
                                      [&](const DragBinding& b) {
                                        return a.button == b.button && a.modifiers == b.modifiers;
                                      }),
                1)
          << scheme.name;
    }
    for (const KeyBinding& a : scheme.keys) {
      EXPECT_EQ(std::ranges::count_if(scheme.keys,
                                      [&](const KeyBinding& b) {
                                        return a.key == b.key && a.modifiers == b.modifiers;
                                      }),
                1)
          << scheme.name;
    }
  }
}

TEST(Bindings, TheWheelZoomsAndATrackpadRotatesPansAndZooms) {
  const auto scrolled = [](const Bindings& bindings, const Modifiers& modifiers) {
    const auto camera = exact("orbit:inertia=1");
    InputMapper(*camera, {.bindings = bindings}).scrolled({2, 1}, modifiers, middle_px, 0);
    EXPECT_FALSE(camera->is_moving());
    return shown(*camera);
  };
  EXPECT_TRUE(near(scrolled(default_bindings(), {}).eye, {0, 0, 4.5}, 1e-12));
  EXPECT_TRUE(near(scrolled(trackpad_bindings(), ctrl_held).eye, {0, 0, 4.5}, 1e-12));
  EXPECT_TRUE(alike(scrolled(trackpad_bindings(), {}),
                    seen_from({}, {}, {to_deg(-0.2), to_deg(0.1)}).pose, 1e-12));
  EXPECT_TRUE(near(scrolled(trackpad_bindings(), shift_held).target,
                   glm::dvec3(-0.6, 0.3, 0) * 0.690356, 1e-6));
}

}  // namespace
}  // namespace orbitlab::testing
