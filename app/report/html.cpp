#include "report/html.hpp"

#include <utf8.h>

namespace orbitlab::app {

std::string html_escaped(std::string_view text) {
  std::string escaped;
  for (const char letter : utf8::replace_invalid(text)) {
    switch (letter) {
      case '&': escaped += "&amp;"; break;
      case '<': escaped += "&lt;"; break;
      case '>': escaped += "&gt;"; break;
      case '"': escaped += "&quot;"; break;
      case '\'': escaped += "&#39;"; break;
      case '\n': escaped += letter; break;
      default: escaped += static_cast<unsigned char>(letter) < ' ' ? ' ' : letter;
    }
  }
  return escaped;
}

std::string data_address(const Image& image) {
  constexpr std::string_view digits =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  const std::string bytes = png_bytes(image);
  std::string address = "data:image/png;base64,";
  // Three bytes make four digits of six bits, and '=' stands for a byte that is missing.
  for (std::size_t first = 0; first < bytes.size(); first += 3) {
    const std::size_t count = std::min<std::size_t>(bytes.size() - first, 3);
    std::uint32_t bits = 0;
    for (std::size_t i = 0; i < count; ++i) {
      bits |= std::uint32_t{static_cast<unsigned char>(bytes[first + i])} << (16 - 8 * i);
    }
    for (std::size_t i = 0; i < 4; ++i)
      address += i <= count ? digits[bits >> (18 - 6 * i) & 63U] : '=';
  }
  return address;
}

}  // namespace orbitlab::app
