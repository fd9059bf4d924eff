// Written against the C interface alone, with none of its optional functions. The wheel lifts the
// eye by `lift` times the build's number. BY_HAND_FAULT names a fault to put in its description.
#include <cmath>
#include <cstddef>
#include <cstdlib>
#include <cstring>
#include <string_view>

#include "orbitlab/plugin_abi.h"

/// GCC makes this unique in the process, across libraries.
inline volatile double build_number = BUILD_NUMBER;

namespace {

struct Lifter {
  OrbitlabView view{};
  double lift = 1;
};

Lifter& lifter(void* camera) { return *static_cast<Lifter*>(camera); }

/// As a later version of the interface might have it.
struct LongerPlugin {
  OrbitlabPlugin known;
  double later[4];
};

LongerPlugin longer;
OrbitlabParameter lift;
const OrbitlabParameter* const parameters[] = {&lift, &lift};
const char* const choices[] = {"low", "a,b"};

void describe_lifter(OrbitlabPlugin& plugin) {
  lift = {};
  lift.size = sizeof(lift);
  lift.key = "lift";
  lift.default_value = 1;
  lift.max = 10;
  plugin = {};
  plugin.size = sizeof(plugin);
  plugin.version = ORBITLAB_PLUGIN_VERSION;
  plugin.name = "by-hand";
  plugin.summary = "Two\nlines \x1b[31mand a colour";
  plugin.parameter_count = 1;
  plugin.parameters = parameters;
  plugin.create = [](int32_t) -> void* { return new Lifter; };
  plugin.destroy = [](void* camera) { delete static_cast<Lifter*>(camera); };
  plugin.handle = [](void* camera, const OrbitlabEvent* event) -> int32_t {
    if (event->kind != ORBITLAB_EVENT_WHEEL) return 1;
    lifter(camera).view.eye[1] += event->notches * lifter(camera).lift * build_number;
    return 1;
  };
  plugin.get_view = [](void* camera, OrbitlabView* view) -> int32_t {
    std::memcpy(view->eye, lifter(camera).view.eye, sizeof(view->eye));
    std::memcpy(view->target, lifter(camera).view.target, sizeof(view->target));
    std::memcpy(view->up, lifter(camera).view.up, sizeof(view->up));
    return 1;
  };
  plugin.set_view = [](void* camera, const OrbitlabView* view) -> int32_t {
    lifter(camera).view = *view;
    return 1;
  };
  plugin.set_parameter = [](void* camera, uint32_t, double value) -> int32_t {
    if (value == 7) return 0;
    lifter(camera).lift = value;
    return 1;
  };
}

}  // namespace

const OrbitlabPlugin* orbitlab_plugin() {
  const char* const given = std::getenv("BY_HAND_FAULT");
  const std::string_view fault = given != nullptr ? given : "";
  OrbitlabPlugin& plugin = longer.known;
  describe_lifter(plugin);
  if (fault == "null") return nullptr;
  if (fault == "version") plugin.version = ORBITLAB_PLUGIN_VERSION + 1;
  if (fault == "no_size") plugin.size = 0;
  if (fault == "longer") plugin.size = sizeof(longer);
  if (fault == "shorter") {
    plugin.size = offsetof(OrbitlabPlugin, get_goal_view);
    plugin.get_status = [](void*, OrbitlabStatus*) -> int32_t { std::abort(); };
  }
  if (fault == "error") plugin.error = "no licence";
  if (fault == "no_name") plugin.name = nullptr;
  if (fault == "bad_name") plugin.name = "a|b";
  if (fault == "orbit" || fault == "log" || fault == "maya") plugin.name = given;
  if (fault == "no_handle") plugin.handle = nullptr;
  if (fault == "no_setter") plugin.set_parameter = nullptr;
  if (fault == "no_camera") plugin.create = [](int32_t) -> void* { return nullptr; };
  if (fault == "no_list") plugin.parameters = nullptr;
  if (fault == "many") plugin.parameter_count = 1000;
  if (fault == "twice") plugin.parameter_count = 2;
  if (fault == "bad_key") lift.key = "Lift=";
  if (fault == "reserved") lift.key = "precision";
  if (fault == "kind") lift.kind = 9;
  if (fault == "nan_range") lift.min = std::nan("");
  if (fault == "endless") lift.max = HUGE_VAL;
  if (fault == "default") lift.default_value = 11;
  if (fault.ends_with("choices")) lift.kind = ORBITLAB_PARAMETER_CHOICE;
  if (fault == "bad_choices") {
    lift.choices = choices;
    lift.choice_count = 2;
  }
  return &plugin;
}
