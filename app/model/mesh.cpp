#include "model/mesh.hpp"

#include <fmt/format.h>
#include <meshoptimizer.h>

#include <algorithm>

#include "orbitlab/error.hpp"

namespace orbitlab::app {

std::vector<std::uint32_t> number_equal_keys(std::span<const std::byte> keys, std::size_t key_size,
                                             std::vector<std::uint32_t>& numbers) {
  const std::size_t count = keys.size() / key_size;
  numbers.resize(count);
  std::vector<std::uint32_t> places(
      meshopt_generateVertexRemap(numbers.data(), nullptr, count, keys.data(), count, key_size));
  for (std::uint32_t i = 0; i < count; ++i) places[numbers[i]] = i;
  return places;
}

std::vector<std::uint32_t> renumber_used_vertices(std::vector<std::uint32_t>& corners,
                                                  std::size_t vertex_count) {
  if (corners.empty()) return {};
  const auto [lowest, highest] = std::ranges::minmax(corners);
  if (highest >= vertex_count) {
    throw Error(
        fmt::format("a face refers to vertex {}, and there are only {}", highest, vertex_count));
  }
  // A table of all the vertices, for each of many small parts, would take quadratic time.
  if (highest - lowest > 8 * corners.size()) {
    const std::vector<std::uint32_t> old = corners;
    return gathered<std::uint32_t>(
        number_equal_keys(std::as_bytes(std::span(old)), sizeof(std::uint32_t), corners),
        [&](std::uint32_t place) { return old[place]; });
  }
  constexpr std::uint32_t unused = ~0U;
  std::vector<std::uint32_t> numbers(highest - lowest + 1, unused);
  std::vector<std::uint32_t> sources;
  sources.reserve(std::min(numbers.size(), corners.size()));
  for (std::uint32_t& corner : corners) {
    std::uint32_t& number = numbers[corner - lowest];
    if (number == unused) {
      number = static_cast<std::uint32_t>(sources.size());
      sources.push_back(corner);
    }
    corner = number;
  }
  return sources;
}

}  // namespace orbitlab::app
