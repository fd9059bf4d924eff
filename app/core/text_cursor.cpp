#include "core/text_cursor.hpp"

#include "orbitlab/error.hpp"

namespace orbitlab::app {
namespace {

/// The first CR or LF from `start` on, or the end of the text. A search for one byte is much
/// quicker than for either of two, and its span is kept short for the sake of files with no LF.
std::size_t line_end_in(std::string_view text, std::size_t start) {
  constexpr std::size_t span = 256;
  for (; start < text.size(); start += span) {
    std::string_view line = text.substr(start, span);
    line = line.substr(0, line.find('\n'));
    line = line.substr(0, line.find('\r'));
    if (line.size() < span) return start + line.size();
  }
  return text.size();
}

}  // namespace

void TextCursor::read_ahead(std::size_t least_bytes) {
  text_.pop_back();
  text_.erase(0, next_);
  dropped_bytes_ += next_;
  next_ = 0;
  try {
    while (!has_all_ && text_.size() < least_bytes) has_all_ = !source_.append_to(text_);
  } catch (const Error&) {
    // The fault lies at the end of what was read.
    line_ += static_cast<std::size_t>(std::ranges::count(text_, '\n'));
    text_ += '\n';
    throw;
  }
  text_ += '\n';
}

std::optional<std::span<char>> TextCursor::peek_line(std::size_t most_bytes) {
  for (std::size_t end = 0;;) {
    // The byte after a CR has to be known too.
    const std::span<char> text = ahead(end + 2);
    if (text.empty()) return std::nullopt;
    end = line_end_in({text.data(), text.size()}, end);
    if (end + 1 < text.size() || has_all_ || end > most_bytes) return text.first(end);
  }
}

void TextCursor::skip(std::size_t bytes) {
  for (const std::size_t end = next_ + bytes; next_ < end; ++next_) {
    if (text_[next_] == '\n' || (text_[next_] == '\r' && text_[next_ + 1] != '\n')) ++line_;
  }
}

}  // namespace orbitlab::app
