# Builds on its own against an installed orbitlab, or as a part of orbitlab's tests.
cmake_minimum_required(VERSION 3.21)
project(orbitlab_examples LANGUAGES CXX)

if(PROJECT_IS_TOP_LEVEL)
  find_package(orbitlab REQUIRED)
  find_package(glfw3 CONFIG REQUIRED)
  find_package(glad CONFIG REQUIRED)
  find_package(imgui CONFIG REQUIRED)
endif()

add_executable(glfw_example glfw_example.cpp)
target_link_libraries(glfw_example PRIVATE orbitlab::cameras glfw glad::glad)

add_executable(level_editor level_editor.cpp)
target_link_libraries(level_editor PRIVATE orbitlab::cameras glfw glad::glad)

add_executable(imgui_example imgui_example.cpp)
target_link_libraries(imgui_example PRIVATE orbitlab::cameras glfw glad::glad imgui::imgui)

find_package(SDL3 CONFIG)
if(SDL3_FOUND)
  add_executable(sdl_touch_example sdl_touch_example.cpp)
  target_link_libraries(sdl_touch_example PRIVATE orbitlab::cameras SDL3::SDL3)
endif()
