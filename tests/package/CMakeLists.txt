# One ctest test for all of these, so that they share one installation.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(package_tests ${sources})
target_link_libraries(package_tests PRIVATE orbitlab_test_support orbitlab_report)
find_package(glm CONFIG REQUIRED)
target_compile_definitions(package_tests PRIVATE
  ORBITLAB_CMAKE="${CMAKE_COMMAND}"
  ORBITLAB_CXX="${CMAKE_CXX_COMPILER}"
  ORBITLAB_GENERATOR="${CMAKE_GENERATOR}"
  ORBITLAB_MAKE="${CMAKE_MAKE_PROGRAM}"
  ORBITLAB_GLM_PACKAGE="${glm_DIR}"
  ORBITLAB_GLM_INCLUDE="$<TARGET_PROPERTY:glm::glm,INTERFACE_INCLUDE_DIRECTORIES>")
add_dependencies(package_tests orbitlab)
add_test(NAME package COMMAND package_tests)
set_tests_properties(package PROPERTIES LABELS package TIMEOUT 1800)

# Only here so that clang-tidy knows how to read the outside projects' programs.
add_library(package_programs OBJECT EXCLUDE_FROM_ALL consumer/main.cpp debian/main.cpp)
target_link_libraries(package_programs PRIVATE orbitlab::cameras orbitlab_options)
set_target_properties(package_programs PROPERTIES UNITY_BUILD OFF)
