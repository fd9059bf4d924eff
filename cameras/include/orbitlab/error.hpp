#pragma once

#include <stdexcept>

namespace orbitlab {

/// Thrown for a bad spec, option or saved view. `what()` names the cause, in words fit to show.
/// Events and poses never throw: a camera ignores or refuses those that it cannot use.
class Error : public std::invalid_argument {
 public:
  using std::invalid_argument::invalid_argument;
};

}  // namespace orbitlab
