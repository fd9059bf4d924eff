# Compiles each header of the installed package on its own, which shows a missing include. It also
# builds a program that uses all of the compiled cameras, and one that takes them header-only.
cmake_minimum_required(VERSION 3.21)
project(debian_check LANGUAGES CXX)

find_package(orbitlab REQUIRED)
find_package(glm 0.9.9.8 EXACT REQUIRED)
get_target_property(include_folder orbitlab::cameras INTERFACE_INCLUDE_DIRECTORIES)
file(GLOB_RECURSE headers RELATIVE ${include_folder} ${include_folder}/orbitlab/*)
list(FILTER headers EXCLUDE REGEX "/(prologue|epilogue)\\.hpp$")
if(NOT "orbitlab/camera.hpp" IN_LIST headers)
  message(FATAL_ERROR "The headers are not in ${include_folder}")
endif()

add_executable(check main.cpp)
foreach(header IN LISTS headers)
  file(CONFIGURE OUTPUT ${header}.cpp CONTENT "#include <${header}>\n")
  target_sources(check PRIVATE ${PROJECT_BINARY_DIR}/${header}.cpp)
endforeach()
target_link_libraries(check PRIVATE orbitlab::cameras_compiled)
add_executable(engine ../../cameras/programs/engine.cpp)
target_link_libraries(engine PRIVATE orbitlab::cameras)
target_compile_options(engine PRIVATE -fno-exceptions -fno-rtti)
# Warnings in our headers count too.
set_target_properties(check PROPERTIES NO_SYSTEM_FROM_IMPORTED ON CXX_EXTENSIONS OFF)
target_compile_options(check PRIVATE -Wall -Wextra -Wconversion -Wshadow -Werror)
