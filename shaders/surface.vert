#version 330 core

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 vertex_normal;
layout(location = 2) in vec4 vertex_color;
layout(location = 3) in vec2 vertex_uv;
out vec3 place;  // Turned as the view is, but from the model's origin, where floats are finest.
out vec3 normal;
out vec4 tint;
out vec2 uv;

uniform mat4 model_view;
uniform mat4 projection;

void main() {
  place = mat3(model_view) * position;
  normal = mat3(model_view) * vertex_normal;
  tint = vertex_color;
  uv = vertex_uv;
  gl_Position = projection * vec4(place + model_view[3].xyz, 1.0);
}
