#include "storage/settings.hpp"
#include "target.hpp"

void orbitlab::fuzz::check(std::string_view bytes) {
  const app::Settings settings = app::parse_settings(bytes);
  require(read_back([&] { return app::parse_settings(app::settings_text(settings)); }) == settings,
          "settings read back");
  const app::LineUpFile line_up = app::parse_line_up(bytes);
  require(read_back([&] { return app::parse_line_up(app::line_up_text(line_up)); }) == line_up,
          "a line-up reads back");
}
