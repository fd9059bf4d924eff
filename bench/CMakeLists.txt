find_package(benchmark CONFIG REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(orbitlab_bench ${sources})
target_link_libraries(orbitlab_bench PRIVATE orbitlab_ui orbitlab_test_support benchmark::benchmark)
add_dependencies(orbitlab_bench orbitlab test_plugins)
set_target_properties(orbitlab_bench PROPERTIES UNITY_BUILD OFF) # So that none sways another's inlining.
