// Text as people save it, a piece at a time, so that no file has to fit in memory.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

namespace orbitlab::app {

/// Gives UTF-8 for UTF-16 of either byte order, drops a byte-order mark, and leaves other bytes as
/// they are. Throws Error with the cause; the caller adds the file's name.
class TextSource {
 public:
  static constexpr std::uint64_t most_bytes = std::uint64_t{8} << 30U;

  /// A file, a device or a pipe.
  static TextSource of_file(const std::filesystem::path& path);
  /// The bytes must outlive the source.
  static TextSource of_bytes(std::string_view bytes);

  /// Adds the next piece to `text`. False at the end.
  bool append_to(std::string& text);

 private:
  enum class Encoding : std::uint8_t { unknown, bytes, utf16_little, utf16_big };
  /// Appends some bytes, or none at the end.
  using Read = std::function<void(std::string&)>;

  explicit TextSource(Read read) : read_(std::move(read)) {}

  bool read_more(std::string& bytes);
  void find_encoding();
  void decode_utf16(std::string& text);

  Read read_;
  Encoding encoding_ = Encoding::unknown;
  std::string undecoded_;
  std::uint64_t byte_count_ = 0;
};

}  // namespace orbitlab::app
