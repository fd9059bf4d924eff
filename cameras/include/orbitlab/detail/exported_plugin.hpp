// The plug-in's side of plugin_abi.h: C functions over a Camera, which let no exception out.
#pragma once

#include <cstring>

#include "orbitlab/detail/plugin_values.hpp"

namespace orbitlab::detail {

struct ExportedCamera {
  std::unique_ptr<Camera> camera{};
  std::array<char, 256> error{};
};

template <class Factory>
void* exported_camera(const Factory& factory, std::int32_t twin) noexcept {
  try {
    return new ExportedCamera{.camera = twin != 0 ? factory().make_twin() : factory().make()};
  } catch (...) {
    return nullptr;
  }
}

/// `call` gets the Camera, and returns whether it did what was asked.
template <class Call>
std::int32_t call_exported(void* handle, const Call& call) noexcept {
  auto& exported = *static_cast<ExportedCamera*>(handle);
  const auto note = [&](std::string_view cause) {
    const std::size_t size = std::min(cause.size(), exported.error.size() - 1);
    *std::copy_n(cause.begin(), size, exported.error.begin()) = '\0';
  };
  try {
    return call(*exported.camera) ? 1 : 0;
  } catch (const std::exception& error) {
    note(error.what());
  } catch (...) {
    note("it threw something that is not a std::exception");
  }
  return -1;
}

template <View (Camera::*Read)() const>
std::int32_t exported_view(void* handle, OrbitlabView* view) {
  return call_exported(handle, [&](const Camera& camera) {
    *view = to_abi((camera.*Read)());
    return true;
  });
}

inline bool fill_status(const Camera& camera, OrbitlabStatus& status) {
  const Capabilities can = camera.capabilities();
  const std::optional<Ball> ball = camera.ball();
  const Ball outline = ball.value_or(Ball{});
  const std::optional<double> basis_error = camera.basis_error();
  const OrbitlabStatus filled{.size = std::min<std::uint32_t>(status.size, sizeof(OrbitlabStatus)),
                              .is_moving = camera.is_moving(),
                              .pans = can.pan,
                              .zooms = can.zoom,
                              .follows_pivot = can.pivot,
                              .holds_roll = can.holds_roll,
                              .has_ball = ball.has_value(),
                              .has_basis_error = basis_error.has_value(),
                              .ball_center_px = {outline.center_px.x, outline.center_px.y},
                              .ball_radii_px = {outline.radii_px.x, outline.radii_px.y},
                              .basis_error = basis_error.value_or(0),
                              .takes_look = can.look,
                              .takes_roll = can.roll,
                              .takes_travel = can.travel,
                              .takes_translate = can.translate,
                              .is_first_person = can.first_person};
  std::memcpy(&status, &filled, filled.size);  // The sandbox's struct may be the shorter one.
  return true;
}

inline void fill_functions(OrbitlabPlugin& plugin) {
  plugin.destroy = [](void* handle) { delete static_cast<ExportedCamera*>(handle); };
  plugin.handle = [](void* handle, const OrbitlabEvent* event) {
    return call_exported(handle, [&](Camera& camera) {
      if (is_abi_event(event->kind)) camera.handle(from_abi(*event));
      return true;
    });
  };
  plugin.get_view = exported_view<&Camera::view>;
  plugin.get_goal_view = exported_view<&Camera::goal_view>;
  plugin.set_view = [](void* handle, const OrbitlabView* view) {
    return call_exported(handle, [&](Camera& camera) { return camera.set_view(from_abi(*view)); });
  };
  plugin.set_lens = [](void* handle, const OrbitlabView* view) {
    return call_exported(handle,
                         [&](Camera& camera) { return camera.set_lens(from_abi(*view).lens); });
  };
  plugin.set_world = [](void* handle, const OrbitlabWorld* world) {
    return call_exported(handle, [&](Camera& camera) {
      return camera.set_world({.up = from_abi(world->up), .scene_radius = world->scene_radius});
    });
  };
  plugin.set_parameter = [](void* handle, std::uint32_t index, double value) {
    return call_exported(handle, [&](Camera& camera) {
      const std::span<const Parameter> all = camera.parameters();
      return index < all.size() && camera.set_parameter(all[index].key, value);
    });
  };
  plugin.get_status = [](void* handle, OrbitlabStatus* status) {
    return call_exported(handle,
                         [&](const Camera& camera) { return fill_status(camera, *status); });
  };
  plugin.last_error = [](void* handle) -> const char* {
    return static_cast<ExportedCamera*>(handle)->error.data();
  };
}

/// Owns all that the description points to.
class ExportedPlugin {
 public:
  ExportedPlugin(const CameraFactory& factory, decltype(OrbitlabPlugin::create) create,
                 const char* name, const char* summary = nullptr) {
    plugin_.size = sizeof(OrbitlabPlugin);
    plugin_.version = ORBITLAB_PLUGIN_VERSION;
    plugin_.name = name;
    plugin_.summary = summary;
    plugin_.has_twin = factory.make_twin != nullptr;
    plugin_.create = create;
    fill_functions(plugin_);
    try {
      describe_parameters(*factory.make());
    } catch (const std::exception& error) {
      error_ = error.what();
      plugin_.error = error_.c_str();
    } catch (...) {
      plugin_.error = "making a camera threw";
    }
  }
  ExportedPlugin(const ExportedPlugin&) = delete;
  ExportedPlugin& operator=(const ExportedPlugin&) = delete;
  ~ExportedPlugin() = default;

  [[nodiscard]] const OrbitlabPlugin* description() const { return &plugin_; }

 private:
  struct Described {
    Parameter parameter{};
    std::vector<const char*> choices{};
    OrbitlabParameter plain{};
  };

  void describe_parameters(const Camera& camera) {
    for (const Parameter& each : camera.parameters()) described_.push_back({.parameter = each});
    for (auto& [parameter, choices, plain] : described_) {
      for (const std::string& choice : parameter.choices) choices.push_back(choice.c_str());
      plain = {.size = sizeof(OrbitlabParameter),
               .kind = static_cast<std::int32_t>(parameter.kind),
               .logarithmic = parameter.logarithmic,
               .choice_count = static_cast<std::uint32_t>(choices.size()),
               .key = parameter.key.c_str(),
               .label = parameter.label.c_str(),
               .help = parameter.help.c_str(),
               .unit = parameter.unit.c_str(),
               .choices = choices.data(),
               .default_value = camera.parameter(parameter.key).value_or(parameter.default_value),
               .min = parameter.min,
               .max = parameter.max,
               .slider_min = parameter.slider_min,
               .slider_max = parameter.slider_max};
      pointers_.push_back(&plain);
    }
    plugin_.parameter_count = static_cast<std::uint32_t>(pointers_.size());
    plugin_.parameters = pointers_.data();
  }

  OrbitlabPlugin plugin_{};
  std::vector<Described> described_;
  std::vector<const OrbitlabParameter*> pointers_;
  std::string error_;
};

}  // namespace orbitlab::detail
