// Exports a camera from a shared library, for `orbitlab --plugin FILE`. In one source file:
//
//   ORBITLAB_PLUGIN(MyAdapter, "my-camera", "One line about it, which may be left out.")
//
// The class is whatever `factory_of` in adapter.hpp takes: an adapter or a Camera, or a template of
// either over its scalar, which gets a twin.
#pragma once

#include "orbitlab/detail/prologue.hpp"

#include "orbitlab/adapter.hpp"
#include "orbitlab/detail/exported_plugin.hpp"

// The description is a static of this very function, and not of an inline one: those are shared
// between libraries, and two plug-ins would get the same.
#define ORBITLAB_PLUGIN(Class, ...)                                                           \
  extern "C" const OrbitlabPlugin* orbitlab_plugin() {                                        \
    static const auto factory = [] { return ::orbitlab::factory_of<Class>(); };               \
    static const ::orbitlab::detail::ExportedPlugin exported(                                 \
        factory(),                                                                            \
        [](std::int32_t twin) { return ::orbitlab::detail::exported_camera(factory, twin); }, \
        __VA_ARGS__);                                                                         \
    return exported.description();                                                            \
  }

#include "orbitlab/detail/epilogue.hpp"
