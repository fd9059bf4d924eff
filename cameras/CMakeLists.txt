if(NOT TARGET glm::glm AND NOT TARGET glm)
  find_package(glm CONFIG REQUIRED)
endif()

add_library(orbitlab_cameras INTERFACE)
add_library(orbitlab::cameras ALIAS orbitlab_cameras)
set_target_properties(orbitlab_cameras PROPERTIES EXPORT_NAME cameras)
target_include_directories(orbitlab_cameras INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_compile_features(orbitlab_cameras INTERFACE cxx_std_20)

# The same, with the cameras compiled once. usage.cmake adds the library that holds them.
add_library(orbitlab_cameras_compiled INTERFACE)
add_library(orbitlab::cameras_compiled ALIAS orbitlab_cameras_compiled)
set_target_properties(orbitlab_cameras_compiled PROPERTIES EXPORT_NAME cameras_compiled)
target_link_libraries(orbitlab_cameras_compiled INTERFACE orbitlab_cameras)
target_compile_definitions(orbitlab_cameras_compiled INTERFACE ORBITLAB_COMPILED)

set(orbitlab_target orbitlab_cameras)
set(orbitlab_source_folder ${CMAKE_CURRENT_SOURCE_DIR}/src)
include(cmake/usage.cmake)

if(ORBITLAB_INSTALL)
  include(CMakePackageConfigHelpers)
  set(package_folder ${CMAKE_INSTALL_DATADIR}/cmake/orbitlab)
  set(version_file ${CMAKE_CURRENT_BINARY_DIR}/orbitlab-config-version.cmake)
  write_basic_package_version_file(${version_file} COMPATIBILITY SameMajorVersion ARCH_INDEPENDENT)

  install(TARGETS orbitlab_cameras orbitlab_cameras_compiled EXPORT orbitlab-targets
    INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  install(DIRECTORY include/ TYPE INCLUDE COMPONENT library)
  install(DIRECTORY src DESTINATION ${package_folder} COMPONENT library)
  install(EXPORT orbitlab-targets NAMESPACE orbitlab:: DESTINATION ${package_folder} COMPONENT library)
  install(FILES cmake/orbitlab-config.cmake cmake/usage.cmake ${version_file}
    DESTINATION ${package_folder} COMPONENT library)
  install(FILES ${PROJECT_SOURCE_DIR}/LICENSE TYPE DOC COMPONENT library)
endif()
