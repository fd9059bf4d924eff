find_package(benchmark CONFIG REQUIRED)
find_package(glm CONFIG REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(orbitlab_bench EXCLUDE_FROM_ALL ${sources})
target_link_libraries(orbitlab_bench PRIVATE orbitlab_ui orbitlab_test_support benchmark::benchmark)
add_dependencies(orbitlab_bench orbitlab test_plugins)
set_target_properties(orbitlab_bench PROPERTIES UNITY_BUILD OFF) # So that none sways another's inlining.
target_compile_definitions(orbitlab_bench PRIVATE ORBITLAB_CXX="${CMAKE_CXX_COMPILER}" ORBITLAB_NM="${CMAKE_NM}"
  ORBITLAB_GLM_INCLUDE="$<TARGET_PROPERTY:glm::glm,INTERFACE_INCLUDE_DIRECTORIES>")
