find_package(benchmark CONFIG REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
if(sources)
  add_executable(orbitlab_bench EXCLUDE_FROM_ALL ${sources})
  target_link_libraries(orbitlab_bench PRIVATE orbitlab_ui benchmark::benchmark)
endif()
