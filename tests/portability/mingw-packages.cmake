# Answers each find_package of the MinGW build. conda-forge's C++ packages for Windows are MSVC's,
# so a package comes in one of four other ways. scripts/portability.sh fetches them.
get_filename_component(deps ${CMAKE_CURRENT_LIST_DIR}/../../.deps ABSOLUTE)
set(ORBITLAB_FONT_REGULAR ${deps}/build/fonts/Ubuntu-R.ttf CACHE FILEPATH "")
set(ORBITLAB_FONT_MEDIUM ${deps}/build/fonts/Ubuntu-M.ttf CACHE FILEPATH "")

# The headers of the Linux package, which are all of it. They come after all others.
function(from_headers)
  foreach(name IN LISTS ARGN)
    add_library(${name} INTERFACE IMPORTED GLOBAL)
    target_compile_options(${name} INTERFACE -idirafter${deps}/build/include)
  endforeach()
endfunction()

# A DLL with a C interface.
function(from_dll name file)
  add_library(${name} INTERFACE IMPORTED GLOBAL)
  target_include_directories(${name} INTERFACE ${deps}/windows/Library/include)
  target_link_libraries(${name} INTERFACE ${deps}/windows/Library/lib/${file}.lib)
endfunction()

# Debian's source.
function(from_source name folder)
  cmake_parse_arguments(arg "" "" "FILES;INCLUDE" ${ARGN})
  string(MAKE_C_IDENTIFIER ${name}_built built)
  list(TRANSFORM arg_FILES PREPEND ${folder}/)
  list(TRANSFORM arg_INCLUDE PREPEND ${folder}/)
  file(GLOB files ${arg_FILES})
  add_library(${built} STATIC ${files})
  target_include_directories(${built} SYSTEM PUBLIC ${arg_INCLUDE})
  target_compile_options(${built} PRIVATE -w -O0)
  set_target_properties(${built} PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
  add_library(${name} ALIAS ${built})
endfunction()

# Headers and no code. What uses it is compiled, and a program that called it would crash.
function(for_compiling_only)
  from_headers(${ARGN})
  foreach(name IN LISTS ARGN)
    target_link_options(${name} INTERFACE LINKER:--noinhibit-exec)
  endforeach()
endfunction()

macro(provide method package)
  if(NOT TARGET glm::glm)
    from_headers(glm::glm nlohmann_json::nlohmann_json CLI11::CLI11 fmt::fmt FastFloat::fast_float
      Eigen3::Eigen)
    target_compile_definitions(fmt::fmt INTERFACE FMT_HEADER_ONLY)
    target_include_directories(Eigen3::Eigen INTERFACE ${deps}/build/include/eigen3)
    from_dll(reproc reproc)
    target_compile_definitions(reproc INTERFACE REPROC_SHARED)
    from_dll(PNG::PNG libpng16)
    from_dll(ZLIB::ZLIB zlib)
    target_link_libraries(PNG::PNG INTERFACE ZLIB::ZLIB)
    from_dll(libjpeg-turbo::turbojpeg turbojpeg)
    from_dll(WebP::webp libwebp)
    from_source(GTest::gmock_main /usr/src/googletest
      FILES googletest/src/gtest-all.cc googlemock/src/gmock-all.cc googlemock/src/gmock_main.cc
      INCLUDE googletest googletest/include googlemock googlemock/include)
    from_source(rapidcheck ${deps}/sources/rapidcheck FILES src/*.cpp src/*/*.cpp src/*/*/*.cpp
      INCLUDE include extras/gtest/include)
    from_source(simdutf::simdutf ${deps}/sources/simdutf FILES simdutf.cpp INCLUDE .)
    # Its vector code would take minutes to compile.
    target_compile_definitions(simdutf__simdutf_built PUBLIC SIMDUTF_IMPLEMENTATION_ICELAKE=0
      SIMDUTF_IMPLEMENTATION_HASWELL=0 SIMDUTF_IMPLEMENTATION_WESTMERE=0)
    # meshoptimizer is left out, as it is for every user of Windows.
    for_compiling_only(draco::draco glfw glad::glad imgui::imgui implot::implot SDL3::SDL3)
  endif()
  if(NOT "${package}" STREQUAL "Threads")
    set(${package}_FOUND ON)
  endif()
endmacro()
cmake_language(SET_DEPENDENCY_PROVIDER provide SUPPORTED_METHODS FIND_PACKAGE)
