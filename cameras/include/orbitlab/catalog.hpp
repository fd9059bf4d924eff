// The built-in strategies and presets, by name. This is the only file that knows them all.
//
//   std::unique_ptr<orbitlab::Camera> camera = orbitlab::make_camera("blender:inertia=0.2");
#pragma once

#include "orbitlab/detail/prologue.hpp"

#include "orbitlab/registry.hpp"
#include "orbitlab/strategies/cartesian.hpp"
#include "orbitlab/strategies/orbit.hpp"
#include "orbitlab/strategies/three_trackball.hpp"
#include "orbitlab/strategies/trackball.hpp"

namespace orbitlab {
namespace detail {

#ifdef ORBITLAB_COMPILED
extern template class StrategyCamera<Navigator<OrbitRotation<long double>>>;
extern template class StrategyCamera<Navigator<TrackballRotation<long double>>>;
extern template class StrategyCamera<Navigator<CartesianRotation<long double>>>;
extern template class StrategyCamera<ThreeTrackball<long double>>;
#endif

template <template <class> class Strategy>
CameraFactory strategy_factory(const Spec& spec) {
  using Options = typename Strategy<float>::Options;
  Options options;
  for (const Parameter& parameter : spec.parameters()) {
    option_table<Options>().set(options, parameter.key, spec.get(parameter.key));
  }
  const Precision precision = precision_of(spec);
  const auto in_double = [options] { return std::make_unique<Strategy<double>>(options); };
  if (!precision.is_double) {
    options.stored_bits = precision.stored_bits;
    return {.make = [options] { return std::make_unique<Strategy<float>>(options); },
            .make_twin = in_double};
  }
  CameraFactory factory{.make = in_double};
  if constexpr (long_double_is_wider) {
    factory.make_twin = [options] { return std::make_unique<Strategy<long double>>(options); };
  }
  return factory;
}

template <template <class> class Strategy>
RegistryEntry strategy_entry(const char* cpp_name, const char* summary) {
  using Options = typename Strategy<float>::Options;
  std::vector<Parameter> parameters = option_table<Options>().make_parameters();
  parameters.push_back(precision_parameter());
  return {.defaults = Spec(std::string(Strategy<float>::strategy_name), std::move(parameters)),
          .summary = summary,
          .cpp_name = cpp_name,
          .factory = strategy_factory<Strategy>};
}

inline void add_presets(Registry& registry) {
  // The zoom speed at which a notch multiplies the distance by `factor`. In a browser, a notch is
  // a deltaY of 100.
  const auto zoom_speed = [](double factor) {
    return ",zoom_speed=" + number_text(std::log(factor) / std::log(notch_factor));
  };
  registry.add_preset(
      "maya", "orbit:poles=over,pan_mode=fixed,zoom_mode=linear",
      "The Maya-style camera of tutorials. Its fixed pan and zoom steps are theirs, "
      "and not known to be Maya's.");
  registry.add_preset(
      "blender", "orbit:poles=over,rotate_speed=" + number_text(2 * pi / 3) + zoom_speed(1 / 1.2),
      "Blender's turntable, at 0.4° a pixel and 1.2 a notch. Blender also divides the turn by its "
      "interface scale.");
  registry.add_preset(
      "three-orbit",
      "orbit:rotate_unit=height,pole_margin_deg=" + number_text(to_deg(1e-6)) + zoom_speed(0.95),
      "The rotate, pan and wheel of three.js OrbitControls, without its damping.");
  registry.add_preset("fly", "orbit:rotate_about=eye",
                      "First-person: a drag looks round, and W, A, S, D, Q and E fly.");
  registry.add_preset("walk", "fly:fly_mode=walk",
                      "First-person, at a constant height: for a walk through a building.");
  registry.add_preset("tumbler", "cartesian:yaw_axis=camera,repair=renormalize",
                      "Turns about its own up and right axes, as CAD programs do.");
  registry.add_preset("textbook", "trackball:anchor=press,zoom_mode=fov",
                      "The trackball that people write first: from the pressed point to this one.");
  registry.add_preset("arcball", "trackball:rotate_speed=2",
                      "Shoemake's arcball: twice the angle, so a closed path undoes itself.");
  registry.add_preset("bell", "trackball:surface=bell",
                      "Bell's sphere and hyperbola. It turns by the arc between two points, where "
                      "his trackball.c goes by their chord.");
  registry.add_preset("rounded-arcball", "trackball:surface=rounded,rotate_speed=2",
                      "matplotlib's arcball with its rounded border, on a ball that fills the "
                      "viewport where matplotlib's is smaller.");
  registry.add_preset("vtk",
                      "tumbler:rotate_unit=viewport,rotate_speed=" + number_text(200.0 / 360) +
                          zoom_speed(1 / 1.21),
                      "VTK's TrackballCamera, which has no ball: 200° to the viewport's width, and "
                      "to its height. Its zoom drag is ours, and it has no spin drag.");
  registry.add_preset(
      "babylon",
      "orbit:rotate_speed=3,pan_mode=fixed,pan_speed=2,zoom_mode=linear,pole_margin_deg=" +
          number_text(to_deg(0.01)) + ",smoothing=" + number_text(-1 / (60 * std::log(0.9))),
      "Babylon.js's ArcRotateCamera. Its pan and zoom steps go by the scene's size, where "
      "Babylon's are in world units, and its zoom stops at the target.");
  registry.add_preset(
      "camera-controls",
      "orbit:rotate_unit=height,smoothing=0.125,smoothing_mode=spring,pole_margin_deg=" +
          number_text(to_deg(1e-6)) + zoom_speed(std::pow(0.95, 100.0 / 30)),
      "The camera-controls library for three.js. Unlike it, this is not stopped by a press.");
  // The axes are a square of 0.77 of the figure's height. The ball is 0.667 of that wide, with a
  // border of 0.2.
  registry.add_preset(
      "matplotlib",
      "rounded-arcball:radius=0.51359,border=0.5997,center_x=0.520304,center_y=0.4945946",
      "matplotlib's default arcball, placed as in a 4:3 figure with one plot. Unlike it, this "
      "follows the pointer outside the axes, and pans and zooms the camera.");
  registry.add_preset(
      "three-arcball",
      "trackball:surface=perspective,anchor=press,radius=0.67" +
          zoom_speed(std::pow(1.1, -100.0 / 125)),
      "The rotate, pan and wheel of three.js ArcballControls, without its spin after a release.");
}

}  // namespace detail

/// A new Registry of the built-in cameras, to which you may add your own.
inline Registry catalog() {
  using detail::strategy_entry;
  Registry registry;
  registry.add(strategy_entry<OrbitCamera>("Orbit", "Two spherical angles. It cannot roll."));
  registry.add(
      strategy_entry<TrackballCamera>("Trackball", "A ball under the pointer, and a quaternion."));
  registry.add(
      strategy_entry<CartesianCamera>("Cartesian", "Turns its eye and up vectors move by move."));
  registry.add(strategy_entry<ThreeTrackballCamera>("ThreeTrackball",
                                                    "Behaves as three.js TrackballControls."));
  detail::add_presets(registry);
  return registry;
}

/// Throws Error for a bad spec.
inline std::unique_ptr<Camera> make_camera(std::string_view spec_text) {
  return catalog().factory(spec_text).make();
}

}  // namespace orbitlab

#include "orbitlab/detail/epilogue.hpp"
