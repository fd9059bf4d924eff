# What the target named in `orbitlab_target`, and its `_compiled` form, hand on to the project that
# links them. None of it is exported: the installed package chooses again, for the project that
# finds it.

# Whichever GLM the project has. GLM 1.0's glm::glm is a compiled library that we have no use for,
# and older copies have a plain `glm`.
foreach(orbitlab_glm IN ITEMS glm::glm-header-only glm::glm glm)
  if(TARGET ${orbitlab_glm})
    target_link_libraries(${orbitlab_target} INTERFACE $<BUILD_INTERFACE:${orbitlab_glm}>)
    break()
  endif()
endforeach()

# Fused multiply-adds would make the rounding differ from one build to the next.
if(ORBITLAB_STRICT_FP OR NOT DEFINED ORBITLAB_STRICT_FP)
  target_compile_options(${orbitlab_target} INTERFACE
    $<BUILD_INTERFACE:$<$<COMPILE_LANG_AND_ID:CXX,GNU,Clang,AppleClang>:-ffp-contract=off>>)
endif()

# The project compiles the cameras itself, and only if it links them. A binary that was built
# elsewhere could differ from it in GLM's layout, in exceptions or in the standard library.
if(CMAKE_CXX_COMPILER_LOADED)
  if(NOT TARGET orbitlab_camera_instances)
    file(GLOB orbitlab_sources ${orbitlab_source_folder}/*.cpp)
    add_library(orbitlab_camera_instances STATIC EXCLUDE_FROM_ALL ${orbitlab_sources})
    target_link_libraries(orbitlab_camera_instances PRIVATE ${orbitlab_target})
    target_compile_options(orbitlab_camera_instances PRIVATE $<$<CXX_COMPILER_ID:MSVC>:/utf-8>)
    # With an object to each strategy, a program links only those that it makes.
    set_target_properties(orbitlab_camera_instances PROPERTIES POSITION_INDEPENDENT_CODE ON UNITY_BUILD OFF)
  endif()
  target_link_libraries(${orbitlab_target}_compiled INTERFACE $<BUILD_INTERFACE:orbitlab_camera_instances>)
endif()

unset(orbitlab_glm)
unset(orbitlab_sources)
unset(orbitlab_source_folder)
unset(orbitlab_target)
