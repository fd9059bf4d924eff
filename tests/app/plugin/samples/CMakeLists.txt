# The plug-ins that tests load. They all land in the build folder's plugins/.
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/plugins)

add_subdirectory(${PROJECT_SOURCE_DIR}/cameras/examples/plugin example)
target_link_libraries(my_camera PRIVATE orbitlab_options)
add_custom_target(test_plugins)
add_dependencies(test_plugins my_camera)

# Their symbols are left visible, as in a plug-in that is built with no care.
function(test_plugin name source)
  add_library(${name} MODULE ${source})
  target_link_libraries(${name} PRIVATE orbitlab::cameras orbitlab_options)
  target_compile_definitions(${name} PRIVATE ${ARGN})
  set_target_properties(${name} PROPERTIES PREFIX "")
  add_dependencies(test_plugins ${name})
endfunction()

test_plugin(by_hand by_hand.cpp BUILD_NUMBER=1)
test_plugin(by_hand_rebuilt by_hand.cpp BUILD_NUMBER=2)
test_plugin(no_entry no_entry.cpp)
test_plugin(exported_trackball exported_trackball.cpp)
test_plugin(troublesome troublesome.cpp)
test_plugin(unruly unruly.cpp)

foreach(loads_them plugin_tests compare_tests playback_tests diagnosis_tests cli_tests threads_tests)
  if(TARGET ${loads_them})
    add_dependencies(${loads_them} test_plugins)
  endif()
endforeach()
