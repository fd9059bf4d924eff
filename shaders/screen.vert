#version 330 core
// One triangle that covers the viewport. It needs no vertex data.

out vec2 across;  // From -1 to 1 over the viewport.

void main() {
  across = vec2(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0);
  gl_Position = vec4(across, 0.0, 1.0);
}
