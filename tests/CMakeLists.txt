find_package(GTest CONFIG REQUIRED)
find_package(rapidcheck CONFIG REQUIRED)
include(GoogleTest)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(orbitlab_test_support STATIC ${support_sources})
target_include_directories(orbitlab_test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(orbitlab_test_support PUBLIC orbitlab_options orbitlab::cameras GTest::gmock_main)
target_compile_definitions(orbitlab_test_support PUBLIC
  ORBITLAB_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  ORBITLAB_BINARY_DIR="${PROJECT_BINARY_DIR}")

# orbitlab_tests(NAME FOLDER LIBRARY...) makes NAME_tests from the *_test.cpp files in FOLDER, and
# labels them NAME for ctest.
function(orbitlab_tests name folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*_test.cpp)
  add_executable(${name}_tests ${sources})
  target_link_libraries(${name}_tests PRIVATE orbitlab_test_support ${ARGN})
  if(NOT MSVC)
    target_compile_options(${name}_tests PRIVATE -O1) # Halves the time to compile them.
  endif()
  gtest_discover_tests(${name}_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
    PROPERTIES LABELS ${name} TIMEOUT 900)
endfunction()

orbitlab_tests(cameras cameras orbitlab_lab rapidcheck)
orbitlab_tests(files app/files orbitlab_files rapidcheck)
orbitlab_tests(lab app/lab orbitlab_lab)
orbitlab_tests(render app/render orbitlab_render)
orbitlab_tests(cli app/cli orbitlab_lab)
orbitlab_tests(ui app/ui orbitlab_ui)
orbitlab_tests(threads threads orbitlab_lab)
add_dependencies(cli_tests orbitlab)
add_dependencies(ui_tests orbitlab)

add_subdirectory(plugins)
add_subdirectory(cameras)
add_subdirectory(package)
