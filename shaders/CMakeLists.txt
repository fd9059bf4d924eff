include(${PROJECT_SOURCE_DIR}/app/embed.cmake)
file(GLOB shaders CONFIGURE_DEPENDS *.vert *.frag *.glsl)
orbitlab_embed(orbitlab_shaders shaders ${shaders})
