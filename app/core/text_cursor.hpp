#pragma once

#include <algorithm>
#include <optional>
#include <span>

#include "core/text_source.hpp"

namespace orbitlab::app {

/// A place in a text that is read a piece at a time, and its line. A line ends with LF, CRLF, CR or
/// the text. What is returned stays valid until the next look ahead. Throws as TextSource does.
class TextCursor {
 public:
  explicit TextCursor(TextSource source) : source_(std::move(source)) {}

  /// The text from here on: at least `least_bytes`, unless it ends first. The caller may change it.
  /// A '\n' follows it in memory, so that no scan for a line's end can run past it.
  std::span<char> ahead(std::size_t least_bytes) {
    if (!has_all_ && text_.size() - next_ <= least_bytes) read_ahead(least_bytes);
    return {&text_[next_], text_.size() - next_ - 1};
  }
  /// Whether `ahead` reaches the end of the text.
  [[nodiscard]] bool has_all() const { return has_all_; }
  /// The rest of this line, without its end. Nothing at the end of the text. A line of over
  /// `most_bytes` may be given in part, but is still longer than that.
  std::optional<std::span<char>> peek_line(std::size_t most_bytes = SIZE_MAX);

  /// Moves past the line end at `line_end`, which is in `ahead` or just after it. `lines` is how
  /// many lines that passes.
  void skip_past(const char* line_end, std::size_t lines = 1) {
    const auto end = static_cast<std::size_t>(line_end - text_.data());
    next_ = std::min(end + (line_end[0] == '\r' && line_end[1] == '\n' ? 2 : 1), text_.size() - 1);
    line_ += lines;
  }
  /// Moves past that many bytes of `ahead`, and counts their lines.
  void skip(std::size_t bytes);

  /// From 1. After a throw, the line of the fault.
  [[nodiscard]] std::size_t line() const { return line_; }
  /// In bytes of UTF-8, without any byte-order mark.
  [[nodiscard]] std::uint64_t offset() const { return dropped_bytes_ + next_; }

 private:
  void read_ahead(std::size_t least_bytes);

  TextSource source_;
  std::string text_ = "\n";
  std::size_t next_ = 0;
  bool has_all_ = false;
  std::size_t line_ = 1;
  std::uint64_t dropped_bytes_ = 0;
};

}  // namespace orbitlab::app
