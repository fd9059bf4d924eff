# Somebody else's project. WAY says how it takes the library: package, subdirectory or git.
# With COMPILED, it takes the compiled cameras.
cmake_minimum_required(VERSION 3.21)
project(consumer LANGUAGES CXX)

if(GLM_INCLUDE)
  # The targets that a fetched GLM defines: the project's own, and not imported ones.
  add_library(glm INTERFACE)
  add_library(glm::glm ALIAS glm)
  target_include_directories(glm SYSTEM INTERFACE ${GLM_INCLUDE})
endif()

if(WAY STREQUAL "package")
  find_package(orbitlab 1.0 REQUIRED)
elseif(WAY STREQUAL "subdirectory")
  add_subdirectory(${ORBITLAB} orbitlab)
elseif(WAY STREQUAL "git")
  include(FetchContent)
  FetchContent_Declare(orbitlab GIT_REPOSITORY ${ORBITLAB} GIT_TAG main)
  FetchContent_MakeAvailable(orbitlab)
endif()

add_executable(consumer main.cpp)
if(COMPILED)
  target_link_libraries(consumer PRIVATE orbitlab::cameras_compiled)
else()
  target_link_libraries(consumer PRIVATE orbitlab::cameras)
endif()
