#include "model_target.hpp"

// Each format skips the other's lines, so the input is its own material file.
void orbitlab::fuzz::check(std::string_view bytes) {
  // One pixel.
  static const std::filesystem::path texture = written(
      "a.webp",
      {"RIFF\x1a\0\0\0WEBPVP8L\x0d\0\0\0\x2f\0\0\0\x10\x07\x10\x11\x11\x88\x88\xfe\x07\0", 34});
  written("fuzz.mtl", bytes);
  check_model("fuzz.obj", bytes);
}
