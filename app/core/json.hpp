// JSON as the commands print it: keys in order, numbers that read back exactly, null for what is
// undefined. The JSON library is slow to compile, so include this from few source files.
#pragma once

#include <glm/vec3.hpp>
#include <nlohmann/json.hpp>
#include <optional>

namespace orbitlab::app {

using Json = nlohmann::ordered_json;

inline Json json_of(const glm::dvec3& v) { return Json::array({v.x + 0.0, v.y + 0.0, v.z + 0.0}); }

template <class Value>
Json json_of(const std::optional<Value>& value) {
  return value ? Json(*value) : Json(nullptr);
}

/// Bytes that are not UTF-8 are replaced, not refused.
inline std::string json_text(const Json& json) {
  return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace orbitlab::app
