if(TARGET orbitlab::cameras)
  return()
endif()

if(NOT TARGET glm::glm AND NOT TARGET glm)
  include(CMakeFindDependencyMacro)
  find_dependency(glm CONFIG)
endif()

include(${CMAKE_CURRENT_LIST_DIR}/orbitlab-targets.cmake)
set(orbitlab_target orbitlab::cameras)
set(orbitlab_source_folder ${CMAKE_CURRENT_LIST_DIR}/src)
include(${CMAKE_CURRENT_LIST_DIR}/usage.cmake)
