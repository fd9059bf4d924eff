if(NOT TARGET glm::glm)
  find_package(glm CONFIG REQUIRED)
endif()

add_library(orbitlab_cameras INTERFACE)
add_library(orbitlab::cameras ALIAS orbitlab_cameras)
target_include_directories(orbitlab_cameras INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_compile_features(orbitlab_cameras INTERFACE cxx_std_20)
target_link_libraries(orbitlab_cameras INTERFACE glm::glm)
# Fused multiply-adds would make the rounding differ from one build to the next.
target_compile_options(orbitlab_cameras INTERFACE
  $<$<COMPILE_LANG_AND_ID:CXX,GNU,Clang,AppleClang>:-ffp-contract=off>)
