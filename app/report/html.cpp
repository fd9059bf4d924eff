#include "report/html.hpp"

#include "core/encoding.hpp"

namespace orbitlab::app {

std::string html_escaped(std::string_view text) {
  std::string escaped;
  for (const char letter : valid_utf8(text)) {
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
  return "data:image/png;base64," + base64_of(png_bytes(image));
}

}  // namespace orbitlab::app
