#include "storage/settings.hpp"

#include <gmock/gmock.h>

namespace orbitlab::app {
namespace {

/// A file as version 1 writes it. Every later release must open it whole.
constexpr std::string_view settings_version_1 = R"({
  "version": 1,
  "cameras": [
    {"spec": "orbit:poles=over"},
    {"spec": "bell", "view": "orbitlab-view 1 eye=0,-5,0 target=0,0,0 up=0,0,1 fov_deg=30 projection=orthographic world_up=0,0,1 scene_radius=2"}
  ],
  "model": "/models/\"part\".stl", "world_up": [0, 0, 1],
  "selected_camera": 0, "single_view": true, "link_speeds": true, "show_ghost": true,
  "show_trail": false, "show_grid": false, "orbit_about_pick": true, "bindings": "maya",
  "tab": "metrics", "window_width_px": 1111, "window_height_px": 777, "sidebar_width_px": 333,
  "dock_height_px": 222
})";

TEST(Settings, Version1OpensWholeAndIsWrittenBack) {
  const SavedView view{.view = {.pose = {.eye = {0, -5, 0}, .up = {0, 0, 1}},
                                .lens = {.fov_deg = 30, .projection = Projection::orthographic}},
                       .world = {.up = {0, 0, 1}, .scene_radius = 2}};
  const Settings expected{.cameras = {{.spec = "orbit:poles=over"}, {.spec = "bell", .view = view}},
                          .model = "/models/\"part\".stl",
                          .world_up = {0, 0, 1},
                          .preferences = {0, true, true, true, false, false, true, maya_bindings(),
                                          "metrics", 1111, 777, 333, 222}};
  EXPECT_EQ(parse_settings(settings_version_1), expected);
  EXPECT_EQ(parse_settings(settings_text(expected)), expected);
}

TEST(Settings, WhatIsMissingTakesItsDefault) {
  EXPECT_EQ(parse_settings("\xEF\xBB\xBF{\r\n // edited\r\n \"version\": 1, \"later\": [1]}\r\n"),
            Settings{});
}

TEST(Settings, Utf16ReadsAsUtf8Does) {
  std::string wide = "\xFF\xFE";
  for (const char letter : settings_version_1) wide += {letter, '\0'};
  EXPECT_EQ(parse_settings(wide), parse_settings(settings_version_1));
}

}  // namespace
}  // namespace orbitlab::app
