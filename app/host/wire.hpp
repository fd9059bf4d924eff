// What passes between orbitlab and the host of a shared library. The two are built together, so
// values go as their bytes. The host's first line is the same JSON as a program plug-in's.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "orbitlab/plugin_abi.h"

namespace orbitlab::app {

inline constexpr const char* host_program_name = "orbitlab-plugin-host";
/// A host loads a copy of the library, whose name begins so, and which it may delete.
inline constexpr std::string_view library_copy_prefix = ".orbitlab-plugin-";
inline constexpr std::size_t most_plugin_parameters = 64;
inline constexpr std::size_t most_plugin_choices = 256;
inline constexpr std::size_t longest_plugin_text = 400;

/// One byte, and then its argument. Moves and frames have short forms, since a fast-forward sends
/// millions of them. The calls from `create` on are answered with a HostReport.
enum class HostCall : std::uint8_t {
  move,           ///< MoveArgument
  timed_move,     ///< MoveArgument, and the time as a double
  frame,          ///< Nothing
  timed_frame,    ///< The time as a double
  event,          ///< OrbitlabEvent
  set_world,      ///< OrbitlabWorld
  create,         ///< An int32_t, which is 1 for a twin
  set_view,       ///< OrbitlabView
  set_lens,       ///< OrbitlabView
  set_parameter,  ///< ParameterArgument
  read,           ///< Nothing
};

using MoveArgument = std::array<double, 2>;

struct ParameterArgument {
  std::uint64_t index = 0;
  double value = 0;
};

/// What a plug-in is being asked to do. The first few are the ABI's kinds of event.
enum class PluginStep : std::uint8_t {
  move = ORBITLAB_EVENT_MOVE,
  frame = ORBITLAB_EVENT_FRAME,
  press = ORBITLAB_EVENT_PRESS,
  release = ORBITLAB_EVENT_RELEASE,
  cancel = ORBITLAB_EVENT_CANCEL,
  wheel = ORBITLAB_EVENT_WHEEL,
  pivot = ORBITLAB_EVENT_PIVOT,
  resize = ORBITLAB_EVENT_RESIZE,
  travel = ORBITLAB_EVENT_TRAVEL,
  translate = ORBITLAB_EVENT_TRANSLATE,
  start,
  world,
  pose,
  parameter,
};

constexpr bool is_pointer_step(PluginStep step) {
  return step == PluginStep::move || step == PluginStep::press || step == PluginStep::release ||
         step == PluginStep::cancel || step == PluginStep::wheel;
}

/// How far a plug-in has got, so that a breakdown can name the event.
struct PluginMoment {
  PluginStep step = PluginStep::start;
  std::uint64_t pointer_events = 0;
  double x_px = 0;
  double y_px = 0;
};

struct HostReport {
  /// If not, only `moment` is set: the host is still at work, or these are its last words.
  bool is_answer = false;
  bool is_done = false;     ///< The plug-in neither refused the call nor failed.
  bool has_failed = false;  ///< It has reported an error since its view was last set.
  PluginMoment moment{};
  OrbitlabView view{};
  OrbitlabView goal_view{};
  OrbitlabStatus status{};
  std::array<char, longest_plugin_text + 1> error{};  ///< Its first, or empty.
};

}  // namespace orbitlab::app
