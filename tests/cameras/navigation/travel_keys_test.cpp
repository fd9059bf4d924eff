// How InputMapper flies, and the schemes of CAD programs and engines.
#include "cameras/driving.hpp"
#include "orbitlab/navigation/input_mapper.hpp"

namespace orbitlab::testing {
namespace {

class TravelKeysOfMapper : public ::testing::Test {
 protected:
  /// The way that the eye goes in the next quarter of a second, times four.
  glm::dvec3 velocity() {
    const glm::dvec3 before = shown(*camera).eye;
    input.frame(now_s += 0.25);
    return (shown(*camera).eye - before) * 4.0;
  }
  bool press(char letter, const Modifiers& modifiers = {}) {
    return input.key_down(static_cast<Key>(letter), modifiers, now_s);
  }
  void begin_look() { input.button_down(Button::right, {}, middle_px, now_s); }

  std::unique_ptr<Camera> camera = exact("orbit");
  InputMapper input{*camera, {.bindings = godot_bindings()}};
  double now_s = 0;
};

TEST_F(TravelKeysOfMapper, TravelOnlyDuringALookWhoseEndStopsThem) {
  EXPECT_FALSE(press('W'));
  begin_look();
  EXPECT_TRUE(input.is_looking());
  for (const auto& [letter, way] : std::vector<std::pair<char, glm::dvec3>>{{'W', {0, 0, -1}},
                                                                            {'S', {0, 0, 1}},
                                                                            {'A', {-1, 0, 0}},
                                                                            {'D', {1, 0, 0}},
                                                                            {'Q', {0, -1, 0}},
                                                                            {'E', {0, 1, 0}}}) {
    EXPECT_TRUE(press(letter));
    EXPECT_TRUE(near(velocity(), way, 1e-12)) << letter;
    EXPECT_TRUE(input.key_up(static_cast<Key>(letter), now_s));
  }
  press('W');
  input.button_up(Button::right, now_s);
  EXPECT_FALSE(input.is_looking());
  EXPECT_FALSE(camera->is_moving());
}

TEST_F(TravelKeysOfMapper, OppositeKeysCancelUntilOneIsLetGo) {
  begin_look();
  press('A');
  press('D');
  press('D');  // A repeat.
  EXPECT_FALSE(camera->is_moving());
  input.key_up(Key{'D'}, now_s);
  EXPECT_TRUE(near(velocity(), {-1, 0, 0}, 1e-12));
}

TEST_F(TravelKeysOfMapper, ShiftAndTheWheelSetTheSpeed) {
  begin_look();
  press('E');
  input.key_down(Key::left_shift, {}, now_s);  // X11 does not count Shift among its own modifiers.
  EXPECT_NEAR(velocity().y, 3, 1e-12);
  EXPECT_TRUE(input.scrolled({0, 2}, {.shift = true}, middle_px, now_s));
  input.key_up(Key::left_shift, now_s);
  EXPECT_TRUE(near(velocity(), {0, 1.21, 0}, 1e-12));
  EXPECT_NEAR(distance_of(shown(*camera)), 5, 1e-12);
}

TEST_F(TravelKeysOfMapper, NoKeySticksAfterAModifierLostFocusOrNewBindings) {
  camera->set_parameter("rotate_about", 1);
  const std::vector<std::function<void()>> endings{[&] { input.focus_lost(now_s); },
                                                   [&] {
                                                     press('W', {.shift = true, .ctrl = true});
                                                     input.key_up(Key{'W'}, now_s);
                                                   },
                                                   [&] {
                                                     input.options().bindings.travel_keys.forward =
                                                         Key::up;
                                                     camera->set_parameter("rotate_about", 0);
                                                     input.key_up(Key{'W'}, now_s);
                                                   }};
  for (const auto& ending : endings) {
    EXPECT_TRUE(press('W'));
    EXPECT_TRUE(camera->is_moving());
    ending();
    EXPECT_EQ(velocity(), glm::dvec3(0));
  }
}

TEST_F(TravelKeysOfMapper, AFirstPersonCameraTravelsAtAnyTimeButLeavesShortcutsAlone) {
  camera->set_parameter("rotate_about", 1);
  input.options().bindings = maya_bindings();
  EXPECT_FALSE(press('S', {.ctrl = true}));
  EXPECT_TRUE(press('A'));  // It outranks the key that fits.
  input.button_down(Button::left, {.alt = true}, middle_px, now_s);
  input.button_up(Button::left, now_s);
  EXPECT_TRUE(near(velocity(), {-1, 0, 0}, 1e-12));
}

TEST_F(TravelKeysOfMapper, AWarpOfThePointerTurnsNothing) {
  input.button_down(Button::right, {}, {100, 100}, 0);
  input.pointer_warped(middle_px);
  input.pointer_moved(middle_px, 0);
  EXPECT_LT(turn_deg(shown(*camera)), 1e-12);
  input.pointer_moved({430, 300}, 0);
  EXPECT_NEAR(turn_deg(shown(*camera)), to_deg(0.1), 1e-12);
}

TEST_F(TravelKeysOfMapper, AReversedWheelZoomsOut) {
  input.options().bindings.reverse_wheel = true;
  input.scrolled({0, 1}, {}, middle_px, 0);
  EXPECT_NEAR(distance_of(shown(*camera)), 5 / 0.9, 1e-12);
}

TEST(SchemesOfPrograms, BeginTheirDrags) {
  using enum Button;
  using enum DragKind;
  const Modifiers shift{.shift = true};
  const Modifiers ctrl{.ctrl = true};
  const Modifiers alt{.alt = true};
  const std::vector<std::pair<Bindings, std::vector<DragBinding>>> table{
      {solidworks_bindings(),
       {{middle, {}, rotate}, {middle, alt, roll}, {middle, ctrl, pan}, {middle, shift, zoom}}},
      {fusion_bindings(),
       {{middle, shift, rotate}, {middle, {}, pan}, {middle, {.shift = true, .ctrl = true}, zoom}}},
      {onshape_bindings(), {{right, {}, rotate}, {middle, {}, pan}, {right, ctrl, pan}}},
      {unity_bindings(),
       {{left, alt, rotate},
        {middle, {}, pan},
        {middle, alt, pan},
        {right, alt, zoom},
        {right, {}, look}}},
      {godot_bindings(),
       {{middle, {}, rotate}, {middle, shift, pan}, {middle, ctrl, zoom}, {right, {}, look}}}};
  for (const auto& [scheme, drags] : table) {
    for (const auto& [button, modifiers, kind] : drags) {
      std::vector<Event> sent;
      InputMapper input([&](const Event& event) { sent.push_back(event); }, {.bindings = scheme});
      EXPECT_FALSE(input.button_down(left, {}, {1, 1}, 0)) << "it is free for selecting";
      input.button_down(button, modifiers, middle_px, 1);
      EXPECT_EQ(sent, std::vector{Event::press(kind, middle_px).at(1)}) << scheme.name;
    }
  }
}

}  // namespace
}  // namespace orbitlab::testing
