#version 330 core
// Each point is a small ball, lit from the upper left.

flat in vec3 tint;
out vec4 color;

void main() {
  vec2 across = 2.0 * gl_PointCoord - 1.0;
  float radius_squared = dot(across, across);
  if (radius_squared > 1.0) discard;
  color = vec4(tint * (1.0 - 0.22 * radius_squared - 0.1 * (across.x + across.y)), 1.0);
}
