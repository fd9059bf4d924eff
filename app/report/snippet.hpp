#pragma once

#include <string>

#include "orbitlab/navigation/input_mapper.hpp"
#include "orbitlab/registry.hpp"

namespace orbitlab::app {

/// With its numbers rounded to what can be seen: positions to five digits of the distance from the
/// eye to the target, however far from the origin they are. A number that is short already stays.
Setup with_few_digits(Setup setup);

/// C++ to paste at file scope: `make_tuned_camera()`, which builds this camera from typed options,
/// with this setup in few digits. A camera that is not in the library, such as a plug-in's,
/// gets a comment that lists its values.
std::string cpp_snippet(const Registry& registry, const Spec& spec, const Setup& setup);

/// The same for `make_tuned_input_options()`. The bindings must have the name of a scheme.
std::string cpp_input_snippet(const InputOptions& options);

}  // namespace orbitlab::app
