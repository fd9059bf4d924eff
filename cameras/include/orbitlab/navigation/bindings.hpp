// Which buttons and keys do what, as plain data. Take a scheme, and change what you like:
//
//   orbitlab::Bindings bindings = orbitlab::maya_bindings();
//   bindings.drags.push_back({orbitlab::Button::left, {}, orbitlab::DragKind::rotate});
#pragma once

#include "orbitlab/detail/prologue.hpp"

#include <string>
#include <vector>

#include "orbitlab/event.hpp"

namespace orbitlab {

enum class Button : std::uint8_t { left, middle, right };

/// A binding applies when exactly its modifiers are held.
struct Modifiers {
  bool shift = false;
  bool ctrl = false;
  bool alt = false;

  bool operator==(const Modifiers&) const = default;
};

/// The numbers are GLFW's, so its keys need only a cast. Letters, digits, '=' and '-' are their
/// upper-case ASCII codes: `Key{'F'}`.
enum class Key : std::uint16_t {
  right = 262,
  left = 263,
  down = 264,
  up = 265,
  home = 268,
  numpad_0 = 320,
  numpad_1 = 321,
  numpad_2 = 322,
  numpad_3 = 323,
  numpad_4 = 324,
  numpad_5 = 325,
  numpad_6 = 326,
  numpad_7 = 327,
  numpad_8 = 328,
  numpad_9 = 329,
  numpad_period = 330,
  numpad_minus = 333,
  numpad_plus = 334,
  left_shift = 340,
  right_shift = 344,
};

/// Orbits and pans are named for the direction in which the eye moves.
enum class KeyAction : std::uint8_t {
  orbit_left,
  orbit_right,
  orbit_up,
  orbit_down,
  pan_left,
  pan_right,
  pan_up,
  pan_down,
  zoom_in,
  zoom_out,
  fit,
  toggle_projection,
  view_front,
  view_back,
  view_left,
  view_right,
  view_top,
  view_bottom,
  view_isometric,
  view_nearest,
};

struct DragBinding {
  Button button = Button::left;
  Modifiers modifiers{};
  DragKind action = DragKind::rotate;

  bool operator==(const DragBinding&) const = default;
};

struct ScrollBinding {
  Modifiers modifiers{};
  DragKind action = DragKind::zoom;

  bool operator==(const ScrollBinding&) const = default;
};

struct KeyBinding {
  Key key = Key::home;
  Modifiers modifiers{};
  KeyAction action = KeyAction::fit;

  bool operator==(const KeyBinding&) const = default;
};

/// Held down, these fly. They are places, named for what a US keyboard has there.
struct TravelKeys {
  Key forward{'W'};
  Key back{'S'};
  Key left{'A'};
  Key right{'D'};
  Key down{'Q'};
  Key up{'E'};

  bool operator==(const TravelKeys&) const = default;
};

/// The first binding that matches is taken.
struct Bindings {
  std::string name{};
  std::vector<DragBinding> drags{};
  std::vector<ScrollBinding> scrolls{};
  std::vector<KeyBinding> keys{};
  TravelKeys travel_keys{};
  bool reverse_wheel = false;  ///< A notch toward the user zooms in.
  bool twist_rolls = false;    ///< Two fingers that twist roll the view.

