find_package(GTest CONFIG REQUIRED)
find_package(rapidcheck CONFIG REQUIRED)
include(GoogleTest)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(orbitlab_test_support STATIC ${support_sources})
target_include_directories(orbitlab_test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(orbitlab_test_support PUBLIC orbitlab_options orbitlab::cameras GTest::gmock_main
  nlohmann_json::nlohmann_json)
target_compile_definitions(orbitlab_test_support PUBLIC
  ORBITLAB_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  ORBITLAB_BINARY_DIR="${PROJECT_BINARY_DIR}"
  ORBITLAB_PROGRAM_SUFFIX="${CMAKE_EXECUTABLE_SUFFIX}")

# orbitlab_tests(NAME PATTERN LIBRARY...) makes NAME_tests from the files that match, and labels
# them NAME for ctest. Those that end in _threads_test.cpp share one program, for ThreadSanitizer.
function(orbitlab_tests name pattern)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${pattern})
  if(NOT name STREQUAL "threads")
    list(FILTER sources EXCLUDE REGEX "_threads_test")
  endif()
  add_executable(${name}_tests ${sources})
  target_link_libraries(${name}_tests PRIVATE orbitlab_test_support ${ARGN})
  if(NOT MSVC)
    target_compile_options(${name}_tests PRIVATE -O1) # Halves the time to compile them.
  endif()
  gtest_discover_tests(${name}_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
    PROPERTIES LABELS ${name} TIMEOUT 900)
endfunction()

orbitlab_tests(cameras cameras/*_test.cpp orbitlab_compare rapidcheck)
foreach(folder core trace model plugin compare playback log diagnosis report render ui)
  orbitlab_tests(${folder} app/${folder}/*_test.cpp orbitlab_${folder} rapidcheck)
endforeach()
target_link_libraries(playback_tests PRIVATE orbitlab_report)
orbitlab_tests(fit app/fit/*_test.cpp orbitlab_diagnosis)
orbitlab_tests(cli app/cli/*_test.cpp orbitlab_report)
orbitlab_tests(layers app/layers_test.cpp)
orbitlab_tests(threads app/*_threads_test.cpp orbitlab_playback orbitlab_model)
add_dependencies(cli_tests orbitlab)
add_dependencies(ui_tests orbitlab)

add_subdirectory(app/plugin/samples)
add_subdirectory(cameras)
add_subdirectory(package)
add_subdirectory(release)
