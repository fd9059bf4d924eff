# libFuzzer targets for the parsers. ./run fuzz builds this folder by itself, with clang.
cmake_minimum_required(VERSION 3.21)
project(orbitlab_fuzz LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(root ${PROJECT_SOURCE_DIR}/../..)

find_package(fmt CONFIG REQUIRED)
find_package(FastFloat CONFIG REQUIRED)
find_package(simdutf CONFIG REQUIRED)
find_package(glm CONFIG REQUIRED)
find_package(nlohmann_json 3 CONFIG REQUIRED)
find_package(meshoptimizer CONFIG REQUIRED)
find_package(draco CONFIG REQUIRED)
find_package(PNG REQUIRED)
find_package(libjpeg-turbo 3 CONFIG REQUIRED)
find_package(WebP CONFIG REQUIRED)

set(checks -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
file(GLOB parsers CONFIGURE_DEPENDS ${root}/app/trace/*.cpp ${root}/app/trace/forms/*.cpp
  ${root}/app/core/*.cpp ${root}/app/platform/*.cpp
  ${root}/app/platform/posix/files.cpp ${root}/app/platform/posix/interrupts.cpp
  ${root}/app/storage/settings.cpp ${root}/app/storage/settings_json.cpp ${root}/app/compare/named_spec.cpp)
add_library(parsers STATIC ${parsers})
target_include_directories(parsers PUBLIC ${root}/app ${root}/cameras/include)
target_link_libraries(parsers PUBLIC
  FastFloat::fast_float fmt::fmt glm::glm-header-only nlohmann_json::nlohmann_json simdutf::simdutf PNG::PNG)
target_compile_options(parsers PUBLIC -O1 -g1 -D_GLIBCXX_ASSERTIONS -fsanitize=fuzzer-no-link ${checks})
target_link_options(parsers PUBLIC -fsanitize=fuzzer ${checks})

file(GLOB_RECURSE model_readers CONFIGURE_DEPENDS ${root}/app/model/*.cpp)
add_library(model_readers STATIC ${model_readers})
target_compile_definitions(model_readers PRIVATE ORBITLAB_HAS_MESHOPT)
set_target_properties(model_readers PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 12)
target_link_libraries(model_readers PUBLIC
  parsers meshoptimizer::meshoptimizer draco::draco libjpeg-turbo::turbojpeg WebP::webp)

file(GLOB targets CONFIGURE_DEPENDS *_fuzz.cpp)
foreach(source ${targets})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE model_readers parsers)
endforeach()
