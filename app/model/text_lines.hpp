#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

#include "core/progress_meter.hpp"
#include "core/text_source.hpp"

namespace orbitlab::app {

/// The lines, words and numbers of a text model, read a piece at a time. A line ends with LF, CRLF,
/// CR or the file. What these return lasts until the next line.
class TextLines {
 public:
  /// The meter reaches `last_share` at the end of the file.
  TextLines(const std::filesystem::path& path, ProgressMeter& meter, double last_share);

  /// Goes to the next line that is not blank. False at the end.
  bool next_line();
  /// The same, for formats in which a backslash at the end of a line continues it.
  bool next_continued_line();
  [[nodiscard]] std::uint64_t line_number() const { return line_number_; }
  /// In bytes, without any byte-order mark.
  [[nodiscard]] std::uint64_t next_line_offset() const { return dropped_bytes_ + next_; }

  /// Empty at the end of the line.
  std::string_view take_word();
  /// Without the blanks around it.
  [[nodiscard]] std::string_view rest() const;
  /// Ends the line at its '#'.
  void drop_comment();
  /// In any spelling. Refuses a word that is no number.
  double number_of(std::string_view word);

  /// Throws Error, with the line's number.
  [[noreturn]] void refuse(std::string_view cause) const;

 private:
  bool read_piece();
  bool next_raw_line();
  double unusual_number_of(std::string_view word);

  TextSource source_;
  ProgressMeter* meter_;
  double share_per_byte_;
  double last_share_;
  std::string text_;
  std::size_t next_ = 0;  ///< Where the next line starts in `text_`.
  std::uint64_t dropped_bytes_ = 0;
  std::uint64_t line_number_ = 0;
  std::string continued_;
  std::string_view rest_;
  bool has_decimal_point_ = false;
  std::string first_with_comma_;
};

}  // namespace orbitlab::app
