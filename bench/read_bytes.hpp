#pragma once

#include <benchmark/benchmark.h>

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <string>

namespace orbitlab::bench {

/// The baseline of a file's reader. It reads the file into memory, and looks at each byte once, for
/// a checksum (FNV-1a).
inline void read_bytes(const std::filesystem::path& path) {
  std::string bytes(std::filesystem::file_size(path), '\0');
  std::ifstream(path, std::ios::binary).read(bytes.data(), std::ssize(bytes));
  std::uint32_t sum = 2166136261U;
  for (const char byte : bytes) sum = (sum ^ static_cast<unsigned char>(byte)) * 16777619U;
  benchmark::DoNotOptimize(sum);
}

}  // namespace orbitlab::bench
