#version 330 core

layout(location = 0) in vec3 position;
layout(location = 2) in vec4 vertex_color;
flat out vec3 tint;

uniform mat4 model_view;
uniform mat4 projection;
uniform float size_at_unit_w_px;
uniform vec2 size_range_px;
uniform vec2 depth_range;  // Of the model, along the line of sight.

void main() {
  vec4 place = model_view * vec4(position, 1.0);
  gl_Position = projection * place;
  gl_PointSize = clamp(size_at_unit_w_px / gl_Position.w, size_range_px.x, size_range_px.y);
  // Points have no shading to show a shape by, so the far ones are dimmed.
  float farness = (-place.z - depth_range.x) / (depth_range.y - depth_range.x);
  tint = vertex_color.rgb * mix(1.15, 0.6, clamp(farness, 0.0, 1.0));
}
