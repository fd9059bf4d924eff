#include "model/mesh.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cstring>

#include "orbitlab/error.hpp"

namespace orbitlab::app {
namespace {

/// Fibonacci hashing of each 32-bit word in turn. The high bits are the well mixed ones.
std::uint64_t hash_of_key(const std::byte* key, std::size_t key_size) {
  std::uint64_t hash = 0;
  for (std::size_t offset = 0; offset < key_size; offset += sizeof(std::uint32_t)) {
    std::uint32_t word = 0;
    std::memcpy(&word, key + offset, sizeof word);
    hash = (std::rotl(hash, 29) ^ word) * 0x9e3779b97f4a7c15U;
  }
  return hash;
}

}  // namespace

std::vector<std::uint32_t> number_equal_keys(std::span<const std::byte> keys, std::size_t key_size,
                                             std::vector<std::uint32_t>& numbers) {
  // An open hash table of places. std::unordered_map would allocate for each of millions of keys.
  constexpr std::uint32_t vacant = ~0U;
  const std::size_t count = keys.size() / key_size;
  std::vector<std::uint32_t> table(std::bit_ceil(count + count / 2 + 2), vacant);
  const int spare_bits = 64 - std::countr_zero(table.size());
  std::vector<std::uint32_t> places;
  numbers.resize(count);
  for (std::uint32_t place = 0; place < count; ++place) {
    const std::byte* key = &keys[place * key_size];
    std::size_t slot = hash_of_key(key, key_size) >> spare_bits;
    while (table[slot] != vacant &&
           std::memcmp(key, &keys[table[slot] * key_size], key_size) != 0) {
      slot = (slot + 1) & (table.size() - 1);
    }
    if (table[slot] == vacant) {
      table[slot] = place;
      numbers[place] = static_cast<std::uint32_t>(places.size());
      places.push_back(place);
    } else {
      numbers[place] = numbers[table[slot]];
    }
  }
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
