# Links the target named in `orbitlab_needs_glm` to whichever GLM the project has. GLM 1.0's
# glm::glm is a compiled library that we have no use for, and older copies have a plain `glm`.
foreach(orbitlab_glm IN ITEMS glm::glm-header-only glm::glm glm)
  if(TARGET ${orbitlab_glm})
    # Not exported: the installed package chooses again, for the project that finds it.
    target_link_libraries(${orbitlab_needs_glm} INTERFACE $<BUILD_INTERFACE:${orbitlab_glm}>)
    break()
  endif()
endforeach()
unset(orbitlab_glm)
unset(orbitlab_needs_glm)
