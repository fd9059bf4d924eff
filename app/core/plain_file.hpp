// Reading the bytes of a plain file. These throw Error with the cause; the caller adds the name.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

namespace orbitlab::app {

/// Refuses a folder, a device or a pipe.
std::uint64_t plain_file_size(const std::filesystem::path& path);

/// Fewer than `count` bytes if the file ends first.
std::string read_bytes(const std::filesystem::path& path, std::uint64_t offset = 0,
                       std::uint64_t count = UINT64_MAX);

}  // namespace orbitlab::app
