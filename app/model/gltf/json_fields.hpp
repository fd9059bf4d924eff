// Reading glTF's JSON. A value of the wrong type throws Error, or the JSON library's exception.
#pragma once

#include <fmt/format.h>

#include <cmath>
#include <cstdint>
#include <glm/gtc/type_ptr.hpp>
#include <nlohmann/json.hpp>
#include <string>
#include <string_view>

#include "orbitlab/error.hpp"

namespace orbitlab::app::gltf {

using Json = nlohmann::json;

/// Null if it is missing, which iterates as an empty list.
inline const Json& member(const Json& object, const char* key) {
  static const Json missing;
  const auto found = object.find(key);
  return found == object.end() ? missing : *found;
}

inline const Json& extension(const Json& object, const char* name) {
  return member(member(object, "extensions"), name);
}

/// Empty if it is missing.
inline std::string_view text_member(const Json& object, const char* key) {
  const Json& text = member(object, key);
  return text.is_null() ? std::string_view() : text.get_ref<const std::string&>();
}

/// A count, an offset or an index. It is cut to 2³¹, which is past every limit, so that products of
/// two cannot overflow.
inline std::uint64_t whole_number(const Json& value, const char* name) {
  const double number = value.is_number() ? value.get<double>() : -1;
  if (number < 0 || number != std::floor(number)) {
    throw Error(fmt::format("its {} is missing, or is not a whole number", name));
  }
  return static_cast<std::uint64_t>(std::min(number, 0x1p31));
}

inline std::uint64_t whole_member(const Json& object, const char* key) {
  return whole_number(member(object, key), key);
}

inline std::uint64_t whole_member(const Json& object, const char* key, std::uint64_t otherwise) {
  return member(object, key).is_null() ? otherwise : whole_member(object, key);
}

/// `kind` is such as "a node".
inline std::size_t index_in(const Json& list, const Json& index, const char* kind) {
  if (list.is_array() && index.is_number() && whole_number(index, "index") < list.size()) {
    return whole_number(index, "index");
  }
  throw Error(fmt::format("it refers to {} that it does not have", kind));
}

inline const Json& item(const Json& list, const Json& index, const char* kind) {
  return list[index_in(list, index, kind)];
}

/// A vector or a matrix of doubles. Numbers that are missing are those of `otherwise`.
template <class Value>
Value numbers_member(const Json& object, const char* key, Value otherwise) {
  const Json& numbers = member(object, key);
  for (std::size_t i = 0; i < std::min(numbers.size(), sizeof(Value) / sizeof(double)); ++i) {
    glm::value_ptr(otherwise)[i] = numbers.at(i).get<double>();
  }
  return otherwise;
}

}  // namespace orbitlab::app::gltf
