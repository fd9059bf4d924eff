// The rules by which a script meets a line-up, shared by the window and `replay`.
#pragma once

#include "lab/line_up.hpp"
#include "lab/script.hpp"

namespace orbitlab::lab {

/// The cameras that a script starts with; none if it names none. Throws Error with the line.
std::vector<Spec> cameras_of(const Script& script, CameraShelf& shelf);

/// Calls `apply`, and puts the script's file and line before any Error from it.
template <class Apply>
auto at_line_of(const Script& script, const Apply& apply) {
  try {
    return apply();
  } catch (const Error& error) {
    throw Error(script.where() + ": " + error.what());
  }
}

}  // namespace orbitlab::lab
