file(GLOB shaders CONFIGURE_DEPENDS *.vert *.frag *.glsl)
orbitlab_embed(orbitlab_shaders shaders ${shaders})
