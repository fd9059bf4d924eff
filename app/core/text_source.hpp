// Text as people save it, a piece at a time, so that no file has to fit in memory.
#pragma once

#include <bit>
#include <optional>
#include <string>
#include <string_view>

#include "platform/files.hpp"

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
  std::string_view next_piece();
  void append_utf16(std::string_view piece, std::string& text);

  platform::File file_;  ///< Null for bytes in memory.
  bool is_pipe_ = false;
  std::string buffer_;
  std::string_view unread_;
  std::uint64_t byte_count_ = 0;
  std::optional<std::endian> utf16_order_;
  std::u16string half_pair_;  ///< The start of a surrogate pair that the last piece ended in.
};

}  // namespace orbitlab::app
