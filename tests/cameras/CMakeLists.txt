# What the library's tests need besides the *_test.cpp files.
target_sources(cameras_tests PRIVATE driving.cpp)

add_executable(restore_view programs/restore_view.cpp)
target_include_directories(restore_view PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(restore_view PRIVATE orbitlab_compare)
add_dependencies(cameras_tests restore_view)

add_executable(engine programs/engine.cpp)
target_link_libraries(engine PRIVATE orbitlab::cameras orbitlab_options)
target_compile_options(engine PRIVATE
  "$<IF:$<BOOL:${MSVC}>,/EHs-c-;/GR-;/D_HAS_EXCEPTIONS=0,-fno-exceptions;-fno-rtti;-O0>")
add_dependencies(cameras_tests engine)

add_executable(allocation_tests programs/allocations.cpp)
target_link_libraries(allocation_tests PRIVATE orbitlab_test_support orbitlab_compare)
gtest_discover_tests(allocation_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES LABELS cameras)

# Writes the C++ blocks of docs/PAGE.md to samples/PAGE.inc, and each also to samples/PAGE-N.inc.
function(orbitlab_extract_samples page)
  set(path ${PROJECT_SOURCE_DIR}/docs/${page}.md)
  set(output ${PROJECT_BINARY_DIR}/docs/samples/${page})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
  file(READ ${path} rest)
  set(all "")
  set(number 0)
  while(rest MATCHES "```cpp\n(.*)")
    string(FIND "${CMAKE_MATCH_1}" "```" length)
    string(SUBSTRING "${CMAKE_MATCH_1}" 0 ${length} sample)
    string(SUBSTRING "${CMAKE_MATCH_1}" ${length} -1 rest)
    math(EXPR number "${number} + 1")
    file(CONFIGURE OUTPUT ${output}-${number}.inc CONTENT "@sample@" @ONLY)
    string(APPEND all "${sample}")
  endwhile()
  file(CONFIGURE OUTPUT ${output}.inc CONTENT "@all@" @ONLY)
endfunction()

foreach(page library engines controls adding-a-strategy)
  orbitlab_extract_samples(${page})
endforeach()
target_include_directories(cameras_tests PRIVATE ${PROJECT_BINARY_DIR}/docs)

# The camera that opens each header in maths/, as a program of plain C++17 with no exceptions.
find_package(glm CONFIG REQUIRED)
foreach(law orbit trackball cartesian three_trackball)
  set(header ${PROJECT_SOURCE_DIR}/cameras/include/orbitlab/maths/${law}.hpp)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${header})
  file(READ ${header} text)
  string(REGEX MATCH "(\n//   [^\n]*)+" sample "${text}")
  string(REPLACE "\n//   " "\n" sample "${sample}")
  file(CONFIGURE OUTPUT ${law}_sample.cpp @ONLY CONTENT
    "#include <orbitlab/maths/@law@.hpp>@sample@\n#include \"programs/maths_sample_main.hpp\"\n")
  add_executable(${law}_sample ${CMAKE_CURRENT_BINARY_DIR}/${law}_sample.cpp)
  set_target_properties(${law}_sample PROPERTIES CXX_STANDARD 17 UNITY_BUILD OFF)
  target_include_directories(${law}_sample PRIVATE . ${PROJECT_SOURCE_DIR}/cameras/include)
  target_compile_options(${law}_sample PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-fno-exceptions>)
  target_link_libraries(${law}_sample PRIVATE glm::glm orbitlab_options)
  add_dependencies(cameras_tests ${law}_sample)
endforeach()
