#pragma once

#include "orbitlab/registry.hpp"
#include "plugin/plugin_code.hpp"

namespace orbitlab::app {

/// Its factories make cameras that stand for the plug-in's, and keep its code loaded. They hand on
/// events and poses as they are, finite or not. One whose plug-in reported an error has a pose of
/// NaN until it is given a new one. A factory throws Error if the plug-in makes no camera.
RegistryEntry plugin_entry(const std::shared_ptr<const PluginCode>& code);

}  // namespace orbitlab::app
