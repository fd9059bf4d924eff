# What release 1.0 promised. The folder 1.0/ holds the files that it stored and printed, and code that
# was written against it. Nothing in that folder is ever changed to make a test pass.
add_executable(release_program 1.0/program.cpp)
target_link_libraries(release_program PRIVATE orbitlab::cameras orbitlab_options)
if(NOT MSVC)
  target_compile_options(release_program PRIVATE -O0) # It runs at once, and compiles much sooner.
endif()
add_test(NAME Release.AProgramCompilesAndRuns COMMAND release_program)
set_tests_properties(Release.AProgramCompilesAndRuns PROPERTIES LABELS release)

add_library(release_plugin MODULE 1.0/plugin.cpp)
target_link_libraries(release_plugin PRIVATE orbitlab_options)

orbitlab_tests(release *_test.cpp orbitlab_storage)
target_compile_definitions(release_tests PRIVATE ORBITLAB_OLD_PLUGIN="$<TARGET_FILE:release_plugin>")
add_dependencies(release_tests orbitlab release_plugin)
