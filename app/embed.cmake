# orbitlab_embed(TARGET HEADER FILE...) builds the files into TARGET, so that the installed program
# needs no path into the checkout. "embedded/HEADER.hpp" declares each as a std::string_view in
# orbitlab::embedded, named after its file: scene.vert becomes scene_vert.
if(CMAKE_SCRIPT_MODE_FILE)
  set(declarations "")
  set(definitions "")
  foreach(file IN LISTS FILES)
    cmake_path(GET file FILENAME name)
    string(MAKE_C_IDENTIFIER "${name}" name)
    string(TOLOWER "${name}" name)
    file(SIZE "${file}" size)
    file(READ "${file}" hex HEX)
    # An array, since MSVC takes no string literal of over 64 kB.
    string(REGEX REPLACE "(..)" "0x\\1," numbers "${hex}")
    string(APPEND declarations "extern const std::string_view ${name};\n")
    string(APPEND definitions "static const unsigned char ${name}_bytes[] = {${numbers}0};\n"
      "extern const std::string_view ${name}(reinterpret_cast<const char*>(${name}_bytes), ${size});\n")
  endforeach()
  set(opening "#include <string_view>\nnamespace orbitlab::embedded {\n")
  file(WRITE "${OUTPUT}.hpp" "#pragma once\n${opening}${declarations}}\n")
  file(WRITE "${OUTPUT}.cpp" "${opening}${definitions}}\n")
  return()
endif()

function(orbitlab_embed target header)
  set(output ${PROJECT_BINARY_DIR}/generated/embedded/${header})
  add_custom_command(
    OUTPUT ${output}.hpp ${output}.cpp
    COMMAND ${CMAKE_COMMAND} "-DFILES=${ARGN}" -DOUTPUT=${output} -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
    DEPENDS ${ARGN} ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
    VERBATIM)
  add_library(${target} STATIC ${output}.cpp)
  target_include_directories(${target} SYSTEM PUBLIC ${PROJECT_BINARY_DIR}/generated)
  if(NOT TARGET orbitlab_generated)
    add_custom_target(orbitlab_generated)
  endif()
  add_dependencies(orbitlab_generated ${target})
endfunction()
