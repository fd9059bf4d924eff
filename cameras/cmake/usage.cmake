# What the target named in `orbitlab_target` hands on to the project that links it. None of it is
# exported: the installed package chooses again, for the project that finds it.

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

unset(orbitlab_glm)
unset(orbitlab_target)
