cmake_minimum_required(VERSION 3.21)
project(my_camera LANGUAGES CXX)

if(NOT TARGET orbitlab::cameras)
  find_package(orbitlab REQUIRED)
endif()

add_library(my_camera MODULE plugin.cpp)
target_link_libraries(my_camera PRIVATE orbitlab::cameras)
set_target_properties(my_camera PROPERTIES PREFIX "" CXX_VISIBILITY_PRESET hidden)
