#pragma once

#include "compare/named_spec.hpp"
#include "core/json.hpp"

namespace orbitlab::app {

/// The fields with which every entry of a `cameras` list begins.
inline Json camera_json(const NamedSpec& camera) {
  return {{"spec", camera.spec.text()},
          {"name", camera.name.empty() ? Json(nullptr) : Json(camera.name)}};
}

}  // namespace orbitlab::app
