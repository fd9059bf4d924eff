# What the build has to know of the operating system. The folder that ORBITLAB_OTHER_SYSTEM
# names is left out.
if(NOT WIN32)
  set(ORBITLAB_OTHER_SYSTEM windows)
  return()
endif()

set(ORBITLAB_OTHER_SYSTEM posix)
target_compile_definitions(orbitlab_options INTERFACE NOMINMAX=1 WIN32_LEAN_AND_MEAN _CRT_SECURE_NO_WARNINGS)
# Each program gets the 8 MB of stack that it has elsewhere, and the manifest, which CMake passes on
# only to Microsoft's linker.
if(MSVC)
  set(manifest ${CMAKE_CURRENT_LIST_DIR}/windows/program.manifest)
  target_link_options(orbitlab_options INTERFACE /STACK:8388608)
else()
  enable_language(RC)
  add_library(orbitlab_manifest OBJECT ${CMAKE_CURRENT_LIST_DIR}/windows/manifest.rc)
  set(manifest $<TARGET_OBJECTS:orbitlab_manifest>)
  target_link_options(orbitlab_options INTERFACE LINKER:--stack,8388608)
endif()
target_sources(orbitlab_options INTERFACE $<$<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>:${manifest}>)
