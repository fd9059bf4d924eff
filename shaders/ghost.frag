#version 330 core
// Turns the anti-aliased model into a line drawing with a faint fill. Alpha is premultiplied.

out vec4 color;

uniform sampler2D layer;
uniform vec2 room_px;
uniform vec2 last_px;  // The layer holds nothing of this picture beyond it.
uniform vec3 ghost_color;
uniform float ghost_opacity;

vec4 layer_at(vec2 offset_px) {
  return texture(layer, min(gl_FragCoord.xy + offset_px, last_px) / room_px);
}

void main() {
  vec4 here = layer_at(vec2(0.0));
  vec4 change = abs(layer_at(vec2(1.0, 0.0)) - here) + abs(layer_at(vec2(0.0, 1.0)) - here);
  float crease = smoothstep(0.1, 0.5, max(change.r, max(change.g, change.b)));
  float line = max(min(1.5 * change.a, 1.0), 0.7 * crease);
  color = vec4(ghost_color, 1.0) * ghost_opacity * max(line, 0.2 * here.a);
}
