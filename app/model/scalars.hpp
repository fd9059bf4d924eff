// The numbers of binary files.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

namespace orbitlab::app {

static_assert(std::endian::native == std::endian::little);

enum class ScalarType : std::uint8_t {
  int8,
  uint8,
  int16,
  uint16,
  int32,
  uint32,
  float32,
  float64
};

inline std::size_t size_of(ScalarType type) {
  constexpr std::array<std::size_t, 8> sizes{1, 1, 2, 2, 4, 4, 4, 8};
  return sizes[static_cast<std::size_t>(type)];
}

/// Little-endian, at any alignment.
template <class Value>
Value value_at(const char* bytes) {
  Value value{};
  std::memcpy(&value, bytes, sizeof value);
  return value;
}

inline double scalar_at(const char* bytes, ScalarType type) {
  switch (type) {
    case ScalarType::int8: return value_at<std::int8_t>(bytes);
    case ScalarType::uint8: return value_at<std::uint8_t>(bytes);
    case ScalarType::int16: return value_at<std::int16_t>(bytes);
    case ScalarType::uint16: return value_at<std::uint16_t>(bytes);
    case ScalarType::int32: return value_at<std::int32_t>(bytes);
    case ScalarType::uint32: return value_at<std::uint32_t>(bytes);
    case ScalarType::float32: return value_at<float>(bytes);
    case ScalarType::float64: break;
  }
  return value_at<double>(bytes);
}

}  // namespace orbitlab::app
