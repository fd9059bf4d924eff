#version 330 core
// For the built-in scene, whose light is in its colours already.

layout(location = 0) in vec3 position;
layout(location = 2) in vec4 vertex_color;
out vec3 tint;

uniform mat4 model_view;
uniform mat4 projection;

void main() {
  tint = vertex_color.rgb;
  gl_Position = projection * (model_view * vec4(position, 1.0));
}
