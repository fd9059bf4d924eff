#include "files/settings.hpp"
#include "target.hpp"

void orbitlab::fuzz::check(std::string_view bytes) {
  const files::Settings settings = files::parse_settings(bytes);
  require(
      read_back([&] { return files::parse_settings(files::settings_text(settings)); }) == settings,
      "settings read back");
}
