#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

#include "core/lenient_numbers.hpp"
#include "core/progress_meter.hpp"
#include "core/text_cursor.hpp"

namespace orbitlab::app {

/// The lines, words and numbers of a text model, read a piece at a time. What these return lasts
/// until the next line.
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
  [[nodiscard]] std::uint64_t next_line_offset() const { return cursor_.offset(); }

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
  bool next_raw_line();

  TextCursor cursor_;
  LenientNumbers numbers_{/*commas_are_decimal=*/true};
  ProgressMeter* meter_;
  double share_per_byte_;
  double last_share_;
  std::uint64_t reported_offset_ = 0;
  std::uint64_t line_number_ = 0;
  std::string continued_;
  std::string_view rest_;
};

}  // namespace orbitlab::app
