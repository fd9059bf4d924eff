#include "core/text_source.hpp"

#include <fmt/format.h>
#include <utf8.h>

#include <utility>

#include "orbitlab/error.hpp"

namespace orbitlab::app {
namespace {

/// An even number, so that only the last piece can end in the middle of a UTF-16 unit.
constexpr std::size_t text_piece_bytes = 1U << 17U;

void check_text_size(std::uint64_t bytes) {
  if (bytes <= TextSource::most_bytes) return;
  throw Error(fmt::format("it is larger than the limit of {} GiB", TextSource::most_bytes >> 30U));
}

/// Takes any byte-order mark off the start of a text. Nothing if the text is not UTF-16.
std::optional<std::endian> take_utf16_order(std::string_view& start) {
  using namespace std::string_view_literals;
  const auto take_mark = [&](std::string_view mark) {
    const bool found = start.starts_with(mark);
    if (found) start.remove_prefix(mark.size());
    return found;
  };
  // Without a mark, UTF-16 shows by the zero halves of its first two letters.
  const auto has_zeros_from = [&](std::size_t i) {
    return start.size() >= 4 && start[i] == 0 && start[i + 2] == 0 && start[1 - i] != 0 &&
           start[3 - i] != 0;
  };
  if (take_mark("\xff\xfe\0\0"sv) || take_mark("\0\0\xfe\xff"sv)) {
    throw Error("it is UTF-32; save it as UTF-8");
  }
  if (take_mark("\xff\xfe") || has_zeros_from(1)) return std::endian::little;
  if (take_mark("\xfe\xff") || has_zeros_from(0)) return std::endian::big;
  take_mark("\xef\xbb\xbf");
  return std::nullopt;
}

bool is_first_half(char16_t unit) { return unit >> 10U == 0x36; }
bool is_second_half(char16_t unit) { return unit >> 10U == 0x37; }

/// utfcpp refuses half a pair, and can replace what is invalid only in UTF-8.
void replace_lone_surrogates(std::u16string& units) {
  for (std::size_t i = 0; i < units.size(); ++i) {
    if (is_first_half(units[i]) && is_second_half(units[i + 1])) {
      ++i;
    } else if (is_first_half(units[i]) || is_second_half(units[i])) {
      units[i] = u'\ufffd';
    }
  }
}

}  // namespace

TextSource TextSource::of_file(const std::filesystem::path& path) {
  TextSource source;
  try {
    if (std::filesystem::is_directory(path)) throw Error("it is a folder, not a file");
    if (std::filesystem::is_regular_file(path)) check_text_size(std::filesystem::file_size(path));
    source.is_pipe_ = std::filesystem::is_fifo(path);
    source.file_ = platform::open_for_reading(path);
  } catch (const std::system_error& error) {
    throw Error("cannot read it: " + error.code().message());
  }
  return source;
}

TextSource TextSource::of_bytes(std::string_view bytes) {
  TextSource source;
  source.unread_ = bytes;
  return source;
}

bool TextSource::append_to(std::string& text) {
  const bool is_start = byte_count_ == 0;
  std::string_view piece = next_piece();
  byte_count_ += piece.size();
  check_text_size(byte_count_);
  if (is_pipe_ && byte_count_ == 0) throw Error("it is a pipe, and nothing was written to it");
  if (is_start) utf16_order_ = take_utf16_order(piece);
  if (utf16_order_) {
    append_utf16(piece, text);
  } else {
    text += piece;
  }
  return !piece.empty();
}

std::string_view TextSource::next_piece() {
  if (!file_) {
    const std::string_view piece = unread_.substr(0, text_piece_bytes);
    unread_.remove_prefix(piece.size());
    return piece;
  }
  buffer_.resize(text_piece_bytes);
  const std::size_t count = std::fread(buffer_.data(), 1, buffer_.size(), file_.get());
  if (std::ferror(file_.get()) != 0) {
    throw Error("cannot read it: " + std::generic_category().message(errno));
  }
  return {buffer_.data(), count};
}

void TextSource::append_utf16(std::string_view piece, std::string& text) {
  if (piece.size() % 2 != 0) throw Error("its UTF-16 ends in the middle of a character");
  const std::size_t high = utf16_order_ == std::endian::big ? 0 : 1;
  std::u16string units = std::exchange(half_pair_, {});
  for (std::size_t i = 0; i < piece.size(); i += 2) {
    units += static_cast<char16_t>(256 * static_cast<unsigned char>(piece[i + high]) +
                                   static_cast<unsigned char>(piece[i + 1 - high]));
  }
  if (!piece.empty() && is_first_half(units.back())) {
    half_pair_ = units.back();
    units.pop_back();
  }
  replace_lone_surrogates(units);
  text += utf8::utf16to8(units);
}

}  // namespace orbitlab::app
