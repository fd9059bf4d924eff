include(embed.cmake)
orbitlab_embed(orbitlab_review_style review_style ${CMAKE_CURRENT_SOURCE_DIR}/report/review.css)

# One library to a folder. What it links is what it may include: tests/app/layers_test.cpp reads
# the lines below, and fails for any other include.
function(orbitlab_layer folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/platform/${ORBITLAB_OTHER_SYSTEM}/[^/]*$")
  add_library(orbitlab_${folder} STATIC ${sources})
  target_include_directories(orbitlab_${folder} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(orbitlab_${folder} PUBLIC orbitlab::cameras orbitlab_options fmt::fmt ${ARGN})
endfunction()

orbitlab_layer(platform reproc ${CMAKE_DL_LIBS})
orbitlab_layer(core orbitlab_platform PNG::PNG nlohmann_json::nlohmann_json utf8cpp Threads::Threads)
orbitlab_layer(trace orbitlab_core FastFloat::fast_float)
orbitlab_layer(model orbitlab_core FastFloat::fast_float meshoptimizer::meshoptimizer draco::draco
  libjpeg-turbo::turbojpeg WebP::webp)
orbitlab_layer(host orbitlab_platform nlohmann_json::nlohmann_json Threads::Threads)
orbitlab_layer(plugin orbitlab_core orbitlab_host reproc)
orbitlab_layer(compare orbitlab_trace orbitlab_plugin)
orbitlab_layer(playback orbitlab_compare)
orbitlab_layer(log orbitlab_compare)
orbitlab_layer(fit orbitlab_log Eigen3::Eigen)
orbitlab_layer(diagnosis orbitlab_fit orbitlab_playback)
orbitlab_layer(report orbitlab_diagnosis orbitlab_review_style)
orbitlab_layer(cli orbitlab_report orbitlab_model CLI11::CLI11)
# In a unity build the compiler would ration its inlining, and these are the hot loops.
set_source_files_properties(compare/built_in_cameras.cpp playback/fast_forward.cpp
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_compile_definitions(orbitlab_cli PRIVATE ORBITLAB_VERSION="${PROJECT_VERSION}")

add_executable(orbitlab-plugin-host plugin_host.cpp)
target_link_libraries(orbitlab-plugin-host PRIVATE orbitlab_host)
add_dependencies(orbitlab_plugin orbitlab-plugin-host)

if(ORBITLAB_WINDOW)
  add_subdirectory(${PROJECT_SOURCE_DIR}/shaders ${PROJECT_BINARY_DIR}/shaders)
  orbitlab_embed(orbitlab_fonts fonts ${ORBITLAB_FONT_REGULAR} ${ORBITLAB_FONT_MEDIUM})
  orbitlab_layer(render orbitlab_model orbitlab_shaders glad::glad glfw)
  orbitlab_layer(ui orbitlab_report orbitlab_render orbitlab_fonts implot::implot imgui::imgui)
  orbitlab_layer(launch orbitlab_cli orbitlab_ui)
  target_compile_definitions(orbitlab_render PUBLIC GLFW_INCLUDE_NONE)
  target_compile_definitions(orbitlab_ui PUBLIC IMGUI_DEFINE_MATH_OPERATORS)
  add_executable(orbitlab main.cpp)
  target_link_libraries(orbitlab PRIVATE orbitlab_launch)
else()
  add_executable(orbitlab main_without_window.cpp)
  target_link_libraries(orbitlab PRIVATE orbitlab_cli)
endif()

if(ORBITLAB_INSTALL)
  include(install.cmake)
endif()
