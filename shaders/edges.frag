#version 330 core
// As layer.frag, but it darkens each sample at which the depth bends sharply: a crease, or the step
// between two parallel faces, which the light alone leaves in one colour.

out vec4 color;

uniform sampler2D layer;
uniform sampler2D depths;
uniform vec2 room_px;
uniform vec2 last_sample;   // Beyond it, the layer has not been cleared.
uniform vec2 first_sample;
// The depth is 1 / (x + y * stored) in perspective, where z is 1, and x + y * stored if z is 0.
uniform vec3 to_depth;
uniform float sample_size;  // In world units; in perspective, at a depth of 1.

const float stored_step = 1.0 / 16777216.0;

float stored_at(ivec2 place) {
  return texelFetch(depths, clamp(place, ivec2(first_sample), ivec2(last_sample)), 0).r;
}

// From 0 to 1. The stored value is linear across any plane, in either projection.
float bend(ivec2 place, ivec2 way, float here, float slope_per_stored) {
  float before = stored_at(place - way);
  float after = stored_at(place + way);
  if (max(before, after) == 1.0) return 0.0;  // The outline shows against the background anyway.
  float angle = atan((after - here) * slope_per_stored) - atan((here - before) * slope_per_stored);
  return smoothstep(0.3, 0.5, abs(angle));
}

float edge_at(ivec2 place) {
  float here = stored_at(place);
  float line = to_depth.x + to_depth.y * here;
  float slope_per_stored = abs(to_depth.y) / sample_size / (to_depth.z > 0.0 ? line : 1.0);
  // Where one step of the buffer is itself a steep slope, every bend would be noise.
  if (here == 1.0 || slope_per_stored * stored_step > 0.05) return 0.0;
  return max(bend(place, ivec2(1, 0), here, slope_per_stored),
             bend(place, ivec2(0, 1), here, slope_per_stored));
}

void main() {
  ivec2 corner = 2 * ivec2(gl_FragCoord.xy);
  float edge = (edge_at(corner) + edge_at(corner + ivec2(1, 1))) / 2.0;
  color = texture(layer, gl_FragCoord.xy / room_px);
  color.rgb *= 1.0 - 0.6 * edge;
}
