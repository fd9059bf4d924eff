#include "core/text_source.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/stat.h>

#include <cerrno>
#include <memory>

#include "orbitlab/error.hpp"
#include "platform/descriptor.hpp"

namespace orbitlab::app {
namespace {

constexpr std::size_t text_piece_bytes = 1U << 17U;

[[noreturn]] void refuse_unreadable_text() {
  throw Error("cannot read it: " + std::generic_category().message(errno));
}

[[noreturn]] void refuse_huge_text() {
  throw Error(fmt::format("it is larger than the limit of {} GiB", TextSource::most_bytes >> 30U));
}

void append_utf8(std::string& text, std::uint32_t code) {
  const unsigned more = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  const std::uint32_t lead = more == 0 ? 0 : 0xff80U >> more;
  text += static_cast<char>(lead | code >> (6 * more));
  for (unsigned i = more; i-- > 0;) text += static_cast<char>(0x80U | (code >> (6 * i) & 0x3fU));
}

}  // namespace

TextSource TextSource::of_file(const std::filesystem::path& path) {
  // Without O_NONBLOCK, opening a pipe that nothing writes to would wait for ever.
  const auto file = std::make_shared<Descriptor>(
      ::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK | O_NOCTTY));
  struct stat status{};
  if (!file->is_open() || ::fstat(file->number(), &status) != 0) refuse_unreadable_text();
  if (S_ISDIR(status.st_mode)) throw Error("it is a folder, not a file");
  if (static_cast<std::uint64_t>(status.st_size) > most_bytes) refuse_huge_text();
  const bool is_pipe = S_ISFIFO(status.st_mode);
  if (is_pipe) {
    constexpr int wait_for_writer_ms = 1000;
    pollfd waiting{.fd = file->number(), .events = POLLIN, .revents = 0};
    ::poll(&waiting, 1, wait_for_writer_ms);
  }
  ::fcntl(file->number(), F_SETFL, 0);
  return TextSource([file, awaits_writer = is_pipe](std::string& bytes) mutable {
    const std::size_t size = bytes.size();
    bytes.resize(size + text_piece_bytes);
    ssize_t count = 0;
    while ((count = ::read(file->number(), &bytes[size], text_piece_bytes)) < 0) {
      if (errno != EINTR) refuse_unreadable_text();
    }
    if (count == 0 && awaits_writer) throw Error("it is a pipe, and nothing was written to it");
    awaits_writer = false;
    bytes.resize(size + static_cast<std::size_t>(count));
  });
}

TextSource TextSource::of_bytes(std::string_view bytes) {
  return TextSource([rest = bytes](std::string& more) mutable {
    const std::string_view piece = rest.substr(0, text_piece_bytes);
    more += piece;
    rest.remove_prefix(piece.size());
  });
}

bool TextSource::append_to(std::string& text) {
  if (encoding_ == Encoding::unknown) {
    find_encoding();
    if (encoding_ == Encoding::bytes) text += std::exchange(undecoded_, {});
    decode_utf16(text);
    return true;
  }
  if (encoding_ == Encoding::bytes) return read_more(text);
  if (read_more(undecoded_)) {
    decode_utf16(text);
    return true;
  }
  if (!undecoded_.empty()) throw Error("its UTF-16 ends in the middle of a character");
  return false;
}

bool TextSource::read_more(std::string& bytes) {
  const std::size_t before = bytes.size();
  read_(bytes);
  byte_count_ += bytes.size() - before;
  if (byte_count_ > most_bytes) refuse_huge_text();
  return bytes.size() > before;
}

void TextSource::find_encoding() {
  using namespace std::string_view_literals;
  while (undecoded_.size() < 4 && read_more(undecoded_)) {
  }
  const auto take_mark = [&](std::string_view mark) {
    const bool found = undecoded_.starts_with(mark);
    if (found) undecoded_.erase(0, mark.size());
    return found;
  };
  // Without a mark, UTF-16 shows by the zero halves of its first two letters.
  const auto has_zeros_from = [&](std::size_t i) {
    return undecoded_.size() >= 4 && undecoded_[i] == 0 && undecoded_[i + 2] == 0 &&
           undecoded_[1 - i] != 0 && undecoded_[3 - i] != 0;
  };
  if (take_mark("\xff\xfe\0\0"sv) || take_mark("\0\0\xfe\xff"sv)) {
    throw Error("it is UTF-32; save it as UTF-8");
  }
  if (take_mark("\xff\xfe") || has_zeros_from(1)) {
    encoding_ = Encoding::utf16_little;
  } else if (take_mark("\xfe\xff") || has_zeros_from(0)) {
    encoding_ = Encoding::utf16_big;
  } else {
    take_mark("\xef\xbb\xbf");
    encoding_ = Encoding::bytes;
  }
}

void TextSource::decode_utf16(std::string& text) {
  const std::size_t high = encoding_ == Encoding::utf16_big ? 0 : 1;
  const auto unit_at = [&](std::size_t i) {
    return std::uint32_t{static_cast<unsigned char>(undecoded_[i + high])} << 8U |
           static_cast<unsigned char>(undecoded_[i + 1 - high]);
  };
  std::size_t i = 0;
  for (; i + 2 <= undecoded_.size(); i += 2) {
    std::uint32_t code = unit_at(i);
    const bool opens_pair = code >> 10U == 0x36;
    if (opens_pair && i + 4 > undecoded_.size()) break;
    if (opens_pair && unit_at(i + 2) >> 10U == 0x37) {
      i += 2;
      code = 0x10000 + ((code & 0x3ffU) << 10U | (unit_at(i) & 0x3ffU));
    } else if (code >> 11U == 0x1b) {
      code = 0xfffd;  // Half of a pair.
    }
    append_utf8(text, code);
  }
  undecoded_.erase(0, i);
}

}  // namespace orbitlab::app
