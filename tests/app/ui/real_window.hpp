// The real program in a real window, driven by xdotool and judged by its --report.
#pragma once

#include <fmt/format.h>

#include <csignal>
#include <numbers>

#include "support/report.hpp"
#include "support/sandbox_window.hpp"

namespace orbitlab::testing {

inline constexpr double degrees_per_px = 180 / std::numbers::pi / 300;

class Window : public ::testing::Test {
 protected:
  enum class Settings : std::uint8_t { fresh, saved };

  std::unique_ptr<SandboxWindow> opened(Words more, Settings settings = Settings::fresh) {
    more.insert(more.begin(), {orbitlab_path(), "--report", folder.path("report.json")});
    if (std::ranges::count(more, "--size") == 0) more.insert(more.end(), {"--size", "1024x640"});
    if (settings == Settings::fresh) more.emplace_back("--fresh");
    return std::make_unique<SandboxWindow>(desktop, more,
                                           Environment{{"XDG_CONFIG_HOME", folder.path("config")}});
  }

  void start(const Words& more = {}, Settings settings = Settings::fresh) {
    window = opened(more, settings);
    act("");
  }

  void act(const std::string& words) const { window->act(words); }
  [[nodiscard]] std::string over(const std::string& name) const { return window->over(name); }

  /// From wherever the pointer is, in straight legs of ten moves each.
  void drag(std::initializer_list<glm::ivec2> legs_px, int button = 1) const {
    act(fmt::format("mousedown {} {} mouseup {}", button, moves(legs_px), button));
  }

  static std::string moves(std::initializer_list<glm::ivec2> legs_px) {
    std::string words;
    for (const glm::ivec2& leg_px : legs_px) {
      for (int i = 0; i < 10; ++i) {
        words += fmt::format("mousemove_relative -- {} {} ", leg_px.x / 10, leg_px.y / 10);
      }
    }
    return words;
  }

  void type_into(const std::string& box, const std::string& text) const {
    window->click(box);
    act("type " + text);
    act("key Return");
  }

  Report finish(int signal = SIGTERM) {
    const Outcome outcome = window->program().stop(signal);
    EXPECT_EQ(outcome.code, 0) << outcome.err;
    EXPECT_THAT(outcome.out + outcome.err, ::testing::Not(::testing::HasSubstr("-error]")));
    return Report::parse(read_file(folder.path("report.json")));
  }

  Scratch folder;
  Desktop desktop;
  std::unique_ptr<SandboxWindow> window;
};

}  // namespace orbitlab::testing
