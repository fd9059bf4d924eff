#version 330 core
// A loaded model, lit from whichever side it is seen. Vectors are in view space.

in vec3 place;
in vec3 normal;
in vec3 tint;
out vec4 color;

uniform vec3 world_up;

const vec3 key_direction = vec3(-0.48, 0.56, 0.675);
const vec3 fill_direction = vec3(0.86, -0.1, 0.5);
const vec3 key_light = vec3(0.80, 0.72, 0.60);
const vec3 fill_light = vec3(0.10, 0.13, 0.18);
const vec3 sky_light = vec3(0.27, 0.31, 0.39);
const vec3 ground_light = vec3(0.10, 0.11, 0.14);

vec3 unit_or_zero(vec3 v) {
  v /= max(max(abs(v.x), abs(v.y)), max(abs(v.z), 1e-30));
  return v * inversesqrt(max(dot(v, v), 1e-30));
}

void main() {
  // This normal faces the viewer whatever the winding, which makes every surface two-sided.
  vec3 face = unit_or_zero(cross(unit_or_zero(dFdx(place)), unit_or_zero(dFdy(place))));
  vec3 given = dot(normal, face) < 0.0 ? -normal : normal;
  // Toward a vertex with no normal, the face's own takes over.
  vec3 n = unit_or_zero(given + face * max(1.0 - length(given), 0.0));

  float key = max(dot(n, key_direction), 0.0);
  vec3 light = mix(ground_light, sky_light, 0.5 + 0.5 * dot(n, world_up)) + key_light * key +
               fill_light * max(dot(n, fill_direction), 0.0);
  // Squaring stands in for sRGB's curve. The sheen keeps the shape of a black model visible.
  float sheen = 0.004 + 0.025 * key * key * key * key;
  color = vec4(sqrt(tint * tint * light + sheen), 1.0);
}