  bool operator==(const Bindings&) const = default;
};

namespace detail {

inline constexpr Modifiers with_shift{.shift = true};
inline constexpr Modifiers with_ctrl{.ctrl = true};
inline constexpr Modifiers with_alt{.alt = true};

struct FourKeys {
  Key left = Key::left;
  Key right = Key::right;
  Key up = Key::up;
  Key down = Key::down;
};

/// Binds four direction keys to the pan actions if `kind` is pan, and otherwise to the orbits.
inline void bind_four(std::vector<KeyBinding>& keys, const FourKeys& four,
                      const Modifiers& modifiers, DragKind kind) {
  using enum KeyAction;
  const bool pans = kind == DragKind::pan;
  keys.push_back({four.left, modifiers, pans ? pan_left : orbit_left});
  keys.push_back({four.right, modifiers, pans ? pan_right : orbit_right});
  keys.push_back({four.up, modifiers, pans ? pan_up : orbit_up});
  keys.push_back({four.down, modifiers, pans ? pan_down : orbit_down});
}

inline std::vector<KeyBinding> common_keys(DragKind arrows = DragKind::rotate,
                                           DragKind shift_arrows = DragKind::pan) {
  using enum KeyAction;
  std::vector<KeyBinding> keys{{Key{'='}, {}, zoom_in},
                               {Key{'='}, with_shift, zoom_in},
                               {Key::numpad_plus, {}, zoom_in},
                               {Key{'-'}, {}, zoom_out},
                               {Key::numpad_minus, {}, zoom_out},
                               {Key{'F'}, {}, fit},
                               {Key::home, {}, fit},
                               {Key{'P'}, {}, toggle_projection},
                               {Key::numpad_5, {}, toggle_projection},
                               {Key{'1'}, with_shift, view_front},
                               {Key::numpad_1, {}, view_front},
                               {Key{'2'}, with_shift, view_back},
                               {Key::numpad_1, with_ctrl, view_back},
                               {Key{'3'}, with_shift, view_left},
                               {Key::numpad_3, with_ctrl, view_left},
                               {Key{'4'}, with_shift, view_right},
                               {Key::numpad_3, {}, view_right},
                               {Key{'5'}, with_shift, view_top},
                               {Key::numpad_7, {}, view_top},
                               {Key{'6'}, with_shift, view_bottom},
                               {Key::numpad_7, with_ctrl, view_bottom},
                               {Key{'7'}, with_shift, view_isometric},
                               {Key{'8'}, with_shift, view_nearest}};
  bind_four(keys, {}, {}, arrows);
  bind_four(keys, {}, with_shift, shift_arrows);
  return keys;
}

/// A scheme with these drags, a wheel that zooms, and the common keys.
inline Bindings scheme_of(const char* name, std::vector<DragBinding> drags) {
  return {.name = name,
          .drags = std::move(drags),
          .scrolls = {{{}, DragKind::zoom}},
          .keys = common_keys()};
}

}  // namespace detail

/// Left rotates, middle or right pans, Shift+left pans, Ctrl+left zooms; all with or without Alt.
inline Bindings default_bindings() {
  Bindings bindings{.name = "default", .keys = detail::common_keys()};
  for (const bool alt : {false, true}) {
    bindings.drags.insert(bindings.drags.end(),
                          {{Button::left, {.alt = alt}, DragKind::rotate},
                           {Button::middle, {.alt = alt}, DragKind::pan},
                           {Button::right, {.alt = alt}, DragKind::pan},
                           {Button::left, {.shift = true, .alt = alt}, DragKind::pan},
                           {Button::left, {.ctrl = true, .alt = alt}, DragKind::zoom}});
    bindings.scrolls.push_back({{.alt = alt}, DragKind::zoom});
  }
  return bindings;
}

inline Bindings maya_bindings() {
  Bindings bindings{.name = "maya",
                    .drags = {{Button::left, detail::with_alt, DragKind::rotate},
                              {Button::middle, detail::with_alt, DragKind::pan},
                              {Button::right, detail::with_alt, DragKind::zoom}},
                    .scrolls = {{{}, DragKind::zoom}, {detail::with_alt, DragKind::zoom}},
                    .keys = detail::common_keys()};
  bindings.keys.push_back({Key{'A'}, {}, KeyAction::fit});
  return bindings;
}

/// Alt+left stands in for the middle button, as with Blender's "Emulate 3 Button Mouse".
inline Bindings blender_bindings() {
  Bindings bindings{.name = "blender",
                    .drags = {{Button::middle, {}, DragKind::rotate},
                              {Button::middle, detail::with_shift, DragKind::pan},
                              {Button::middle, detail::with_ctrl, DragKind::zoom},
                              {Button::left, detail::with_alt, DragKind::rotate},
                              {Button::left, {.shift = true, .alt = true}, DragKind::pan},
                              {Button::left, {.ctrl = true, .alt = true}, DragKind::zoom}},
                    .scrolls = {{{}, DragKind::zoom}},
                    .keys = detail::common_keys()};
  const detail::FourKeys numpad{
      .left = Key::numpad_4, .right = Key::numpad_6, .up = Key::numpad_8, .down = Key::numpad_2};
  detail::bind_four(bindings.keys, numpad, {}, DragKind::rotate);
  detail::bind_four(bindings.keys, numpad, detail::with_ctrl, DragKind::pan);
  bindings.keys.push_back({Key::numpad_period, {}, KeyAction::fit});
  return bindings;
}

/// Modelled on three.js OrbitControls, whose arrow keys pan.
inline Bindings three_js_bindings() {
  return {.name = "three.js",
          .drags = {{Button::left, {}, DragKind::rotate},
                    {Button::middle, {}, DragKind::zoom},
                    {Button::right, {}, DragKind::pan},
                    {Button::left, detail::with_shift, DragKind::pan},
                    {Button::left, detail::with_ctrl, DragKind::pan}},
          .scrolls = {{{}, DragKind::zoom}, {detail::with_ctrl, DragKind::zoom}},
          .keys = detail::common_keys(DragKind::pan, DragKind::rotate)};
}

/// The default drags, and a two-finger scroll that rotates, pans with Shift and zooms with Ctrl.
inline Bindings trackpad_bindings() {
  Bindings bindings = default_bindings();
  bindings.name = "trackpad";
  bindings.scrolls = {{{}, DragKind::rotate},
                      {detail::with_shift, DragKind::pan},
                      {detail::with_ctrl, DragKind::zoom}};
  return bindings;
}

inline Bindings solidworks_bindings() {
  return detail::scheme_of("solidworks", {{Button::middle, {}, DragKind::rotate},
                                          {Button::middle, detail::with_alt, DragKind::roll},
                                          {Button::middle, detail::with_ctrl, DragKind::pan},
                                          {Button::middle, detail::with_shift, DragKind::zoom}});
}

inline Bindings fusion_bindings() {
  return detail::scheme_of("fusion",
                           {{Button::middle, detail::with_shift, DragKind::rotate},
                            {Button::middle, {}, DragKind::pan},
                            {Button::middle, {.shift = true, .ctrl = true}, DragKind::zoom}});
}

inline Bindings onshape_bindings() {
  return detail::scheme_of("onshape", {{Button::right, {}, DragKind::rotate},
                                       {Button::middle, {}, DragKind::pan},
                                       {Button::right, detail::with_ctrl, DragKind::pan}});
}

/// Here and in `godot`, Shift may already be down for a fast flight when the look begins.
inline Bindings unity_bindings() {
  return detail::scheme_of("unity", {{Button::left, detail::with_alt, DragKind::rotate},
                                     {Button::middle, {}, DragKind::pan},
                                     {Button::middle, detail::with_alt, DragKind::pan},
                                     {Button::right, detail::with_alt, DragKind::zoom},
                                     {Button::right, {}, DragKind::look},
                                     {Button::right, detail::with_shift, DragKind::look}});
}

inline Bindings godot_bindings() {
  return detail::scheme_of("godot", {{Button::middle, {}, DragKind::rotate},
                                     {Button::middle, detail::with_shift, DragKind::pan},
                                     {Button::middle, detail::with_ctrl, DragKind::zoom},
                                     {Button::right, {}, DragKind::look},
                                     {Button::right, detail::with_shift, DragKind::look}});
}

inline std::vector<Bindings> binding_schemes() {
  return {default_bindings(),  maya_bindings(),       blender_bindings(), three_js_bindings(),
          trackpad_bindings(), solidworks_bindings(), fusion_bindings(),  onshape_bindings(),
          unity_bindings(),    godot_bindings()};
}

}  // namespace orbitlab

#include "orbitlab/detail/epilogue.hpp"
